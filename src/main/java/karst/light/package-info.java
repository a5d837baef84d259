/// Renders lights, the shadows of rock and boxes, and the fog outside the field of view.
@NullMarked
package karst.light;

import org.jspecify.annotations.NullMarked;
