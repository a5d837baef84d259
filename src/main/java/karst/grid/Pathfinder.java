package karst.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/// Finds cheapest paths of any length on one map. An instance can be reused for many queries. It is not thread-safe.
public final class Pathfinder {
    private final BitGrid floor;
    private final BiFunction<Cell, Cell, Optional<Route>> algorithm;

    /// Creates a pathfinder for `terrain`. It uses jump point search for uniform [Metric#OCTILE] terrain, and A*
    /// otherwise.
    public Pathfinder(Terrain terrain) {
        floor = terrain.floor();
        if (terrain.hasUniformCost() && terrain.metric() == Metric.OCTILE) {
            algorithm = new JumpPointSearch(floor)::findRoute;
        } else if (terrain.hasUniformCost() && terrain.metric() == Metric.ORTHOGONAL) {
            algorithm = new OrthogonalPathSearch(floor)::findRoute;
        } else {
            DijkstraSearch search = new DijkstraSearch(terrain);
            algorithm = (from, to) -> findWithAStar(search, from, to);
        }
    }

    /// Returns a cheapest route from `from` to `to`, or an empty result if either cell is closed or no path exists.
    public Optional<Route> find(Cell from, Cell to) {
        return floor.isOpen(from) && floor.isOpen(to) ? algorithm.apply(from, to) : Optional.empty();
    }

    private static Optional<Route> findWithAStar(DijkstraSearch search, Cell from, Cell to) {
        search.clear();
        search.addGoal(to.x(), to.y(), 0);
        search.propagateCosts(DijkstraSearch.UNREACHED, from);
        if (search.getCost(from) == DijkstraSearch.UNREACHED) {
            return Optional.empty();
        }
        List<Direction> steps = new ArrayList<>();
        for (Cell current = from; !current.equals(to); current = current.getNeighbour(steps.getLast())) {
            steps.add(search.findDownhillStep(current, _ -> true));
        }
        return Optional.of(new Route(steps, (double) search.getCost(from) / Metric.STEP_COST));
    }
}
