package karst.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import karst.TestData;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Near;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Compares paths and distance fields with published benchmarks and a Bellman-Ford reference implementation.
class PathfindingTest {
    @ParameterizedTest
    @CsvSource({"arena, 160", "den312d, 320", "brc202d, 2519", "32room_000, 1900"})
    void matchesPublishedMovingAiPathLengths(String mapName, int scenarioCount) throws IOException {
        Path directory = TestData.requireDirectory("movingai");
        BitGrid floor = BitGrid.of(
                Files.readAllLines(directory.resolve(mapName + ".map")).stream()
                        .skip(4)
                        .map(row -> row.replace('T', '@'))
                        .toList(),
                '@');
        List<Terrain> terrains =
                List.of(new Terrain(floor, Metric.OCTILE), new Terrain(floor, Metric.OCTILE, (_, _) -> 1));
        List<String> lines = Files.readAllLines(directory.resolve(mapName + ".map.scen")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .toList();
        assertThat(lines).hasSize(scenarioCount);
        for (Terrain terrain : terrains) {
            Pathfinder pathfinder = new Pathfinder(terrain);
            for (String line : lines) {
                double[] values = Arrays.stream(line.split("\\s+", -1))
                        .skip(4)
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Cell from = new Cell((int) values[0], (int) values[1]);
                Cell to = new Cell((int) values[2], (int) values[3]);
                assertThat(Near.relative(
                                verifyRoute(
                                        terrain, from, pathfinder.find(from, to).orElseThrow(), to),
                                values[4],
                                1e-5))
                        .as(line)
                        .isTrue();
            }
        }
    }

    @Property(seed = "1", tries = 400)
    void fieldsAndPathsMatchBellmanFordAfterGridChanges(@ForAll long seed, @ForAll Metric metric) {
        Dice rng = new Dice(seed);
        BitGrid floor = GridFixtures.createRandomGrid(
                seed, rng.pickElement(List.of(1, 9, 64, 70, 140)), rng.between(1, 12), rng.between(55, 100));
        int maxCost = rng.pickElement(List.of(1, 1, 4, 300, Terrain.MAX_COST));
        Terrain terrain = maxCost == 1
                ? new Terrain(floor, metric)
                : new Terrain(
                        floor,
                        metric,
                        (x, y) -> (x + y) % 3 == 0 ? 1 : 1 + Hash.reduceToRange(Hash.of(seed, x, y), maxCost));
        DistanceField field = new DistanceField(terrain);
        Pathfinder pathfinder = new Pathfinder(terrain);
        for (int round = 0; round < 4; round++) {
            Cell goal = pickRandomCell(floor, rng);
            floor.setOpen(goal.x(), goal.y(), true);
            List<Cell> goals = List.of(goal, pickRandomCell(floor, rng), new Cell(-1, 0));
            double range = rng.rollPercent(50) ? 7.3 : Double.POSITIVE_INFINITY;
            double[] costsToAnyGoal = computeReferenceCosts(terrain, goals);
            double[] costsToFirstGoal = computeReferenceCosts(terrain, List.of(goal));
            field.toward(goals, range);
            for (int i = 0; i < costsToAnyGoal.length; i++) {
                Cell cell = new Cell(i % floor.getWidth(), i / floor.getWidth());
                assertThat(Near.relative(
                                field.at(cell),
                                costsToAnyGoal[i] <= range ? costsToAnyGoal[i] : Double.POSITIVE_INFINITY,
                                2e-6))
                        .as("%s", cell)
                        .isTrue();
                if (rng.rollPercent(8)) {
                    Optional<Route> route = pathfinder.find(cell, goal);
                    double cost = route.map(found -> verifyRoute(terrain, cell, found, goal))
                            .orElse(Double.POSITIVE_INFINITY);
                    assertThat(Near.relative(cost, costsToFirstGoal[i], 2e-6))
                            .as("%s to %s", cell, goal)
                            .isTrue();
                }
            }
        }
    }

    @Property(seed = "2", tries = 100)
    void uniformFourWayRouteEqualsRouteWithConstantCostFunction(@ForAll long seed) {
        Dice rng = new Dice(seed);
        BitGrid floor =
                GridFixtures.createRandomGrid(seed, rng.between(1, 90), rng.between(1, 60), rng.between(60, 100));
        Pathfinder uniform = new Pathfinder(new Terrain(floor, Metric.ORTHOGONAL));
        Pathfinder weighted = new Pathfinder(new Terrain(floor, Metric.ORTHOGONAL, (_, _) -> 1));
        for (int round = 0; round < 20; round++) {
            Cell from = pickRandomCell(floor, rng);
            Cell to = pickRandomCell(floor, rng);
            assertThat(uniform.find(from, to)).isEqualTo(weighted.find(from, to));
        }
    }

    @Test
    void findsMillionCellPathAtMaxCost() {
        BitGrid serpentine = new BitGrid(1500, 1401);
        for (int y = 0; y < 1401; y += 2) {
            serpentine.setRunOpen(0, 1500, y, true);
            serpentine.setOpen(y % 4 == 0 ? 1499 : 0, Math.min(1400, y + 1), true);
        }
        Route route = new Pathfinder(new Terrain(serpentine, Metric.OCTILE, (_, _) -> Terrain.MAX_COST))
                .find(new Cell(0, 0), new Cell(0, 1400))
                .orElseThrow();

        assertThat(route.cost()).isEqualTo(700 * 1501 * 1e6);
        assertThatThrownBy(() -> new Pathfinder(new Terrain(serpentine, Metric.KING, (_, _) -> 0))
                        .find(new Cell(0, 0), new Cell(5, 0)))
                .hasMessageContaining("expected a value from 1 to 1000000 at (5, 0), got 0");
    }

    @Test
    void fleeFieldLeavesDeadEndPastThreat() {
        BitGrid floor = BitGrid.of(List.of("..#" + "#".repeat(40), ".".repeat(43)), '#');
        Terrain terrain = new Terrain(floor, Metric.KING);
        DistanceField fleeField =
                new DistanceField(terrain).awayFrom(new DistanceField(terrain).toward(List.of(new Cell(3, 1))));
        Cell current = new Cell(1, 0);
        for (int i = 0; i < 100; i++) {
            current = current.getNeighbour(fleeField.downhill(current, _ -> true));
        }

        assertThat(current).isEqualTo(new Cell(42, 1));
        assertThat(fleeField.downhill(new Cell(9, 1), direction -> direction != Direction.EAST))
                .isEqualTo(Direction.NONE);
    }

    /// Asserts that `route` leads from `from` to `to` at its stated cost, and returns the recomputed cost.
    private static double verifyRoute(Terrain terrain, Cell from, Route route, Cell to) {
        double cost = 0;
        Cell current = from;
        for (Direction direction : route.steps()) {
            cost += computeStepCost(terrain, current, direction);
            current = current.getNeighbour(direction);
        }
        assertThat(current).isEqualTo(to);
        assertThat(route.cost()).isCloseTo(cost, withinPercentage(2e-4));
        return cost;
    }

    private static double computeStepCost(Terrain terrain, Cell from, Direction direction) {
        Cell to = from.getNeighbour(direction);
        BitGrid floor = terrain.floor();
        if (!floor.isOpen(to)
                || !floor.isOpen(from.x(), to.y())
                || !floor.isOpen(to.x(), from.y())
                || (direction.isDiagonal() && terrain.metric() == Metric.ORTHOGONAL)) {
            return Double.POSITIVE_INFINITY;
        }
        return terrain.costs().getCost(to.x(), to.y())
                * (direction.isDiagonal() && terrain.metric() == Metric.OCTILE ? Math.sqrt(2) : 1);
    }

    private static double[] computeReferenceCosts(Terrain terrain, List<Cell> goals) {
        int width = terrain.floor().getWidth();
        double[] costs = new double[width * terrain.floor().getHeight()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        goals.stream().filter(terrain.floor()::isOpen).forEach(goal -> costs[goal.y() * width + goal.x()] = 0);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int scanIndex = 0; scanIndex < 2 * costs.length; scanIndex++) {
                int i = scanIndex < costs.length ? scanIndex : 2 * costs.length - 1 - scanIndex;
                Cell cell = new Cell(i % width, i / width);
                for (Direction direction : Direction.COMPASS) {
                    double stepCost = terrain.floor().isOpen(cell)
                            ? computeStepCost(terrain, cell, direction)
                            : Double.POSITIVE_INFINITY;
                    if (Double.isFinite(stepCost)
                            && stepCost + costs[i + direction.dy() * width + direction.dx()] < costs[i]) {
                        costs[i] = stepCost + costs[i + direction.dy() * width + direction.dx()];
                        changed = true;
                    }
                }
            }
        }
        return costs;
    }

    private static Cell pickRandomCell(BitGrid floor, Dice rng) {
        return new Cell(rng.below(floor.getWidth()), rng.below(floor.getHeight()));
    }
}
