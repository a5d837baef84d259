package bench;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.cave.Automaton;
import karst.cave.CaveOptions;
import karst.grid.BitGrid;
import karst.grid.ConnectedComponents;
import karst.math.Seed;
import squidpony.squidmath.CellularAutomaton;
import squidpony.squidmath.DiverRNG;
import squidpony.squidmath.GreasedRegion;

/// Compares cave generation with SquidLib. The random fills differ, so the outputs are compared from the same initial
/// grid.
final class CaveBenchmarks {
    private static final Seed SEED = Seed.of(1);
    private static final int INPUT_COUNT = 32;

    /// Tests whether a cell is floor.
    private interface CellPredicate {
        boolean isOpen(int x, int y);
    }

    private CaveBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createAutomatonRow(80, 50, 30),
                createAutomatonRow(256, 256, 50),
                createAutomatonRow(4096, 4096, 50),
                createRegionsRow(256));
    }

    private static BenchmarkRow createAutomatonRow(int width, int height, double targetRatio) {
        CaveOptions options = CaveOptions.DEFAULT.withSize(width, height);
        Supplier<Workload> karstFactory = () -> new IndexedWorkload(
                depth -> Automaton.grow(SEED, depth, options),
                () -> toCellArray(width, height, Automaton.grow(SEED, 1, options)::isOpen));
        Supplier<Workload> peerFactory = () -> {
            CellularAutomaton automaton = new CellularAutomaton(width, height);
            DiverRNG random = new DiverRNG(1);
            return new IndexedWorkload(
                    _ -> {
                        automaton.current.refill(random, 1 - options.fill().percent() / 100, width, height);
                        return runSmoothingPasses(automaton, options.passes());
                    },
                    () -> {
                        automaton.remake(toGreasedRegion(Automaton.grow(SEED, 1, options.withPasses(0))));
                        return toCellArray(width, height, runSmoothingPasses(automaton, options.passes())::contains);
                    });
        };
        return createRow("cave-" + options.size(), targetRatio, karstFactory, peerFactory);
    }

    private static BenchmarkRow createRegionsRow(int sideLength) {
        Supplier<List<BitGrid>> caveFactory = () -> IntStream.range(0, INPUT_COUNT)
                .mapToObj(depth -> Automaton.grow(SEED, depth, CaveOptions.DEFAULT.withSize(sideLength, sideLength)))
                .toList();
        Supplier<Workload> karstFactory = () -> {
            List<BitGrid> inputs = caveFactory.get();
            return new IndexedWorkload(
                    step -> extractLargestRegion(inputs.get(step % INPUT_COUNT)),
                    () -> toCellArray(sideLength, sideLength, extractLargestRegion(inputs.getFirst())::isOpen));
        };
        Supplier<Workload> peerFactory = () -> {
            List<GreasedRegion> inputs = caveFactory.get().stream()
                    .map(CaveBenchmarks::toGreasedRegion)
                    .toList();
            return new IndexedWorkload(
                    step -> inputs.get(step % INPUT_COUNT).largestPart(),
                    () -> toCellArray(sideLength, sideLength, inputs.getFirst().largestPart()::contains));
        };
        return createRow("cave-regions-" + sideLength + "x" + sideLength, 15, karstFactory, peerFactory);
    }

    private static BenchmarkRow createRow(
            String name, double targetRatio, Supplier<Workload> karstFactory, Supplier<Workload> peerFactory) {
        return new BenchmarkRow(
                name,
                "SquidLib",
                targetRatio,
                new JmhMeasurement(karstFactory),
                new JmhMeasurement(peerFactory),
                BenchmarkRow.OutputMatcher.EXACT);
    }

    private static BitGrid extractLargestRegion(BitGrid floor) {
        ConnectedComponents regions = new ConnectedComponents(floor);
        int largestRegion = regions.findLargestComponent();
        return regions.filterComponents(region -> region == largestRegion);
    }

    private static GreasedRegion runSmoothingPasses(CellularAutomaton automaton, int passCount) {
        for (int pass = 0; pass < passCount; pass++) {
            automaton.runBasicSmoothing();
        }
        return automaton.current;
    }

    private static GreasedRegion toGreasedRegion(BitGrid grid) {
        GreasedRegion region = new GreasedRegion(grid.getWidth(), grid.getHeight());
        for (int y = 0; y < grid.getHeight(); y++) {
            for (int x = 0; x < grid.getWidth(); x++) {
                region.set(grid.isOpen(x, y), x, y);
            }
        }
        return region;
    }

    private static int[] toCellArray(int width, int height, CellPredicate predicate) {
        return IntStream.range(0, width * height)
                .map(i -> predicate.isOpen(i % width, i / width) ? 1 : 0)
                .toArray();
    }
}
