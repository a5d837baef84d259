package karst.internal.desktop;

import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import karst.raster.Canvas;
import karst.view.Area;

/// Displays one rectangle of a canvas. It is double-buffered because the JavaFX render thread may still be reading one
/// frame while the next is copied.
final class FrameBufferTile {
    private record Buffer(PixelBuffer<IntBuffer> pixelBuffer, WritableImage image) {
        static Buffer of(Area area) {
            PixelBuffer<IntBuffer> pixelBuffer = new PixelBuffer<>(
                    area.width(),
                    area.height(),
                    IntBuffer.allocate(area.width() * area.height()),
                    PixelFormat.getIntArgbPreInstance());
            return new Buffer(pixelBuffer, new WritableImage(pixelBuffer));
        }

        int[] getPixels() {
            return pixelBuffer.getBuffer().array();
        }
    }

    private final Area area;
    private final ImageView imageView = new ImageView();
    private Buffer frontBuffer;
    private Buffer backBuffer;

    /// Creates a transparent tile for the canvas pixels in `area`.
    FrameBufferTile(Area area) {
        this.area = area;
        frontBuffer = Buffer.of(area);
        backBuffer = Buffer.of(area);
        imageView.setX(area.x());
        imageView.setY(area.y());
    }

    Node getNode() {
        return imageView;
    }

    /// Displays this tile's pixels of `canvas` if they differ from those on display, and returns whether they did.
    boolean presentIfChanged(Canvas canvas) {
        if (isDisplayed(canvas)) {
            return false;
        }
        Buffer buffer = backBuffer;
        int[] pixels = buffer.getPixels();
        for (int row = 0; row < area.height(); row++) {
            System.arraycopy(canvas.pixels(), getRowOffset(canvas, row), pixels, row * area.width(), area.width());
        }
        backBuffer = frontBuffer;
        frontBuffer = buffer;
        buffer.pixelBuffer.updateBuffer(_ -> null);
        imageView.setImage(buffer.image);
        return true;
    }

    private boolean isDisplayed(Canvas canvas) {
        int[] pixels = frontBuffer.getPixels();
        int width = area.width();
        for (int row = 0; row < area.height(); row++) {
            int offset = getRowOffset(canvas, row);
            if (!Arrays.equals(canvas.pixels(), offset, offset + width, pixels, row * width, (row + 1) * width)) {
                return false;
            }
        }
        return true;
    }

    private int getRowOffset(Canvas canvas, int row) {
        return (area.y() + row) * canvas.getWidth() + area.x();
    }
}
