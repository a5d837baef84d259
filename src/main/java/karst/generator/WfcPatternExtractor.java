package karst.generator;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.grid.BitGrid;

/// Collects the patterns of a sample, and rejects a sample from which no level can be generated.
final class WfcPatternExtractor {
    private static final int MAX_PATTERN_COUNT = 2048;

    private static final int FLIP_X = 1;
    private static final int FLIP_Y = 2;
    private static final int TRANSPOSE = 4;

    private WfcPatternExtractor() {}

    /// Returns the patterns of `side` cells per side in `sample` that have a neighbour in every direction.
    ///
    /// @param symmetry a value of [WfcGenerator#SYMMETRY]
    /// @throws BadInput if the sample is too small, has too many patterns, or its patterns cannot tile a level
    static WfcPatterns extractPatterns(BitGrid sample, int side, String symmetry) {
        if (Math.min(sample.getWidth(), sample.getHeight()) <= side) {
            throw new BadInput("the sample of " + sample.getWidth() + "x" + sample.getHeight()
                    + " cells is too small for patternSize " + side + ". Draw at least " + (side + 1) + "x" + (side + 1)
                    + " cells" + (side > WfcPatterns.MIN_SIDE ? ", or reduce patternSize." : "."));
        }
        SortedMap<Integer, Integer> weights = new TreeMap<>();
        for (Map.Entry<Integer, Integer> entry : countPatterns(sample, side).entrySet()) {
            for (int transform : getTransforms(symmetry)) {
                weights.merge(transformPattern(entry.getKey(), side, transform), entry.getValue(), Integer::sum);
            }
        }
        if (weights.size() > MAX_PATTERN_COUNT) {
            throw new BadInput("the sample has " + weights.size() + " patterns with patternSize " + side
                    + " and symmetry " + symmetry + ", and the limit is " + MAX_PATTERN_COUNT
                    + ". Reduce patternSize, or draw a smaller or more regular sample.");
        }
        WfcPatterns patterns = removeDeadEndPatterns(weights, side, hasRockEdge(sample));
        if (!patterns.hasRockAndFloor() || !WfcSolver.canTile(patterns)) {
            throw new BadInput("the sample's patterns cannot tile a level with patternSize " + side + " and symmetry "
                    + symmetry + ", because the shapes at its edges never continue inside it. "
                    + "Surround the sample with '#', or draw each shape twice.");
        }
        return patterns;
    }

    /// Returns the number of occurrences of each pattern. A sample whose edge is all rock is a complete level, so rock
    /// continues beyond it. The patterns that occur only there count once.
    private static Map<Integer, Integer> countPatterns(BitGrid sample, int side) {
        Map<Integer, Integer> counts = new TreeMap<>();
        int padding = hasRockEdge(sample) ? side - 1 : 0;
        int maxX = sample.getWidth() - side;
        int maxY = sample.getHeight() - side;
        for (int y = -padding; y <= maxY + padding; y++) {
            for (int x = -padding; x <= maxX + padding; x++) {
                boolean isInside = x >= 0 && y >= 0 && x <= maxX && y <= maxY;
                counts.merge(readPattern(sample, x, y, side), isInside ? 1 : 0, Integer::sum);
            }
        }
        counts.replaceAll((_, count) -> Math.max(1, count));
        return counts;
    }

    private static boolean hasRockEdge(BitGrid sample) {
        for (int y = 0; y < sample.getHeight(); y++) {
            int xStep = y == 0 || y == sample.getHeight() - 1 ? 1 : sample.getWidth() - 1;
            for (int x = 0; x < sample.getWidth(); x += xStep) {
                if (sample.isOpen(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int readPattern(BitGrid sample, int left, int top, int side) {
        int pattern = 0;
        for (int y = 0; y < side; y++) {
            pattern |= ((int) sample.getWordAt(left, top + y) & ((1 << side) - 1)) << (y * side);
        }
        return pattern;
    }

    private static int[] getTransforms(String symmetry) {
        return switch (symmetry) {
            case "none" -> new int[] {0};
            case "mirror" -> new int[] {0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y};
            case "rotate" -> new int[] {0, TRANSPOSE | FLIP_X, FLIP_X | FLIP_Y, TRANSPOSE | FLIP_Y};
            default -> new int[] {0, 1, 2, 3, 4, 5, 6, 7};
        };
    }

    private static int transformPattern(int pattern, int side, int transform) {
        int result = 0;
        for (int bits = pattern; bits != 0; bits &= bits - 1) {
            int cellIndex = Integer.numberOfTrailingZeros(bits);
            int x = (transform & FLIP_X) == 0 ? cellIndex % side : side - 1 - cellIndex % side;
            int y = (transform & FLIP_Y) == 0 ? cellIndex / side : side - 1 - cellIndex / side;
            result |= 1 << ((transform & TRANSPOSE) == 0 ? y * side + x : x * side + y);
        }
        return result;
    }

    /// Removes patterns from `weights` until each has a neighbour in every direction, and returns the remaining ones.
    private static WfcPatterns removeDeadEndPatterns(
            SortedMap<Integer, Integer> weights, int side, boolean hasRockBorder) {
        WfcPatterns patterns;
        do {
            patterns = new WfcPatterns(side, weights, hasRockBorder);
        } while (weights.keySet().removeAll(patterns.findDeadEndPatterns()));
        return patterns;
    }
}
