package karst.internal.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.files.BadInput;
import karst.raster.Canvas;
import karst.raster.Image;
import org.w3c.dom.Element;

/// Reads and writes PNG files of every color type and bit depth with the JDK's codec.
public final class PngCodec {
    /// The maximum width and height of an image, in pixels.
    public static final int MAX_SIDE = 8192;

    private PngCodec() {}

    /// Decodes the PNG file contents `bytes`.
    /// @throws BadInput if the data is not a PNG, is corrupt or exceeds [#MAX_SIDE]; the message names `fileName`
    public static Image readImage(String fileName, byte[] bytes) {
        BufferedImage image = decodeBufferedImage(fileName, bytes);
        return Image.of(image.getWidth(), image.getHeight(), toArgbPixels(image));
    }

    /// Writes `canvas` to `out` with an alpha channel.
    public static void writeWithAlpha(Canvas canvas, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, canvas.getWidth(), canvas.getHeight(), canvas.pixels());
        image.coerceData(false);
        writeImage(image, out);
    }

    /// Writes `canvas`, which must be opaque, to `out` without an alpha channel.
    public static void writeOpaque(Canvas canvas, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, canvas.getWidth(), canvas.getHeight(), canvas.pixels());
        writeImage(image, out);
    }

    /// Writes `image` to `out` as a PNG.
    public static void writeImage(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    /// Decodes `bytes` without converting the pixel format.
    /// @throws BadInput if the data is invalid or too large; the message names `fileName`
    static BufferedImage decodeBufferedImage(String fileName, byte[] bytes) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(PngChunkFilter.retainPixelChunks(bytes)))) {
            reader.setInput(stream, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_SIDE) {
                throw new BadInput(fileName + ": is " + reader.getWidth(0) + "x" + reader.getHeight(0)
                        + " pixels. Resize it to at most " + MAX_SIDE + " pixels per side.");
            }
            BufferedImage image = reader.read(0);
            applyGreyTransparencyKey(image, reader.getImageMetadata(0));
            return image;
        } catch (IOException e) {
            throw new BadInput(fileName + ": is not a valid PNG image (" + e.getMessage() + "). Save it again as PNG.");
        } finally {
            reader.dispose();
        }
    }

    /// Applies the `tRNS` key of a greyscale image with fewer than 8 bits per sample, which the JDK's decoder misses.
    private static void applyGreyTransparencyKey(BufferedImage image, IIOMetadata metadata) {
        Element chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        int bitDepth =
                Integer.parseInt(((Element) chunks.getElementsByTagName("IHDR").item(0)).getAttribute("bitDepth"));
        if (bitDepth < 8 && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key) {
            int transparentLevel = scaleTo8Bits(Integer.parseInt(key.getAttribute("gray")), (1 << bitDepth) - 1);
            WritableRaster raster = image.getRaster();
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    raster.setSample(x, y, 1, raster.getSample(x, y, 0) == transparentLevel ? 0 : 0xFF);
                }
            }
        }
    }

    /// Returns the stored samples of `image` as ARGB without color management, because `getRGB` would brighten greys.
    static int[] toArgbPixels(BufferedImage image) {
        int width = image.getWidth();
        ColorModel colorModel = image.getColorModel();
        if (colorModel instanceof IndexColorModel) {
            return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        }
        int bandCount = colorModel.getNumComponents();
        int channelStride = colorModel.getColorSpace().getType() == ColorSpace.TYPE_GRAY ? 0 : 1;
        int maxSample = (1 << colorModel.getComponentSize(0)) - 1;
        int[] pixels = new int[width * image.getHeight()];
        int[] row = new int[width * bandCount];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int x = 0, sampleIndex = 0; x < width; x++, sampleIndex += bandCount) {
                int pixel = colorModel.hasAlpha() ? scaleTo8Bits(row[sampleIndex + bandCount - 1], maxSample) : 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    pixel = pixel << 8 | scaleTo8Bits(row[sampleIndex + channel * channelStride], maxSample);
                }
                pixels[y * width + x] = pixel;
            }
        }
        return pixels;
    }

    private static int scaleTo8Bits(int sample, int maxSample) {
        return (sample * 255 + maxSample / 2) / maxSample;
    }
}
