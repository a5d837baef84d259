package bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import karst.generator.GeneratorParameters;
import karst.generator.WfcGenerator;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.math.Seed;
import squidpony.squidgrid.MimicWFC;

/// Compares wave function collapse with SquidLib's `MimicWFC`. Both get the same patterns under all eight symmetries,
/// extracted beforehand, and produce an unconnected floor plan. `MimicWFC` is restarted after a contradiction. The
/// random choices differ, so each output is checked to contain only the sample's patterns, and a variety of them.
final class WfcBenchmarks {
    private static final Seed SEED = Seed.of(Bench.SEED);
    private static final Size SIZE = new Size(80, 50);
    private static final int SYMMETRY_COUNT = 8;
    private static final int MIN_DISTINCT_PATTERN_COUNT = 30;

    private WfcBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createPeerRow("crypt", 3),
                createPeerRow("crypt", 4),
                createPeerRow("halls", 3),
                createPeerRow("halls", 4),
                createPeerRow("warrens", 3));
    }

    private static BenchmarkRow createPeerRow(String sampleName, int side) {
        return new BenchmarkRow(
                "generator-wfc-" + sampleName + "-" + side,
                "SquidLib",
                10,
                new JmhMeasurement(() -> createKarstWorkload(sampleName, side)),
                new JmhMeasurement(() -> createPeerWorkload(sampleName, side)),
                (karstIsValid, peerIsValid) -> karstIsValid == 1 && peerIsValid == 1);
    }

    private static Workload createKarstWorkload(String sampleName, int side) {
        WfcGenerator generator = new WfcGenerator();
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS
                .withText(WfcGenerator.SAMPLE, sampleName)
                .withValue(WfcGenerator.PATTERN_SIZE, side);
        return new IndexedWorkload(
                depth -> generator.generateFloorPlan(SEED, depth, SIZE, parameters),
                () -> checkOutput(
                        toCellArray(
                                generator
                                        .generateFloorPlan(SEED, 1, SIZE, parameters)
                                        .floor(),
                                0),
                        sampleName,
                        side));
    }

    private static Workload createPeerWorkload(String sampleName, int side) {
        MimicWFC peer = new MimicWFC(
                readSample(sampleName, side), side, SIZE.width(), SIZE.height(), false, false, SYMMETRY_COUNT, 0);
        return new IndexedWorkload(step -> runPeer(peer, step), () -> checkOutput(runPeer(peer, 0), sampleName, side));
    }

    private static int[][] runPeer(MimicWFC peer, int step) {
        long seed = Bench.SEED + 1000L * step;
        while (!peer.run(seed, 0)) {
            seed++;
        }
        return peer.result();
    }

    /// Returns 1 or 0 for whether the output is varied, and then for whether each of its squares is in the sample.
    private static int[] checkOutput(int[][] output, String sampleName, int side) {
        Set<Integer> samplePatterns = new HashSet<>();
        int[][] sample = readSample(sampleName, side);
        for (int transform = 0; transform < SYMMETRY_COUNT; transform++) {
            samplePatterns.addAll(listPatterns(sample, side, transform));
        }
        List<Integer> outputPatterns = listPatterns(output, side, 0);
        int[] results = new int[1 + outputPatterns.size()];
        results[0] = Set.copyOf(outputPatterns).size() >= MIN_DISTINCT_PATTERN_COUNT ? 1 : 0;
        for (int index = 0; index < outputPatterns.size(); index++) {
            results[1 + index] = samplePatterns.contains(outputPatterns.get(index)) ? 1 : 0;
        }
        return results;
    }

    /// Returns every square of `cells` as bits. The bits of `transform` select two flips and a transposition.
    private static List<Integer> listPatterns(int[][] cells, int side, int transform) {
        List<Integer> patterns = new ArrayList<>();
        for (int left = 0; left + side <= cells.length; left++) {
            for (int top = 0; top + side <= cells[0].length; top++) {
                int pattern = 0;
                for (int index = 0; index < side * side; index++) {
                    int x = (transform & 1) == 0 ? index % side : side - 1 - index % side;
                    int y = (transform & 2) == 0 ? index / side : side - 1 - index / side;
                    pattern |= ((transform & 4) == 0 ? cells[left + x][top + y] : cells[left + y][top + x]) << index;
                }
                patterns.add(pattern);
            }
        }
        return patterns;
    }

    /// Returns the built-in sample with the rock that Karst assumes around it.
    private static int[][] readSample(String sampleName, int side) {
        try (InputStream input = Objects.requireNonNull(WfcGenerator.class.getResourceAsStream(sampleName + ".txt"))) {
            List<String> rows = new String(input.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return toCellArray(BitGrid.of(rows, TextMap.ROCK), side - 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int[][] toCellArray(BitGrid grid, int padding) {
        int[][] cells = new int[grid.getWidth() + 2 * padding][grid.getHeight() + 2 * padding];
        for (int x = 0; x < cells.length; x++) {
            for (int y = 0; y < cells[x].length; y++) {
                cells[x][y] = grid.isOpen(x - padding, y - padding) ? 1 : 0;
            }
        }
        return cells;
    }
}
