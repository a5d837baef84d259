package karst.internal.image;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A small palette that approximates the colors of a set of images. Colors are quantized to six bits per channel.
public final class GifPalette {
    private static final int BITS_PER_CHANNEL = 6;
    private static final int BIN_COUNT = 1 << (3 * BITS_PER_CHANNEL);

    private final int[] colors;

    /// Holds for each bin the index of the nearest palette color plus 1, or 0 if it has not been computed yet.
    private final short[] nearestIndexCache = new short[BIN_COUNT];

    private GifPalette(int[] colors) {
        this.colors = colors;
    }

    /// Counts the quantized colors of images.
    public static final class ColorHistogram {
        private final long[] counts = new long[BIN_COUNT];

        /// Counts the RGB colors in `pixels`.
        public void addPixels(int[] pixels) {
            for (int pixel : pixels) {
                counts[getBinIndex(pixel)]++;
            }
        }

        /// Builds a palette of up to `maxColors` by repeatedly splitting the cluster with the largest error along its
        /// channel of greatest variance.
        public GifPalette buildPalette(int maxColors) {
            PriorityQueue<ColorCluster> clusters =
                    new PriorityQueue<>(Comparator.comparingDouble(cluster -> -cluster.error));
            clusters.add(new ColorCluster(
                    IntStream.range(0, BIN_COUNT).filter(bin -> counts[bin] > 0).toArray(), counts));
            while (clusters.size() < maxColors && clusters.element().bins.length > 1) {
                clusters.addAll(clusters.remove().splitAtMean(counts));
            }
            return new GifPalette(
                    clusters.stream().mapToInt(ColorCluster::getMeanColor).toArray());
        }
    }

    int[] getColors() {
        return colors.clone();
    }

    int findNearestIndex(int rgb) {
        int bin = getBinIndex(rgb);
        if (nearestIndexCache[bin] == 0) {
            int bestIndex = 0;
            for (int i = 1; i < colors.length; i++) {
                bestIndex = computeSquaredDistance(bin, colors[i]) < computeSquaredDistance(bin, colors[bestIndex])
                        ? i
                        : bestIndex;
            }
            nearestIndexCache[bin] = (short) (bestIndex + 1);
        }
        return nearestIndexCache[bin] - 1;
    }

    private static int getBinIndex(int rgb) {
        return (rgb >> 6 & 0x3F000) | (rgb >> 4 & 0xFC0) | (rgb >> 2 & 0x3F);
    }

    /// Returns the value of `channel` in `bin`, from 0 to 255. Channel 0 is blue, 1 is green and 2 is red.
    private static int getChannelValue(int bin, int channel) {
        return (bin >> (BITS_PER_CHANNEL * channel) & 0x3F) * 255 / 0x3F;
    }

    private static int computeSquaredDistance(int bin, int rgb) {
        int sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = getChannelValue(bin, channel) - (rgb >> (8 * channel) & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    /// The bins that one palette color represents. Each is weighted by the square root of its count, so that small
    /// bright objects keep their hue.
    private static final class ColorCluster {
        final int[] bins;
        final double[] mean = new double[3];
        double error;
        int splitChannel;

        ColorCluster(int[] bins, long[] counts) {
            this.bins = bins;
            double maxChannelError = -1;
            for (int channel = 0; channel < 3; channel++) {
                double weightSum = 0;
                double sum = 0;
                double squareSum = 0;
                for (int bin : bins) {
                    double weight = Math.sqrt((double) counts[bin]);
                    weightSum += weight;
                    sum += weight * getChannelValue(bin, channel);
                    squareSum += weight * getChannelValue(bin, channel) * getChannelValue(bin, channel);
                }
                mean[channel] = sum / weightSum;
                double channelError = squareSum - sum * mean[channel];
                error += bins.length > 1 ? channelError : -1;
                splitChannel = channelError > maxChannelError ? channel : splitChannel;
                maxChannelError = Math.max(maxChannelError, channelError);
            }
        }

        List<ColorCluster> splitAtMean(long[] counts) {
            return Stream.of(true, false)
                    .map(isLowerHalf -> Arrays.stream(bins)
                            .filter(bin -> (getChannelValue(bin, splitChannel) <= mean[splitChannel]) == isLowerHalf)
                            .toArray())
                    .map(half -> new ColorCluster(half, counts))
                    .toList();
        }

        int getMeanColor() {
            return (int) Math.round(mean[2]) << 16 | (int) Math.round(mean[1]) << 8 | (int) Math.round(mean[0]);
        }
    }
}
