/// Builds levels from recipes and map files, and performs the transitions between them.
@NullMarked
package karst.dungeon;

import org.jspecify.annotations.NullMarked;
