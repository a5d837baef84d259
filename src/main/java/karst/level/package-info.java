/// Defines the current level, its terrain and exits, and the positions of entities on it.
@NullMarked
package karst.level;

import org.jspecify.annotations.NullMarked;
