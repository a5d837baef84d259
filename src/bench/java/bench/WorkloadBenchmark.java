package bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/// The only JMH benchmark. It runs the workload that its parameters select.
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class WorkloadBenchmark {
    /// The name of the row to run.
    @Param("frame-java2d")
    public String row;

    /// Whether to run the peer's workload instead of Karst's.
    @Param("false")
    public boolean peer;

    private Workload workload;

    /// Creates the workload that `row` and `peer` select.
    @Setup
    public void setUp() {
        BenchmarkRow selectedRow = Bench.createRows().stream()
                .filter(candidate -> candidate.name().equals(row))
                .findFirst()
                .orElseThrow();
        workload = ((JmhMeasurement) (peer ? selectedRow.peer() : selectedRow.karst()))
                .workloadFactory()
                .get();
    }

    /// Runs one step and returns its result for JMH to consume.
    @Benchmark
    public Object runStep() {
        return workload.runStep();
    }

    /// Closes the workload.
    @TearDown
    public void tearDown() {
        workload.close();
    }
}
