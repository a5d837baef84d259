package karst.grid;

/// Defines visibility: the line between two cell centres must not cross a closed cell, and may touch its corner only
/// if the [CornerRule] allows that. The relation is symmetric.
public final class LineOfSight {
    private LineOfSight() {}

    /// Returns whether the line from `from` to `to` touches only open cells of `grid`, including both end cells. This
    /// is [CornerRule#STRICT].
    public static boolean isClear(BitGrid grid, Cell from, Cell to) {
        return isClear(grid, from, to, CornerRule.STRICT);
    }

    /// Returns whether `from` and `to` are open cells of `grid` and the line between them is clear under `cornerRule`.
    public static boolean isClear(BitGrid grid, Cell from, Cell to, CornerRule cornerRule) {
        return grid.isOpen(to)
                && findLastReachedCell(grid, from, to, cornerRule).equals(to);
    }

    /// Returns the last cell that the line from `from` to `to` enters before it is blocked, or `from` if that is
    /// closed.
    static Cell findLastReachedCell(BitGrid grid, Cell from, Cell to, CornerRule cornerRule) {
        if (!grid.isOpen(from)) {
            return from;
        }
        long distanceX = Math.abs((long) to.x() - from.x());
        long distanceY = Math.abs((long) to.y() - from.y());
        int stepX = Integer.compare(to.x(), from.x());
        int stepY = Integer.compare(to.y(), from.y());
        int maxTouchedSides = cornerRule == CornerRule.PERMISSIVE ? 1 : 0;
        int touchedSideMask = 0;
        // `error` is positive if the line reaches the next column before the next row, and 0 if it crosses their
        // corner.
        long error = distanceX - distanceY;
        int x = from.x();
        int y = from.y();
        while (x != to.x() || y != to.y()) {
            int nextX = error >= 0 ? x + stepX : x;
            int nextY = error <= 0 ? y + stepY : y;
            if (error == 0) {
                touchedSideMask |= (grid.isOpen(nextX, y) ? 0 : 0b01) | (grid.isOpen(x, nextY) ? 0 : 0b10);
            }
            if (!grid.isOpen(nextX, nextY) || Integer.bitCount(touchedSideMask) > maxTouchedSides) {
                break;
            }
            error += (nextY == y ? 0 : 2 * distanceX) - (nextX == x ? 0 : 2 * distanceY);
            x = nextX;
            y = nextY;
        }
        return new Cell(x, y);
    }
}
