package karst.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Stores, for each cell, the cost of the cheapest path to the nearest goal. An instance can be recomputed repeatedly
/// for one map, and each computation visits only the cells within its range. It is not thread-safe.
public final class DistanceField {
    private static final double[] SEARCH_RANGES = {6, 16, 48, 256, Double.POSITIVE_INFINITY};

    /// Scales the negated distances from a threat. The value is large enough that a fleeing creature passes the threat
    /// to leave a dead end.
    private static final double FLEE_FACTOR = 1.25;

    private final DijkstraSearch search;
    private final @Nullable BlockBreadthFirstSearch eightWaySearch;
    private final @Nullable FrontierBreadthFirstSearch fourWaySearch;

    /// Creates a field over `terrain`, which is empty until [#toward] or [#awayFrom] is called.
    public DistanceField(Terrain terrain) {
        search = new DijkstraSearch(terrain);
        boolean uniform = terrain.hasUniformCost();
        eightWaySearch =
                uniform && terrain.metric() == Metric.KING ? new BlockBreadthFirstSearch(terrain, search) : null;
        fourWaySearch = uniform && terrain.metric() == Metric.ORTHOGONAL
                ? new FrontierBreadthFirstSearch(terrain.floor())
                : null;
    }

    /// Computes the costs to `goals` for the whole map, and returns this field.
    public DistanceField toward(List<Cell> goals) {
        return toward(goals, Double.POSITIVE_INFINITY);
    }

    /// Computes the costs to `goals` up to a cost of `range`, and returns this field. Closed goal cells are ignored.
    public DistanceField toward(List<Cell> goals, double range) {
        search.clear();
        long maxCost = (long) (range * Metric.STEP_COST);
        if (eightWaySearch != null) {
            eightWaySearch.computeCosts(goals, maxCost);
        } else if (fourWaySearch != null) {
            fourWaySearch.computeCosts(goals, maxCost, search);
        } else {
            goals.forEach(goal -> search.addGoal(goal.x(), goal.y(), 0));
            search.propagateCosts(maxCost, null);
        }
        return this;
    }

    /// Computes a field in which [#downhill] leads away from the goals of `threat`, preferring open areas to dead ends,
    /// and returns this field.
    /// @throws IllegalArgumentException if `threat` is this field
    public DistanceField awayFrom(DistanceField threat) {
        if (threat == this) {
            throw new IllegalArgumentException("threat: expected a different DistanceField, got this one");
        }
        search.clear();
        threat.search.forEachReached((x, y, cost) -> search.addGoal(x, y, (long) (-FLEE_FACTOR * (double) cost)));
        search.propagateCosts(0, null);
        return this;
    }

    /// Returns the cost at `cell`, or positive infinity if it is closed, unreachable or out of range.
    public double at(Cell cell) {
        long cost = search.getCost(cell);
        return cost == DijkstraSearch.UNREACHED ? Double.POSITIVE_INFINITY : (double) cost / Metric.STEP_COST;
    }

    /// Returns the best step from `from` that lowers the cost and matches `directionFilter`, or [Direction#NONE]. An
    /// orthogonal step wins a tie.
    public Direction downhill(Cell from, Predicate<Direction> directionFilter) {
        return search.findDownhillStep(from, directionFilter);
    }

    /// Returns the cheapest route from `from` to a cell that matches `goalFilter`, which may be `from` itself. It
    /// overwrites this field by searching outward from `from` with increasing ranges.
    public Optional<Route> nearest(Cell from, Predicate<Cell> goalFilter) {
        for (double range : SEARCH_RANGES) {
            toward(List.of(from), range);
            Cell goal = search.findCheapestCell(goalFilter);
            if (goal != null) {
                Deque<Direction> steps = new ArrayDeque<>();
                for (Cell current = goal;
                        !current.equals(from);
                        current = current.getNeighbour(steps.getFirst().getOpposite())) {
                    steps.addFirst(downhill(current, _ -> true).getOpposite());
                }
                return Optional.of(new Route(List.copyOf(steps), at(goal)));
            }
        }
        return Optional.empty();
    }
}
