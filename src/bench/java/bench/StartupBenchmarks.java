package bench;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Measures startup through the launcher, excluding the build. Rows that open a window need an otherwise idle X
/// display.
final class StartupBenchmarks {
    private static final int SAMPLE_COUNT = 7;

    /// A seed that the AOT cache's training run does not use.
    private static final String SEED = "1002";

    private StartupBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        String imageFile = Bench.OUTPUT_DIRECTORY.resolve("start.png").toString();
        List<BenchmarkRow> rows = new ArrayList<>(List.of(
                createCommandRow(5, "./run.sh", "generate", "--seed", SEED),
                createCommandRow(12, "./run.sh", "screenshot", "--seed", SEED, "-o", imageFile),
                createCommandRow(20, "./run.sh", "bot", "--seed", SEED, "--ticks", "3600")));
        if (System.getenv("DISPLAY") != null) {
            rows.add(BenchmarkRow.ofBudget(
                    "start-first-frame",
                    "a bare window",
                    1 / 1.2,
                    BenchmarkRow.Unit.NANOS,
                    DirectMeasurement.ofMedian(
                            SAMPLE_COUNT,
                            () -> measureFirstFrameNanos(Processes.createProcessBuilder("./run.sh", "--seed", SEED))),
                    DirectMeasurement.ofMedian(
                            SAMPLE_COUNT,
                            () -> measureFirstFrameNanos(Processes.createJavaProcessBuilder(MinimalWindow.class)))));
        }
        return rows;
    }

    /// Returns a row whose target is that `command` takes at most `maxSlowdown` times as long as a bare JVM.
    private static BenchmarkRow createCommandRow(double maxSlowdown, String... command) {
        return BenchmarkRow.ofBudget(
                "start-" + command[1],
                "a bare JVM",
                1 / maxSlowdown,
                BenchmarkRow.Unit.NANOS,
                DirectMeasurement.ofMedian(SAMPLE_COUNT, () -> Processes.measureCommandNanos(command)),
                DirectMeasurement.ofMedian(
                        SAMPLE_COUNT, () -> Processes.measureCommandNanos(Processes.JAVA_EXECUTABLE, "-version")));
    }

    /// Returns the time until a pixel column through the window contains a changed color that is neither black nor
    /// gray.
    private static long measureFirstFrameNanos(ProcessBuilder processBuilder) throws Exception {
        Robot robot = new Robot();
        Dimension screenSize = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle column = new Rectangle(screenSize.width / 2 - 560, 0, 1, screenSize.height);
        robot.delay(500);
        int[] initialPixels = capturePixels(robot, column);
        long start = System.nanoTime();
        Process process = processBuilder.start();
        try {
            while (!hasNewColor(initialPixels, capturePixels(robot, column))) {
                if (!process.isAlive()) {
                    throw new IllegalStateException(processBuilder.command() + " exited with status "
                            + process.exitValue() + " before its first frame");
                }
                robot.delay(5);
            }
            return System.nanoTime() - start;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static int[] capturePixels(Robot robot, Rectangle column) {
        return robot.createScreenCapture(column).getRGB(0, 0, 1, column.height, null, 0, 1);
    }

    private static boolean hasNewColor(int[] initialPixels, int[] currentPixels) {
        return IntStream.range(0, currentPixels.length)
                .anyMatch(y -> currentPixels[y] != initialPixels[y]
                        && (currentPixels[y] & 0xFF) != (currentPixels[y] >> 16 & 0xFF));
    }
}
