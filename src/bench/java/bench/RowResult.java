package bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/// The median measurements of Karst and the peer for `row`.
record RowResult(BenchmarkRow row, double karstMedian, double peerMedian) {
    static final String TABLE_HEADER =
            "| Row | Karst | Peer | Peer result | Ratio | Target |\n| --- | --: | --- | --: | --: | --: |";

    static RowResult of(BenchmarkRow row, List<Double> karstSamples, List<Double> peerSamples) {
        return new RowResult(row, computeMedian(karstSamples), computeMedian(peerSamples));
    }

    double getRatio() {
        return peerMedian / karstMedian;
    }

    boolean isTargetMissed() {
        return getRatio() < row.targetRatio();
    }

    String formatTableRow() {
        return String.format(
                Locale.ROOT,
                "| `%s` | %s | %s | %s | %.2fx | %sx%s |",
                row.name(),
                row.formatValue(karstMedian),
                row.peerName(),
                row.formatValue(peerMedian),
                getRatio(),
                new BigDecimal(row.targetRatio())
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString(),
                isTargetMissed() ? ", missed" : "");
    }

    String formatJson() {
        return String.format(
                Locale.ROOT,
                "  {\"row\": \"%s\", \"peer\": \"%s\", \"ratio\": %.3f, \"target\": %s}",
                row.name(),
                row.peerName(),
                getRatio(),
                row.targetRatio());
    }

    private static double computeMedian(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }
}
