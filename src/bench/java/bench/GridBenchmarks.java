package bench;

import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.utils.GridMetric;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Terrain;

/// Compares eight-way distance fields with gand, and eight-way paths with gdx-ai.
final class GridBenchmarks {
    /// The number of paths per step on a 1024x1024 map. Search times vary widely, so every step runs the same batch.
    private static final int PATH_COUNT_AT_1024 = 8;

    private GridBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createDistanceFieldRow(256),
                createDistanceFieldRow(1024),
                createPathRow(256, false),
                createPathRow(1024, false),
                createPathRow(256, true),
                createPathRow(1024, true));
    }

    private static BenchmarkRow createDistanceFieldRow(int sideLength) {
        Supplier<Workload> karst = () -> {
            CaveFixture cave = new CaveFixture(sideLength, sideLength, 1, 32);
            DistanceField field = new DistanceField(new Terrain(cave.floor, Metric.KING));
            IntFunction<DistanceField> computeField = step -> field.toward(List.of(cave.getSampleCell(step)));
            return new IndexedWorkload(computeField::apply, () -> {
                DistanceField distances = computeField.apply(0);
                return cave.mapFloorCells(cell -> (int) distances.at(cell)).toArray();
            });
        };
        Supplier<Workload> peer = () -> {
            CaveFixture cave = new CaveFixture(sideLength, sideLength, 1, 32);
            char[][] map = new char[sideLength][sideLength];
            IntStream.range(0, sideLength * sideLength)
                    .forEach(i -> map[i % sideLength][i / sideLength] =
                            cave.floor.isOpen(i % sideLength, i / sideLength) ? '.' : '#');
            GradientGridI2 grid = new GradientGridI2(map, GridMetric.CHEBYSHEV);
            grid.setBlockingRequirement(1);
            IntFunction<float[][]> computeField = step -> {
                grid.clearGoals();
                grid.resetMap();
                grid.setGoal(
                        cave.getSampleCell(step).x(), cave.getSampleCell(step).y());
                grid.scan(null, null);
                return grid.gradientMap;
            };
            return new IndexedWorkload(computeField::apply, () -> {
                float[][] distances = computeField.apply(0);
                return cave.mapFloorCells(cell -> Math.round(distances[cell.x()][cell.y()]))
                        .toArray();
            });
        };
        return new BenchmarkRow(
                "field-" + sideLength,
                "gand",
                3,
                new JmhMeasurement(karst),
                new JmhMeasurement(peer),
                BenchmarkRow.OutputMatcher.EXACT);
    }

    private static BenchmarkRow createPathRow(int sideLength, boolean weighted) {
        Measurement karst = createPathMeasurement(sideLength, cave -> {
            Pathfinder pathfinder = new Pathfinder(
                    weighted
                            ? new Terrain(cave.floor, Metric.OCTILE, (x, y) -> cave.costs[y * sideLength + x])
                            : new Terrain(cave.floor, Metric.OCTILE));
            return (start, goal) -> pathfinder.find(start, goal).orElseThrow().cost();
        });
        Measurement peer = createPathMeasurement(sideLength, cave -> new GdxPathfinder(cave, weighted)::findPathCost);
        return new BenchmarkRow(
                "path-" + (weighted ? "weighted-" : "even-") + sideLength,
                "gdx-ai",
                weighted ? 3 : 10,
                karst,
                peer,
                (a, b) -> Math.abs(a - b) <= 1);
    }

    /// Creates a measurement whose output is the path costs, in hundredths of a step.
    private static Measurement createPathMeasurement(
            int sideLength, Function<CaveFixture, ToDoubleBiFunction<Cell, Cell>> pathfinderFactory) {
        return new JmhMeasurement(() -> {
            int pathCount = PATH_COUNT_AT_1024 * 1024 / sideLength * 1024 / sideLength;
            CaveFixture cave = new CaveFixture(sideLength, sideLength, 1, 2 * pathCount);
            ToDoubleBiFunction<Cell, Cell> pathfinder = pathfinderFactory.apply(cave);
            Supplier<int[]> findAllPaths = () -> IntStream.range(0, pathCount)
                    .map(i -> (int) Math.round(
                            100 * pathfinder.applyAsDouble(cave.getSampleCell(2 * i), cave.getSampleCell(2 * i + 1))))
                    .toArray();
            return new IndexedWorkload(_ -> findAllPaths.get(), findAllPaths);
        });
    }
}
