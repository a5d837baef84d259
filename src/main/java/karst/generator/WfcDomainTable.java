package karst.generator;

import java.util.Arrays;
import karst.math.Hash;

/// Interns domains, which are sets of patterns, as integer IDs, and memoizes the operations on them. The same few
/// domains recur all over a level, so most steps of propagation are two array reads. It is not thread-safe.
final class WfcDomainTable {
    /// The domain without patterns, which is a contradiction.
    static final int EMPTY = 0;

    /// The domain of the patterns whose bottom right cell is rock.
    static final int ROCK = 1;

    /// The domain of the patterns whose bottom right cell is floor.
    static final int FLOOR = 2;

    /// The domain of all patterns.
    static final int FULL = 3;

    private static final int INITIAL_CAPACITY = 1 << 10;
    private static final int MAX_RETAINED_DOMAIN_COUNT = 1 << 16;
    private static final int CACHE_ENTRIES_PER_DOMAIN = 4;

    private final WfcPatterns patterns;
    private final int maxPropagatedSize;
    private final int wordCount;
    private final long[] scratchSet;
    private final int middleFloorDomain;
    private int domainCount;
    private long[] words = {};

    /// An open-addressing hash table of `ID + 1`, keyed by the domain's set.
    private int[] slots = {};

    /// The memoized total weight of each domain, or 0.
    private int[] weights = {};

    /// The memoized result of [#getSupport] at `domain * DIRECTION_COUNT + direction`, or 0.
    private int[] supports = {};

    /// The operand pairs of a direct-mapped cache of intersections. A zero entry correctly maps two empty domains.
    private long[] intersectionKeys = {};

    private int[] intersections = {};

    /// Creates a table for `patterns`, which have both rock and floor, and a neighbour in every direction.
    ///
    /// @param maxPropagatedSize the number of patterns above which the domain of an undetermined cell is not
    ///     propagated
    WfcDomainTable(WfcPatterns patterns, int maxPropagatedSize) {
        this.maxPropagatedSize = maxPropagatedSize;
        this.patterns = patterns;
        wordCount = patterns.getWordCount();
        scratchSet = new long[wordCount];
        resize(INITIAL_CAPACITY);
        long[] rock = patterns.selectByBottomCell(0, false);
        long[] floor = patterns.selectByBottomCell(0, true);
        long[] full = new long[wordCount];
        Arrays.setAll(full, index -> rock[index] | floor[index]);
        for (long[] set : new long[][] {new long[wordCount], rock, floor, full}) {
            internSet(set);
        }
        middleFloorDomain = internSet(patterns.selectByBottomCell(patterns.getMiddleOffset(), true));
    }

    /// Returns the domain of the patterns whose bottom middle cell is floor.
    int getMiddleFloorDomain() {
        return middleFloorDomain;
    }

    /// Bounds the memory of the table. Every ID that was computed by an operation may become invalid.
    void evictIfFull() {
        if (domainCount > MAX_RETAINED_DOMAIN_COUNT) {
            domainCount = Math.max(FULL, middleFloorDomain) + 1;
            Arrays.fill(weights, 0);
            Arrays.fill(supports, 0);
            resize(INITIAL_CAPACITY);
        }
    }

    /// Returns the total weight of the patterns in `domain`.
    int getWeight(int domain) {
        if (weights[domain] == 0) {
            weights[domain] = patterns.sumWeights(words, domain * wordCount);
        }
        return weights[domain];
    }

    /// Returns the domain of the patterns that may lie in `direction` of a pattern in `domain`, or [#FULL] if `domain`
    /// is not worth propagating.
    int getSupport(int domain, int direction) {
        int support = supports[domain * WfcPatterns.DIRECTION_COUNT + direction];
        return support != EMPTY ? support : computeSupport(domain, direction);
    }

    /// Returns the domain of the patterns that are in both `first` and `second`.
    int intersectDomains(int first, int second) {
        long key = (long) first << 32 | second;
        int cacheIndex = getCacheIndex(key);
        return intersectionKeys[cacheIndex] == key
                ? intersections[cacheIndex]
                : computeIntersection(first, second, key);
    }

    private int getCacheIndex(long key) {
        return (int) ((key * Hash.GOLDEN_GAMMA) >>> 40) & (intersectionKeys.length - 1);
    }

    private int computeSupport(int domain, int direction) {
        int support = FULL;
        if (isWorthPropagating(domain)) {
            patterns.collectNeighbours(words, domain * wordCount, direction, scratchSet);
            support = internSet(scratchSet);
        }
        supports[domain * WfcPatterns.DIRECTION_COUNT + direction] = support;
        return support;
    }

    /// Returns whether `domain` is small or determines its cell. Other domains exclude little and are nearly all
    /// distinct, so propagating them would take most of the time with a large sample.
    private boolean isWorthPropagating(int domain) {
        int patternCount = 0;
        long rockBits = 0;
        long floorBits = 0;
        for (int index = 0; index < wordCount; index++) {
            long word = words[domain * wordCount + index];
            patternCount += Long.bitCount(word);
            rockBits |= word & words[ROCK * wordCount + index];
            floorBits |= word & words[FLOOR * wordCount + index];
        }
        return patternCount <= maxPropagatedSize || rockBits == 0 || floorBits == 0;
    }

    private int computeIntersection(int first, int second, long key) {
        long removedBits = 0;
        for (int index = 0; index < wordCount; index++) {
            long word = words[first * wordCount + index];
            scratchSet[index] = word & words[second * wordCount + index];
            removedBits |= word ^ scratchSet[index];
        }
        int intersection = removedBits == 0 ? first : internSet(scratchSet);
        int cacheIndex = getCacheIndex(key);
        intersectionKeys[cacheIndex] = key;
        intersections[cacheIndex] = intersection;
        return intersection;
    }

    private int internSet(long[] set) {
        if (domainCount == weights.length) {
            resize(2 * domainCount);
        }
        int slotIndex = findSlot(set, 0);
        if (slots[slotIndex] == 0) {
            System.arraycopy(set, 0, words, domainCount * wordCount, wordCount);
            slots[slotIndex] = ++domainCount;
        }
        return slots[slotIndex] - 1;
    }

    /// Returns the index of the slot that holds the set at `offset` in `source`, or of the free slot for it.
    private int findSlot(long[] source, int offset) {
        long hash = 0;
        for (int index = 0; index < wordCount; index++) {
            hash = (hash ^ hash >>> 32 ^ source[offset + index]) * Hash.GOLDEN_GAMMA;
        }
        for (int slotIndex = (int) Hash.mixBits(hash); ; slotIndex++) {
            slotIndex &= slots.length - 1;
            int end = slots[slotIndex] * wordCount;
            if (end == 0 || Arrays.equals(words, end - wordCount, end, source, offset, offset + wordCount)) {
                return slotIndex;
            }
        }
    }

    private void resize(int capacity) {
        words = Arrays.copyOf(words, capacity * wordCount);
        weights = Arrays.copyOf(weights, capacity);
        supports = Arrays.copyOf(supports, capacity * WfcPatterns.DIRECTION_COUNT);
        intersectionKeys = new long[capacity * CACHE_ENTRIES_PER_DOMAIN];
        intersections = new int[intersectionKeys.length];
        slots = new int[2 * capacity];
        for (int domain = 0; domain < domainCount; domain++) {
            slots[findSlot(words, domain * wordCount)] = domain + 1;
        }
    }
}
