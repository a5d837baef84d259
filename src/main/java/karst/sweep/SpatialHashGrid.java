package karst.sweep;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A broad-phase index of axis-aligned boxes, which is rebuilt from scratch by the first query after a change.
///
/// Each box is linked into one bucket, chosen by its top-left corner. The grid wraps around, so coordinates are
/// unbounded. Boxes that are much larger than the average are stored in a nested, coarser grid.
///
/// Whether a bucket is empty and whether two boxes overlap are both unpredictable. A query therefore collects the
/// non-empty buckets first and tests their boxes second, and both loops append without a branch: they write every
/// element but count only those to keep.
public final class SpatialHashGrid {
    private static final int BUCKETS_PER_BOX = 8;

    /// The end of a bucket's list. It is negative, so that its sign bit identifies an empty list.
    private static final int NO_BOX = -1;

    /// The value in [#boxBuckets] of a box that is in the coarser grid.
    private static final int NO_BUCKET = -1;

    /// The number of boxes whose candidates are collected before they are tested, which keeps them in the CPU cache.
    private static final int BATCH_SIZE = 256;

    /// The number of lists that the search for pairs reads for each box: its own bucket and four neighbours.
    private static final int LISTS_PER_BOX = 5;

    /// The left, top, right and bottom of each box, in insertion order.
    private double[] bounds = new double[64];

    private int[] ids = new int[16];
    private int[] boxBuckets = {};

    /// The index of the first box of each bucket. `nextBoxes` links each box to the next one of its bucket.
    private int[] firstBoxes = {};

    private int[] nextBoxes = {};

    /// The first box of each list that remains to be tested. `candidateOwners` holds the box to test it against.
    private int[] candidateLists = {};

    private int[] candidateOwners = {};

    private int count;
    private boolean isIndexed;
    private boolean hasLargeBoxes;
    private int bucketMask;
    private int rowShift;
    private double bucketSize;
    private double bucketsPerTile;
    private @Nullable SpatialHashGrid coarserGrid;

    /// A reusable buffer to which queries append box IDs. Set `count` to 0 to clear it.
    public static final class QueryResult {
        /// The box IDs, of which the first `count` are valid.
        public int[] ids = new int[64];
        /// The number of valid elements in `ids`.
        public int count;

        void ensureCapacity(int additionalCount) {
            if (count + additionalCount >= ids.length) {
                ids = Arrays.copyOf(ids, 2 * (count + additionalCount));
            }
        }
    }

    /// Removes all boxes.
    public void clear() {
        count = 0;
        isIndexed = false;
    }

    public int getBoxCount() {
        return count;
    }

    /// Adds the box with the edges `left`, `top`, `right` and `bottom`. Queries report it as `id`.
    public void addBox(int id, double left, double top, double right, double bottom) {
        int box = count++;
        if (box == ids.length) {
            ids = Arrays.copyOf(ids, 2 * box);
            bounds = Arrays.copyOf(bounds, 8 * box);
        }
        bounds[4 * box] = left;
        bounds[4 * box + 1] = top;
        bounds[4 * box + 2] = right;
        bounds[4 * box + 3] = bottom;
        ids[box] = id;
        isIndexed = false;
    }

    /// Appends to `result` the ID of each box that overlaps the box with the edges `left`, `top`, `right` and `bottom`.
    /// Each box is reported once.
    public void findOverlaps(double left, double top, double right, double bottom, QueryResult result) {
        buildIndexIfStale();
        result.ensureCapacity(count);
        int listCount = collectLists(left, top, right, bottom);
        int resultCount = result.count;
        for (int i = 0; i < listCount; i++) {
            int box = candidateLists[i];
            do {
                result.ids[resultCount] = ids[box];
                resultCount += countOverlap(box, left, top, right, bottom);
                box = nextBoxes[box];
            } while (box != NO_BOX);
        }
        result.count = resultCount;
        if (coarserGrid != null && coarserGrid.count > 0) {
            coarserGrid.findOverlaps(left, top, right, bottom, result);
        }
    }

    /// Returns the side length of a bucket in tiles. It is valid only after a query.
    public double getBucketSize() {
        return bucketSize;
    }

    /// Appends to `result` the IDs of each overlapping pair: a box of this grid, followed by a box of `otherGrid`.
    void findPairsWith(SpatialHashGrid otherGrid, QueryResult result) {
        for (int box = 0; box < count && otherGrid.count > 0; box++) {
            findPairsOfBox(box, otherGrid, result);
        }
    }

    /// Appends to `result` the two IDs of each overlapping pair within this grid, once.
    void findPairs(QueryResult result) {
        buildIndexIfStale();
        for (int firstBox = 0; firstBox < count; firstBox += BATCH_SIZE) {
            testCandidates(collectNeighbourLists(firstBox, Math.min(count, firstBox + BATCH_SIZE)), result);
        }
        if (coarserGrid != null && coarserGrid.count > 0) {
            for (int box = 0; box < count; box++) {
                if (boxBuckets[box] != NO_BUCKET) {
                    findPairsOfBox(box, coarserGrid, result);
                }
            }
            coarserGrid.findPairs(result);
        }
    }

    private void findPairsOfBox(int box, SpatialHashGrid otherGrid, QueryResult result) {
        int start = result.count;
        otherGrid.findOverlaps(bounds[4 * box], bounds[4 * box + 1], bounds[4 * box + 2], bounds[4 * box + 3], result);
        int overlapCount = result.count - start;
        result.ensureCapacity(overlapCount);
        // The IDs are spread into pairs in place, so the last one moves first.
        for (int i = overlapCount - 1; i >= 0; i--) {
            result.ids[start + 2 * i + 1] = result.ids[start + i];
            result.ids[start + 2 * i] = ids[box];
        }
        result.count += overlapCount;
    }

    /// Stores in [#candidateLists] the non-empty buckets whose boxes can overlap the given edges, and returns their
    /// number.
    private int collectLists(double left, double top, double right, double bottom) {
        long firstColumn = toGridCoordinate(left - bucketSize);
        long firstRow = toGridCoordinate(top - bucketSize);
        long columnCount = toGridCoordinate(right) - firstColumn + 1;
        long rowCount = toGridCoordinate(bottom) - firstRow + 1;
        if (columnCount > 1 << rowShift || rowCount > (bucketMask + 1) >> rowShift) {
            return appendBuckets(0, 0, bucketMask + 1);
        }
        int listCount = 0;
        for (int row = 0; row < rowCount; row++) {
            listCount = appendBuckets(listCount, getBucketIndex(firstColumn, firstRow + row), (int) columnCount);
        }
        return listCount;
    }

    private int appendBuckets(int listCount, int firstBucket, int bucketCount) {
        int newCount = listCount;
        for (int i = 0; i < bucketCount; i++) {
            newCount = appendList(newCount, getFirstBox(firstBucket + i));
        }
        return newCount;
    }

    /// Stores the candidates of the boxes from `firstBox` up to `endBox`, and returns their number. Each box is tested
    /// only against the rest of its bucket, the next bucket and the next row, so that each pair is found once.
    private int collectNeighbourLists(int firstBox, int endBox) {
        int listCount = 0;
        for (int box = firstBox; box < endBox; box++) {
            int bucket = boxBuckets[box];
            if (bucket != NO_BUCKET) {
                int bucketBelow = bucket + (1 << rowShift);
                listCount = appendCandidate(listCount, box, nextBoxes[box]);
                listCount = appendCandidate(listCount, box, getFirstBox(bucket + 1));
                listCount = appendCandidate(listCount, box, getFirstBox(bucketBelow - 1));
                listCount = appendCandidate(listCount, box, getFirstBox(bucketBelow));
                listCount = appendCandidate(listCount, box, getFirstBox(bucketBelow + 1));
            }
        }
        return listCount;
    }

    private int appendCandidate(int listCount, int owner, int firstBox) {
        candidateOwners[listCount] = owner;
        return appendList(listCount, firstBox);
    }

    /// Appends `firstBox` to the `listCount` elements of [#candidateLists] unless it is [#NO_BOX], and returns the new
    /// count.
    private int appendList(int listCount, int firstBox) {
        candidateLists[listCount] = firstBox;
        return listCount + (~firstBox >>> 31);
    }

    /// Tests each of `listCount` candidate lists against its owner, and appends the overlapping pairs to `result`.
    private void testCandidates(int listCount, QueryResult result) {
        // Each pass tests the first box of every list and keeps the rest of the list for the next pass.
        for (int remainingCount = listCount; remainingCount > 0; ) {
            result.ensureCapacity(2 * remainingCount);
            int[] pairIds = result.ids;
            int resultCount = result.count;
            int keptCount = 0;
            for (int i = 0; i < remainingCount; i++) {
                int owner = candidateOwners[i];
                int box = candidateLists[i];
                pairIds[resultCount] = ids[owner];
                pairIds[resultCount + 1] = ids[box];
                resultCount += 2
                        * countOverlap(
                                box,
                                bounds[4 * owner],
                                bounds[4 * owner + 1],
                                bounds[4 * owner + 2],
                                bounds[4 * owner + 3]);
                keptCount = appendCandidate(keptCount, owner, nextBoxes[box]);
            }
            result.count = resultCount;
            remainingCount = keptCount;
        }
    }

    /// Returns 1 if `box` overlaps the given edges, and otherwise 0.
    private int countOverlap(int box, double left, double top, double right, double bottom) {
        return (int) ((toRawBits(bounds[4 * box] - right)
                        & toRawBits(bounds[4 * box + 1] - bottom)
                        & toRawBits(left - bounds[4 * box + 2])
                        & toRawBits(top - bounds[4 * box + 3]))
                >>> 63);
    }

    private int getFirstBox(int unwrappedBucket) {
        return firstBoxes[unwrappedBucket & bucketMask];
    }

    private void buildIndexIfStale() {
        if (!isIndexed) {
            computeGridSize();
            ensureIndexCapacity();
            linkBoxes();
            isIndexed = true;
        }
    }

    private void ensureIndexCapacity() {
        if (boxBuckets.length < ids.length) {
            boxBuckets = new int[ids.length];
            nextBoxes = new int[ids.length];
            candidateLists = new int[Math.max(ids.length, LISTS_PER_BOX * Math.min(ids.length, BATCH_SIZE)) + 1];
            candidateOwners = new int[candidateLists.length];
        }
        if (firstBoxes.length <= bucketMask) {
            firstBoxes = new int[bucketMask + 1];
        }
    }

    private void linkBoxes() {
        Arrays.fill(firstBoxes, 0, bucketMask + 1, NO_BOX);
        // Each box is prepended to its list, so the reverse order leaves the lists in insertion order.
        for (int box = count - 1; box >= 0; box--) {
            int bucket = getLongerSide(box) > bucketSize
                    ? NO_BUCKET
                    : getBucketIndex(toGridCoordinate(bounds[4 * box]), toGridCoordinate(bounds[4 * box + 1]));
            boxBuckets[box] = bucket;
            if (bucket != NO_BUCKET) {
                nextBoxes[box] = firstBoxes[bucket];
                firstBoxes[bucket] = box;
            }
        }
        for (int box = 0; box < count && hasLargeBoxes; box++) {
            if (boxBuckets[box] == NO_BUCKET) {
                addToCoarserGrid(box);
            }
        }
    }

    private void computeGridSize() {
        double sum = 0;
        double maxSide = TimeOfImpact.TOLERANCE;
        for (int i = 0; i < count; i++) {
            double side = getLongerSide(i);
            sum += side;
            maxSide = side > maxSide ? side : maxSide;
        }
        bucketSize =
                count > 0 && 2 * sum / count < maxSide ? Math.max(TimeOfImpact.TOLERANCE, 2 * sum / count) : maxSide;
        hasLargeBoxes = maxSide > bucketSize;
        bucketsPerTile = 1 / bucketSize;
        int bits = Math.max(4, Integer.SIZE - Integer.numberOfLeadingZeros(BUCKETS_PER_BOX * count));
        bucketMask = (1 << bits) - 1;
        rowShift = bits / 2;
        if (coarserGrid != null) {
            coarserGrid.clear();
        }
    }

    private void addToCoarserGrid(int boxIndex) {
        if (coarserGrid == null) {
            coarserGrid = new SpatialHashGrid();
        }
        coarserGrid.addBox(
                ids[boxIndex],
                bounds[4 * boxIndex],
                bounds[4 * boxIndex + 1],
                bounds[4 * boxIndex + 2],
                bounds[4 * boxIndex + 3]);
    }

    private double getLongerSide(int boxIndex) {
        double width = bounds[4 * boxIndex + 2] - bounds[4 * boxIndex];
        double height = bounds[4 * boxIndex + 3] - bounds[4 * boxIndex + 1];
        return (width + height + Math.abs(width - height)) / 2;
    }

    private long toGridCoordinate(double coordinate) {
        return (long) Math.floor(coordinate * bucketsPerTile);
    }

    private int getBucketIndex(long column, long row) {
        return (int) ((row << rowShift) + column) & bucketMask;
    }

    /// Returns the bits of `value`, of which callers use only the sign bit.
    private static long toRawBits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
