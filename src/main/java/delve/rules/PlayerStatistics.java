package delve.rules;

import java.util.List;
import java.util.stream.Stream;
import karst.app.Tick;

/// A saved resource that counts the miner's actions. The view uses it for the run summary and to dismiss tutorial
/// prompts.
public record PlayerStatistics(List<Counter> counters) {
    /// The statistics at the start of a run.
    public static final PlayerStatistics EMPTY = new PlayerStatistics(List.of());

    /// The actions that are counted.
    public enum Statistic {
        KILL,
        /// A kill by anything other than the pick.
        ENVIRONMENT_KILL,
        DIG,
        ORE,
        DASH,
        USE,
        SHOVE,
        EXPLORE
    }

    /// The current `value` of one `statistic`.
    public record Counter(Statistic statistic, int value) {}

    /// Adds `amount` to the count of `statistic`.
    public static void incrementCount(Tick tick, Statistic statistic, int amount) {
        PlayerStatistics previous = tick.resource(PlayerStatistics.class);
        tick.setResource(new PlayerStatistics(Stream.concat(
                        previous.counters.stream().filter(counter -> counter.statistic != statistic),
                        Stream.of(new Counter(statistic, previous.getCount(statistic) + amount)))
                .toList()));
    }

    /// Returns the count of `statistic`, or 0 if it has never been incremented.
    public int getCount(Statistic statistic) {
        return counters.stream()
                .filter(counter -> counter.statistic == statistic)
                .mapToInt(Counter::value)
                .sum();
    }
}
