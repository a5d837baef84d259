/// The desktop platform: the window, input devices and audio output. No other package depends on JavaFX.
@NullMarked
package karst.internal.desktop;

import org.jspecify.annotations.NullMarked;
