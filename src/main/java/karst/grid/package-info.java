/// Provides grids of cells, with connectivity, visibility and pathfinding algorithms that do not depend on the ECS.
@NullMarked
package karst.grid;

import org.jspecify.annotations.NullMarked;
