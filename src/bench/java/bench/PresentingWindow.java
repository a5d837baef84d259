package bench;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/// A JavaFX window that only presents a new frame on each pulse. It is the baseline for CPU time and memory in play.
final class PresentingWindow extends AnimationTimer {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    private final List<PixelBuffer<IntBuffer>> buffers = Stream.generate(() -> new PixelBuffer<>(
                    WIDTH, HEIGHT, IntBuffer.allocate(WIDTH * HEIGHT), PixelFormat.getIntArgbPreInstance()))
            .limit(2)
            .toList();
    private final List<WritableImage> images =
            buffers.stream().map(WritableImage::new).toList();
    private final ImageView imageView = new ImageView();
    private int frameCount;

    private PresentingWindow() {}

    /// Opens the window. `args` is ignored.
    public static void main(String[] args) {
        Platform.startup(() -> {
            PresentingWindow window = new PresentingWindow();
            Stage stage = new Stage();
            stage.setScene(new Scene(new Group(window.imageView), WIDTH, HEIGHT, Color.BLACK));
            stage.show();
            window.start();
        });
    }

    @Override
    public void handle(long timestampNanos) {
        int bufferIndex = ++frameCount % buffers.size();
        Arrays.fill(buffers.get(bufferIndex).getBuffer().array(), 0xFF000000 | frameCount);
        buffers.get(bufferIndex).updateBuffer(_ -> null);
        imageView.setImage(images.get(bufferIndex));
    }
}
