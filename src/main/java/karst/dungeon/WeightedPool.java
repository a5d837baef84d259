package karst.dungeon;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;
import karst.math.WeightedTable;

/// A recipe's weighted choices, whose weights may change with depth.
/// @param entries the choices, sorted by key
/// @param source the pool's JSON node
record WeightedPool<T>(List<Entry<T>> entries, Json source) {
    /// The key of an entry's weight, if the entry is an object.
    static final String WEIGHT_KEY = "weight";

    private static final int MAX_ENTRY_COUNT = 1000;

    /// The fixed-point scale of interpolated weights.
    private static final int WEIGHT_SCALE = 100;

    /// One choice and its weight.
    record Entry<T>(T value, DepthCurve weight) {}

    /// Returns a pool that always yields `value`.
    static <T> WeightedPool<T> ofSingleValue(T value, Json source) {
        return new WeightedPool<>(List.of(new Entry<>(value, DepthCurve.ONE)), source);
    }

    /// Parses the object `json`, in which each member is a weight or an object with an optional `weight`.
    /// @param valueParser parses a choice from its key and its JSON node
    /// @throws BadInput with one line for each invalid entry, or if the pool is empty or too large
    static <T> WeightedPool<T> parseJson(Json json, BiFunction<String, Json, T> valueParser) {
        return new WeightedPool<>(
                RecipeEntries.parseNonEmpty(
                        json,
                        MAX_ENTRY_COUNT,
                        (key, entry) -> new Entry<>(
                                valueParser.apply(key, entry),
                                (entry.isObject() ? entry.findMember(WEIGHT_KEY) : Optional.of(entry))
                                        .map(DepthCurve::parseWeight)
                                        .orElse(DepthCurve.ONE))),
                json);
    }

    Stream<T> streamValues() {
        return entries.stream().map(Entry::value);
    }

    /// Returns a random choice for `depth`, or an empty result if every weight is 0 there.
    Optional<T> pickValue(int depth, Dice rng) {
        return pickValue(depth, rng, _ -> true);
    }

    /// Returns a random choice for `depth` that matches `filter`, or an empty result if none has a positive weight.
    Optional<T> pickValue(int depth, Dice rng, Predicate<T> filter) {
        WeightedTable<Entry<T>> table = WeightedTable.of(
                entries,
                entry -> filter.test(entry.value)
                        ? (int) Math.ceil(entry.weight.computeMaxValue(depth) * WEIGHT_SCALE)
                        : 0);
        return table.isEmpty() ? Optional.empty() : Optional.of(table.pickValue(rng).value);
    }

    /// Checks that some weight is positive at each depth from `minDepth` to `maxDepth` where the pool is used.
    /// @param usage the counts and weights that must all be positive for the pool to be used
    /// @throws BadInput with the first depth found at which the total weight is 0
    void requirePositiveWeight(int minDepth, int maxDepth, List<DepthCurve> usage) {
        // The curves are piecewise linear and never negative, so it is enough to test their control points and bounds.
        IntStream.concat(
                        IntStream.of(minDepth, maxDepth),
                        Stream.concat(usage.stream(), entries.stream().map(Entry::weight))
                                .flatMapToInt(DepthCurve::streamDepths))
                .filter(depth -> depth >= minDepth
                        && depth <= maxDepth
                        && usage.stream().allMatch(curve -> curve.computeMaxValue(depth) > 0))
                .distinct()
                .filter(depth -> entries.stream().allMatch(entry -> entry.weight.computeMaxValue(depth) == 0))
                .min()
                .ifPresent(depth -> {
                    throw source.createError("has a total weight of 0 at depth " + depth
                            + ". Give at least one entry a positive weight there.");
                });
    }
}
