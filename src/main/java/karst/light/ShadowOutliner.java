package karst.light;

import karst.math.Box;

/// Adds the outlines of the shadows in a [LightMask] to a [CoverageBuffer]. An outline runs clockwise around the light
/// along the occluding edges, out along a ray from one end and back along a ray to the other. Where two edges join,
/// their rays cancel, so their shadows have no gap and only the corners of a silhouette need rays.
final class ShadowOutliner {
    private final CoverageBuffer coverage;
    private double lightX;
    private double lightY;

    ShadowOutliner(CoverageBuffer coverage) {
        this.coverage = coverage;
    }

    void addShadowOutlines(LightMask mask) {
        coverage.resetSize(mask.width, mask.height);
        lightX = mask.shape.x() * LightMask.SAMPLES_PER_TILE - mask.left;
        lightY = mask.shape.y() * LightMask.SAMPLES_PER_TILE - mask.top;
        addRockShadows(mask);
        for (Box box : mask.occluders) {
            addBoxShadow(
                    box.left() * LightMask.SAMPLES_PER_TILE - mask.left,
                    box.top() * LightMask.SAMPLES_PER_TILE - mask.top,
                    box.right() * LightMask.SAMPLES_PER_TILE - mask.left,
                    box.bottom() * LightMask.SAMPLES_PER_TILE - mask.top);
        }
    }

    /// Adds the shadows of the rock edges that face the light. Bit n of each word represents the edge or corner at the
    /// left of cell n.
    private void addRockShadows(LightMask mask) {
        long[] openRows = mask.openCellRows;
        int left = mask.firstColumn * LightMask.SAMPLES_PER_TILE - mask.left;
        long interiorMask = ~(-1L << mask.columnCount) & ~1L;
        long rightOfLight = -2L << ((int) Math.floor(mask.shape.x()) - mask.firstColumn);
        long previousDownEdges = 0;
        long previousUpEdges = 0;
        for (int row = 0; row <= openRows.length; row++) {
            int y = (mask.firstRow + row) * LightMask.SAMPLES_PER_TILE - mask.top;
            long openBits = row < openRows.length ? openRows[row] : 0;
            long downEdges = row < openRows.length ? openBits << 1 & ~openBits & interiorMask & rightOfLight : 0;
            long upEdges = openBits & ~(openBits << 1) & interiorMask & ~rightOfLight;
            boolean isInteriorRow = row > 0 && row < openRows.length;
            long leftwardEdges = isInteriorRow && y > lightY ? openRows[row - 1] & ~openBits : 0;
            long rightwardEdges = isInteriorRow && y < lightY ? openBits & ~openRows[row - 1] : 0;
            long edgeEnds = previousDownEdges | upEdges | leftwardEdges | rightwardEdges << 1;
            long edgeStarts = downEdges | previousUpEdges | leftwardEdges << 1 | rightwardEdges;
            for (long corners = edgeEnds ^ edgeStarts; corners != 0; corners &= corners - 1) {
                addRay(
                        left + LightMask.SAMPLES_PER_TILE * Long.numberOfTrailingZeros(corners),
                        y,
                        (edgeEnds & corners & -corners) != 0 ? 1 : -1);
            }
            for (long verticalEdges = downEdges | upEdges; verticalEdges != 0; verticalEdges &= verticalEdges - 1) {
                addVerticalEdge(
                        left + LightMask.SAMPLES_PER_TILE * Long.numberOfTrailingZeros(verticalEdges),
                        y,
                        y + LightMask.SAMPLES_PER_TILE);
            }
            previousDownEdges = downEdges;
            previousUpEdges = upEdges;
        }
    }

    /// Adds the shadows of the box edges that face away from the light, so that the box itself is lit. A box that
    /// contains the light casts no shadow.
    private void addBoxShadow(double left, double top, double right, double bottom) {
        int farLeft = lightX > left ? 1 : 0;
        int farTop = lightY > top ? 1 : 0;
        int farRight = lightX < right ? 1 : 0;
        int farBottom = lightY < bottom ? 1 : 0;
        if (farLeft + farTop + farRight + farBottom < 4) {
            addRay(left, top, farLeft - farTop);
            addRay(right, top, farTop - farRight);
            addRay(right, bottom, farRight - farBottom);
            addRay(left, bottom, farBottom - farLeft);
            if (farLeft > 0) {
                addVerticalEdge(left, top, bottom);
            }
            if (farRight > 0) {
                addVerticalEdge(right, top, bottom);
            }
        }
    }

    private void addVerticalEdge(double x, double top, double bottom) {
        if (x > lightX) {
            coverage.addVerticalEdge(x, top, bottom);
            return;
        }
        coverage.addVerticalEdge(x, bottom, top);
        // The rays of this edge diverge upward and downward, so the outline closes at infinity on the left.
        if (top < lightY && bottom >= lightY) {
            coverage.addFullCoverage();
        }
    }

    private void addRay(double x, double y, int sign) {
        if (sign != 0) {
            coverage.addRay(x, y, x - lightX, y - lightY, sign);
        }
    }
}
