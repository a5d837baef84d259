package karst.math;

import java.util.Collections;
import java.util.List;

/// A deterministic, counter-based random number generator whose sequence depends only on its key. It is not
/// thread-safe.
public final class Dice {
    private final long key;
    private long counter;

    /// Creates a generator at the start of the sequence for `key`.
    public Dice(long key) {
        this.key = key;
    }

    /// Returns a random integer from 0 to `bound`, exclusive.
    ///
    /// @throws IllegalArgumentException if `bound` is not positive
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive, got " + bound);
        }
        return Hash.reduceToRange(Hash.of(key, counter++), bound);
    }

    /// Returns a random integer from `min` to `max`, inclusive.
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /// Returns true with a probability of `probabilityPercent` / 100.
    public boolean rollPercent(int probabilityPercent) {
        return below(100) < probabilityPercent;
    }

    /// Returns a random element of `choices`, which must not be empty.
    public <T> T pickElement(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /// Reorders the mutable list `elements` in place with a Fisher-Yates shuffle, so that every permutation is equally
    /// likely.
    public void shuffle(List<?> elements) {
        for (int count = elements.size(); count > 1; count--) {
            Collections.swap(elements, count - 1, below(count));
        }
    }

    /// Reorders `elements` in place, with the same permutation as [#shuffle(List)] applies to a list of that length.
    public void shuffle(int[] elements) {
        for (int count = elements.length; count > 1; count--) {
            int index = below(count);
            int element = elements[index];
            elements[index] = elements[count - 1];
            elements[count - 1] = element;
        }
    }
}
