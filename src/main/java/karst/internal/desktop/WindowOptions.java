package karst.internal.desktop;

import java.util.Optional;
import karst.grid.Size;

/// The initial configuration of a window.
///
/// @param title the window title
/// @param pixelSize the size of the client area in physical pixels. If empty, it is [#DEFAULT_SIZE] times the display
///     scale, reduced to fit the display
/// @param fullscreen whether the window opens in fullscreen mode
/// @param mute whether to leave the audio device closed
public record WindowOptions(String title, Optional<Size> pixelSize, boolean fullscreen, boolean mute) {
    /// The default size of the client area in logical pixels.
    public static final Size DEFAULT_SIZE = new Size(1280, 720);
    /// The maximum width and height of a frame in physical pixels.
    public static final int MAX_SIDE = 8192;
}
