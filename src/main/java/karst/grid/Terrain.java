package karst.grid;

/// The grid, metric and costs that a path search uses. Every search reads `floor` again, so changes to it take effect
/// immediately.
/// @param floor the open cells, up to 8192 on each side
public record Terrain(BitGrid floor, Metric metric, CostFunction costs) {
    /// The maximum cost of a cell.
    public static final int MAX_COST = 1_000_000;

    private static final int MAX_SIDE = 8192;
    private static final CostFunction UNIFORM_COST = (_, _) -> 1;

    /// Gives the cost per tile of length of a step onto an open cell.
    @FunctionalInterface
    public interface CostFunction {
        /// Returns the cost of the cell (`x`, `y`), from 1 to [Terrain#MAX_COST].
        int getCost(int x, int y);
    }

    /// Validates the grid size.
    /// @throws IllegalArgumentException if a side of `floor` exceeds 8192 cells
    public Terrain {
        if (Math.max(floor.getWidth(), floor.getHeight()) > MAX_SIDE) {
            throw new IllegalArgumentException("floor: expected a width and height of at most " + MAX_SIDE + ", got "
                    + new Size(floor.getWidth(), floor.getHeight()));
        }
    }

    /// Creates terrain in which every open cell of `floor` costs 1.
    public Terrain(BitGrid floor, Metric metric) {
        this(floor, metric, UNIFORM_COST);
    }

    boolean hasUniformCost() {
        return costs.equals(UNIFORM_COST);
    }

    int getValidatedCost(int x, int y) {
        int cost = costs.getCost(x, y);
        if (cost < 1 || cost > MAX_COST) {
            throw new IllegalArgumentException(
                    "costs: expected a value from 1 to " + MAX_COST + " at (" + x + ", " + y + "), got " + cost);
        }
        return cost;
    }
}
