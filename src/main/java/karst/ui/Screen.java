package karst.ui;

import karst.input.Key;
import karst.raster.DrawList;

/// The content of a window and the receiver of its input. A screen does not depend on a window, so it also runs
/// headless.
public interface Screen extends AutoCloseable {
    /// Handles a press of `key`, which may be a keyboard key, a mouse button or a gamepad button.
    default void handleKeyPress(Key key) {}

    /// Handles an auto-repeat of the held `key`. Repeats arrive several times per second, for keyboards and gamepads
    /// alike.
    default void handleKeyRepeat(Key key) {}

    /// Handles the release of `key`.
    default void handleKeyRelease(Key key) {}

    /// Handles a mouse move to the frame pixel (`x`, `y`). Mouse buttons are reported as keys.
    default void handleMouseMove(int x, int y) {}

    /// Handles a mouse wheel movement of `notchCount` notches. Positive values scroll down.
    default void handleScroll(int notchCount) {}

    /// Handles typed or pasted `text`.
    default void handleTextInput(String text) {}

    /// Handles the loss of window focus or the disconnection of a gamepad. No release events follow for keys that are
    /// held.
    default void handleFocusLoss() {}

    /// Returns the rate at which [#runTick] is to be called.
    default int getTicksPerSecond() {
        return 60;
    }

    /// Advances the screen by one tick.
    default void runTick() {}

    /// Is called instead of [#runTick] while this screen is visible behind another one.
    default void runBackgroundTick() {}

    /// Adds the frame to `drawList`. `fraction` interpolates from the previous tick (0) to the latest tick (1).
    void drawFrame(double fraction, DrawList drawList);

    /// Returns whether the latest tick may have changed the frame without any input, as a running simulation does.
    ///
    /// After a second without input, a changed frame or a true result, the window calls [#drawFrame] less often,
    /// down to twice per second. A screen that animates continuously therefore does not need to override this
    /// method.
    default boolean needsEveryFrame() {
        return false;
    }

    /// Receives the duration of the last frame, `durationNanos`, from the call of [#drawFrame] to the end of
    /// rasterization.
    default void recordFrameTime(long durationNanos) {}

    /// Returns whether this screen draws every pixel. A screen that is not opaque is drawn over another one.
    default boolean isOpaque() {
        return true;
    }

    /// Handles the user's request to close the window and returns whether it may close. A screen with unsaved changes
    /// returns false and asks for confirmation.
    default boolean handleCloseRequest() {
        return true;
    }

    /// Returns whether the window should close.
    default boolean isFinished() {
        return false;
    }

    @Override
    default void close() {}
}
