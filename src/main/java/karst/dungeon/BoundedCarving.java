package karst.dungeon;

import java.util.Comparator;
import java.util.stream.IntStream;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;
import karst.level.Exit;

/// Confines carving to a region that satisfies a [PathLengthBound] even if all its cells are open.
///
/// The region starts as the layout's floor, and grows only by reservations that keep the bound. Closing cells never
/// shortens a path, so any level whose walkable cells are in the region satisfies the bound too. The region stays
/// connected around the exit and the blocked cells, so [ConnectivityRepair] always finds a path in it.
final class BoundedCarving implements CarvingPolicy {
    private final PathLengthBound bound;
    private final Cell exit;
    private final Size mapSize;
    private final BitGrid region;

    /// The cells that no path can cross: the exit and the required blocking prefabs.
    private final BitGrid blockedCells;

    BoundedCarving(LevelLayout layout, PathLengthBound bound) {
        this.bound = bound;
        exit = layout.exit();
        region = layout.floor().copy();
        mapSize = new Size(region.getWidth(), region.getHeight());
        blockedCells = new BitGrid(mapSize.width(), mapSize.height());
        blockedCells.setOpen(exit.x(), exit.y(), true);
    }

    /// Reserves the straight tunnel from `edge` to the region that is nearest to the middle of the edge and keeps the
    /// bound. Such a tunnel exists, because the one to the region's outermost cell is a dead end.
    @Override
    public Cell reserveEdgeExit(Direction edge) {
        int edgeLength = edge.dx() == 0 ? mapSize.width() : mapSize.height();
        return IntStream.range(1, edgeLength - 1)
                .boxed()
                .sorted(Comparator.comparingInt(offset -> Math.abs(offset - edgeLength / 2)))
                .map(offset -> Exit.projectOntoEdge(edge, new Cell(offset, offset), mapSize))
                .filter(borderCell -> tryReserveTunnel(borderCell, edge.getOpposite()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No tunnel from edge " + edge + " keeps the path length"));
    }

    /// Reserves the vault's rectangle and a margin of one cell, in which a path can pass around the vault's walls.
    @Override
    public boolean tryReserveVault(Cell topLeft, Size size) {
        BitGrid candidate = region.copy();
        int fromX = Math.max(1, topLeft.x() - 1);
        int toX = Math.min(mapSize.width() - 1, topLeft.x() + size.width() + 1);
        int toY = Math.min(mapSize.height() - 1, topLeft.y() + size.height() + 1);
        for (int y = Math.max(1, topLeft.y() - 1); y < toY; y++) {
            candidate.setRunOpen(fromX, toX, y, true);
        }
        return tryReplaceRegion(candidate);
    }

    /// Returns true if the crossable neighbours of `cell` are connected around it, and each blocked neighbour can be
    /// reached from another side.
    @Override
    public boolean canBlockCell(Cell cell) {
        int neighbourGroupCount = 0;
        for (Direction side : Direction.ORTHOGONAL) {
            Cell neighbour = cell.getNeighbour(side);
            if (blockedCells.isOpen(neighbour) && countCrossableNeighbours(neighbour) < 2) {
                return false;
            }
            boolean joinsNextSide = isCrossable(cell.getNeighbour(side.rotateClockwise(1)))
                    && isCrossable(cell.getNeighbour(side.rotateClockwise(2)));
            if (isCrossable(neighbour) && !joinsNextSide) {
                neighbourGroupCount++;
            }
        }
        return neighbourGroupCount <= 1;
    }

    @Override
    public void blockCell(Cell cell) {
        blockedCells.setOpen(cell.x(), cell.y(), true);
    }

    /// Makes a vault's wall the last resort. The margin around the vault is often the only alternative, and a path
    /// through the vault could lead through its closed gate.
    @Override
    public int getProtectedWallCost() {
        return 10_000;
    }

    @Override
    public BitGrid createCarvableGrid() {
        return region.copy();
    }

    /// Reserves the cells from `borderCell` in `direction` up to the region. Returns false if that line misses the
    /// region, ends at the exit or breaks the bound.
    private boolean tryReserveTunnel(Cell borderCell, Direction direction) {
        BitGrid candidate = region.copy();
        Cell cell = borderCell;
        while (!region.isOpen(cell)) {
            if (cell.x() < 0 || cell.y() < 0 || cell.x() >= mapSize.width() || cell.y() >= mapSize.height()) {
                return false;
            }
            candidate.setOpen(cell.x(), cell.y(), true);
            cell = cell.getNeighbour(direction);
        }
        return !cell.equals(exit) && tryReplaceRegion(candidate);
    }

    private boolean tryReplaceRegion(BitGrid candidate) {
        boolean keepsBound = bound.isSatisfiedBy(candidate);
        if (keepsBound) {
            region.copyFrom(candidate);
        }
        return keepsBound;
    }

    private long countCrossableNeighbours(Cell cell) {
        return Direction.ORTHOGONAL.stream()
                .map(cell::getNeighbour)
                .filter(this::isCrossable)
                .count();
    }

    private boolean isCrossable(Cell cell) {
        return region.isOpen(cell) && !blockedCells.isOpen(cell);
    }
}
