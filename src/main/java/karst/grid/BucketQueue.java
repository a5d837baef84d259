package karst.grid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/// A monotone priority queue of cells for graph searches. Keys within half a step share a bucket and are polled in any
/// order, so adding and polling need no comparisons. Keys beyond the ring of buckets are kept in an overflow heap.
final class BucketQueue {
    static final int EMPTY = -1;

    private static final int KEY_SHIFT = 15;
    private static final int RING_SIZE = 512;

    /// A cell whose bucket is beyond the ring.
    private record OverflowEntry(long bucket, int cell) {}

    private final int[][] buckets = new int[RING_SIZE][0];
    private final int[] bucketSizes = new int[RING_SIZE];
    private final PriorityQueue<OverflowEntry> overflowHeap =
            new PriorityQueue<>(Comparator.comparingLong(OverflowEntry::bucket).thenComparingInt(OverflowEntry::cell));
    private long currentBucket;
    private int ringEntryCount;

    /// Removes all entries. Until the first poll, keys may be added in any order.
    void clear() {
        if (ringEntryCount > 0) {
            Arrays.fill(bucketSizes, 0);
        }
        overflowHeap.clear();
        ringEntryCount = 0;
        currentBucket = Long.MIN_VALUE / 2;
    }

    void addCell(long key, int cell) {
        long bucket = key >> KEY_SHIFT;
        if (bucket - currentBucket < RING_SIZE) {
            addToRing(bucket, cell);
        } else {
            overflowHeap.add(new OverflowEntry(bucket, cell));
        }
    }

    /// Removes and returns a cell from the lowest bucket, or returns [#EMPTY].
    int pollCell() {
        if (bucketSizes[(int) currentBucket & (RING_SIZE - 1)] == 0 && !advanceBucket()) {
            return EMPTY;
        }
        int slot = (int) currentBucket & (RING_SIZE - 1);
        ringEntryCount--;
        return buckets[slot][--bucketSizes[slot]];
    }

    /// Returns a lower bound of the remaining keys and of the key that was polled last.
    long getKeyLowerBound() {
        return currentBucket << KEY_SHIFT;
    }

    private boolean advanceBucket() {
        if (ringEntryCount == 0) {
            if (overflowHeap.isEmpty()) {
                return false;
            }
            currentBucket = overflowHeap.element().bucket;
        }
        while (bucketSizes[(int) currentBucket & (RING_SIZE - 1)] == 0) {
            while (!overflowHeap.isEmpty() && overflowHeap.element().bucket - currentBucket < RING_SIZE) {
                OverflowEntry entry = overflowHeap.remove();
                addToRing(entry.bucket, entry.cell);
            }
            currentBucket += bucketSizes[(int) currentBucket & (RING_SIZE - 1)] == 0 ? 1 : 0;
        }
        return true;
    }

    private void addToRing(long bucket, int cell) {
        int slot = (int) bucket & (RING_SIZE - 1);
        if (bucketSizes[slot] == buckets[slot].length) {
            buckets[slot] = Arrays.copyOf(buckets[slot], Math.max(16, 2 * bucketSizes[slot]));
        }
        buckets[slot][bucketSizes[slot]++] = cell;
        ringEntryCount++;
    }
}
