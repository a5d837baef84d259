package bench;

/// The work of Karst or a peer in one benchmark row, initialized and ready for JMH to time.
public interface Workload extends AutoCloseable {
    /// Runs the work once on the next input. The caller consumes the result, so that the JIT cannot eliminate the work.
    Object runStep();

    /// Returns the output of a newly created workload for the input that both implementations share.
    int[] computeOutput();

    @Override
    default void close() {}
}
