package karst.raster;

import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/// An immutable image, which any thread can draw.
public final class Image {
    final int[] pixels;
    final boolean opaque;
    private final int width;
    private final int height;

    /// The lazily created horizontal mirror image. If two threads race, both create equal images, which is harmless.
    private @Nullable Image mirroredImage;

    private Image(int width, int height, int[] premultipliedPixels) {
        this.width = width;
        this.height = height;
        pixels = premultipliedPixels;
        int commonBits = -1;
        for (int pixel : premultipliedPixels) {
            commonBits &= pixel;
        }
        opaque = commonBits >>> 24 == 0xFF;
    }

    /// Creates an image from non-premultiplied `0xAARRGGBB` pixels in row-major order.
    /// @throws IllegalArgumentException if `width` or `height` is below 1, or `argb.length` is not their product
    public static Image of(int width, int height, int[] argb) {
        Canvas.checkDimensions(width, height, argb);
        int[] pixels = new int[argb.length];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Argb.premultiplyAlpha(argb[i]);
        }
        return new Image(width, height, pixels);
    }

    /// Creates an image, such as the overview of a grid, whose pixel at (x, y) is the non-premultiplied `0xAARRGGBB`
    /// color that `colorAt` returns for x and y.
    /// @throws IllegalArgumentException if `width` or `height` is below 1
    public static Image fromFunction(int width, int height, IntBinaryOperator colorAt) {
        int[] pixels = new int[Math.max(0, width * height)];
        Canvas.checkDimensions(width, height, pixels);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = Argb.premultiplyAlpha(colorAt.applyAsInt(x, y));
            }
        }
        return new Image(width, height, pixels);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /// Returns the premultiplied pixel at (`x`, `y`).
    /// @throws IndexOutOfBoundsException if the position is outside the image
    public int getPixel(int x, int y) {
        return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /// Copies the region whose top left corner is (`x`, `y`), such as one frame of a sprite sheet. The copy's rows are
    /// contiguous in memory, which makes it fast to draw.
    /// @throws IndexOutOfBoundsException if the region extends outside the image
    public Image copyRegion(int x, int y, int regionWidth, int regionHeight) {
        Objects.checkFromIndexSize(x, regionWidth, width);
        Objects.checkFromIndexSize(y, regionHeight, height);
        int[] regionPixels = new int[regionWidth * regionHeight];
        for (int row = 0; row < regionHeight; row++) {
            System.arraycopy(pixels, (y + row) * width + x, regionPixels, row * regionWidth, regionWidth);
        }
        return new Image(regionWidth, regionHeight, regionPixels);
    }

    /// Returns an image of `columnCount` by `rowCount` adjacent copies of this image.
    /// @throws IllegalArgumentException if `columnCount` or `rowCount` is below 1
    public Image repeat(int columnCount, int rowCount) {
        if (columnCount < 1 || rowCount < 1) {
            throw new IllegalArgumentException(
                    "columnCount and rowCount must be at least 1, got " + columnCount + " and " + rowCount);
        }
        int totalWidth = Math.multiplyExact(width, columnCount);
        int totalHeight = Math.multiplyExact(height, rowCount);
        int[] repeated = new int[Math.multiplyExact(totalWidth, totalHeight)];
        for (int offset = 0; offset < repeated.length; offset += width) {
            System.arraycopy(pixels, offset / totalWidth % height * width, repeated, offset, width);
        }
        return new Image(totalWidth, totalHeight, repeated);
    }

    /// Returns a copy that contains only the opaque pixels whose `0xRRGGBB` value is in `colors`, or null if there are
    /// none.
    public @Nullable Image filterColors(Set<Integer> colors) {
        int[] filteredPixels = Arrays.stream(pixels)
                .map(pixel -> colors.contains(pixel ^ Argb.BLACK) ? pixel : 0)
                .toArray();
        return Arrays.stream(filteredPixels).allMatch(pixel -> pixel == 0)
                ? null
                : new Image(width, height, filteredPixels);
    }

    /// Returns a copy in which every pixel equal to the opaque color `argb` is transparent.
    public Image withTransparentColor(int argb) {
        return new Image(
                width,
                height,
                Arrays.stream(pixels).map(pixel -> pixel == argb ? 0 : pixel).toArray());
    }

    /// Returns the horizontal mirror image. It is cached, so a flipped sprite draws as fast as an unflipped one.
    Image getMirroredImage() {
        Image cached = mirroredImage;
        if (cached == null) {
            int[] mirroredPixels = new int[pixels.length];
            for (int i = 0; i < mirroredPixels.length; i++) {
                mirroredPixels[i] = pixels[i + width - 1 - 2 * (i % width)];
            }
            cached = new Image(width, height, mirroredPixels);
            mirroredImage = cached;
        }
        return cached;
    }
}
