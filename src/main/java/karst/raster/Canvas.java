package karst.raster;

/// A buffer of premultiplied ARGB pixels in row-major order, into which a [Rasterizer] renders.
public final class Canvas {
    private final int width;
    private final int height;
    private final int[] pixels;

    /// Creates a transparent canvas of `width` by `height` pixels.
    public Canvas(int width, int height) {
        this(width, height, new int[Math.multiplyExact(width, height)]);
    }

    /// Creates a canvas backed by `pixels`, which is not copied.
    /// @throws IllegalArgumentException if `width` or `height` is below 1, or `pixels.length` is not their product
    public Canvas(int width, int height, int[] pixels) {
        checkDimensions(width, height, pixels);
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /// Returns the backing array, not a copy.
    public int[] pixels() {
        return pixels;
    }

    static void checkDimensions(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException("Expected a positive width and height whose product is the pixel count "
                    + pixels.length + ", got " + width + "x" + height);
        }
    }
}
