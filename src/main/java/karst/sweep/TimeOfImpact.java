package karst.sweep;

import karst.grid.BitGrid;
import karst.math.Vec2;

/// Computes when a moving box first hits another box or rock, and stores the most recent result. Boxes collide when
/// they overlap by more than [#TOLERANCE] but stop where they touch, so rounding errors never leave a box inside
/// another or caught on a seam.
public final class TimeOfImpact {
    /// The overlap, in tiles, up to which two boxes count as touching rather than colliding.
    public static final double TOLERANCE = 1e-7;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    /// The time from now until the impact, in the time unit of the given velocities.
    double time;

    /// The x component of the contact normal, which points from the obstacle toward the box.
    int normalX;

    int normalY;

    /// Whether only two corners touch. A face contact at the same time takes precedence.
    boolean isCornerContact;

    /// Returns the time from now until the most recently found impact.
    public double getTime() {
        return time;
    }

    /// Returns the normal of the most recently found impact, which points from the obstacle toward the box.
    public Vec2 getNormal() {
        return new Vec2(normalX, normalY);
    }

    /// Returns whether a box overlaps another now or hits it within `timeLimit`, and stores the impact if so.
    ///
    /// @param offsetX the x coordinate of the box's centre relative to the other's centre; `offsetY` is the y
    ///     coordinate
    /// @param extentSumX the sum of the half-widths of the boxes; `extentSumY` is the sum of the half-heights
    /// @param velocityX the x velocity of the box relative to the other; `velocityY` is the y velocity
    public boolean sweepAgainstBox(
            double offsetX,
            double offsetY,
            double extentSumX,
            double extentSumY,
            double velocityX,
            double velocityY,
            double timeLimit) {
        double gapX = (velocityX > 0 ? -offsetX : offsetX) - extentSumX;
        double gapY = (velocityY > 0 ? -offsetY : offsetY) - extentSumY;
        double speedX = Math.abs(velocityX);
        double speedY = Math.abs(velocityY);
        // If a speed is 0, the division gives an infinity whose sign means that the boxes always or never overlap on
        // that axis.
        double entryTimeX = (gapX + TOLERANCE) / speedX;
        double entryTimeY = (gapY + TOLERANCE) / speedY;
        double exitTime =
                Math.min((gapX + 2 * extentSumX - TOLERANCE) / speedX, (gapY + 2 * extentSumY - TOLERANCE) / speedY);
        if (!(Math.max(entryTimeX, entryTimeY) < Math.min(exitTime, timeLimit) && exitTime > 0)) {
            return false;
        }
        if (entryTimeX < 0 && entryTimeY < 0) {
            boolean alongX = extentSumX - Math.abs(offsetX) < extentSumY - Math.abs(offsetY);
            return storeResult(0, alongX, (alongX ? offsetX : offsetY) < 0 ? -1 : 1, false);
        }
        double contactTimeX = entryTimeX < 0 ? -1 : Math.max(0, gapX) / speedX;
        double contactTimeY = entryTimeY < 0 ? -1 : Math.max(0, gapY) / speedY;
        boolean alongX = contactTimeX > contactTimeY;
        double contactTime = Math.max(contactTimeX, contactTimeY);
        return storeResult(
                contactTime,
                alongX,
                (alongX ? velocityX : velocityY) > 0 ? -1 : 1,
                (alongX ? entryTimeY : entryTimeX) >= contactTime);
    }

    /// Returns whether the box centred at (`x`, `y`) enters a closed cell of `floor` within `timeLimit`, and stores
    /// the impact if so. The leading edges advance from grid line to grid line, so no cell is skipped at any speed.
    /// Cells that the box already overlaps are ignored, so that it can move out of them.
    public boolean sweepAgainstRock(
            BitGrid floor,
            double x,
            double y,
            double extentX,
            double extentY,
            double velocityX,
            double velocityY,
            double timeLimit) {
        int column = velocityX > 0 ? getLastCellIndex(x + extentX) : getFirstCellIndex(x - extentX);
        int row = velocityY > 0 ? getLastCellIndex(y + extentY) : getFirstCellIndex(y - extentY);
        double gapX = velocityX > 0 ? column + 1.0 - (x + extentX) : x - extentX - column;
        double gapY = velocityY > 0 ? row + 1.0 - (y + extentY) : y - extentY - row;
        while (true) {
            double timeX = getCrossingTime(gapX, Math.abs(velocityX), timeLimit);
            double timeY = getCrossingTime(gapY, Math.abs(velocityY), timeLimit);
            if (timeX == NEVER && timeY == NEVER) {
                return false;
            } else if (timeX <= timeY) {
                column += velocityX > 0 ? 1 : -1;
                gapX++;
                double centreY = y + velocityY * timeX;
                if (hasRock(
                        floor,
                        column,
                        velocityY < 0 ? row : getFirstCellIndex(centreY - extentY),
                        column,
                        velocityY > 0 ? row : getLastCellIndex(centreY + extentY))) {
                    return storeResult(timeX, true, velocityX > 0 ? -1 : 1, false);
                }
            } else {
                row += velocityY > 0 ? 1 : -1;
                gapY++;
                double centreX = x + velocityX * timeY;
                if (hasRock(
                        floor,
                        velocityX < 0 ? column : getFirstCellIndex(centreX - extentX),
                        row,
                        velocityX > 0 ? column : getLastCellIndex(centreX + extentX),
                        row)) {
                    return storeResult(timeY, false, velocityY > 0 ? -1 : 1, false);
                }
            }
        }
    }

    /// Returns whether the box centred at (`x`, `y`) overlaps a closed cell of `floor`. If so, it stores an impact at
    /// time 0 with a zero normal.
    public boolean overlapsRock(BitGrid floor, double x, double y, double extentX, double extentY) {
        return hasRock(
                        floor,
                        getFirstCellIndex(x - extentX),
                        getFirstCellIndex(y - extentY),
                        getLastCellIndex(x + extentX),
                        getLastCellIndex(y + extentY))
                && storeResult(0, true, 0, false);
    }

    private boolean storeResult(double impactTime, boolean alongX, int normalSign, boolean isCorner) {
        time = impactTime;
        normalX = alongX ? normalSign : 0;
        normalY = alongX ? 0 : normalSign;
        isCornerContact = isCorner;
        return true;
    }

    private static double getCrossingTime(double gap, double speed, double timeLimit) {
        return speed > 0 && gap + TOLERANCE < speed * timeLimit ? Math.max(0, gap) / speed : NEVER;
    }

    private static boolean hasRock(BitGrid floor, int left, int top, int right, int bottom) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (!floor.isOpen(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int getFirstCellIndex(double edge) {
        return (int) Math.floor(edge + TOLERANCE);
    }

    private static int getLastCellIndex(double edge) {
        return (int) (Math.ceil(edge - TOLERANCE) - 1);
    }
}
