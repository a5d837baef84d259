/// Converts a world into a draw list. No class in this package writes to the world.
@NullMarked
package karst.view;

import org.jspecify.annotations.NullMarked;
