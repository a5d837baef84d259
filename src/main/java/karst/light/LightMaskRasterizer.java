package karst.light;

import java.util.Arrays;
import karst.math.Angle;
import karst.math.Vec2;

/// Fills a [LightMask] with the light's falloff, cone and shadows. An instance is confined to one thread.
final class LightMaskRasterizer {
    private static final int FULL_COVERAGE = CoverageBuffer.FULL_COVERAGE;

    /// A transmittance up to this value rounds to zero intensity.
    private static final int MIN_TRANSMITTANCE = FULL_COVERAGE >> Byte.SIZE;

    /// The outer fraction of a cone's angle over which the light fades out.
    private static final double CONE_EDGE_FRACTION = 0.4;

    private final CoverageBuffer coverage = new CoverageBuffer();
    private final ShadowOutliner shadowOutliner = new ShadowOutliner(coverage);

    /// Holds each column's squared horizontal distance from the light, scaled so that the squared radius is
    /// [#FULL_COVERAGE] times the steepness.
    private int[] squaredDistances = {};

    void rasterizeMask(LightMask mask) {
        shadowOutliner.addShadowOutlines(mask);
        LightShape shape = mask.shape;
        double x = shape.x() * LightMask.SAMPLES_PER_TILE - mask.left - 0.5;
        double y = shape.y() * LightMask.SAMPLES_PER_TILE - mask.top - 0.5;
        double radius = shape.radius() * LightMask.SAMPLES_PER_TILE;
        double scale = shape.steepness() * FULL_COVERAGE / (radius * radius);
        squaredDistances = squaredDistances.length < mask.width ? new int[mask.width] : squaredDistances;
        for (int column = 0; column < mask.width; column++) {
            squaredDistances[column] = (int) ((column - x) * (column - x) * scale);
        }
        for (int row = 0; row < mask.height; row++) {
            double squaredHalfChord = Math.max(0, radius * radius - (row - y) * (row - y));
            mask.rowStarts[row] = (int) Math.max(0, Math.ceil(x - Math.sqrt(squaredHalfChord)));
            mask.rowEnds[row] = (int) Math.min(mask.width, Math.ceil(x + Math.sqrt(squaredHalfChord)));
            fillRow(mask, row, (int) (squaredHalfChord * scale));
        }
        if (shape.spread() < Light.FULL_CIRCLE_DEGREES) {
            applyCone(mask, x, y);
            trimDarkSamples(mask);
        }
    }

    /// Fills `row` of `mask` in runs of constant shadow coverage, and excludes dark runs at both ends from the row's
    /// range.
    private void fillRow(LightMask mask, int row, int centreIntensity) {
        int column = mask.rowStarts[row];
        int end = mask.rowEnds[row];
        int litEnd = 0;
        int coverageSum = 0;
        while (true) {
            int changeColumn = coverage.findNextDeltaColumn(row);
            int runEnd = Math.min(changeColumn, end);
            int transmittance = FULL_COVERAGE - Math.max(0, coverageSum >> CoverageBuffer.GUARD_BITS);
            if (column < runEnd && transmittance > MIN_TRANSMITTANCE) {
                if (litEnd == 0) {
                    mask.rowStarts[row] = column;
                } else if (litEnd < column) {
                    Arrays.fill(mask.intensities, row * mask.width + litEnd, row * mask.width + column, (byte) 0);
                }
                fillRun(mask.intensities, row * mask.width, column, runEnd, centreIntensity, transmittance);
                litEnd = runEnd;
            }
            if (changeColumn == Integer.MAX_VALUE) {
                mask.rowEnds[row] = litEnd;
                return;
            }
            column = Math.max(column, runEnd);
            coverageSum += coverage.takeDelta(changeColumn, row);
        }
    }

    private void fillRun(
            byte[] intensities, int rowOffset, int startColumn, int endColumn, int centreIntensity, int transmittance) {
        int[] distances = squaredDistances;
        for (int column = startColumn; column < endColumn; column++) {
            int intensity = Math.min(FULL_COVERAGE - 1, centreIntensity - distances[column]);
            intensities[rowOffset + column] =
                    (byte) ((((intensity * intensity) >> CoverageBuffer.COVERAGE_BITS) * transmittance)
                            >> (2 * CoverageBuffer.COVERAGE_BITS - Byte.SIZE));
        }
    }

    private static void applyCone(LightMask mask, double x, double y) {
        Vec2 axis = Angle.ofDegrees(mask.shape.direction()).vector(1);
        double outerCosine = Angle.ofDegrees(mask.shape.spread() / 2).vector(1).x();
        double innerCosine = Angle.ofDegrees(mask.shape.spread() / 2 * (1 - CONE_EDGE_FRACTION))
                .vector(1)
                .x();
        for (int row = 0; row < mask.height; row++) {
            for (int column = mask.rowStarts[row]; column < mask.rowEnds[row]; column++) {
                int index = row * mask.width + column;
                Vec2 offset = new Vec2(column - x, row - y);
                double projection = offset.dot(axis);
                // Comparing signed squares avoids a square root everywhere but in the cone's soft edge.
                double signedSquare = projection * Math.abs(projection);
                if (signedSquare <= outerCosine * Math.abs(outerCosine) * offset.dot(offset)) {
                    mask.intensities[index] = 0;
                } else if (signedSquare < innerCosine * Math.abs(innerCosine) * offset.dot(offset)) {
                    double edgeFraction = (projection / offset.length() - outerCosine) / (innerCosine - outerCosine);
                    mask.intensities[index] = (byte)
                            ((mask.intensities[index] & 0xFF) * edgeFraction * edgeFraction * (3 - 2 * edgeFraction));
                }
            }
        }
    }

    /// Excludes the dark samples at both ends of each row from its range, so that accumulation skips them.
    private static void trimDarkSamples(LightMask mask) {
        byte[] intensities = mask.intensities;
        for (int row = 0; row < mask.height; row++) {
            int rowOffset = row * mask.width;
            int start = mask.rowStarts[row];
            int end = mask.rowEnds[row];
            while (start < end && intensities[rowOffset + start] == 0) {
                start++;
            }
            while (end > start && intensities[rowOffset + end - 1] == 0) {
                end--;
            }
            mask.rowStarts[row] = start;
            mask.rowEnds[row] = end;
        }
    }
}
