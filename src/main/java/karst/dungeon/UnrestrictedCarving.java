package karst.dungeon;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;
import karst.level.Exit;

/// Permits opening every cell inside the border of a map of `mapSize`, and puts an edge exit in the middle of its edge.
record UnrestrictedCarving(Size mapSize) implements CarvingPolicy {
    @Override
    public Cell reserveEdgeExit(Direction edge) {
        return Exit.projectOntoEdge(edge, new Cell(mapSize.width() / 2, mapSize.height() / 2), mapSize);
    }

    @Override
    public boolean tryReserveVault(Cell topLeft, Size size) {
        return true;
    }

    @Override
    public boolean canBlockCell(Cell cell) {
        return true;
    }

    @Override
    public void blockCell(Cell cell) {
        // A path can be carved around the cell, so this policy has no state to update.
    }

    @Override
    public int getProtectedWallCost() {
        return 60;
    }

    @Override
    public BitGrid createCarvableGrid() {
        BitGrid carvable = new BitGrid(mapSize.width(), mapSize.height());
        for (int y = 1; y < mapSize.height() - 1; y++) {
            carvable.setRunOpen(1, mapSize.width() - 1, y, true);
        }
        return carvable;
    }
}
