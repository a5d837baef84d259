package karst.cave;

import java.util.Arrays;
import java.util.function.BiConsumer;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.DisjointSets;
import karst.grid.PackedCell;

/// Finds the thinnest rock between regions until the connections found would join all regions.
///
/// A multi-source breadth-first search expands every region except the largest through the surrounding rock, one layer
/// per round. A connection is reported where two regions meet. A region stops expanding once it is connected to the
/// largest, so each rock cell is visited at most once, and most are never visited.
final class RegionConnector {
    private final BitGrid floor;
    private final ConnectedComponents regions;
    private final BiConsumer<Cell, Cell> onConnection;
    private final DisjointSets connectedSets;
    private final int largestRegion;

    /// For each claimed cell, the packed floor cell that its search started from. Zero packs a border cell, so it means
    /// unclaimed.
    private final int[] origins;

    private int[] frontier = new int[256];
    private int frontierSize;

    private RegionConnector(BitGrid floor, ConnectedComponents regions, BiConsumer<Cell, Cell> onConnection) {
        this.floor = floor;
        this.regions = regions;
        this.onConnection = onConnection;
        connectedSets = new DisjointSets(regions.getComponentCount());
        largestRegion = regions.findLargestComponent();
        origins = new int[floor.getWidth() * floor.getHeight()];
    }

    /// Calls `onConnection` with the two floor cells at the ends of each connection between `regions`, shortest first.
    static void findConnections(BitGrid floor, ConnectedComponents regions, BiConsumer<Cell, Cell> onConnection) {
        if (regions.getComponentCount() > 1) {
            new RegionConnector(floor, regions, onConnection).expandRegions();
        }
    }

    private void expandRegions() {
        regions.forEachRun(region -> region != largestRegion, (_, fromX, toX, y) -> {
            for (int x = fromX; x < toX; x++) {
                claimCell(x, y, PackedCell.of(x, y));
            }
        });
        while (connectedSets.getSetCount() > 1) {
            int[] currentFrontier = Arrays.copyOf(frontier, frontierSize);
            frontierSize = 0;
            for (int packedCell : currentFrontier) {
                expandFromCell(PackedCell.getX(packedCell), PackedCell.getY(packedCell));
            }
        }
    }

    private void expandFromCell(int x, int y) {
        int origin = origins[y * floor.getWidth() + x];
        int region = getRegionIndex(origin);
        if (connectedSets.findRoot(region) != connectedSets.findRoot(largestRegion)) {
            visitCell(x, y - 1, origin, region);
            visitCell(x - 1, y, origin, region);
            visitCell(x + 1, y, origin, region);
            visitCell(x, y + 1, origin, region);
        }
    }

    private void visitCell(int x, int y, int origin, int region) {
        if (x == 0 || y == 0 || x == floor.getWidth() - 1 || y == floor.getHeight() - 1) {
            return;
        }
        int otherOrigin = floor.isOpen(x, y) ? PackedCell.of(x, y) : origins[y * floor.getWidth() + x];
        if (otherOrigin == 0) {
            claimCell(x, y, origin);
        } else if (otherOrigin != origin && connectedSets.mergeSets(region, getRegionIndex(otherOrigin))) {
            onConnection.accept(
                    new Cell(PackedCell.getX(origin), PackedCell.getY(origin)),
                    new Cell(PackedCell.getX(otherOrigin), PackedCell.getY(otherOrigin)));
        }
    }

    private void claimCell(int x, int y, int origin) {
        origins[y * floor.getWidth() + x] = origin;
        if (frontierSize == frontier.length) {
            frontier = Arrays.copyOf(frontier, 2 * frontierSize);
        }
        frontier[frontierSize++] = PackedCell.of(x, y);
    }

    private int getRegionIndex(int packedCell) {
        return regions.getComponentAt(PackedCell.getX(packedCell), PackedCell.getY(packedCell));
    }
}
