package karst.dungeon;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;

/// Decides which cells of a cave the vaults, the edge exits and [ConnectivityRepair] may open.
sealed interface CarvingPolicy permits UnrestrictedCarving, BoundedCarving {
    /// Returns the border cell of the exit on `edge`, and permits a path to it. Call it before [#tryReserveVault].
    Cell reserveEdgeExit(Direction edge);

    /// Returns whether a vault of `size` may be stamped at `topLeft`. If it may, its cells become carvable.
    boolean tryReserveVault(Cell topLeft, Size size);

    /// Returns whether every required cell can still be connected if a required blocking prefab occupies `cell`.
    boolean canBlockCell(Cell cell);

    /// Records that a required blocking prefab occupies `cell`, so that no path can cross it.
    void blockCell(Cell cell);

    /// Returns the cost of carving a vault's wall or a door frame, where a step on floor costs 1.
    int getProtectedWallCost();

    /// Returns a new grid of the cells that may be opened.
    BitGrid createCarvableGrid();
}
