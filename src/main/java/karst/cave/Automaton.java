package karst.cave;

import java.util.List;
import karst.grid.BitGrid;
import karst.math.Hash;
import karst.math.Seed;

/// Generates the random fill and applies the smoothing passes. Each pass reads one grid and writes another, and cells
/// outside the grid count as rock.
///
/// A pass is bit-sliced and processes 64 cells at once. Adder logic sums the neighbours into a count held in four
/// words, and the rule is evaluated on those words as a polynomial of ANDs and XORs.
public final class Automaton {
    /// The number of variables in a term. Bit 0 is the cell itself, and bits 1 to 4 are its count of floor neighbours.
    private static final int VARIABLE_COUNT = 5;

    /// The number of reachable terms. A count with its eights bit set is exactly 8, so no higher term can apply.
    private static final int TERM_COUNT = 18;

    /// The height of the strips in which columns are processed, so that the rows stay cached from one column to the
    /// next.
    private static final int STRIP_ROWS = 64;

    /// The polynomial's coefficients: all ones for each term that is present, otherwise zero.
    private final long[] coefficients = new long[TERM_COUNT];

    /// Whether the rule is [Rule#MAJORITY], which has a much shorter formula than its polynomial.
    private final boolean isMajorityRule;

    private Automaton(Rule rule) {
        // Compare the fields directly, because the first call to a record's equals adds 13 ms to startup.
        isMajorityRule = rule.birth() == Rule.MAJORITY.birth() && rule.survival() == Rule.MAJORITY.survival();
        for (int term = 0; term < TERM_COUNT; term++) {
            coefficients[term] = rule.isRockAfterPass((term & 1) == 0, 8 - (term >> 1)) ? 0 : -1L;
        }
        // The Moebius transform converts the truth table to polynomial coefficients.
        for (int variable = 1; variable < 1 << VARIABLE_COUNT; variable <<= 1) {
            for (int term = 0; term < TERM_COUNT; term++) {
                if ((term & variable) != 0) {
                    coefficients[term] ^= coefficients[term ^ variable];
                }
            }
        }
    }

    /// Returns the raw automaton output for `seed`, `depth` and `options`, without a sealed border or tunnels.
    public static BitGrid grow(Seed seed, int depth, CaveOptions options) {
        BitGrid initialGrid =
                RandomFill.generateFloor(Hash.of(seed.deriveKey("cave"), depth), options.size(), options.fill());
        BitGrid floor = new Automaton(options.rule()).applyPasses(initialGrid, options.passes());
        return applyStages(floor, options.stages());
    }

    /// Returns the result of applying each of `stages` in order to `floor`, which is overwritten and may be returned.
    public static BitGrid applyStages(BitGrid floor, List<SmoothingStage> stages) {
        BitGrid smoothedFloor = floor;
        for (SmoothingStage stage : stages) {
            smoothedFloor = new Automaton(stage.rule()).applyPasses(smoothedFloor, stage.passes());
        }
        return smoothedFloor;
    }

    /// Returns a new grid with `passCount` passes of `rule` applied to `floor`.
    public static BitGrid smooth(BitGrid floor, Rule rule, int passCount) {
        return new Automaton(rule).applyPasses(floor.copy(), passCount);
    }

    private BitGrid applyPasses(BitGrid initialGrid, int passCount) {
        BitGrid source = initialGrid;
        BitGrid target = new BitGrid(initialGrid.getWidth(), initialGrid.getHeight());
        for (int pass = 0; pass < passCount; pass++) {
            for (int startRow = 0; startRow < source.getHeight(); startRow += STRIP_ROWS) {
                for (int column = 0; column < source.getWordsPerRow(); column++) {
                    smoothColumn(
                            source,
                            target.getWords(),
                            column,
                            startRow,
                            Math.min(source.getHeight(), startRow + STRIP_ROWS));
                }
            }
            if (target.equals(source)) {
                break;
            }
            BitGrid completed = target;
            target = source;
            source = completed;
        }
        return source;
    }

    /// Smooths one `column` of words from `startRow` to `endRow`, exclusive. Each row is summed once and reused for
    /// three output rows.
    private void smoothColumn(BitGrid source, long[] outputWords, int column, int startRow, int endRow) {
        long[] inputWords = source.getWords();
        int stride = source.getWordsPerRow();
        boolean isFirstColumn = column == 0;
        boolean isLastColumn = column == stride - 1;
        long validBitsMask = isLastColumn ? source.getLastWordMask() : -1L;
        // These hold two-bit sums of the three cells in the row above, and of the left and right neighbours.
        long aboveOnes = 0;
        long aboveTwos = 0;
        long centre = 0;
        long sideOnes = 0;
        long sideTwos = 0;
        int firstOutput = (startRow + 1) * stride;
        int end = (endRow + 1) * stride;
        for (int wordIndex = Math.max(0, startRow - 1) * stride + column; wordIndex < end; wordIndex += stride) {
            long below = 0;
            long west = 0;
            long east = 0;
            if (wordIndex < inputWords.length) {
                below = inputWords[wordIndex];
                west = below << 1 | (isFirstColumn ? 0 : inputWords[wordIndex - 1] >>> 63);
                east = below >>> 1 | (isLastColumn ? 0 : inputWords[wordIndex + 1] << 63);
            }
            long belowOnes = west ^ east ^ below;
            long belowTwos = computeCarry(west, east, below);
            if (wordIndex >= firstOutput) {
                long ones = aboveOnes ^ sideOnes ^ belowOnes;
                long carryIntoTwos = computeCarry(aboveOnes, sideOnes, belowOnes);
                long twos = aboveTwos ^ sideTwos ^ belowTwos;
                long fours = computeCarry(aboveTwos, sideTwos, belowTwos);
                long carryIntoFours = twos & carryIntoTwos;
                outputWords[wordIndex - stride] = validBitsMask
                        & evaluateRule(
                                centre, ones, twos ^ carryIntoTwos, fours ^ carryIntoFours, fours & carryIntoFours);
            }
            aboveOnes = sideOnes ^ centre;
            aboveTwos = sideTwos | (sideOnes & centre);
            centre = below;
            sideOnes = west ^ east;
            sideTwos = west & east;
        }
    }

    /// Returns the bitwise carry output of a full adder.
    private static long computeCarry(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }

    private long evaluateRule(long centre, long ones, long twos, long fours, long eights) {
        if (isMajorityRule) {
            return eights | (fours & (centre | ones | twos));
        }
        long low = evaluateFourTerms(0, centre, ones) ^ (twos & evaluateFourTerms(4, centre, ones));
        long high = evaluateFourTerms(8, centre, ones) ^ (twos & evaluateFourTerms(12, centre, ones));
        return low ^ (fours & high) ^ (eights & evaluateTwoTerms(16, centre));
    }

    private long evaluateFourTerms(int firstTerm, long centre, long ones) {
        return evaluateTwoTerms(firstTerm, centre) ^ (ones & evaluateTwoTerms(firstTerm + 2, centre));
    }

    private long evaluateTwoTerms(int firstTerm, long centre) {
        return coefficients[firstTerm] ^ (centre & coefficients[firstTerm + 1]);
    }
}
