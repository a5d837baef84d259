package karst.internal.screens;

import java.util.Optional;
import java.util.function.Consumer;
import karst.internal.audio.Mixer;

/// The platform features that screens can use. The default methods implement a platform with no window.
public interface PlatformServices {
    /// A platform with no window, audio device, clipboard or gamepad.
    PlatformServices HEADLESS = new PlatformServices() {};

    /// Returns the audio mixer, or empty until an audio device is open, which may never happen.
    default Optional<Mixer> getMixer() {
        return Optional.empty();
    }

    /// Returns whether the window is in fullscreen mode.
    default boolean isFullscreen() {
        return false;
    }

    /// Enters fullscreen mode if `fullscreen` is true, and leaves it otherwise.
    default void setFullscreen(boolean fullscreen) {}

    /// Sets the `listener` that receives the new mode when the player toggles fullscreen mode with a key.
    default void setFullscreenKeyListener(Consumer<Boolean> listener) {}

    /// Copies `text` to the system clipboard.
    default void copyToClipboard(String text) {}

    /// Sets the `fraction` of a gamepad stick's range, from 0 to 1, within which its input is ignored.
    default void setStickDeadZone(double fraction) {}
}
