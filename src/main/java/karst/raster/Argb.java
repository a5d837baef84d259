package karst.raster;

/// Arithmetic on `0xAARRGGBB` pixels. These methods define the exact result that every kernel must produce.
public final class Argb {
    /// Opaque white.
    public static final int WHITE = 0xFFFFFFFF;
    /// Opaque black, which is also the mask of the alpha channel.
    public static final int BLACK = 0xFF000000;

    /// Selects the red and blue bytes. Each has a zero byte above it, so one multiplication scales both.
    static final int EVEN_BYTE_MASK = 0x00FF00FF;

    private Argb() {}

    /// Returns `argb` with red, green and blue multiplied by its alpha and rounded to the nearest integer.
    public static int premultiplyAlpha(int argb) {
        int alpha = argb >>> 24;
        int redBlue = (argb & EVEN_BYTE_MASK) * alpha + 0x00800080;
        int green = (argb >>> 8 & 0xFF) * alpha + 0x80;
        return alpha << 24
                | ((redBlue + (redBlue >>> 8 & EVEN_BYTE_MASK)) >>> 8 & EVEN_BYTE_MASK)
                | ((green + (green >>> 8)) & 0xFF00);
    }

    /// Returns the low 24 bits of `rgb` combined with `alpha`, which is from 0 to 255.
    public static int withAlpha(int rgb, int alpha) {
        return alpha << 24 | (rgb & 0xFFFFFF);
    }

    /// Interpolates each channel linearly from `startColor` at `weight` 0 to `endColor` at `weight` 256.
    public static int interpolateColors(int startColor, int endColor, int weight) {
        int redBlue = (startColor & EVEN_BYTE_MASK) * (256 - weight) + (endColor & EVEN_BYTE_MASK) * weight;
        int alphaGreen =
                (startColor >>> 8 & EVEN_BYTE_MASK) * (256 - weight) + (endColor >>> 8 & EVEN_BYTE_MASK) * weight;
        return (redBlue >>> 8 & EVEN_BYTE_MASK) | (alphaGreen & ~EVEN_BYTE_MASK);
    }

    static int blendOver(int source, int target) {
        return source + blendErase(source, target);
    }

    static int blendErase(int source, int target) {
        return scalePixel(target, 256 - (source >>> 24));
    }

    static int blendAdd(int source, int target) {
        return addEvenBytes(source, target) | addEvenBytes(source >>> 8, target >>> 8) << 8;
    }

    /// Multiplies `target` by `source` composited over white, so a transparent `source` leaves `target` unchanged.
    static int blendMultiply(int source, int target) {
        return applyTint(target, source + (~source >>> 24) * 0x01010101);
    }

    /// Scales each channel of `pixel` by the same channel of `tint`. A tint channel of 255 leaves it unchanged.
    static int applyTint(int pixel, int tint) {
        return scaleChannels(pixel, toEvenByteFactors(tint), toEvenByteFactors(tint >>> 8));
    }

    /// Converts bytes 0 and 2 of `tint` to two 16-bit factors from 1 to 256.
    static int toEvenByteFactors(int tint) {
        return (tint & EVEN_BYTE_MASK) + 0x00010001;
    }

    /// Multiplies each channel of `pixel` by its factor / 256. Each factor argument packs two 16-bit factors.
    static int scaleChannels(int pixel, int redBlueFactors, int alphaGreenFactors) {
        return ((pixel >>> 24) * (alphaGreenFactors >>> 16) & 0xFF00) << 16
                | ((pixel >>> 16 & 0xFF) * (redBlueFactors >>> 16) & 0xFF00) << 8
                | ((pixel >>> 8 & 0xFF) * (alphaGreenFactors & 0xFFFF) & 0xFF00)
                | ((pixel & 0xFF) * (redBlueFactors & 0xFFFF)) >>> 8;
    }

    private static int scalePixel(int pixel, int factor) {
        return (((pixel & EVEN_BYTE_MASK) * factor) >>> 8 & EVEN_BYTE_MASK)
                | ((pixel >>> 8 & EVEN_BYTE_MASK) * factor & ~EVEN_BYTE_MASK);
    }

    private static int addEvenBytes(int a, int b) {
        int sum = (a & EVEN_BYTE_MASK) + (b & EVEN_BYTE_MASK);
        return (sum | (sum >>> 8 & 0x00010001) * 0xFF) & EVEN_BYTE_MASK;
    }
}
