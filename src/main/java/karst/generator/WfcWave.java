package karst.generator;

import java.util.Arrays;
import karst.math.Dice;

/// The domains of a rectangle of cells, with constraint propagation and an undo log. The domain of a cell holds the
/// patterns whose bottom right cell it may be. It is not thread-safe.
final class WfcWave {
    /// The value of the sentinel cells around the rectangle.
    private static final int OUTSIDE = -1;

    private final WfcDomainTable table;
    private final int middleOffset;
    private final int[] neighbourOffsets = new int[WfcPatterns.DIRECTION_COUNT];
    private int[] domains = {};
    private int stride;
    private int right;
    private int originIndex;

    /// Pairs of a cell index and its previous domain. The entries from `propagatedLength` are the propagation queue.
    private int[] undoLog = new int[1 << 12];

    private int undoLogLength;
    private int propagatedLength;
    private boolean[] isQueued = {};

    /// Creates an empty wave. A larger `maxPropagatedSize` detects contradictions earlier and takes more time.
    WfcWave(WfcPatterns patterns, int maxPropagatedSize) {
        table = new WfcDomainTable(patterns, maxPropagatedSize);
        middleOffset = patterns.getMiddleOffset();
    }

    /// Makes the wave cover `area`, with every pattern possible in every cell.
    void resetDomains(Room area) {
        table.evictIfFull();
        right = area.x() + area.width();
        stride = area.width() + 1;
        originIndex = (1 - area.y()) * stride - area.x();
        int length = stride * (area.height() + 2);
        if (domains.length < length) {
            domains = new int[length];
            isQueued = new boolean[length];
        }
        Arrays.fill(domains, 0, length, OUTSIDE);
        for (int row = 1; row <= area.height(); row++) {
            Arrays.fill(domains, row * stride, row * stride + area.width(), WfcDomainTable.FULL);
        }
        neighbourOffsets[0] = -1;
        neighbourOffsets[1] = 1;
        neighbourOffsets[2] = -stride;
        neighbourOffsets[3] = stride;
        undoLogLength = 0;
        propagatedLength = 0;
    }

    /// Returns the current state, for [#restoreCheckpoint].
    int getCheckpoint() {
        return undoLogLength;
    }

    /// Undoes every change since `checkpoint`.
    void restoreCheckpoint(int checkpoint) {
        while (undoLogLength > checkpoint) {
            undoLogLength -= 2;
            domains[undoLog[undoLogLength]] = undoLog[undoLogLength + 1];
            isQueued[undoLog[undoLogLength]] = false;
        }
        propagatedLength = checkpoint;
    }

    /// Returns whether the cell (`x`, `y`) can only be floor.
    boolean isFloor(int x, int y) {
        return table.intersectDomains(domains[getIndex(x, y)], WfcDomainTable.ROCK) == WfcDomainTable.EMPTY;
    }

    /// Makes the cell (`x`, `y`) floor if `isFloor` and rock otherwise, and propagates the consequences. Returns false
    /// and changes nothing if they are contradictory.
    boolean tryAssignCell(int x, int y, boolean isFloor) {
        int checkpoint = undoLogLength;
        if (restrictDomain(getIndex(x, y), isFloor ? WfcDomainTable.FLOOR : WfcDomainTable.ROCK)
                && propagateChanges()) {
            return true;
        }
        restoreCheckpoint(checkpoint);
        return false;
    }

    /// Assigns the cell (`x`, `y`) at random, in proportion to the weights of its patterns. Returns false and changes
    /// nothing if both values are contradictory.
    boolean tryCollapseCell(int x, int y, Dice random) {
        int domain = domains[getIndex(x, y)];
        int floorDomain = table.intersectDomains(domain, WfcDomainTable.FLOOR);
        if (floorDomain == domain || floorDomain == WfcDomainTable.EMPTY) {
            return true;
        }
        // The pattern that is centred on this column sees the finished cells on both sides, which avoids a diagonal
        // bias.
        if (x + middleOffset < right) {
            domain = domains[getIndex(x + middleOffset, y)];
            floorDomain = table.intersectDomains(domain, table.getMiddleFloorDomain());
        }
        boolean isFloor = random.below(table.getWeight(domain)) < table.getWeight(floorDomain);
        return tryAssignCell(x, y, isFloor) || tryAssignCell(x, y, !isFloor);
    }

    private int getIndex(int x, int y) {
        return originIndex + y * stride + x;
    }

    private boolean propagateChanges() {
        for (; propagatedLength < undoLogLength; propagatedLength += 2) {
            int index = undoLog[propagatedLength];
            if (isQueued[index]) {
                isQueued[index] = false;
                int domain = domains[index];
                for (int direction = 0; direction < WfcPatterns.DIRECTION_COUNT; direction++) {
                    if (!restrictDomain(index + neighbourOffsets[direction], table.getSupport(domain, direction))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /// Intersects the domain at `index` with `allowedDomain`, and returns whether a pattern remains.
    private boolean restrictDomain(int index, int allowedDomain) {
        int previous = domains[index];
        if (previous == OUTSIDE || allowedDomain == WfcDomainTable.FULL) {
            return true;
        }
        int restricted = table.intersectDomains(previous, allowedDomain);
        if (restricted != previous) {
            if (undoLogLength == undoLog.length) {
                undoLog = Arrays.copyOf(undoLog, 2 * undoLogLength);
            }
            undoLog[undoLogLength++] = index;
            undoLog[undoLogLength++] = previous;
            domains[index] = restricted;
            isQueued[index] = true;
        }
        return restricted != WfcDomainTable.EMPTY;
    }
}
