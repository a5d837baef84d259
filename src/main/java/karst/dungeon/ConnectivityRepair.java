package karst.dungeon;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;
import karst.grid.TextMap;

/// Makes every required cell of a level reachable from the entrance by carving the cheapest path to it. The search uses
/// orthogonal steps, which reach the same cells as a walker does because walkers do not cut corners.
final class ConnectivityRepair {
    private static final int CLEAR_OBSTACLE_COST = 3;
    private static final int CARVE_ROCK_COST = 8;

    private ConnectivityRepair() {}

    /// Connects the required cells of `builder`, and opens only the cells that `carvingPolicy` permits.
    static void connectRequiredCells(LevelBuilder builder, CarvingPolicy carvingPolicy) {
        BitGrid passable = builder.computePassableGrid();
        ConnectedComponents components = new ConnectedComponents(passable);
        List<Cell> unreachable = findUnreachableRequiredCells(builder, components);
        if (unreachable.isEmpty()) {
            return;
        }
        int entranceComponent = components.getComponentAt(builder.entrance.x(), builder.entrance.y());
        BitGrid reachable = components.filterComponents(component -> component == entranceComponent);
        DistanceField field = new DistanceField(new Terrain(
                        computeCarvableGrid(builder, carvingPolicy),
                        Metric.ORTHOGONAL,
                        (x, y) -> getCarveCost(builder, carvingPolicy, passable, x, y)))
                .toward(List.of(builder.entrance));
        BitGrid cleared = new BitGrid(builder.size.width(), builder.size.height());
        for (Cell target : unreachable) {
            Cell start = Double.isFinite(field.at(target))
                    ? target
                    : Direction.ORTHOGONAL.stream()
                            .map(target::getNeighbour)
                            .min(Comparator.comparingDouble(field::at))
                            .orElseThrow();
            for (Cell current = start;
                    !reachable.isOpen(current);
                    current = current.getNeighbour(field.downhill(current, _ -> true))) {
                reachable.setOpen(current.x(), current.y(), true);
                cleared.setOpen(current.x(), current.y(), true);
                builder.symbols[current.y()][current.x()] = builder.isBlocked(current.x(), current.y())
                        ? TextMap.FLOOR
                        : builder.symbols[current.y()][current.x()];
            }
        }
        builder.obstacleCells.removeIf(cleared::isOpen);
        builder.placements.removeIf(
                placement -> !passable.isOpen(placement.position().cell())
                        && cleared.isOpen(placement.position().cell()));
        List<Cell> stillUnreachable =
                findUnreachableRequiredCells(builder, new ConnectedComponents(builder.computePassableGrid()));
        if (!stillUnreachable.isEmpty()) {
            throw new IllegalStateException("Required cells are still unreachable after carving: " + stillUnreachable);
        }
    }

    /// Returns the required cells that are not in the entrance's component of `components`. Stairs and blocking prefabs
    /// count as reachable if an orthogonal neighbour is.
    private static List<Cell> findUnreachableRequiredCells(LevelBuilder builder, ConnectedComponents components) {
        int entranceComponent = components.getComponentAt(builder.entrance.x(), builder.entrance.y());
        return builder.requiredCells.stream()
                .filter(cell ->
                        builder.isBlocked(cell.x(), cell.y()) || !components.isInOrAdjacentTo(cell, entranceComponent))
                .toList();
    }

    /// Returns the cells that a path may cross: the required cells and those that `carvingPolicy` permits, except
    /// stairs and required blocking prefabs.
    private static BitGrid computeCarvableGrid(LevelBuilder builder, CarvingPolicy carvingPolicy) {
        BitGrid carvable = carvingPolicy.createCarvableGrid();
        builder.requiredCells.forEach(cell -> carvable.setOpen(cell.x(), cell.y(), true));
        Stream.concat(builder.stairCells.stream(), builder.findRequiredObstacleCells().stream())
                .forEach(cell -> carvable.setOpen(cell.x(), cell.y(), false));
        return carvable;
    }

    private static int getCarveCost(LevelBuilder builder, CarvingPolicy carvingPolicy, BitGrid passable, int x, int y) {
        if (passable.isOpen(x, y)) {
            return 1;
        }
        return !builder.isSolid(x, y)
                ? CLEAR_OBSTACLE_COST
                : builder.vaultMask.isOpen(x, y) || builder.doorFrameMask.isOpen(x, y)
                        ? carvingPolicy.getProtectedWallCost()
                        : CARVE_ROCK_COST;
    }
}
