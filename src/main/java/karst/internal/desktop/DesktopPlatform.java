package karst.internal.desktop;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import karst.internal.audio.Mixer;
import karst.internal.screens.PlatformServices;
import karst.jobs.Job;
import karst.jobs.Jobs;
import karst.raster.Rasterizer;
import karst.ui.Screen;
import org.jspecify.annotations.Nullable;

/// Manages the life cycle of JavaFX, the audio device and the gamepads. Only one instance can ever be created in a JVM,
/// because JavaFX cannot be restarted.
public final class DesktopPlatform implements PlatformServices, AutoCloseable {
    private static final long GAMEPAD_POLL_INTERVAL_NANOS = 8_000_000;
    private static final long GAMEPAD_DISCOVERY_INTERVAL_NANOS = 500_000_000;

    private final Jobs jobs;
    private final Job<Boolean> startupJob;

    private final WindowOptions options;
    private final AudioOutput audioOutput = new AudioOutput();
    private @Nullable GameWindow window;
    private Consumer<Boolean> onFullscreenKey = _ -> {};
    private boolean opensFullscreen;
    private volatile double deadZone = 1;
    private volatile boolean closing;

    /// Starts JavaFX on one of `jobs`, so that the caller can load the game concurrently. The window later opens with
    /// `options`.
    public DesktopPlatform(Jobs jobs, WindowOptions options) {
        this.jobs = jobs;
        this.options = options;
        opensFullscreen = options.fullscreen();
        startupJob = jobs.queue("desktop", 1).submit(DesktopPlatform::startJavaFx);
    }

    /// Shows `screen` in a window and blocks until the window is closed or the screen is finished. An exception from
    /// `screen` is rethrown.
    ///
    /// @param nanoClock the game loop's clock, in nanoseconds
    /// @throws WindowUnavailableException if JavaFX cannot start, for example without a display
    public void showWindow(Screen screen, LongSupplier nanoClock) {
        startupJob.await();
        CompletableFuture<Boolean> closeFuture = new CompletableFuture<>();
        try (Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
            Platform.runLater(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((_, e) -> closeFuture.completeExceptionally(e));
                window = new GameWindow(
                        screen, rasterizer, this::startDevices, fullscreen -> onFullscreenKey.accept(fullscreen));
                window.openStage(options, opensFullscreen, nanoClock, closeFuture);
            });
            closeFuture.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    @Override
    public Optional<Mixer> getMixer() {
        return audioOutput.getMixer();
    }

    @Override
    public boolean isFullscreen() {
        return window != null && window.stage.isFullScreen();
    }

    @Override
    public void setFullscreen(boolean fullscreen) {
        opensFullscreen = fullscreen;
        if (window != null) {
            window.stage.setFullScreen(fullscreen);
        }
    }

    @Override
    public void setFullscreenKeyListener(Consumer<Boolean> listener) {
        onFullscreenKey = listener;
    }

    @Override
    public void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public void setStickDeadZone(double fraction) {
        deadZone = fraction;
    }

    @Override
    public void close() {
        closing = true;
        audioOutput.stopPlayback();
        try {
            startupJob.await();
            Platform.exit();
        } catch (WindowUnavailableException _) {
            // JavaFX never started, so there is nothing to stop.
        }
    }

    private void startDevices() {
        InputEventQueue inputQueue = Objects.requireNonNull(window).inputQueue;
        if (!options.mute()) {
            jobs.queue("sound", 1).submitRunnable(audioOutput::runPlaybackLoop);
        }
        jobs.queue("gamepads", 1).submitRunnable(() -> runGamepadLoop(inputQueue));
    }

    private void runGamepadLoop(InputEventQueue inputQueue) {
        try (GamepadPoller gamepadPoller = new GamepadPoller()) {
            while (!closing) {
                gamepadPoller.pollEvents(deadZone, inputQueue::enqueueIfFocused);
                LockSupport.parkNanos(
                        gamepadPoller.isAnyConnected()
                                ? GAMEPAD_POLL_INTERVAL_NANOS
                                : GAMEPAD_DISCOVERY_INTERVAL_NANOS);
            }
        } catch (IllegalStateException | LinkageError e) {
            System.err.println("Gamepads are unavailable: " + e.getMessage());
        }
    }

    private static boolean startJavaFx() {
        // By default, JavaFX scales frames down to at most 4096 pixels per side before uploading them to the GPU.
        System.getProperties().putIfAbsent("prism.maxTextureSize", String.valueOf(WindowOptions.MAX_SIDE));
        try {
            Platform.startup(() -> {});
            Platform.setImplicitExit(false);
            return true;
        } catch (RuntimeException | LinkageError e) {
            throw new WindowUnavailableException(e);
        }
    }
}
