package bench;

import java.util.List;

/// Measures either Karst or the peer for one [BenchmarkRow].
interface Measurement {
    /// Returns the output that is compared with the other implementation's.
    int[] computeOutput() throws Exception;

    /// Returns one sample, in nanoseconds per step or in bytes, for each iteration of one new process. `rowName` and
    /// `isPeer` identify this measurement to a forked JVM.
    List<Double> collectSamples(String rowName, boolean isPeer) throws Exception;
}
