package karst.cli;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import karst.app.RunStatus;
import karst.bot.Playthrough;

/// Aggregates the outcomes, final depths, win durations and causes of death of many runs.
final class RunStatistics {
    private static final int MAX_LISTED_CAUSES = 20;

    private final Map<String, Long> outcomeCounts = new LinkedHashMap<>();
    private final SortedMap<Integer, Long> depthCounts = new TreeMap<>();
    private final SortedMap<String, Long> causeCounts = new TreeMap<>();
    private final DoubleSummaryStatistics winMinutes = new DoubleSummaryStatistics();
    private long runCount;
    private long totalTicks;

    RunStatistics() {
        List.of("won", "died", "stopped", "stuck").forEach(outcome -> outcomeCounts.put(outcome, 0L));
    }

    void addResult(Playthrough result) {
        outcomeCounts.merge(result.getOutcomeName(), 1L, Long::sum);
        depthCounts.merge(result.status().depth(), 1L, Long::sum);
        if (result.status().outcome() == RunStatus.Outcome.WON) {
            winMinutes.accept(result.lastTick() / (60.0 * result.ticksPerSecond()));
        } else if (result.status().isOver()) {
            causeCounts.merge(result.status().cause(), 1L, Long::sum);
        }
        runCount++;
        totalTicks += result.lastTick();
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        lines.add(runCount + " runs of " + totalTicks / runCount + " ticks on average: "
                + formatCounts(outcomeCounts, (outcome, count) -> count + " " + outcome));
        lines.add("Last depth: " + formatCounts(depthCounts, (depth, count) -> count + " on " + depth));
        lines.add(formatPercentage(winMinutes.getCount()) + " won, and "
                + formatPercentage(runCount - depthCounts.getOrDefault(1, 0L)) + " got past depth 1.");
        if (winMinutes.getCount() > 0) {
            lines.add(String.format(
                    Locale.ROOT,
                    "A win took %.1f to %.1f minutes, %.1f on average.",
                    winMinutes.getMin(),
                    winMinutes.getMax(),
                    winMinutes.getAverage()));
        }
        if (!causeCounts.isEmpty()) {
            lines.add("Deaths had " + causeCounts.size() + (causeCounts.size() == 1 ? " cause:" : " causes:"));
        }
        causeCounts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_LISTED_CAUSES)
                .forEach(cause -> lines.add(String.format(Locale.ROOT, "%7d  %s", cause.getValue(), cause.getKey())));
        return String.join("\n", lines);
    }

    private String formatPercentage(long count) {
        return String.format(Locale.ROOT, "%.1f%%", 100.0 * count / runCount);
    }

    private static <K> String formatCounts(Map<K, Long> counts, BiFunction<K, Long, String> formatter) {
        return counts.entrySet().stream()
                .map(entry -> formatter.apply(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", ", "", "."));
    }
}
