package karst.cave;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.math.Hash;

/// Carves irregular tunnels and discs without opening the border. Their shapes depend only on the key and the
/// coordinates.
final class TunnelCarver {
    /// The maximum length, on both axes, of a segment that is carved straight. Longer segments are split at a displaced
    /// midpoint.
    private static final int MAX_STRAIGHT_LENGTH = 2;

    private final BitGrid floor;
    private final long key;

    TunnelCarver(BitGrid floor, long key) {
        this.floor = floor;
        this.key = key;
    }

    /// Carves a winding tunnel of varying width that connects `from` and `to` by orthogonal steps.
    void carveTunnel(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int length = from.getChebyshevDistance(to);
        if (length <= MAX_STRAIGHT_LENGTH) {
            carveStraightSegment(from, to);
            return;
        }
        // The midpoint is displaced perpendicularly by 10% to 35% of the length, and by at least one cell.
        long hash = Hash.of(Hash.of(key, from.x(), from.y()), to.x(), to.y());
        int lateralOffset =
                ((hash & 1) == 0 ? 1 : -1) * Math.max(1, length * (10 + Hash.reduceToRange(hash, 26)) / 100);
        Cell midpoint = clampToInterior(
                from.x() + dx / 2 - Math.round((float) lateralOffset * dy / length),
                from.y() + dy / 2 + Math.round((float) lateralOffset * dx / length));
        if (midpoint.getChebyshevDistance(from) >= length || midpoint.getChebyshevDistance(to) >= length) {
            midpoint = new Cell(from.x() + dx / 2, from.y() + dy / 2);
        }
        carveTunnel(from, midpoint);
        carveTunnel(midpoint, to);
    }

    /// Carves a disc of `radius` cells around `centre`, which is first clamped to the interior.
    void carveDisc(Cell centre, int radius) {
        Cell clampedCentre = clampToInterior(centre.x(), centre.y());
        for (int dy = -radius; dy <= radius; dy++) {
            int halfWidth = (int) Math.sqrt(radius * radius + radius - dy * dy);
            Cell west = clampToInterior(clampedCentre.x() - halfWidth, clampedCentre.y() + dy);
            Cell east = clampToInterior(clampedCentre.x() + halfWidth, clampedCentre.y() + dy);
            floor.setRunOpen(west.x(), east.x() + 1, west.y(), true);
        }
    }

    private void carveStraightSegment(Cell from, Cell to) {
        int x = from.x();
        int y = from.y();
        while (x != to.x() || y != to.y()) {
            if (Math.abs(to.x() - x) > Math.abs(to.y() - y)) {
                x += Integer.signum(to.x() - x);
            } else {
                y += Integer.signum(to.y() - y);
            }
            carveBlock(x, y);
        }
    }

    /// Opens a 2x2 block that contains (`x`, `y`). Adjacent cells extend their blocks to the same side, which keeps
    /// walls smooth.
    private void carveBlock(int x, int y) {
        long sideHash = Hash.of(key, x >> 1, y >> 1);
        Cell corner = clampToInterior(x + ((sideHash & 1) == 0 ? 1 : -1), y + ((sideHash & 2) == 0 ? 1 : -1));
        int west = Math.min(x, corner.x());
        int east = Math.max(x, corner.x());
        floor.setRunOpen(west, east + 1, y, true);
        floor.setRunOpen(west, east + 1, corner.y(), true);
    }

    private Cell clampToInterior(int x, int y) {
        return new Cell(Math.clamp(x, 1, floor.getWidth() - 2), Math.clamp(y, 1, floor.getHeight() - 2));
    }
}
