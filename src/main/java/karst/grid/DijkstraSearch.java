package karst.grid;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Propagates path costs outward from a set of goals with Dijkstra's algorithm, or with A* if a target cell is given.
/// An instance is reusable, and its running time depends only on the area that it visits.
final class DijkstraSearch {
    static final long UNREACHED = 1L << 62;

    /// For each bit of [BitGrid#getStepMask], the offset that the step adds to a packed cell.
    private static final int[] PACKED_STEP_OFFSETS = IntStream.range(0, 9)
            .map(bit -> (bit / 3 - 1) * PackedCell.of(0, 1) + bit % 3 - 1)
            .toArray();

    private final Terrain terrain;
    private final BitGrid floor;
    private final BucketQueue queue = new BucketQueue();

    /// The cost of each cell. A one-cell border allows all eight neighbours to be read without bounds checks.
    final long[] costs;

    private final int stride;
    /// Whether each cell's cost has decreased since the cell was last expanded.
    private final boolean[] needsExpansion;

    /// The fields `left`, `top`, `right` and `bottom` bound the cells expanded since the last [#clear].
    private int left;

    private int top;
    private int right = -1;
    private int bottom = -1;

    DijkstraSearch(Terrain terrain) {
        this.terrain = terrain;
        floor = terrain.floor();
        stride = computeStride(floor);
        costs = new long[stride * (floor.getHeight() + 2)];
        needsExpansion = new boolean[costs.length];
        Arrays.fill(costs, UNREACHED);
    }

    /// Returns the index offset between the rows of `floor` with its border. It is an odd multiple of 32, because rows
    /// that are about a power of two apart compete for the same cache sets.
    static int computeStride(BitGrid floor) {
        return (floor.getWidth() + 2 + 31) / 64 * 64 + 32;
    }

    /// Receives each reached cell with its fixed-point cost.
    interface CostVisitor {
        void visitCell(int x, int y, long cost);
    }

    void clear() {
        if (left == 0 && right == floor.getWidth() - 1) {
            Arrays.fill(costs, getIndex(-1, top - 1), getIndex(right + 1, bottom + 1) + 1, UNREACHED);
        } else {
            for (int y = top - 1; y <= bottom + 1 && left <= right; y++) {
                Arrays.fill(costs, getIndex(left - 1, y), getIndex(right + 1, y) + 1, UNREACHED);
            }
        }
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = -1;
        bottom = -1;
        queue.clear();
    }

    /// Adds (`x`, `y`) as a goal with the initial `cost`, unless the cell is closed.
    void addGoal(int x, int y, long cost) {
        if (floor.isOpen(x, y)) {
            expandBounds(x, y);
            relaxCell(x, y, cost, cost);
        }
    }

    /// Computes every cost up to `maxCost`. If `target` is not null, the search stops when the cheapest path from
    /// `target` is known.
    void propagateCosts(long maxCost, @Nullable Cell target) {
        Metric metric = terrain.metric();
        int allowedStepMask = metric.getStepMask();
        long diagonalStepCost = metric.getDiagonalCost();
        int targetIndex = target == null ? 0 : getIndex(target.x(), target.y());
        for (int cell;
                (cell = queue.pollCell()) != BucketQueue.EMPTY && queue.getKeyLowerBound() < costs[targetIndex]; ) {
            int x = PackedCell.getX(cell);
            int y = PackedCell.getY(cell);
            int index = getIndex(x, y);
            if (!needsExpansion[index] || costs[index] + computeHeuristic(x, y, target) >= costs[targetIndex]) {
                continue;
            }
            needsExpansion[index] = false;
            expandBounds(x, y);
            int cost = terrain.getValidatedCost(x, y);
            long orthogonalCost = costs[index] + cost * Metric.STEP_COST;
            long diagonalCost = costs[index] + cost * diagonalStepCost;
            int stepMask = computeRelaxationMask(index, orthogonalCost, diagonalCost) & allowedStepMask;
            for (stepMask = stepMask == 0 ? 0 : stepMask & floor.getStepMask(x, y);
                    stepMask != 0;
                    stepMask &= stepMask - 1) {
                int bit = Integer.numberOfTrailingZeros(stepMask);
                int nextX = PackedCell.getX(cell + PACKED_STEP_OFFSETS[bit]);
                int nextY = PackedCell.getY(cell + PACKED_STEP_OFFSETS[bit]);
                long nextCost = (bit & 1) == 0 ? diagonalCost : orthogonalCost;
                if (nextCost <= maxCost) {
                    relaxCell(nextX, nextY, nextCost, nextCost + computeHeuristic(nextX, nextY, target));
                }
            }
        }
    }

    long getCost(Cell cell) {
        return floor.isOpen(cell) ? costs[getIndex(cell.x(), cell.y())] : UNREACHED;
    }

    /// Returns the step from `from` to a cheaper cell that matches `directionFilter` and minimizes the total cost, or
    /// [Direction#NONE].
    Direction findDownhillStep(Cell from, Predicate<Direction> directionFilter) {
        Direction best = Direction.NONE;
        long minCost = UNREACHED;
        for (Direction direction : Direction.COMPASS) {
            Cell next = from.getNeighbour(direction);
            if ((floor.getStepMask(from.x(), from.y()) & terrain.metric().getStepMask() & direction.getMask()) != 0
                    && getCost(next) < getCost(from)) {
                long totalCost = getCost(next)
                        + terrain.getValidatedCost(next.x(), next.y())
                                * terrain.metric().computeDistance(direction.dx(), direction.dy());
                if ((totalCost < minCost || (totalCost == minCost && best.isDiagonal() && !direction.isDiagonal()))
                        && directionFilter.test(direction)) {
                    best = direction;
                    minCost = totalCost;
                }
            }
        }
        return best;
    }

    /// Returns the cheapest reached cell that matches `filter`, or null if there is none.
    @Nullable
    Cell findCheapestCell(Predicate<Cell> filter) {
        Cell best = null;
        long minCost = UNREACHED;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (costs[getIndex(x, y)] < minCost && filter.test(new Cell(x, y))) {
                    best = new Cell(x, y);
                    minCost = costs[getIndex(x, y)];
                }
            }
        }
        return best;
    }

    void forEachReached(CostVisitor visitor) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (costs[getIndex(x, y)] != UNREACHED) {
                    visitor.visitCell(x, y, costs[getIndex(x, y)]);
                }
            }
        }
    }

    /// Returns the neighbours of `index` whose costs `orthogonalCost` or `diagonalCost` would lower, in the format of
    /// [BitGrid#getStepMask]. It is branch-free to avoid mispredictions.
    private int computeRelaxationMask(int index, long orthogonalCost, long diagonalCost) {
        long[] currentCosts = costs;
        int aboveIndex = index - stride;
        int belowIndex = index + stride;
        return (int) ((diagonalCost - currentCosts[aboveIndex - 1]) >>> 63
                | (orthogonalCost - currentCosts[aboveIndex]) >>> 63 << 1
                | (diagonalCost - currentCosts[aboveIndex + 1]) >>> 63 << 2
                | (orthogonalCost - currentCosts[index - 1]) >>> 63 << 3
                | (orthogonalCost - currentCosts[index + 1]) >>> 63 << 5
                | (diagonalCost - currentCosts[belowIndex - 1]) >>> 63 << 6
                | (orthogonalCost - currentCosts[belowIndex]) >>> 63 << 7
                | (diagonalCost - currentCosts[belowIndex + 1]) >>> 63 << 8);
    }

    private long computeHeuristic(int x, int y, @Nullable Cell target) {
        return target == null ? 0 : terrain.metric().computeDistance(x - target.x(), y - target.y());
    }

    private void relaxCell(int x, int y, long cost, long key) {
        costs[getIndex(x, y)] = cost;
        needsExpansion[getIndex(x, y)] = true;
        queue.addCell(key, PackedCell.of(x, y));
    }

    /// Adds (`x`, `y`) to the bounding box that [#clear] resets.
    void expandBounds(int x, int y) {
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
    }

    int getIndex(int x, int y) {
        return (y + 1) * stride + x + 1;
    }
}
