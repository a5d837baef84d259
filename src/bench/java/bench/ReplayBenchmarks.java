package bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import karst.asset.Textures;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RunFile;
import karst.internal.session.ReplayPlayback;
import karst.math.Dice;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.view.View;
import karst.view.ViewRuntime;

/// Compares the costs of recording and seeking with their budgets.
final class ReplayBenchmarks {
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final double MAX_BYTES_PER_MINUTE = 400_000;

    private ReplayBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                new BenchmarkRow(
                        "run-seek-30-min",
                        "a 1-minute run",
                        1,
                        new JmhMeasurement(() -> new SeekWorkload(30, false)),
                        new JmhMeasurement(() -> new SeekWorkload(1, false)),
                        BenchmarkRow.OutputMatcher.EXACT),
                BenchmarkRow.ofBudget(
                        "run-seek-worst",
                        "two frames",
                        1,
                        BenchmarkRow.Unit.NANOS,
                        new JmhMeasurement(() -> new SeekWorkload(30, true)),
                        DirectMeasurement.of(2 * FRAME_NANOS)),
                createFileSizeRow("run-minute", false),
                createFileSizeRow("run-minute-busy", true),
                BenchmarkRow.ofBudget(
                        "run-appended-list",
                        "a quarter of the run",
                        1 / 4.5,
                        BenchmarkRow.Unit.BYTES,
                        new DirectMeasurement(() -> AppendedListRun.measureFileBytes(20)),
                        new DirectMeasurement(() -> AppendedListRun.measureFileBytes(5))),
                createRecordingOverheadRow("run-recording", false),
                createRecordingOverheadRow("run-recording-busy", true),
                BenchmarkRow.ofBudget(
                        "run-heap-30-min",
                        "a 1-minute run",
                        1,
                        BenchmarkRow.Unit.BYTES,
                        new DirectMeasurement(() -> measureHeapBytes()[1]),
                        new DirectMeasurement(() -> measureHeapBytes()[0])));
    }

    private static BenchmarkRow createFileSizeRow(String name, boolean busy) {
        DirectMeasurement bytesPerMinute = new DirectMeasurement(() -> {
            try (EndlessRun run = new EndlessRun(busy)) {
                return Files.size(run.recordMinutes(5)) / 5.0;
            }
        });
        return BenchmarkRow.ofBudget(
                name,
                "the budget",
                1,
                BenchmarkRow.Unit.BYTES,
                bytesPerMinute,
                DirectMeasurement.of(MAX_BYTES_PER_MINUTE));
    }

    private static BenchmarkRow createRecordingOverheadRow(String name, boolean busy) {
        return BenchmarkRow.ofBudget(
                name,
                "a 1080p frame",
                100,
                BenchmarkRow.Unit.NANOS,
                new DirectMeasurement(() -> measureFrameCosts(busy).recordingNanos),
                new DirectMeasurement(() -> measureFrameCosts(busy).frameNanos));
    }

    /// The mean recording overhead and the mean frame time, in nanoseconds.
    private record FrameCosts(double recordingNanos, double frameNanos) {}

    /// Ticks two identical runs between rendered frames, and records one of them. The mean difference in tick time is
    /// the recording overhead.
    private static FrameCosts measureFrameCosts(boolean busy) {
        int warmUpTicks = 6000;
        int measuredTicks = 3000;
        long recordingNanos = 0;
        long frameNanos = 0;
        try (EndlessRun unrecorded = new EndlessRun(busy);
                EndlessRun recorded = new EndlessRun(busy);
                Recorder recorder = recorded.createRecorder();
                Rasterizer rasterizer =
                        new Rasterizer(unrecorded.engine.getJobs().defaultQueue())) {
            ViewRuntime view = unrecorded.engine.createViewRuntime(new Textures(unrecorded.engine.getAssets()));
            DrawList drawList = new DrawList(1920, 1080);
            Canvas canvas = new Canvas(1920, 1080);
            for (int tick = -warmUpTicks; tick < measuredTicks; tick++) {
                Input input = unrecorded.getNextInput();
                long[] nanos = new long[2];
                // The order alternates, because the second run finds the code in the CPU cache.
                for (int order = 0; order < 2; order++) {
                    int runIndex = (tick ^ order) & 1;
                    nanos[runIndex] = measureNanos(
                            runIndex == 0 ? () -> unrecorded.simulation.tick(input) : () -> recorder.runTick(input));
                }
                long drawNanos = measureNanos(() -> {
                    view.observeTick(unrecorded.simulation.world());
                    view.drawFrame(unrecorded.simulation.world(), 1, drawList.reset(1920, 1080));
                    rasterizer.render(drawList, canvas);
                });
                recordingNanos += tick < 0 ? 0 : nanos[1] - nanos[0];
                frameNanos += tick < 0 ? 0 : nanos[0] + drawNanos;
            }
        }
        return new FrameCosts((double) recordingNanos / measuredTicks, (double) frameNanos / measuredTicks);
    }

    private static long measureNanos(Runnable action) {
        long start = System.nanoTime();
        action.run();
        return System.nanoTime() - start;
    }

    /// Returns the live heap size in bytes after 1 minute and after 30 minutes of recording one run.
    private static double[] measureHeapBytes() {
        try (EndlessRun run = new EndlessRun(true);
                Recorder recorder = run.createRecorder()) {
            return IntStream.of(1, 29)
                    .mapToDouble(minutes -> {
                        run.playMinutes(recorder, minutes);
                        recorder.flushSnapshots();
                        run.engine
                                .getJobs()
                                .queue("recorder", 1)
                                .submitRunnable(() -> {})
                                .await();
                        ManagementFactory.getMemoryMXBean().gc();
                        // The current usage would include the allocation buffers that threads took after the
                        // collection.
                        return ManagementFactory.getMemoryPoolMXBeans().stream()
                                .filter(pool -> pool.getType() == MemoryType.HEAP)
                                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                                .sum();
                    })
                    .toArray();
        }
    }

    /// Seeks to a random tick of a busy run and fills the draw list.
    private static final class SeekWorkload implements Workload {
        private final EndlessRun endlessRun = new EndlessRun(true);
        private final Dice random = new Dice(1);
        private final DrawList drawList = new DrawList(1920, 1080);
        private final RunFile runFile;
        private final ReplayPlayback playback;
        private final boolean worstCase;

        /// If `worstCase` is true, each seek targets a tick whose view history starts just before a snapshot, so a
        /// whole segment must be decoded.
        SeekWorkload(int minutes, boolean worstCase) {
            this.worstCase = worstCase;
            runFile = RunFile.openForReading(endlessRun.recordMinutes(minutes), "Delve");
            playback = new ReplayPlayback(endlessRun.engine, runFile);
        }

        @Override
        public Object runStep() {
            int tick = random.below((int) runFile.getLastTick());
            playback.drawFrame(
                    worstCase ? tick - tick % 300 + View.MEMORY_TICKS - 2 : tick, drawList.reset(1920, 1080));
            return drawList;
        }

        @Override
        public int[] computeOutput() {
            return new int[] {Long.hashCode(runFile.readSnapshot(1234).computeHash())};
        }

        @Override
        public void close() {
            playback.close();
            runFile.close();
            endlessRun.close();
        }
    }
}
