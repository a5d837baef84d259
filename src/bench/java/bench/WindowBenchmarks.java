package bench;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/// Measures the CPU time and the memory of whole processes that show a 1920x1080 window. It needs Linux and an
/// otherwise idle X display.
final class WindowBenchmarks {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double MAX_IDLE_CORE_FRACTION = 0.03;
    private static final double MAX_EXTRA_MEMORY_BYTES = 100e6;
    private static final int IDLE_WARM_UP_SECONDS = 15;
    private static final int PLAY_WARM_UP_SECONDS = 30;
    private static final int MEASURED_SECONDS = 10;
    private static final int NO_KEY = KeyEvent.VK_UNDEFINED;

    /// The resources that a process used.
    /// @param cpuNanosPerSecond the CPU time of all threads per second of the measured period
    /// @param peakBytes the peak resident set size (`VmHWM`) since the start
    private record Usage(double cpuNanosPerSecond, double peakBytes) {}

    /// Spends one second in front of the window.
    private interface Player {
        void playSecond(Robot robot, int secondIndex);
    }

    private WindowBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        if (System.getenv("DISPLAY") == null) {
            return List.of();
        }
        String runPath = Bench.OUTPUT_DIRECTORY.resolve("idle.karst").toString();
        Callable<Usage> play =
                () -> measureUsage(createLauncher("--seed", "1"), PLAY_WARM_UP_SECONDS, WindowBenchmarks::explore);
        Callable<Usage> presentingWindow = () -> measureUsage(
                Processes.createJavaProcessBuilder(PresentingWindow.class),
                PLAY_WARM_UP_SECONDS,
                (robot, _) -> robot.delay(1000));
        return List.of(
                createIdleRow("title", () -> createLauncher(), NO_KEY),
                createIdleRow("pause", () -> createLauncher("--seed", "1"), KeyEvent.VK_ESCAPE),
                createIdleRow("turns", () -> createLauncher("--seed", "1", "--turns"), KeyEvent.VK_SPACE),
                createIdleRow(
                        "replay",
                        () -> {
                            Files.deleteIfExists(Path.of(runPath));
                            Processes.measureCommandNanos(
                                    "./run.sh", "bot", "--seed", "1", "--ticks", "3600", "--record", runPath);
                            return createLauncher("replay", runPath);
                        },
                        KeyEvent.VK_SPACE),
                createIdleRow("editor", () -> createLauncher("edit"), NO_KEY),
                createIdleRow("lab", () -> createLauncher("lab"), NO_KEY),
                BenchmarkRow.ofBudget(
                        "window-play-cpu",
                        "a presenting window",
                        1 / 1.2,
                        BenchmarkRow.Unit.NANOS,
                        createMeasurement(play, Usage::cpuNanosPerSecond),
                        createMeasurement(presentingWindow, Usage::cpuNanosPerSecond)),
                BenchmarkRow.ofBudget(
                        "window-play-memory",
                        "a presenting window plus 100 MB",
                        1,
                        BenchmarkRow.Unit.BYTES,
                        createMeasurement(play, Usage::peakBytes),
                        createMeasurement(presentingWindow, usage -> usage.peakBytes + MAX_EXTRA_MEMORY_BYTES)));
    }

    /// Creates the row of a window that receives `keyCode` after three seconds, and then no input.
    private static BenchmarkRow createIdleRow(String screenName, Callable<ProcessBuilder> launcher, int keyCode) {
        Player player = (robot, secondIndex) -> {
            if (secondIndex == 3 && keyCode != NO_KEY) {
                tapKey(robot, keyCode);
            }
            robot.delay(1000);
        };
        return BenchmarkRow.ofBudget(
                "window-idle-" + screenName,
                "3% of a core",
                1,
                BenchmarkRow.Unit.NANOS,
                createMeasurement(
                        () -> measureUsage(launcher.call(), IDLE_WARM_UP_SECONDS, player), Usage::cpuNanosPerSecond),
                DirectMeasurement.of(MAX_IDLE_CORE_FRACTION * NANOS_PER_SECOND));
    }

    private static DirectMeasurement createMeasurement(Callable<Usage> trial, ToDoubleFunction<Usage> quantity) {
        return new DirectMeasurement(() -> quantity.applyAsDouble(trial.call()));
    }

    private static ProcessBuilder createLauncher(String... arguments) {
        List<String> command = new ArrayList<>(List.of("./run.sh"));
        command.addAll(List.of(arguments));
        command.addAll(List.of("--window", PresentingWindow.WIDTH + "x" + PresentingWindow.HEIGHT));
        return Processes.createProcessBuilder(command.toArray(String[]::new));
    }

    /// Makes the miner explore and attack.
    private static void explore(Robot robot, int secondIndex) {
        for (int keyCode : new int[] {KeyEvent.VK_SPACE, KeyEvent.VK_SPACE, KeyEvent.VK_SPACE, KeyEvent.VK_O}) {
            tapKey(robot, keyCode);
            robot.delay(230);
        }
    }

    private static void tapKey(Robot robot, int keyCode) {
        robot.keyPress(keyCode);
        robot.delay(20);
        robot.keyRelease(keyCode);
    }

    private static Usage measureUsage(ProcessBuilder builder, int warmUpSeconds, Player player) throws Exception {
        // This launch builds the project if necessary, which must not count as warm-up.
        Processes.measureCommandNanos("./run.sh", "--version");
        Robot robot = new Robot();
        Process process = builder.start();
        try {
            for (int second = 0; second < warmUpSeconds; second++) {
                player.playSecond(robot, second);
            }
            long startCpuNanos = getCpuNanos(process);
            long startNanos = System.nanoTime();
            for (int second = 0; second < MEASURED_SECONDS; second++) {
                player.playSecond(robot, warmUpSeconds + second);
            }
            double coreFraction = (double) (getCpuNanos(process) - startCpuNanos) / (System.nanoTime() - startNanos);
            String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
            return new Usage(
                    coreFraction * NANOS_PER_SECOND,
                    1024 * Double.parseDouble(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")));
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static long getCpuNanos(Process process) {
        return process.info()
                .totalCpuDuration()
                .orElseThrow(
                        () -> new IllegalStateException("Process " + process.pid() + " exited during the measurement"))
                .toNanos();
    }
}
