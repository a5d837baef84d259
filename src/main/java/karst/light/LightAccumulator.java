package karst.light;

import java.util.Arrays;
import java.util.List;

/// Sums lights into a band of samples. Each sum packs three color channels into one `long`, so a light costs one
/// multiplication and one addition per sample. An instance is confined to one thread.
final class LightAccumulator {
    private static final int CHANNEL_BITS = 21;
    private static final long CHANNEL_LOW_BITS = 1L | 1L << CHANNEL_BITS | 1L << (2 * CHANNEL_BITS);

    /// The bit width of a channel at four times full intensity, above which the output no longer changes.
    private static final int SATURATION_BITS = 18;

    private static final int SATURATION_LIMIT = (1 << SATURATION_BITS) - 1;

    /// The total of peak channel values that can be added to a saturated sample without overflow.
    private static final int HEADROOM = ((1 << CHANNEL_BITS) - 1 - SATURATION_LIMIT) / 0xFF;

    /// The tone curve is linear up to this level. Above it, the curve approaches white asymptotically and does not
    /// clip.
    private static final int SHOULDER = 160;

    private static final int[] TONE_CURVE = new int[1 << (CHANNEL_BITS - Byte.SIZE)];

    static {
        int saturatedLevel = SATURATION_LIMIT >> Byte.SIZE;
        double shoulderRange = 0xFF - SHOULDER;
        for (int level = 0; level < saturatedLevel; level++) {
            TONE_CURVE[level] = level <= SHOULDER
                    ? level
                    : (int) Math.round(0xFF - shoulderRange * StrictMath.exp((SHOULDER - level) / shoulderRange));
        }
        Arrays.fill(TONE_CURVE, saturatedLevel, TONE_CURVE.length, 0xFF);
    }

    private long[] sums = {};

    void accumulateBand(
            SampleGrid grid, int firstRow, int rowCount, int ambient, List<Light> lights, List<LightMask> masks) {
        int columnCount = grid.lightMap().getColumnCount();
        sums = sums.length < rowCount * columnCount ? new long[rowCount * columnCount] : sums;
        Arrays.fill(sums, 0, rowCount * columnCount, packChannels(ambient, 1) << Byte.SIZE);
        int peakSum = 0;
        for (int i = 0; i < masks.size(); i++) {
            LightMask mask = masks.get(i);
            int startRow = Math.max(0, mask.top - grid.top() - firstRow);
            int endRow = Math.min(rowCount, mask.top + mask.height - grid.top() - firstRow);
            if (startRow < endRow) {
                Light light = lights.get(i);
                int peak = (int) (0xFF * light.brightness());
                if (peakSum + peak > HEADROOM) {
                    clampSums(rowCount * columnCount);
                    peakSum = 0;
                }
                peakSum += peak;
                long packedColor = packChannels(light.rgb(), light.brightness());
                for (int row = startRow; row < endRow; row++) {
                    addMaskRow(
                            mask,
                            grid.top() + firstRow + row - mask.top,
                            mask.left - grid.left(),
                            packedColor,
                            row * columnCount,
                            columnCount);
                }
            }
        }
        writeToneMappedSamples(grid.lightMap().getSamples(), firstRow * columnCount, rowCount * columnCount);
    }

    private void addMaskRow(
            LightMask mask, int row, int columnOffset, long packedColor, int rowOffset, int columnCount) {
        long[] totals = sums;
        byte[] intensities = mask.intensities;
        int sourceOffset = row * mask.width;
        int targetOffset = rowOffset + columnOffset;
        for (int x = Math.max(mask.rowStarts[row], -columnOffset),
                        end = Math.min(mask.rowEnds[row], columnCount - columnOffset);
                x < end;
                x++) {
            totals[targetOffset + x] += (intensities[sourceOffset + x] & 0xFF) * packedColor;
        }
    }

    private void clampSums(int sampleCount) {
        long[] totals = sums;
        for (int i = 0; i < sampleCount; i++) {
            long sum = totals[i];
            long overflowBits =
                    (sum >>> SATURATION_BITS | sum >>> (SATURATION_BITS + 1) | sum >>> (SATURATION_BITS + 2))
                            & CHANNEL_LOW_BITS;
            totals[i] =
                    (sum | ((overflowBits << SATURATION_BITS) - overflowBits)) & SATURATION_LIMIT * CHANNEL_LOW_BITS;
        }
    }

    private void writeToneMappedSamples(int[] samples, int offset, int sampleCount) {
        for (int i = 0; i < sampleCount; i++) {
            long sum = sums[i] >>> Byte.SIZE;
            samples[offset + i] = applyToneCurve(sum >>> (2 * CHANNEL_BITS)) << 16
                    | applyToneCurve(sum >>> CHANNEL_BITS) << 8
                    | applyToneCurve(sum);
        }
    }

    private static int applyToneCurve(long level) {
        return TONE_CURVE[(int) level & (TONE_CURVE.length - 1)];
    }

    private static long packChannels(int rgb, double brightness) {
        return (long) ((rgb >> 16 & 0xFF) * brightness) << (2 * CHANNEL_BITS)
                | (long) ((rgb >> 8 & 0xFF) * brightness) << CHANNEL_BITS
                | (long) ((rgb & 0xFF) * brightness);
    }
}
