package bench;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.grid.DistanceField;
import karst.grid.FieldOfView;
import karst.grid.LineOfSight;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Terrain;

/// Compares field of view, four-way paths and four-way distance fields in 80x50 caves with libtcod.
final class LibtcodBenchmarks {
    /// The number of caves. Successive queries use different caves, so that no single layout decides a ratio.
    private static final int CAVE_COUNT = 8;

    /// The number of distinct queries, which is too many for a branch predictor to learn.
    private static final int QUERY_COUNT = 4096;

    private static final int CHECKED_QUERY_COUNT = 64;

    /// One query from `origin` in `cave`. Only a path uses `goal`.
    private record Query(int caveIndex, CaveFixture cave, Cell origin, Cell goal) {}

    private LibtcodBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createFieldOfViewRow(CornerRule.STRICT, 8, 10),
                createFieldOfViewRow(CornerRule.STRICT, 20, 5),
                createFieldOfViewRow(CornerRule.PERMISSIVE, 8, 10),
                createFieldOfViewRow(CornerRule.PERMISSIVE, 20, 5),
                createPathRow(),
                createFieldRow());
    }

    /// libtcod treats a wall as a diamond and Karst as a square, so libtcod also sees past corners. Without the cells
    /// whose line of sight `cornerRule` blocks, the visible floor must be equal. libtcod excludes the cells at
    /// `radius`.
    private static BenchmarkRow createFieldOfViewRow(CornerRule cornerRule, int radius, double targetRatio) {
        BiFunction<Query, Predicate<Cell>, IntStream> mapVisibility = (query, isVisible) -> query.cave.mapFloorCells(
                cell -> Math.hypot(cell.x() - query.origin.x(), cell.y() - query.origin.y()) < radius
                                && isVisible.test(cell)
                        ? 1
                        : 0);
        return createRow(
                (cornerRule == CornerRule.STRICT ? "sight-" : "sight-permissive-") + radius,
                targetRatio,
                createMeasurement(
                        floor -> new FieldOfView(floor, cornerRule),
                        (fieldOfView, query) -> fieldOfView.look(query.origin, radius),
                        (fieldOfView, query) -> mapVisibility.apply(query, fieldOfView::sees)),
                createMeasurement(
                        Libtcod::new,
                        (libtcod, query) -> libtcod.computeFieldOfView(query.origin, radius),
                        (libtcod, query) -> mapVisibility.apply(
                                query,
                                cell -> libtcod.isVisible(cell)
                                        && LineOfSight.isClear(query.cave.floor, query.origin, cell, cornerRule))));
    }

    private static BenchmarkRow createPathRow() {
        return createRow(
                "path-four-way-80x50",
                6,
                createMeasurement(
                        floor -> new Pathfinder(new Terrain(floor, Metric.ORTHOGONAL)),
                        (pathfinder, query) ->
                                pathfinder.find(query.origin, query.goal).orElseThrow(),
                        (route, _) -> IntStream.of(route.steps().size())),
                createMeasurement(
                        Libtcod::new,
                        (libtcod, query) -> libtcod.findPathLength(query.origin, query.goal),
                        (length, _) -> IntStream.of(length)));
    }

    private static BenchmarkRow createFieldRow() {
        return createRow(
                "field-four-way-80x50",
                6,
                createMeasurement(
                        floor -> new DistanceField(new Terrain(floor, Metric.ORTHOGONAL)),
                        (field, query) -> field.toward(List.of(query.origin)),
                        (field, query) -> query.cave.mapFloorCells(cell -> (int) field.at(cell))),
                createMeasurement(
                        Libtcod::new,
                        (libtcod, query) -> libtcod.computeDistanceField(query.origin),
                        (libtcod, query) -> query.cave.mapFloorCells(libtcod::getDistance)));
    }

    private static BenchmarkRow createRow(String name, double targetRatio, Measurement karst, Measurement peer) {
        return new BenchmarkRow(name, "libtcod", targetRatio, karst, peer, BenchmarkRow.OutputMatcher.EXACT);
    }

    /// Creates a measurement that runs one query per step, with one reused solver per cave. `readOutput` converts a
    /// query's result for the output check.
    private static <S, R> Measurement createMeasurement(
            Function<BitGrid, S> createSolver,
            BiFunction<S, Query, R> runQuery,
            BiFunction<R, Query, IntStream> readOutput) {
        return new JmhMeasurement(() -> {
            List<CaveFixture> caves = IntStream.range(0, CAVE_COUNT)
                    .mapToObj(index -> new CaveFixture(80, 50, 1 + index, 2 * QUERY_COUNT / CAVE_COUNT))
                    .toList();
            List<S> solvers =
                    caves.stream().map(cave -> createSolver.apply(cave.floor)).toList();
            Query[] queries = IntStream.range(0, QUERY_COUNT)
                    .mapToObj(i -> {
                        CaveFixture cave = caves.get(i % CAVE_COUNT);
                        int sampleIndex = 2 * (i / CAVE_COUNT);
                        return new Query(
                                i % CAVE_COUNT,
                                cave,
                                cave.getSampleCell(sampleIndex),
                                cave.getSampleCell(sampleIndex + 1));
                    })
                    .toArray(Query[]::new);
            IntFunction<R> runStep = step -> {
                Query query = queries[step & (QUERY_COUNT - 1)];
                return runQuery.apply(solvers.get(query.caveIndex), query);
            };
            return new IndexedWorkload(
                    runStep::apply,
                    () -> IntStream.range(0, CHECKED_QUERY_COUNT)
                            .flatMap(step -> readOutput.apply(runStep.apply(step), queries[step]))
                            .toArray());
        });
    }
}
