package karst.light;

import static karst.light.LightMask.SAMPLES_PER_TILE;

import java.util.Arrays;
import java.util.List;

/// Extends the lit area of a [LightMask] into its shadows, so that a cell whose centre is on the edge of a shadow is
/// lit almost entirely. Light spreads only through open cells, first along rows and then along columns, so it never
/// crosses a wall or a diagonal gap.
final class ShadowEdgeDilator {
    /// The distance, in samples, by which the lit area grows along each axis. It is less than half of a cell.
    private static final int DILATION_SAMPLES = 3;

    private final LightMaskRasterizer rasterizer = new LightMaskRasterizer();
    private byte[] rowMaxima = {};

    /// Overwrites `target` with the dilation of `source`, limited to the intensity that the light has without shadows.
    void dilateMask(LightMask source, LightMask target) {
        target.updateInputs(source.shape, null, List.of());
        rasterizer.rasterizeMask(target);
        dilateRows(source);
        for (int row = 0; row < target.height; row++) {
            int firstRow = Math.max(0, row - DILATION_SAMPLES);
            int lastRow = Math.min(target.height - 1, row + DILATION_SAMPLES);
            for (int column = target.rowStarts[row]; column < target.rowEnds[row]; column++) {
                int index = row * target.width + column;
                int unshadowedIntensity = target.intensities[index] & 0xFF;
                int maxIntensity = rowMaxima[index] & 0xFF;
                if (maxIntensity < unshadowedIntensity && isOpenSample(source, column, row)) {
                    for (int sourceRow = firstRow; sourceRow <= lastRow; sourceRow++) {
                        maxIntensity = Math.max(maxIntensity, rowMaxima[sourceRow * target.width + column] & 0xFF);
                    }
                }
                target.intensities[index] = (byte) Math.min(unshadowedIntensity, maxIntensity);
            }
        }
    }

    /// Fills [#rowMaxima] with the horizontal dilation of `source`, which is 0 in closed cells.
    private void dilateRows(LightMask source) {
        int sampleCount = source.width * source.height;
        rowMaxima = rowMaxima.length < sampleCount ? new byte[sampleCount] : rowMaxima;
        Arrays.fill(rowMaxima, 0, sampleCount, (byte) 0);
        for (int row = 0; row < source.height; row++) {
            int litStart = source.rowStarts[row];
            int litEnd = source.rowEnds[row];
            int rowOffset = row * source.width;
            int endColumn = Math.min(source.width, litEnd + DILATION_SAMPLES);
            for (int column = Math.max(0, litStart - DILATION_SAMPLES); column < endColumn; column++) {
                if (isOpenSample(source, column, row)) {
                    int maxIntensity = 0;
                    int windowEnd = Math.min(litEnd, column + DILATION_SAMPLES + 1);
                    for (int i = Math.max(litStart, column - DILATION_SAMPLES); i < windowEnd; i++) {
                        maxIntensity = Math.max(maxIntensity, source.intensities[rowOffset + i] & 0xFF);
                    }
                    rowMaxima[rowOffset + column] = (byte) maxIntensity;
                }
            }
        }
    }

    private static boolean isOpenSample(LightMask mask, int column, int row) {
        long openBits = mask.openCellRows[Math.floorDiv(mask.top + row, SAMPLES_PER_TILE) - mask.firstRow];
        return (openBits >>> (Math.floorDiv(mask.left + column, SAMPLES_PER_TILE) - mask.firstColumn) & 1) != 0;
    }
}
