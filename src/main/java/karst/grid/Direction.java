package karst.grid;

import java.util.List;
import karst.math.Angle;
import karst.math.Vec2;

/// The eight directions to an adjacent cell, and [#NONE] for no movement.
public enum Direction {
    NONE(0, 0),
    NORTH(0, -1),
    NORTH_EAST(1, -1),
    EAST(1, 0),
    SOUTH_EAST(1, 1),
    SOUTH(0, 1),
    SOUTH_WEST(-1, 1),
    WEST(-1, 0),
    NORTH_WEST(-1, -1);

    /// Every direction except [#NONE], clockwise from north.
    public static final List<Direction> COMPASS =
            List.of(NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST);

    /// The four directions that are not diagonal. Level generation and game rules break ties in this order, so changing
    /// it changes the outcome of a seed.
    public static final List<Direction> ORTHOGONAL = List.of(EAST, NORTH, SOUTH, WEST);

    private static final List<Direction> ROW_MAJOR_ORDER =
            List.of(NORTH_WEST, NORTH, NORTH_EAST, WEST, NONE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /// Returns the direction with the signs of `dx` and `dy`.
    public static Direction of(int dx, int dy) {
        return ROW_MAJOR_ORDER.get(3 * Integer.signum(dy) + Integer.signum(dx) + 4);
    }

    /// Returns the compass direction nearest to `vector`, or [#NONE] if `vector` is zero.
    public static Direction fromVector(Vec2 vector) {
        return vector.isZero()
                ? NONE
                : EAST.rotateClockwise((int) Math.round(Angle.of(vector).degrees() / 45));
    }

    /// Returns the column offset of one step: -1 for west, 1 for east, or 0.
    public int dx() {
        return dx;
    }

    /// Returns the row offset of one step: -1 for north, 1 for south, or 0.
    public int dy() {
        return dy;
    }

    /// Returns the single bit that represents this direction in a row-major 3 by 3 neighbourhood mask.
    public int getMask() {
        return 1 << (3 * dy + dx + 4);
    }

    /// Returns the unit vector of this direction, or the zero vector for [#NONE].
    public Vec2 vector() {
        return new Vec2(dx, dy).withLength(1);
    }

    /// Returns whether this direction changes both coordinates.
    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }

    /// Returns the opposite direction. [#NONE] is its own opposite.
    public Direction getOpposite() {
        return of(-dx, -dy);
    }

    /// Returns this direction rotated clockwise by `eighths` times 45 degrees. [#NONE] is returned unchanged.
    public Direction rotateClockwise(int eighths) {
        return this == NONE ? NONE : COMPASS.get(Math.floorMod(COMPASS.indexOf(this) + eighths, COMPASS.size()));
    }
}
