/// Screens, the screen stack and menu widgets. All of them support keyboard, mouse and gamepad input.
@NullMarked
package karst.ui;

import org.jspecify.annotations.NullMarked;
