package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Terrain;
import karst.level.Footing;
import karst.level.Level;

/// The measurements of a generated level, after its terrain, vaults and entities have been placed.
///
/// @param floorShare the fraction of the cells that have neither rock nor blocking terrain, from 0 to 1
/// @param carvedCellCount the layout's carved cells plus the rock cells that vaults and connectivity repair removed
/// @param pathLength the minimum number of orthogonal steps from the entrance to the exit around blocking terrain and
///     blocking prefabs, or empty if the level has no exit
public record LevelMetrics(double floorShare, int carvedCellCount, OptionalInt pathLength) {
    /// Measures `definition`, which `dungeon` generated from `layout`.
    public static LevelMetrics measureLevel(LevelDefinition definition, LevelLayout layout, Dungeon dungeon) {
        Level level = definition.level();
        Footing footing = Footing.of(level);
        int carvedCellCount = layout.carvedCellCount();
        long[] layoutWords = layout.floor().getWords();
        for (int i = 0; i < layoutWords.length; i++) {
            carvedCellCount += Long.bitCount(footing.floor().getWords()[i] & ~layoutWords[i]);
        }
        return new LevelMetrics(
                footing.walkable().getOpenFraction(),
                carvedCellCount,
                level.containsCell(level.exit())
                        ? OptionalInt.of(measurePathLength(definition, footing, dungeon))
                        : OptionalInt.empty());
    }

    /// Returns the cells of a shortest path from the entrance to the exit of `definition`, including both, or an empty
    /// list if it has no exit. The path avoids what [#pathLength] avoids.
    public static List<Cell> findPath(LevelDefinition definition, Dungeon dungeon) {
        Level level = definition.level();
        if (!level.containsCell(level.exit())) {
            return List.of();
        }
        List<Cell> path = new ArrayList<>();
        new Pathfinder(createTerrain(definition, Footing.of(level), dungeon))
                .find(level.entrance(), level.exit())
                .ifPresent(route -> {
                    path.add(level.entrance());
                    route.steps().forEach(step -> path.add(path.getLast().getNeighbour(step)));
                });
        return path;
    }

    private static int measurePathLength(LevelDefinition definition, Footing footing, Dungeon dungeon) {
        return (int) new DistanceField(createTerrain(definition, footing, dungeon))
                .toward(List.of(definition.level().entrance()))
                .at(definition.level().exit());
    }

    private static Terrain createTerrain(LevelDefinition definition, Footing footing, Dungeon dungeon) {
        Level level = definition.level();
        BitGrid passable = footing.walkable().copy();
        definition.placements().stream()
                .filter(dungeon::isObstacle)
                .map(placement -> placement.position().cell())
                .filter(cell -> !cell.equals(level.exit()))
                .forEach(cell -> passable.setOpen(cell.x(), cell.y(), false));
        return new Terrain(passable, Metric.ORTHOGONAL);
    }
}
