package karst.math;

/// Provides 64-bit hash functions. Caves and run files depend on their exact output, so it must never change.
public final class Hash {
    /// The value 2^64 divided by the golden ratio. Its multiples are evenly distributed over all longs.
    public static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Hash() {}

    /// Applies the SplitMix64 finaliser to `value`, so that each input bit affects every output bit.
    public static long mixBits(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /// Returns `hash` combined with `value`.
    public static long of(long hash, long value) {
        return mixBits(hash + GOLDEN_GAMMA * (value + 1));
    }

    /// Returns `hash` combined with the coordinates `x` and `y`.
    public static long of(long hash, int x, int y) {
        return of(hash, (long) y << 32 | Integer.toUnsignedLong(x));
    }

    /// Returns `hash` combined with the length and characters of `text`.
    public static long of(long hash, String text) {
        long result = of(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            result = of(result, text.charAt(i));
        }
        return result;
    }

    /// Maps `hash` uniformly to an integer from 0 to `bound`, exclusive.
    public static int reduceToRange(long hash, int bound) {
        return (int) (((hash >>> 32) * bound) >>> 32);
    }
}
