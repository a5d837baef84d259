package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.generator.Generators;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;
import karst.internal.session.ContentCatalog;
import karst.level.Exit;
import karst.level.Footing;
import karst.level.Level;
import karst.math.Seed;
import karst.shell.Engine;

/// Checks generated levels against their caves, with a breadth-first search that is independent of the generator's.
public final class LevelAssertions {
    private LevelAssertions() {}

    /// Returns run options for `seed`. Every third seed has no cave option, and the others have pseudo-random ones.
    public static RunOptions createRunOptions(int seed) {
        Random random = new Random(seed * 7919L);
        int fillPercent = random.nextInt(5) == 0 ? random.nextInt(101) : random.nextInt(40, 60);
        CaveTweaks tweaks = CaveTweaks.NONE
                .withParameter("fill", fillPercent + "%")
                .withParameter("passes", random.nextInt(8))
                .withSize(new Size(random.nextInt(16, 90), random.nextInt(16, 60)));
        if (random.nextInt(5) == 0) {
            tweaks = tweaks.withParameter("rule", "B3/S12345");
        }
        return new RunOptions(Seed.of(seed), seed % 3 == 0 ? CaveTweaks.NONE : tweaks);
    }

    /// Asserts that the level at `depth` has its cave's entrance and exit and 90% of its path length in both metrics,
    /// and that its exits and the instances of `requiredPrefabs` are reachable.
    public static void assertLevelMatchesCave(
            Engine engine, RunOptions options, int depth, List<String> requiredPrefabs) {
        Dungeon dungeon = ContentCatalog.load(engine, options).requireDungeon();
        LevelDefinition definition = dungeon.buildDepth(depth);
        Level level = definition.level();
        Generators generators = engine.getGame().generators();
        LevelLayout cave = Recipe.loadForDepth(depth, engine.getContent(), generators)
                .generator()
                .withOverrides(options.cave(), generators)
                .settings()
                .generateLayout(options.seed(), depth);
        String description = options + " at depth " + depth;

        assertThat(List.of(level.entrance(), level.exit()))
                .as(description)
                .containsExactly(cave.entrance(), cave.exit());
        BitGrid walkable = Footing.of(level).walkable();
        for (List<Direction> directions : List.of(Direction.ORTHOGONAL, Direction.COMPASS)) {
            int caveLength = computeDistances(cave.floor(), level, directions).getOrDefault(level.exit(), -1);
            assertThat(10 * computeDistances(walkable, level, directions).getOrDefault(level.exit(), -1))
                    .as("%s with %d directions", description, directions.size())
                    .isPositive()
                    .isGreaterThanOrEqualTo(9 * caveLength);
        }

        BitGrid passable = walkable.copy();
        definition.placements().stream()
                .filter(dungeon::isObstacle)
                .map(placement -> placement.position().cell())
                .forEach(cell -> passable.setOpen(cell.x(), cell.y(), false));
        Map<Cell, Integer> distances = computeDistances(passable, level, Direction.ORTHOGONAL);
        assertThat(LevelMetrics.measureLevel(definition, cave, dungeon).pathLength())
                .as(description)
                .hasValue(distances.getOrDefault(level.exit(), -1));
        assertThat(level.exits())
                .as(description)
                .filteredOn(exit -> !exit.isStairs())
                .allMatch(exit -> distances.keySet().stream()
                        .anyMatch(cell -> cell.equals(Exit.projectOntoEdge(exit.edge(), cell, level.getSize()))));
        assertThat(definition.placements())
                .as(description)
                .filteredOn(placement -> requiredPrefabs.contains(placement.prefabName()))
                .map(placement -> placement.position().cell())
                .allMatch(cell ->
                        Direction.ORTHOGONAL.stream().map(cell::getNeighbour).anyMatch(distances::containsKey));
    }

    /// Returns the step count from the entrance of `level` to each cell that is reachable without crossing its exit.
    private static Map<Cell, Integer> computeDistances(BitGrid grid, Level level, List<Direction> directions) {
        Map<Cell, Integer> distances = new HashMap<>(Map.of(level.entrance(), 0));
        for (Queue<Cell> queue = new ArrayDeque<>(distances.keySet()); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            for (Direction direction : directions) {
                Cell next = cell.getNeighbour(direction);
                if (!cell.equals(level.exit())
                        && grid.canStep(cell, direction)
                        && distances.putIfAbsent(next, distances.getOrDefault(cell, 0) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
