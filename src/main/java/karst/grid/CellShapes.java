package karst.grid;

import java.util.ArrayList;
import java.util.List;
import karst.math.Angle;
import karst.math.Vec2;

/// Lists the cells that a projectile or an area effect covers. All results are identical on every platform.
public final class CellShapes {
    private static final int FULL_CIRCLE_DEGREES = 360;

    /// Exceeds the rounding error of a cosine, so that a cone includes the cells on both of its edges.
    private static final double COSINE_TOLERANCE = 1e-12;

    private CellShapes() {}

    /// Returns whether `first` and `second` are within `radius` cells. The squared limit is `radius * (radius + 1)`,
    /// which avoids single-cell protrusions on the axes, so a radius of 1 includes the diagonal neighbours.
    public static boolean isWithinRadius(Cell first, Cell second, int radius) {
        long dx = (long) first.x() - second.x();
        long dy = (long) first.y() - second.y();
        return dx * dx + dy * dy <= (long) radius * radius + radius;
    }

    /// Returns all cells within `radius` of `centre` in row-major order, regardless of walls and map bounds.
    public static List<Cell> listDiscCells(Cell centre, int radius) {
        List<Cell> cells = new ArrayList<>();
        for (int y = centre.y() - radius; y <= centre.y() + radius; y++) {
            for (int x = centre.x() - radius; x <= centre.x() + radius; x++) {
                Cell cell = new Cell(x, y);
                if (isWithinRadius(centre, cell, radius)) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /// Returns the cells reached by up to `maxStepCount` steps from `start` in `direction`. The ray ends at the first
    /// step that [BitGrid#canStep] rejects.
    public static List<Cell> listRayCells(BitGrid floor, Cell start, Direction direction, int maxStepCount) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = start; cells.size() < maxStepCount && floor.canStep(cell, direction); ) {
            cell = cell.getNeighbour(direction);
            cells.add(cell);
        }
        return cells;
    }

    /// Returns the cells of the line from `start`, exclusive, to `target`, up to the first obstacle in `floor`. There
    /// is one cell for each step along the longer axis, as in Bresenham's algorithm. The line reaches `target`
    /// exactly if the [LineOfSight] is clear under `cornerRule`, and then it passes the same cells in either
    /// direction.
    public static List<Cell> listLineCells(BitGrid floor, Cell start, Cell target, CornerRule cornerRule) {
        Cell lastReached = LineOfSight.findLastReachedCell(floor, start, target, cornerRule);
        long dx = (long) target.x() - start.x();
        long dy = (long) target.y() - start.y();
        long stepCount = Math.max(Math.abs(dx), Math.abs(dy));
        List<Cell> cells = new ArrayList<>();
        for (long step = 1; step <= stepCount; step++) {
            int offsetX = (int) Math.floorDiv(2 * dx * step + stepCount, 2 * stepCount);
            int offsetY = (int) Math.floorDiv(2 * dy * step + stepCount, 2 * stepCount);
            if (Math.abs(offsetX) > Math.abs(lastReached.x() - start.x())
                    || Math.abs(offsetY) > Math.abs(lastReached.y() - start.y())) {
                break;
            }
            cells.add(new Cell(start.x() + offsetX, start.y() + offsetY));
        }
        return cells;
    }

    /// Returns the open cells of `floor` that are within `radius` of `centre` and have a [LineOfSight] to it under
    /// `cornerRule`, in row-major order. The result includes `centre`, or is empty if that cell is closed.
    public static List<Cell> listBlastCells(BitGrid floor, Cell centre, int radius, CornerRule cornerRule) {
        long right = Math.min(floor.getWidth() - 1, (long) centre.x() + radius);
        long bottom = Math.min(floor.getHeight() - 1, (long) centre.y() + radius);
        List<Cell> cells = new ArrayList<>();
        for (long y = Math.max(0, (long) centre.y() - radius); y <= bottom; y++) {
            for (long x = Math.max(0, (long) centre.x() - radius); x <= right; x++) {
                Cell cell = new Cell((int) x, (int) y);
                if (isWithinRadius(centre, cell, radius) && LineOfSight.isClear(floor, centre, cell, cornerRule)) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /// Returns the cells of [#listBlastCells] whose centres are in the cone that points from `apex` toward `target`
    /// and is `spreadDegrees` wide, including its edges. The result excludes `apex`, and is empty if `target`
    /// equals `apex`.
    ///
    /// @throws IllegalArgumentException if `spreadDegrees` is not from 0 to 360
    public static List<Cell> listConeCells(
            BitGrid floor, Cell apex, Cell target, int radius, double spreadDegrees, CornerRule cornerRule) {
        if (!(spreadDegrees >= 0 && spreadDegrees <= FULL_CIRCLE_DEGREES)) {
            throw new IllegalArgumentException(
                    "spreadDegrees: expected a value from 0 to " + FULL_CIRCLE_DEGREES + ", got " + spreadDegrees);
        }
        Vec2 axis = computeUnitVector(apex, target);
        double minCosine = Angle.ofDegrees(spreadDegrees / 2).vector(1).x() - COSINE_TOLERANCE;
        List<Cell> cells = listBlastCells(floor, apex, radius, cornerRule);
        cells.removeIf(cell -> axis.isZero()
                || cell.equals(apex)
                || computeUnitVector(apex, cell).dot(axis) < minCosine);
        return cells;
    }

    private static Vec2 computeUnitVector(Cell from, Cell to) {
        return new Vec2((double) to.x() - from.x(), (double) to.y() - from.y()).withLength(1);
    }
}
