package karst.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/// An immutable table from which values are picked at random in proportion to their integer weights. The result of a
/// pick depends on the order of the entries. A pick takes logarithmic time and consumes one random number.
///
/// @param <T> the type of the values
public final class WeightedTable<T> {
    private final List<T> values;

    /// The sum of the weights up to and including each value. It is strictly increasing.
    private final int[] cumulativeWeights;

    private WeightedTable(List<T> values, int[] cumulativeWeights) {
        this.values = values;
        this.cumulativeWeights = cumulativeWeights;
    }

    /// Returns a table with no entries, to be extended by [#withEntry].
    public static <T> WeightedTable<T> of() {
        return new WeightedTable<>(List.of(), new int[0]);
    }

    /// Returns the table of `values`, each with the weight that `weightFunction` returns. Values of weight 0 are
    /// omitted.
    ///
    /// @throws IllegalArgumentException if a weight is negative or the total exceeds `Integer.MAX_VALUE`
    public static <T> WeightedTable<T> of(List<? extends T> values, ToIntFunction<? super T> weightFunction) {
        List<T> includedValues = new ArrayList<>(values.size());
        int[] cumulativeWeights = new int[values.size()];
        int totalWeight = 0;
        for (T value : values) {
            int weight = weightFunction.applyAsInt(value);
            totalWeight = addWeight(totalWeight, weight, value);
            if (weight > 0) {
                cumulativeWeights[includedValues.size()] = totalWeight;
                includedValues.add(value);
            }
        }
        return new WeightedTable<>(includedValues, Arrays.copyOf(cumulativeWeights, includedValues.size()));
    }

    /// Returns a copy of this table with `value` appended, or this table if `weight` is 0.
    ///
    /// @throws IllegalArgumentException if `weight` is negative or the total exceeds `Integer.MAX_VALUE`
    public WeightedTable<T> withEntry(T value, int weight) {
        if (weight == 0) {
            return this;
        }
        int[] extendedWeights = Arrays.copyOf(cumulativeWeights, values.size() + 1);
        extendedWeights[values.size()] = addWeight(getTotalWeight(), weight, value);
        List<T> extendedValues = new ArrayList<>(values);
        extendedValues.add(value);
        return new WeightedTable<>(extendedValues, extendedWeights);
    }

    /// Returns whether no value has a positive weight.
    public boolean isEmpty() {
        return values.isEmpty();
    }

    /// Returns the sum of all weights.
    public int getTotalWeight() {
        return isEmpty() ? 0 : cumulativeWeights[cumulativeWeights.length - 1];
    }

    /// Returns a value chosen by `dice`, each with a probability of its weight divided by [#getTotalWeight].
    ///
    /// @throws IllegalStateException if the table is empty
    public T pickValue(Dice dice) {
        if (isEmpty()) {
            throw new IllegalStateException("Cannot pick from a WeightedTable in which no value has a positive weight");
        }
        int searchResult = Arrays.binarySearch(cumulativeWeights, dice.below(getTotalWeight()) + 1);
        return values.get(searchResult < 0 ? -searchResult - 1 : searchResult);
    }

    private static int addWeight(int totalWeight, int weight, Object value) {
        int maxWeight = Integer.MAX_VALUE - totalWeight;
        if (weight < 0 || weight > maxWeight) {
            throw new IllegalArgumentException(
                    "weight of " + value + ": expected an integer from 0 to " + maxWeight + ", got " + weight);
        }
        return totalWeight + weight;
    }
}
