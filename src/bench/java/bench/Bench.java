package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Runs the benchmarks. For each row it checks that Karst and the peer produce matching output, measures them
/// alternately, and reports the ratio as a Markdown table and as JSON.
public final class Bench {
    static final Path OUTPUT_DIRECTORY = Path.of("target", "bench");

    /// The seed of the frame matrix and of the generated scenes and caves.
    static final long SEED = Long.parseLong(System.getProperty("bench.seed", "1"));

    private static final int ROUND_COUNT = 2;

    private Bench() {}

    static List<BenchmarkRow> createRows() {
        return Stream.of(
                        FrameMatrix.createRows(),
                        CapturedFrameBenchmarks.createRows(),
                        FrameBenchmarks.createRows(),
                        CaveBenchmarks.createRows(),
                        GeneratorBenchmarks.createRows(),
                        LibtcodBenchmarks.createRows(),
                        GridBenchmarks.createRows(),
                        ContactBenchmarks.createRows(),
                        EcsBenchmarks.createRows(),
                        ReplayBenchmarks.createRows(),
                        GameplayBenchmarks.createRows(),
                        StartupBenchmarks.createRows(),
                        WindowBenchmarks.createRows(),
                        CommandBenchmarks.createRows(),
                        ToolBenchmarks.createRows())
                .flatMap(List::stream)
                .toList();
    }

    /// Runs the rows whose names start with one of the comma-separated prefixes in the system property `bench`, and
    /// exits with status 2 if a prefix matches no row. With `bench.quick=true`, rows are measured in this process
    /// instead of by JMH. `args` is ignored.
    public static void main(String[] args) throws Exception {
        List<BenchmarkRow> rows =
                selectRows(List.of(System.getProperty("bench", "").split(",", -1)));
        Files.createDirectories(OUTPUT_DIRECTORY);
        System.out.println(RowResult.TABLE_HEADER);
        List<RowResult> results = new ArrayList<>();
        for (BenchmarkRow row : rows) {
            row.verifyOutputs();
            results.add(Boolean.getBoolean("bench.quick") ? QuickSampler.measureRow(row) : measureRow(row));
            System.out.println(results.getLast().formatTableRow());
        }
        printMatrixSummary(results);
        Files.writeString(
                OUTPUT_DIRECTORY.resolve("ratios.json"),
                results.stream().map(RowResult::formatJson).collect(Collectors.joining(",\n", "[\n", "\n]\n")));
    }

    private static List<BenchmarkRow> selectRows(List<String> prefixes) {
        List<BenchmarkRow> rows = createRows();
        for (String prefix : prefixes) {
            if (rows.stream().noneMatch(row -> row.name().startsWith(prefix))) {
                System.err.println("-Dbench: no row name starts with '" + prefix + "'. Use a prefix of one of: "
                        + rows.stream().map(BenchmarkRow::name).toList());
                System.exit(2);
            }
        }
        return rows.stream()
                .filter(row -> prefixes.stream().anyMatch(row.name()::startsWith))
                .toList();
    }

    private static RowResult measureRow(BenchmarkRow row) throws Exception {
        List<Double> karstSamples = new ArrayList<>();
        List<Double> peerSamples = new ArrayList<>();
        for (int round = 0; round < ROUND_COUNT; round++) {
            karstSamples.addAll(row.karst().collectSamples(row.name(), false));
            peerSamples.addAll(row.peer().collectSamples(row.name(), true));
        }
        return RowResult.of(row, karstSamples, peerSamples);
    }

    /// Prints the worst row and the geometric mean of each group of rows named `matrix-GROUP-...`.
    private static void printMatrixSummary(List<RowResult> results) {
        Map<String, List<RowResult>> groups = results.stream()
                .filter(result -> result.row().name().startsWith("matrix-"))
                .collect(Collectors.groupingBy(
                        result -> result.row().name().split("-", -1)[1], LinkedHashMap::new, Collectors.toList()));
        if (!groups.isEmpty()) {
            System.out.println("\n| Group, seed " + SEED + " | Geometric mean | Worst ratio | Worst row | Missed |");
            System.out.println("| --- | --: | --: | --- | --: |");
        }
        groups.forEach((group, members) -> {
            RowResult worst = Collections.min(members, Comparator.comparingDouble(RowResult::getRatio));
            System.out.printf(
                    Locale.ROOT,
                    "| `matrix-%s` | %.2fx | %.2fx | `%s` | %d of %d |%n",
                    group,
                    Math.exp(members.stream()
                            .collect(Collectors.averagingDouble(result -> Math.log(result.getRatio())))),
                    worst.getRatio(),
                    worst.row().name(),
                    members.stream().filter(RowResult::isTargetMissed).count(),
                    members.size());
        });
    }
}
