/// Continuous collision detection for axis-aligned boxes against rock and each other, on plain arrays with no entities.
@NullMarked
package karst.sweep;

import org.jspecify.annotations.NullMarked;
