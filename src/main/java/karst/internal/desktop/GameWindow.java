package karst.internal.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import karst.app.FixedTimestepLoop;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.FrameChangeDetector;
import karst.raster.Rasterizer;
import karst.ui.Screen;

/// A JavaFX stage that runs one iteration of the game loop on each pulse. Every iteration polls input and runs the
/// ticks that are due, but a frame is rendered only if its draw list has changed. All methods run on the JavaFX
/// application thread.
final class GameWindow implements FixedTimestepLoop.Callbacks {
    /// The number of frames drawn before audio and gamepads start, so that they do not compete with the first frames
    /// for CPU time.
    private static final int FRAMES_BEFORE_DEVICES = 3;

    final Stage stage = new Stage();
    final InputEventQueue inputQueue;

    private final Screen screen;
    private final Rasterizer rasterizer;
    private final Runnable startDevices;
    private final FrameBufferView frameBufferView = new FrameBufferView();
    private final DrawList drawList = new DrawList(1, 1);
    private final FrameChangeDetector changeDetector = new FrameChangeDetector();
    private final FramePacer framePacer = new FramePacer(System.nanoTime());
    private long frameCount;

    /// Whether there has been input or a change that [#framePacer] has not been told about.
    private boolean activityPending;

    GameWindow(Screen screen, Rasterizer rasterizer, Runnable startDevices, Consumer<Boolean> onFullscreenKey) {
        inputQueue = new InputEventQueue(onFullscreenKey);
        this.screen = screen;
        this.rasterizer = rasterizer;
        this.startDevices = startDevices;
    }

    void openStage(
            WindowOptions options, boolean fullscreen, LongSupplier nanoClock, CompletableFuture<Boolean> closeFuture) {
        Scene scene = createScene(options);
        inputQueue.registerHandlers(stage, scene);
        stage.setOnHidden(_ -> closeFuture.complete(true));
        stage.setOnCloseRequest(event -> {
            if (!screen.handleCloseRequest()) {
                event.consume();
            }
        });
        stage.setTitle(options.title());
        stage.setScene(scene);
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreen(fullscreen);
        stage.show();
        new AnimationTimer() {
            private int tickRate = screen.getTicksPerSecond();
            private FixedTimestepLoop loop = new FixedTimestepLoop(tickRate, nanoClock, GameWindow.this);

            @Override
            public void handle(long timestampNanos) {
                if (closeFuture.isDone()) {
                    stop();
                } else if (screen.isFinished()) {
                    stage.hide();
                } else {
                    if (tickRate != screen.getTicksPerSecond()) {
                        tickRate = screen.getTicksPerSecond();
                        loop = new FixedTimestepLoop(tickRate, nanoClock, GameWindow.this);
                    }
                    loop.runFrame();
                }
            }
        }.start();
    }

    @Override
    public void pollInput() {
        activityPending |= inputQueue.dispatchEvents(screen);
    }

    @Override
    public void runTick() {
        screen.runTick();
        activityPending |= screen.needsEveryFrame();
    }

    @Override
    public void drawFrame(double fraction) {
        if (stage.isIconified()) {
            return;
        }
        boolean resized = frameBufferView.fitToStage(stage);
        long startNanos = System.nanoTime();
        if (activityPending || resized || screen.needsEveryFrame()) {
            framePacer.recordActivity(startNanos);
            activityPending = false;
        }
        if (framePacer.tryAcquireFrame(startNanos)) {
            Canvas canvas = frameBufferView.getCanvas();
            screen.drawFrame(fraction, drawList.reset(canvas.getWidth(), canvas.getHeight()));
            boolean changed = changeDetector.detectChange(drawList);
            if (changed) {
                rasterizer.render(drawList, canvas);
            }
            screen.recordFrameTime(System.nanoTime() - startNanos);
            activityPending = changed && frameBufferView.presentCanvas();
            if (++frameCount == FRAMES_BEFORE_DEVICES) {
                startDevices.run();
            }
        }
    }

    private Scene createScene(WindowOptions options) {
        javafx.stage.Screen display = javafx.stage.Screen.getPrimary();
        Rectangle2D visualBounds = display.getVisualBounds();
        double width = Math.min(WindowOptions.DEFAULT_SIZE.width(), 0.95 * visualBounds.getWidth());
        double height = Math.min(WindowOptions.DEFAULT_SIZE.height(), 0.95 * visualBounds.getHeight());
        if (options.pixelSize().isPresent()) {
            width = options.pixelSize().get().width() / display.getOutputScaleX();
            height = options.pixelSize().get().height() / display.getOutputScaleY();
        }
        return new Scene(new Group(frameBufferView.getNode()), width, height, Color.BLACK);
    }
}
