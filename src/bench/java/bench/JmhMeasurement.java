package bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/// A measurement of a Java [Workload], which JMH times in a forked JVM unless the quick mode is on.
record JmhMeasurement(Supplier<Workload> workloadFactory) implements Measurement {
    private static final int WARM_UP_MILLIS = 2000;
    private static final int ITERATION_COUNT = 5;
    private static final int ITERATION_MILLIS = 300;

    @Override
    public int[] computeOutput() {
        try (Workload workload = workloadFactory.get()) {
            return workload.computeOutput();
        }
    }

    @Override
    public List<Double> collectSamples(String rowName, boolean isPeer) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(WorkloadBenchmark.class.getName())
                .param("row", rowName)
                .param("peer", String.valueOf(isPeer))
                .forks(1)
                .jvmArgsAppend(
                        "-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC", "-Djava.awt.headless=true")
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(WARM_UP_MILLIS / 2))
                .measurementIterations(ITERATION_COUNT)
                .measurementTime(TimeValue.milliseconds(ITERATION_MILLIS))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        List<Double> nanos = new ArrayList<>();
        new Runner(options)
                .runSingle()
                .getBenchmarkResults()
                .forEach(fork -> fork.getIterationResults()
                        .forEach(iteration ->
                                nanos.add(iteration.getPrimaryResult().getScore())));
        return nanos;
    }
}
