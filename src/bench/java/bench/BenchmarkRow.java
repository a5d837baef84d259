package bench;

import java.util.Locale;

/// One comparison between Karst and a peer, which is one row of the report.
/// @param targetRatio the minimum acceptable ratio of the peer's measurement to Karst's
record BenchmarkRow(
        String name,
        String peerName,
        double targetRatio,
        Unit unit,
        Measurement karst,
        Measurement peer,
        OutputMatcher outputMatcher) {
    /// The unit of a row's measurements.
    enum Unit {
        NANOS,
        BYTES
    }

    BenchmarkRow(
            String name,
            String peerName,
            double targetRatio,
            Measurement karst,
            Measurement peer,
            OutputMatcher outputMatcher) {
        this(name, peerName, targetRatio, Unit.NANOS, karst, peer, outputMatcher);
    }

    /// Creates a row whose `peer` is a budget or a baseline value instead of another implementation.
    static BenchmarkRow ofBudget(
            String name, String peerName, double targetRatio, Unit unit, Measurement karst, DirectMeasurement peer) {
        return new BenchmarkRow(name, peerName, targetRatio, unit, karst, peer, OutputMatcher.NONE);
    }

    String formatValue(double value) {
        if (unit == Unit.BYTES) {
            return String.format(Locale.ROOT, "%,.0f KB", value / 1e3);
        }
        return value < 1e6
                ? String.format(Locale.ROOT, "%.1f us", value / 1e3)
                : String.format(Locale.ROOT, "%.2f ms", value / 1e6);
    }

    /// Compares corresponding elements of the two outputs.
    interface OutputMatcher {
        /// Requires equal elements.
        OutputMatcher EXACT = (karstValue, peerValue) -> karstValue == peerValue;

        /// Disables the output check, for a peer that represents a budget and does different work.
        OutputMatcher NONE = (_, _) -> false;

        /// Returns whether `karstValue` and `peerValue` are equivalent.
        boolean matches(int karstValue, int peerValue);
    }

    void verifyOutputs() throws Exception {
        if (outputMatcher.equals(OutputMatcher.NONE)) {
            return;
        }
        int[] karstOutput = karst.computeOutput();
        int[] peerOutput = peer.computeOutput();
        if (karstOutput.length == 0 || karstOutput.length != peerOutput.length) {
            throw new IllegalStateException(name + ": expected non-empty outputs of equal length, got "
                    + karstOutput.length + " and " + peerOutput.length);
        }
        for (int i = 0; i < karstOutput.length; i++) {
            if (!outputMatcher.matches(karstOutput[i], peerOutput[i])) {
                throw new IllegalStateException("%s: outputs differ at index %d: Karst has %08x and %s has %08x"
                        .formatted(name, i, karstOutput[i], peerName, peerOutput[i]));
            }
        }
    }
}
