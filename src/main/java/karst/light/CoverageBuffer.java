package karst.light;

/// Accumulates the area of each sample's square that a set of outlines covers. Each outline segment adds the difference
/// in coverage between adjacent squares, so a prefix sum along a row gives exact areas. The areas vary continuously
/// with the outline, so shadow edges do not jitter.
final class CoverageBuffer {
    static final int COVERAGE_BITS = 12;
    static final int FULL_COVERAGE = 1 << COVERAGE_BITS;

    /// The extra precision of deltas, which keeps their rounding errors from affecting the sums.
    static final int GUARD_BITS = 8;

    private static final double DELTA_SCALE = FULL_COVERAGE << GUARD_BITS;

    /// The coverage deltas. Each row is padded to a multiple of 64 entries, one per bit of `dirtyBits`. Taking every
    /// delta resets both arrays to zero.
    private int[] deltas = {};

    private long[] dirtyBits = {};
    private int wordsPerRow;
    private int width;
    private int height;

    void resetSize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        wordsPerRow = width / Long.SIZE + 1;
        if (dirtyBits.length < wordsPerRow * height) {
            dirtyBits = new long[wordsPerRow * height];
            deltas = new int[Long.SIZE * dirtyBits.length];
        }
    }

    /// Returns the first column of `row` whose delta has not been taken, or [Integer#MAX_VALUE] if there is none.
    int findNextDeltaColumn(int row) {
        for (int wordIndex = 0; wordIndex < wordsPerRow; wordIndex++) {
            long bits = dirtyBits[row * wordsPerRow + wordIndex];
            if (bits != 0) {
                return wordIndex * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return Integer.MAX_VALUE;
    }

    int takeDelta(int column, int row) {
        int index = row * wordsPerRow * Long.SIZE + column;
        int delta = deltas[index];
        deltas[index] = 0;
        dirtyBits[index >>> 6] &= ~(1L << index);
        return delta;
    }

    /// Adds an edge at `x`. A downward edge adds coverage to its right, and an upward edge removes it.
    void addVerticalEdge(double x, double fromY, double toY) {
        if (x < width) {
            double top = Math.max(0, Math.min(fromY, toY));
            double bottom = Math.min(height, Math.max(fromY, toY));
            double sign = Math.signum(toY - fromY);
            int column = (int) Math.max(0, x);
            for (int row = (int) top; row < bottom; row++) {
                addSegment(
                        column, row, sign * (Math.min(bottom, row + 1) - Math.max(top, row)), Math.max(0, x) - column);
            }
        }
    }

    /// Adds an infinite edge that starts at (`x`, `y`) if `sign` is 1, or ends there if `sign` is -1. The direction
    /// (`dx`, `dy`) must lead out of the buffer.
    void addRay(double x, double y, double dx, double dy, int sign) {
        double leftExitY =
                x >= 0 && x < width && y >= 0 && y < height ? traceRay(x, y, dx, dy, sign) : x < 0 ? y : Double.NaN;
        // The part of the ray beyond the left edge covers whole rows, as a vertical edge at x = 0 does.
        if (!Double.isNaN(leftExitY)) {
            double endY = dy < 0 ? Math.min(0, leftExitY) : Math.max(height, leftExitY);
            addVerticalEdge(0, sign > 0 ? leftExitY : endY, sign > 0 ? endY : leftExitY);
        }
    }

    /// Adds one unit of coverage to every sample.
    void addFullCoverage() {
        addVerticalEdge(0, 0, height);
    }

    /// Adds the segment of the ray in each square that it crosses. Returns the y coordinate at which it crosses the
    /// left edge, or NaN if it leaves through another edge.
    private double traceRay(double x, double y, double dx, double dy, int sign) {
        int column = (int) x;
        int row = (int) y;
        int columnStep = dx < 0 ? -1 : 1;
        int rowStep = dy < 0 ? -1 : 1;
        double tDeltaX = 1 / Math.max(Math.abs(dx), 1e-12);
        double tDeltaY = 1 / Math.max(Math.abs(dy), 1e-12);
        double tMaxX = (dx < 0 ? x - column : column + 1 - x) * tDeltaX;
        double tMaxY = (dy < 0 ? y - row : row + 1 - y) * tDeltaY;
        double tStart = 0;
        while (column >= 0 && column < width && row >= 0 && row < height) {
            boolean crossesColumn = tMaxX < tMaxY;
            double tEnd = crossesColumn ? tMaxX : tMaxY;
            addSegment(column, row, sign * dy * (tEnd - tStart), x + dx * (tStart + tEnd) / 2 - column);
            tStart = tEnd;
            if (crossesColumn) {
                column += columnStep;
                tMaxX += tDeltaX;
            } else {
                row += rowStep;
                tMaxY += tDeltaY;
            }
        }
        return column < 0 ? y + dy * tStart : Double.NaN;
    }

    private void addSegment(int column, int row, double signedHeight, double xFraction) {
        int totalDelta = (int) (signedHeight * DELTA_SCALE);
        int nextColumnDelta = (int) (totalDelta * xFraction);
        int index = row * wordsPerRow * Long.SIZE + column;
        deltas[index] += totalDelta - nextColumnDelta;
        dirtyBits[index >>> 6] |= 1L << index;
        if (nextColumnDelta != 0) {
            deltas[index + 1] += nextColumnDelta;
            dirtyBits[(index + 1) >>> 6] |= 1L << (index + 1);
        }
    }
}
