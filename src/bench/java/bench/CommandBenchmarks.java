package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Times each command through the launcher on a tenfold input, and compares it with the same command on its base input.
final class CommandBenchmarks {
    private static final Path WORK_DIRECTORY = Bench.OUTPUT_DIRECTORY.resolve("commands");
    private static final String RECORD_RUN_SCRIPT = "bot --seed 1002 --ticks %s --record @in.karst; ";
    private static final String GENERATE_MAP_SCRIPT = "generate --seed 1001 --size %s --furnish -o @in.tmj; ";
    private static final String BASE_SIZE = "80x50";
    private static final String TENFOLD_AREA_SIZE = "253x158";

    private CommandBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createRow(
                        "generate",
                        "generate --seed 1001 --size %s --furnish -o @out.png",
                        BASE_SIZE,
                        TENFOLD_AREA_SIZE),
                createRow("screenshot", "screenshot --seed 1001 --window %s -o @out.png", "1280x720", "4048x2277"),
                createRow("bot", "bot --seed 1002 --ticks %s", "3600", "36000"),
                createRow("verify", RECORD_RUN_SCRIPT + "replay @in.karst --verify", "3600", "36000"),
                createRow("info", RECORD_RUN_SCRIPT + "replay @in.karst --info", "3600", "36000"),
                createRow("gif", RECORD_RUN_SCRIPT + "replay @in.karst --gif @out.gif", "300", "3000"),
                createRow(
                        "sweep",
                        "sweep --seed 1001 --size %s --fill 40..55:5 --passes 1..5 -o @out.png",
                        BASE_SIZE,
                        TENFOLD_AREA_SIZE),
                createRow("find", "find --seeds 1..%s --where pathLength>=200", "10000", "100000"),
                createRow("convert", GENERATE_MAP_SCRIPT + "convert @in.tmj @out.png", BASE_SIZE, TENFOLD_AREA_SIZE),
                createRow("check", GENERATE_MAP_SCRIPT + "check @in.tmj", BASE_SIZE, TENFOLD_AREA_SIZE));
    }

    private static BenchmarkRow createRow(String name, String script, String baseInput, String tenfoldInput) {
        return BenchmarkRow.ofBudget(
                "command-" + name,
                "its usual input",
                0.1,
                BenchmarkRow.Unit.NANOS,
                createScriptMeasurement(script.formatted(tenfoldInput)),
                createScriptMeasurement(script.formatted(baseInput)));
    }

    /// Times the last command of `script`. A preceding command creates its input, and `@` expands to the work
    /// directory.
    private static DirectMeasurement createScriptMeasurement(String script) {
        List<String[]> commands = Stream.of(script.split("; ", -1))
                .map(line -> Stream.of(("./run.sh " + line).split(" ", -1))
                        .map(argument -> argument.replace("@", WORK_DIRECTORY + "/"))
                        .toArray(String[]::new))
                .toList();
        return new DirectMeasurement(() -> {
            Files.deleteIfExists(Files.createDirectories(WORK_DIRECTORY).resolve("in.karst"));
            if (commands.size() > 1) {
                Processes.measureCommandNanos(commands.getFirst());
            }
            return DirectMeasurement.ofMedian(1, () -> Processes.measureCommandNanos(commands.getLast()))
                    .sampler()
                    .call();
        });
    }
}
