package bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import karst.generator.GeneratorParameters;
import karst.generator.Generators;
import karst.generator.LevelGenerator;
import karst.generator.MazeGenerator;
import karst.generator.RoomsGenerator;
import karst.grid.BitGrid;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import karst.math.Seed;
import squidpony.squidgrid.mapping.ClassicRogueMapGenerator;
import squidpony.squidgrid.mapping.DividedMazeGenerator;
import squidpony.squidgrid.mapping.IDungeonGenerator;
import squidpony.squidmath.DiverRNG;
import squidpony.squidmath.RNG;

/// Compares the floor plans of `rooms` and `maze` with SquidLib's, which places no stairs, and times complete layouts.
/// The algorithms differ, so the output check compares the structure of the maps instead of their cells.
final class GeneratorBenchmarks {
    private static final Seed SEED = Seed.of(Bench.SEED);
    private static final int CHECKED_MAP_COUNT = 8;

    /// The side of a sector of [RoomsGenerator] at the default room size.
    private static final int SECTOR_SIDE = 12;

    private GeneratorBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        List<BenchmarkRow> rows = new ArrayList<>(List.of(
                createRoomsRow(new Size(80, 50)), createMazeRow(new Size(81, 51)), createMazeRow(new Size(255, 255))));
        for (String name : List.of("cave", "rooms", "bsp", "maze", "walk")) {
            rows.add(createLayoutRow(name, new Size(80, 50), "1 ms", 1e6));
            rows.add(createLayoutRow(name, new Size(1024, 1024), "100 ms", 1e8));
        }
        rows.add(createLayoutRow("wfc", new Size(80, 50), "A 60 Hz frame", 1e9 / 60));
        rows.add(createLayoutRow("wfc", new Size(1024, 1024), "2 s", 2e9));
        rows.addAll(WfcBenchmarks.createRows());
        return rows;
    }

    /// Creates a row in which both sides put one rectangular room in each sector of the same grid.
    private static BenchmarkRow createRoomsRow(Size size) {
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS
                .withValue(RoomsGenerator.DENSITY, 100)
                .withValue(RoomsGenerator.HALLS, 0)
                .withValue(RoomsGenerator.SHAPES, 0)
                .withValue(RoomsGenerator.DOORS, 100);
        int columnCount = (size.width() + 1) / SECTOR_SIDE;
        int rowCount = (size.height() + 1) / SECTOR_SIDE;
        return createPeerRow(
                "generator-rooms-" + size,
                2,
                depth -> new RoomsGenerator()
                        .generateFloorPlan(SEED, depth, size, parameters)
                        .floor(),
                () -> new ClassicRogueMapGenerator(
                        columnCount, rowCount, size.width(), size.height(), 5, 9, 5, 9, createPeerRandom()),
                GeneratorBenchmarks::countRooms);
    }

    private static BenchmarkRow createMazeRow(Size size) {
        return createPeerRow(
                "generator-maze-" + size,
                3,
                depth -> new MazeGenerator()
                        .generateFloorPlan(SEED, depth, size, GeneratorParameters.DEFAULTS)
                        .floor(),
                () -> new DividedMazeGenerator(size.width(), size.height(), createPeerRandom()),
                GeneratorBenchmarks::countMazeNodes);
    }

    private static RNG createPeerRandom() {
        return new RNG(new DiverRNG(Bench.SEED));
    }

    private static BenchmarkRow createPeerRow(
            String name,
            double targetRatio,
            IntFunction<BitGrid> karstGenerator,
            Supplier<IDungeonGenerator> peerFactory,
            ToIntFunction<BitGrid> featureCounter) {
        Supplier<Workload> peerWorkloadFactory = () -> {
            IDungeonGenerator peer = peerFactory.get();
            return new IndexedWorkload(
                    _ -> peer.generate(), () -> describeMaps(_ -> toBitGrid(peer.generate()), featureCounter));
        };
        return new BenchmarkRow(
                name,
                "SquidLib",
                targetRatio,
                new JmhMeasurement(() ->
                        new IndexedWorkload(karstGenerator::apply, () -> describeMaps(karstGenerator, featureCounter))),
                new JmhMeasurement(peerWorkloadFactory),
                BenchmarkRow.OutputMatcher.EXACT);
    }

    private static BenchmarkRow createLayoutRow(String name, Size size, String budgetName, double budgetNanos) {
        Supplier<Workload> workloadFactory = () -> {
            LevelGenerator generator = Generators.BUILT_IN.getGenerator(name);
            return new IndexedWorkload(
                    depth -> generator.generateLayout(SEED, depth, size, GeneratorParameters.DEFAULTS),
                    () -> new int[0]);
        };
        return BenchmarkRow.ofBudget(
                "layout-" + name + "-" + size,
                budgetName,
                1,
                BenchmarkRow.Unit.NANOS,
                new JmhMeasurement(workloadFactory),
                DirectMeasurement.of(budgetNanos));
    }

    /// Returns the width, the height, the number of regions and the number of features of several maps.
    private static int[] describeMaps(IntFunction<BitGrid> generator, ToIntFunction<BitGrid> featureCounter) {
        return IntStream.range(0, CHECKED_MAP_COUNT)
                .mapToObj(generator)
                .flatMapToInt(floor -> IntStream.of(
                        floor.getWidth(),
                        floor.getHeight(),
                        new ConnectedComponents(floor).getComponentCount(),
                        featureCounter.applyAsInt(floor)))
                .toArray();
    }

    /// Counts the separate areas of cells whose eight neighbours are floor. Corridors have no such cells.
    private static int countRooms(BitGrid floor) {
        BitGrid interiors = new BitGrid(floor.getWidth(), floor.getHeight());
        for (int y = 0; y < floor.getHeight(); y++) {
            for (int x = 0; x < floor.getWidth(); x++) {
                interiors.setOpen(x, y, floor.getNeighbourhoodMask(x, y) == 0b111_111_111);
            }
        }
        return new ConnectedComponents(interiors).getComponentCount();
    }

    /// Counts the floor cells whose coordinates are both odd.
    private static int countMazeNodes(BitGrid floor) {
        int count = 0;
        for (int y = 1; y < floor.getHeight(); y += 2) {
            for (int x = 1; x < floor.getWidth(); x += 2) {
                count += floor.isOpen(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    private static BitGrid toBitGrid(char[][] columns) {
        BitGrid floor = new BitGrid(columns.length, columns[0].length);
        for (int x = 0; x < floor.getWidth(); x++) {
            for (int y = 0; y < floor.getHeight(); y++) {
                floor.setOpen(x, y, columns[x][y] != '#');
            }
        }
        return floor;
    }
}
