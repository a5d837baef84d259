package karst.cave;

import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Hash;

/// Generates the initial random grid. Each cell has a 24-bit sample that depends only on the key and its coordinates,
/// and is rock if the sample is below the fill threshold.
///
/// One hash supplies one bit of the samples of 64 cells. Comparing from the most significant bit decides half of the
/// remaining cells per hash, so a word needs about 8 hashes instead of 64.
final class RandomFill {
    private static final int SAMPLE_BITS = 24;

    /// The number of bits compared before the first exit test. They are almost always needed, so this avoids a
    /// mispredicted branch.
    private static final int FIRST_BATCH_BITS = 8;

    private RandomFill() {}

    static BitGrid generateFloor(long key, Size size, Fill fill) {
        BitGrid grid = new BitGrid(size.width(), size.height());
        int threshold = (int) Math.round(fill.percent() / 100 * (1 << SAMPLE_BITS));
        if (threshold == 1 << SAMPLE_BITS) {
            return grid;
        }
        long[] words = grid.getWords();
        int lastColumn = grid.getWordsPerRow() - 1;
        for (int y = 0, wordIndex = 0; y < size.height(); y++) {
            for (int column = 0; column <= lastColumn; column++) {
                long cellMask = column == lastColumn ? grid.getLastWordMask() : -1L;
                words[wordIndex++] = cellMask & ~computeRockMask(Hash.of(key, column, y), threshold, cellMask);
            }
        }
        return grid;
    }

    private static long computeRockMask(long wordKey, int threshold, long cellMask) {
        long belowThreshold = 0;
        long undecided = cellMask;
        long state = wordKey;
        int thresholdBits = threshold << (Integer.SIZE - SAMPLE_BITS);
        for (int batchSize = FIRST_BATCH_BITS; undecided != 0 && thresholdBits != 0; batchSize = 2) {
            for (int i = 0; i < batchSize; i++) {
                long thresholdBit = thresholdBits >> 31;
                state += Hash.GOLDEN_GAMMA;
                long differs = Hash.mixBits(state) ^ thresholdBit;
                belowThreshold |= undecided & differs & thresholdBit;
                undecided &= ~differs;
                thresholdBits <<= 1;
            }
        }
        return belowThreshold;
    }
}
