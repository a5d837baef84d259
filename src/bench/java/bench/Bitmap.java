package bench;

import java.util.Arrays;
import karst.raster.Argb;
import karst.raster.Image;
import karst.raster.Style;

/// An image that belongs to no library, as non-premultiplied ARGB pixels in row-major order.
final class Bitmap {
    final int width;
    final int height;
    final int[] pixels;

    Bitmap(int width, int[] pixels) {
        this.width = width;
        this.height = pixels.length / width;
        this.pixels = pixels;
    }

    Image toImage() {
        return Image.of(width, height, pixels);
    }

    /// Returns a copy with the zoom, flips, tint and opacity of `style` applied, so that a peer only has to blend it.
    Bitmap applyStyle(Style style) {
        int zoom = style.zoom();
        int tint = Argb.withAlpha(style.tint(), style.opacity());
        int[] result = new int[pixels.length * zoom * zoom];
        Arrays.setAll(result, i -> {
            int x = i % (width * zoom) / zoom;
            int y = i / (width * zoom) / zoom;
            return multiplyChannels(
                    pixels[(style.flipY() ? height - 1 - y : y) * width + (style.flipX() ? width - 1 - x : x)], tint);
        });
        return new Bitmap(width * zoom, result);
    }

    private static int multiplyChannels(int first, int second) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= (((first >>> shift & 0xFF) * (second >>> shift & 0xFF) + 127) / 255) << shift;
        }
        return result;
    }
}
