package karst.level;

import karst.grid.Cell;
import karst.math.Vec2;

/// A component that holds the centre of an entity, in tiles.
public record Position(double x, double y) {
    private static final double MAX_COORDINATE = 1e9;

    /// Validates the coordinates.
    /// @throws IllegalArgumentException if `x` or `y` is not between -1e9 and 1e9
    public Position {
        if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException("x and y must be from -1e9 to 1e9, got (" + x + ", " + y + ")");
        }
    }

    /// Converts `vector` to a position, clamping each coordinate to the valid range.
    public static Position of(Vec2 vector) {
        return new Position(clampCoordinate(vector.x()), clampCoordinate(vector.y()));
    }

    /// Returns the centre of `cell`.
    public static Position centreOf(Cell cell) {
        return new Position(cell.x() + 0.5, cell.y() + 0.5);
    }

    /// Returns this position as a vector from the origin.
    public Vec2 vector() {
        return new Vec2(x, y);
    }

    /// Returns the cell that contains this position.
    public Cell cell() {
        return new Cell((int) Math.floor(x), (int) Math.floor(y));
    }

    /// Interpolates linearly between this position, at a `fraction` of 0, and `other`, at 1.
    public Position interpolateTo(Position other, double fraction) {
        return new Position(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    private static double clampCoordinate(double coordinate) {
        return Math.abs(coordinate) > MAX_COORDINATE ? Math.copySign(MAX_COORDINATE, coordinate) : coordinate;
    }
}
