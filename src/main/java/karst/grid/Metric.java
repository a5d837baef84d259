package karst.grid;

/// Defines the steps that a path may take, and their lengths. No metric allows cutting a corner; see [BitGrid#canStep].
public enum Metric {
    /// Allows the four orthogonal directions.
    ORTHOGONAL,
    /// Allows eight directions. A diagonal step has length 1.
    KING,
    /// Allows eight directions. The length of a diagonal step is the square root of 2.
    OCTILE;

    /// The fixed-point cost of one orthogonal step. Integer sums do not depend on the order of addition.
    static final long STEP_COST = 1 << 16;

    private static final long OCTILE_DIAGONAL_COST = 92_682;

    /// Returns the bits of [BitGrid#getStepMask] that this metric allows.
    int getStepMask() {
        return this == ORTHOGONAL ? 0b010_101_010 : 0b111_101_111;
    }

    long getDiagonalCost() {
        return switch (this) {
            case ORTHOGONAL -> 2 * STEP_COST;
            case KING -> STEP_COST;
            case OCTILE -> OCTILE_DIAGONAL_COST;
        };
    }

    /// Returns the fixed-point length of the shortest path with the displacement (`dx`, `dy`) on an open grid.
    long computeDistance(int dx, int dy) {
        int distanceX = Math.abs(dx);
        int distanceY = Math.abs(dy);
        return STEP_COST * (distanceX + distanceY)
                + (getDiagonalCost() - 2 * STEP_COST) * Math.min(distanceX, distanceY);
    }
}
