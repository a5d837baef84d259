package karst.generator;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/// The immutable patterns of a sample, with their weights and adjacency. A pattern is a square of cells whose floor
/// cells are bits in row-major order. A set of patterns is a `long[]` with one bit per pattern index.
final class WfcPatterns {
    static final int MIN_SIDE = 2;
    static final int MAX_SIDE = 5;

    /// The directions are left, right, up and down, in that order, so `direction ^ 1` is the opposite one.
    static final int DIRECTION_COUNT = 4;

    private final int side;
    private final boolean hasRockBorder;
    private final int[] patterns;
    private final int[] weights;

    /// The set of the patterns that may be adjacent, at `patternIndex * DIRECTION_COUNT + direction`. Patterns with an
    /// equal overlap share one array.
    private final long[][] neighbourSets;

    /// The set of the patterns that share that array, at the same index.
    private final long[][] equivalentSets;

    /// Indexes the keys of `weightsByPattern`, which have `side` cells per side, in ascending order.
    WfcPatterns(int side, SortedMap<Integer, Integer> weightsByPattern, boolean hasRockBorder) {
        this.side = side;
        this.hasRockBorder = hasRockBorder;
        patterns = new int[weightsByPattern.size()];
        weights = new int[patterns.length];
        int patternCount = 0;
        for (Map.Entry<Integer, Integer> entry : weightsByPattern.entrySet()) {
            patterns[patternCount] = entry.getKey();
            weights[patternCount++] = entry.getValue();
        }
        neighbourSets = new long[patternCount * DIRECTION_COUNT][];
        equivalentSets = new long[neighbourSets.length][];
        Map<Integer, long[]> setsByOverlap = new TreeMap<>();
        for (int index = 0; index < neighbourSets.length; index++) {
            int patternIndex = index / DIRECTION_COUNT;
            int direction = index % DIRECTION_COUNT;
            int overlapKey = getOverlap(patterns[patternIndex], direction) * DIRECTION_COUNT + direction;
            equivalentSets[index] = setsByOverlap.computeIfAbsent(overlapKey, _ -> new long[getWordCount()]);
            equivalentSets[index][patternIndex >>> 6] |= 1L << patternIndex;
            neighbourSets[index] = setsByOverlap.computeIfAbsent(overlapKey ^ 1, _ -> new long[getWordCount()]);
        }
    }

    int getSide() {
        return side;
    }

    /// Returns whether the sample's edge is all rock, in which case its shapes can end at the border of a level.
    boolean hasRockBorder() {
        return hasRockBorder;
    }

    /// Returns the length of a set of patterns.
    int getWordCount() {
        return (patterns.length + 63) >>> 6;
    }

    /// Returns the number of columns to the right of a pattern's middle column. Of two middle columns, the right one
    /// counts.
    int getMiddleOffset() {
        return (side - 1) / 2;
    }

    /// Returns the set of the patterns whose cell `offset` columns left of the bottom right one is floor if `isFloor`,
    /// and rock otherwise.
    long[] selectByBottomCell(int offset, boolean isFloor) {
        long[] set = new long[getWordCount()];
        for (int index = 0; index < patterns.length; index++) {
            if (((patterns[index] >>> (side * side - 1 - offset) & 1) != 0) == isFloor) {
                set[index >>> 6] |= 1L << index;
            }
        }
        return set;
    }

    /// Returns whether at least one pattern contains both rock and floor.
    boolean hasRockAndFloor() {
        return Arrays.stream(patterns).anyMatch(pattern -> pattern != 0 && Integer.bitCount(pattern) < side * side);
    }

    /// Returns the patterns that have no neighbour in at least one direction.
    Set<Integer> findDeadEndPatterns() {
        Set<Integer> deadEnds = new TreeSet<>();
        long[] emptySet = new long[getWordCount()];
        for (int index = 0; index < neighbourSets.length; index++) {
            if (Arrays.equals(neighbourSets[index], emptySet)) {
                deadEnds.add(patterns[index / DIRECTION_COUNT]);
            }
        }
        return deadEnds;
    }

    /// Returns the total weight of the set that starts at `offset` in `words`.
    int sumWeights(long[] words, int offset) {
        int sum = 0;
        for (int wordIndex = 0; wordIndex < getWordCount(); wordIndex++) {
            for (long bits = words[offset + wordIndex]; bits != 0; bits &= bits - 1) {
                sum += weights[wordIndex * 64 + Long.numberOfTrailingZeros(bits)];
            }
        }
        return sum;
    }

    /// Overwrites `result` with the patterns that may lie in `direction` of a member of the set that starts at `offset`
    /// in `words`.
    void collectNeighbours(long[] words, int offset, int direction, long[] result) {
        Arrays.fill(result, 0);
        for (int wordIndex = 0; wordIndex < result.length; wordIndex++) {
            for (long bits = words[offset + wordIndex]; bits != 0; ) {
                int index = (wordIndex * 64 + Long.numberOfTrailingZeros(bits)) * DIRECTION_COUNT + direction;
                bits &= ~equivalentSets[index][wordIndex];
                long[] neighbours = neighbourSets[index];
                for (int resultIndex = 0; resultIndex < result.length; resultIndex++) {
                    result[resultIndex] |= neighbours[resultIndex];
                }
            }
        }
    }

    /// Returns the cells that `pattern` shares with its neighbour in `direction`, moved to the top left.
    private int getOverlap(int pattern, int direction) {
        int allCells = (1 << (side * side)) - 1;
        int firstColumn = allCells / ((1 << side) - 1);
        return switch (direction) {
            case 0 -> pattern & ~(firstColumn << (side - 1));
            case 1 -> (pattern & ~firstColumn) >>> 1;
            case 2 -> pattern & (allCells >>> side);
            default -> pattern >>> side;
        };
    }
}
