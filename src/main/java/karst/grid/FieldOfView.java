package karst.grid;

/// Computes the cells that are visible from an origin: the floor cells with a [LineOfSight] within a radius, and the
/// rock adjacent to them. An instance can be reused for one map, which it reads again for each computation. It is not
/// thread-safe.
///
/// The algorithm is shadowcasting over the half planes above and below the origin, one row at a time, so that each run
/// of floor is read and marked as a word of bits. A beam is an open interval of slopes, in columns per row.
///
/// Slopes are fixed-point numbers that are rounded into their beam. The rounding error is far below the difference
/// between any two slopes within the maximum radius, so every comparison is exact and visibility is symmetric.
public final class FieldOfView {
    private static final int MAX_RADIUS = 1 << 14;
    private static final int SLOPE_FRACTION_BITS = 36;
    private static final double SLOPE_ONE = 1L << SLOPE_FRACTION_BITS;

    /// Exceeds the error of computing a slope in floating point and truncating it.
    private static final long SLOPE_BIAS = 3;

    private static final int LONGS_PER_BEAM = 2;

    /// The amount by which a beam is widened when cell centres are tested against it. Twice [#SLOPE_BIAS] includes the
    /// centres on the beam's edges, which is the only difference between the corner rules.
    private final long edgeTolerance;

    private final BitGrid floor;
    private final BitGrid visible;
    private final long[] floorWords;
    private final long[] visibleWords;

    /// The half width of the visibility circle, in cells, at each depth.
    private int[] halfWidthByDepth = {};

    /// The low and high slope of each beam that enters the current row.
    private long[] beams = {};

    private long[] nextBeams = {};
    private int originX;
    private int originY;
    private int radius = -1;

    /// Creates a field of view over `floor` with [CornerRule#STRICT], in which no cell is visible yet.
    public FieldOfView(BitGrid floor) {
        this(floor, CornerRule.STRICT);
    }

    /// Creates a field of view over `floor` with `cornerRule`, in which no cell is visible yet.
    public FieldOfView(BitGrid floor, CornerRule cornerRule) {
        edgeTolerance = cornerRule == CornerRule.PERMISSIVE ? 2 * SLOPE_BIAS : 0;
        this.floor = floor;
        visible = new BitGrid(floor.getWidth(), floor.getHeight());
        floorWords = floor.getWords();
        visibleWords = visible.getWords();
    }

    /// Recomputes visibility from `origin`, and returns this object. Nothing is visible from a closed cell.
    /// @throws IllegalArgumentException if `newRadius` is not between 0 and 16384
    public FieldOfView look(Cell origin, int newRadius) {
        if (newRadius < 0 || newRadius > MAX_RADIUS) {
            throw new IllegalArgumentException(
                    "newRadius: expected a value from 0 to " + MAX_RADIUS + ", got " + newRadius);
        }
        clearVisibility();
        if (newRadius != radius) {
            radius = newRadius;
            halfWidthByDepth = new int[radius + 1];
            for (int depth = 0; depth <= radius; depth++) {
                halfWidthByDepth[depth] = (int) Math.sqrt(radius * radius - depth * depth);
            }
        }
        // Each beam is at least one column from the next, and castRow writes one beam beyond those that it keeps.
        int beamCapacity = LONGS_PER_BEAM * (2 * radius + 2);
        if (beams.length < beamCapacity) {
            beams = new long[beamCapacity];
            nextBeams = new long[beams.length];
        }
        if (floor.isOpen(origin)) {
            originX = origin.x();
            originY = origin.y();
            castFromOrigin();
        }
        return this;
    }

    /// Returns whether `cell` was visible in the last call to [#look].
    public boolean sees(Cell cell) {
        return floor.isOpen(cell) ? visible.isOpen(cell) : visible.getNeighbourhoodMask(cell.x(), cell.y()) != 0;
    }

    /// Returns the visible cells of the 8 by 8 block whose top left cell is (`x`, `y`), each as bit `8 * row + column`.
    public long getVisibleBlockMask(int x, int y) {
        long bits = 0;
        for (int row = 0; row < 8; row++) {
            long rowBits = visible.getWordAt(x - 1, y + row);
            long adjacentBits = visible.getWordAt(x - 1, y + row - 1) | rowBits | visible.getWordAt(x - 1, y + row + 1);
            long visibleRock = (adjacentBits | adjacentBits >>> 1 | adjacentBits >>> 2) & ~floor.getWordAt(x, y + row);
            bits |= ((rowBits >>> 1 | visibleRock) & 0xFF) << (8 * row);
        }
        return bits;
    }

    private void clearVisibility() {
        int wordsPerRow = floor.getWordsPerRow();
        int left = Math.max(0, originX - radius) >>> 6;
        int right = Math.min(floor.getWidth() - 1, originX + radius) >> 6;
        int topOffset = Math.max(0, originY - radius) * wordsPerRow;
        int bottomOffset = Math.min(floor.getHeight() - 1, originY + radius) * wordsPerRow;
        for (int column = left; column <= right; column++) {
            for (int index = topOffset + column; index <= bottomOffset + column; index += wordsPerRow) {
                visibleWords[index] = 0;
            }
        }
    }

    private void castFromOrigin() {
        int bitsPerRow = floor.getWordsPerRow() * Long.SIZE;
        int originBit = originY * bitsPerRow + originX;
        int endColumn = skipCells(originBit, 0, Math.min(radius + 1, floor.getWidth() - originX), true);
        int startColumn = 0;
        for (int count = Long.SIZE; count == Long.SIZE; startColumn -= count) {
            count = Long.numberOfLeadingZeros(~floor.getWordAt(originX + startColumn - Long.SIZE, originY));
        }
        startColumn = Math.max(startColumn, -radius);
        markVisible(originBit + startColumn, endColumn - startColumn);
        for (int dy = -1; dy <= 1; dy += 2) {
            beams[0] = computeSlope(startColumn, SLOPE_ONE) + SLOPE_BIAS;
            beams[1] = computeSlope(endColumn, SLOPE_ONE) - SLOPE_BIAS;
            int maxDepth = Math.min(radius, dy < 0 ? originY : floor.getHeight() - 1 - originY);
            for (int depth = 1, size = LONGS_PER_BEAM; depth <= maxDepth && size > 0; depth++) {
                size = castRow(depth, originBit + dy * depth * bitsPerRow, size);
            }
        }
    }

    /// Marks the cells that the first `size` entries of [#beams] reach in the row at `depth`, whose column 0 is the
    /// bit `axisBit`. It replaces the beams with those that leave the row, and returns their number of entries.
    private int castRow(int depth, int axisBit, int size) {
        long[] entering = beams;
        long[] leaving = nextBeams;
        int leavingSize = 0;
        double nearScale = SLOPE_ONE / (2 * depth - 1);
        double farScale = SLOPE_ONE / (2 * depth + 1);
        // A column outside the radius is also outside it at greater depths, so it is treated as rock.
        int minColumn = -Math.min(halfWidthByDepth[depth], originX);
        int maxColumn = Math.min(halfWidthByDepth[depth], floor.getWidth() - 1 - originX);
        for (int i = 0; i < size; i += LONGS_PER_BEAM) {
            long low = entering[i];
            long high = entering[i + 1];
            int firstColumn = Math.max(minColumn, roundHalfToColumn(2 * low * depth - Math.abs(low)));
            int limit = Math.min(maxColumn, roundHalfToColumn(2 * high * depth + Math.abs(high))) + 1;
            for (int start = skipCells(axisBit, firstColumn, limit, false); start < limit; ) {
                int end = skipCells(axisBit, start, limit, true);
                // A ray that enters this run reaches a cell's centre, and it passes the row if it also leaves the run.
                long nearLow = Math.max(low, computeSlope(start, nearScale) + SLOPE_BIAS);
                long nearHigh = Math.min(high, computeSlope(end, nearScale) - SLOPE_BIAS);
                // An empty beam is not widened, because it is bounded by corners on both sides of one line.
                long tolerance = edgeTolerance & ((nearLow - nearHigh) >> 63);
                int visibleStart = Math.max(start, (int) (((nearLow - tolerance) * depth) >> SLOPE_FRACTION_BITS) + 1);
                int visibleEnd = Math.min(end, (int) (((nearHigh + tolerance) * depth) >> SLOPE_FRACTION_BITS) + 1);
                markVisible(axisBit + visibleStart, Math.max(0, visibleEnd - visibleStart));
                long farLow = Math.max(nearLow, computeSlope(start, farScale) + SLOPE_BIAS);
                long farHigh = Math.min(nearHigh, computeSlope(end, farScale) - SLOPE_BIAS);
                leaving[leavingSize] = farLow;
                leaving[leavingSize + 1] = farHigh;
                leavingSize += LONGS_PER_BEAM * (int) ((farLow - farHigh) >>> 63);
                start = skipCells(axisBit, end, limit, false);
            }
        }
        beams = leaving;
        nextBeams = entering;
        return leavingSize;
    }

    /// Returns the slope of the left corner of `column` on the row edge at `SLOPE_ONE / scale` half rows.
    private static long computeSlope(int column, double scale) {
        return (long) ((2 * column - 1) * scale);
    }

    /// Returns the column that contains the fixed-point position `doubledX / 2`.
    private static int roundHalfToColumn(long doubledX) {
        return (int) ((doubledX + (1L << SLOPE_FRACTION_BITS)) >> (SLOPE_FRACTION_BITS + 1));
    }

    /// Returns the first column from `column` whose cell's state is not `open`, or `limit` if that is smaller.
    private int skipCells(int axisBit, int column, int limit, boolean open) {
        int lastIndex = floorWords.length - 1;
        int count;
        do {
            int bit = axisBit + column;
            long bits = floorWords[Math.min(bit >>> 6, lastIndex)] >>> bit
                    | floorWords[Math.min((bit >>> 6) + 1, lastIndex)] << 1 << ~bit;
            count = Long.numberOfTrailingZeros(open ? ~bits : bits);
            column += count;
        } while (count == Long.SIZE && column < limit);
        return Math.min(column, limit);
    }

    /// Marks `count` cells from `bit` as visible.
    private void markVisible(int bit, int count) {
        int lastIndex = visibleWords.length - 1;
        do {
            long bits = (1L << Math.min(count, Long.SIZE - 1)) - 1;
            visibleWords[Math.min(bit >>> 6, lastIndex)] |= bits << bit;
            visibleWords[Math.min((bit >>> 6) + 1, lastIndex)] |= bits >>> 1 >>> ~bit;
            bit += Long.SIZE - 1;
            count -= Long.SIZE - 1;
        } while (count > 0);
    }
}
