package bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Samples one [Measurement] in this process, for the quick mode. A measurement without a [Workload] is sampled once,
/// as in the full mode.
final class QuickSampler implements AutoCloseable {
    private static final int ROUND_COUNT = 11;
    private static final long ITERATION_NANOS = 15_000_000;
    private static final long WARM_UP_ITERATION_NANOS = 50_000_000;
    private static final int MAX_WARM_UP_ROUND_COUNT = 25;

    /// Consumes each step's result, so that the JIT cannot eliminate the work.
    static @Nullable Object lastResult;

    private final @Nullable Workload workload;
    private final List<Double> samples = new ArrayList<>();

    private QuickSampler(Measurement measurement, String rowName, boolean isPeer) throws Exception {
        if (measurement instanceof JmhMeasurement(var workloadFactory)) {
            workload = workloadFactory.get();
        } else {
            workload = null;
            samples.addAll(measurement.collectSamples(rowName, isPeer));
        }
    }

    /// Warms up both sides of `row` and then measures them alternately.
    static RowResult measureRow(BenchmarkRow row) throws Exception {
        try (QuickSampler karst = new QuickSampler(row.karst(), row.name(), false);
                QuickSampler peer = new QuickSampler(row.peer(), row.name(), true)) {
            warmUp(karst, peer);
            for (int round = 0; round < ROUND_COUNT; round++) {
                karst.runIteration(ITERATION_NANOS, karst.samples);
                peer.runIteration(ITERATION_NANOS, peer.samples);
            }
            return RowResult.of(row, karst.samples, peer.samples);
        }
    }

    /// Runs both workloads until the JIT is idle. A compilation is reported only when it ends, so the more the JIT has
    /// compiled for this row, the longer it must stay idle.
    private static void warmUp(QuickSampler karst, QuickSampler peer) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        long initialCompileMillis = compiler.getTotalCompilationTime();
        long requiredIdleRoundCount = 2;
        for (int round = 0, idleRoundCount = 0;
                round < MAX_WARM_UP_ROUND_COUNT && idleRoundCount < requiredIdleRoundCount;
                round++) {
            long compileMillis = compiler.getTotalCompilationTime();
            karst.runIteration(WARM_UP_ITERATION_NANOS, new ArrayList<>());
            peer.runIteration(WARM_UP_ITERATION_NANOS, new ArrayList<>());
            idleRoundCount = compiler.getTotalCompilationTime() - compileMillis <= 2 ? idleRoundCount + 1 : 0;
            requiredIdleRoundCount = Math.min(6, 2 + (compiler.getTotalCompilationTime() - initialCompileMillis) / 50);
        }
    }

    /// Runs the workload for at least `durationNanos` and adds the nanoseconds per step to `output`.
    private void runIteration(long durationNanos, List<Double> output) {
        if (workload == null) {
            return;
        }
        long start = System.nanoTime();
        long stepCount = 0;
        long elapsedNanos;
        do {
            // Batches grow with the step count, so that reading the clock does not distort short steps.
            for (long batchEnd = stepCount + 1 + stepCount / 8; stepCount < batchEnd; stepCount++) {
                lastResult = workload.runStep();
            }
            elapsedNanos = System.nanoTime() - start;
        } while (elapsedNanos < durationNanos);
        output.add((double) elapsedNanos / stepCount);
    }

    @Override
    public void close() {
        if (workload != null) {
            workload.close();
        }
    }
}
