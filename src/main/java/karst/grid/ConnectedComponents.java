package karst.grid;

import java.util.function.IntPredicate;

/// Labels the 4-connected components of the open cells, numbered from 0 in row-major order.
///
/// The algorithm merges whole horizontal runs of cells. It finds the run that contains a cell by counting the bits at
/// which runs start.
public final class ConnectedComponents {
    /// Receives the horizontal runs of open cells.
    @FunctionalInterface
    public interface RunVisitor {
        /// Visits the run of `component` in row `y` from `fromX`, inclusive, to `toX`, exclusive.
        void visitRun(int component, int fromX, int toX, int y);
    }

    private final BitGrid grid;

    /// For each word of the grid, the bits at which a run starts.
    private final long[] runStartMasks;

    /// For each word of the grid, the number of runs that start in earlier words.
    private final int[] runOffsets;

    private final int[] runLengths;
    private final int[] runComponents;
    private final int[] componentSizes;

    /// Labels a copy of `source`, so later changes to `source` have no effect.
    public ConnectedComponents(BitGrid source) {
        grid = source.copy();
        runStartMasks = new long[grid.getWords().length];
        runOffsets = new int[runStartMasks.length];
        int runCount = findRunStarts();
        DisjointSets sets = new DisjointSets(runCount);
        mergeAdjacentRuns(sets);
        componentSizes = new int[sets.getSetCount()];
        runComponents = sets.computeLabels();
        runLengths = new int[runCount];
        measureRuns();
    }

    public int getComponentCount() {
        return componentSizes.length;
    }

    /// Returns the number of cells in `component`.
    public int getCellCount(int component) {
        return componentSizes[component];
    }

    /// Returns the first component with the maximum cell count, or -1 if there are no components.
    public int findLargestComponent() {
        int largest = -1;
        for (int component = 0; component < componentSizes.length; component++) {
            if (largest < 0 || componentSizes[component] > componentSizes[largest]) {
                largest = component;
            }
        }
        return largest;
    }

    /// Returns the component that contains (`x`, `y`), or -1 if the cell is closed.
    public int getComponentAt(int x, int y) {
        return grid.isOpen(x, y) ? runComponents[getRunIndex(y * grid.getWordsPerRow() + (x >>> 6), x)] : -1;
    }

    /// Returns whether `cell` or one of its orthogonal neighbours is in `component`. Returns false if `component` is
    /// -1.
    public boolean isInOrAdjacentTo(Cell cell, int component) {
        return component >= 0
                && (getComponentAt(cell.x(), cell.y()) == component
                        || Direction.ORTHOGONAL.stream()
                                .anyMatch(side ->
                                        getComponentAt(cell.x() + side.dx(), cell.y() + side.dy()) == component));
    }

    /// Returns a new grid in which only the components that match `componentFilter` are open.
    public BitGrid filterComponents(IntPredicate componentFilter) {
        BitGrid filtered = grid.copy();
        forEachRun(componentFilter.negate(), (_, fromX, toX, y) -> filtered.setRunOpen(fromX, toX, y, false));
        return filtered;
    }

    /// Passes each run of the components that match `componentFilter` to `visitor`, in row-major order.
    public void forEachRun(IntPredicate componentFilter, RunVisitor visitor) {
        int wordIndex = 0;
        int y = 0;
        for (int run = 0; run < runComponents.length; run++) {
            if (componentFilter.test(runComponents[run])) {
                while (runOffsets[wordIndex] + Long.bitCount(runStartMasks[wordIndex]) <= run) {
                    wordIndex++;
                }
                while ((y + 1) * grid.getWordsPerRow() <= wordIndex) {
                    y++;
                }
                long bits = runStartMasks[wordIndex];
                for (int earlierRun = runOffsets[wordIndex]; earlierRun < run; earlierRun++) {
                    bits &= bits - 1;
                }
                int x = (wordIndex - y * grid.getWordsPerRow()) * 64 + Long.numberOfTrailingZeros(bits);
                visitor.visitRun(runComponents[run], x, x + runLengths[run], y);
            }
        }
    }

    private int findRunStarts() {
        long[] words = grid.getWords();
        int runCount = 0;
        for (int rowOffset = 0; rowOffset < words.length; rowOffset += grid.getWordsPerRow()) {
            long carry = 0;
            for (int wordIndex = rowOffset; wordIndex < rowOffset + grid.getWordsPerRow(); wordIndex++) {
                runStartMasks[wordIndex] = words[wordIndex] & ~(words[wordIndex] << 1 | carry);
                carry = words[wordIndex] >>> 63;
                runOffsets[wordIndex] = runCount;
                runCount += Long.bitCount(runStartMasks[wordIndex]);
            }
        }
        return runCount;
    }

    /// Merges the overlapping runs of adjacent rows in `sets`. Two runs overlap exactly when one starts above or below
    /// a cell of the other.
    private void mergeAdjacentRuns(DisjointSets sets) {
        long[] words = grid.getWords();
        for (int wordIndex = grid.getWordsPerRow(), aboveIndex = 0;
                wordIndex < words.length;
                wordIndex++, aboveIndex++) {
            long overlapBits =
                    words[wordIndex] & words[aboveIndex] & (runStartMasks[wordIndex] | runStartMasks[aboveIndex]);
            for (; overlapBits != 0; overlapBits &= overlapBits - 1) {
                int bit = Long.numberOfTrailingZeros(overlapBits);
                sets.mergeSets(getRunIndex(aboveIndex, bit), getRunIndex(wordIndex, bit));
            }
        }
    }

    private void measureRuns() {
        long[] words = grid.getWords();
        int run = 0;
        for (int wordIndex = 0; wordIndex < words.length; wordIndex++) {
            long closed = ~words[wordIndex];
            if ((words[wordIndex] & ~runStartMasks[wordIndex] & 1) != 0) {
                extendRun(run - 1, Long.numberOfTrailingZeros(closed));
            }
            for (long bits = runStartMasks[wordIndex]; bits != 0; bits &= bits - 1) {
                int bit = Long.numberOfTrailingZeros(bits);
                extendRun(run++, Long.numberOfTrailingZeros(closed & -1L << bit) - bit);
            }
        }
    }

    private void extendRun(int run, int cellCount) {
        runLengths[run] += cellCount;
        componentSizes[runComponents[run]] += cellCount;
    }

    private int getRunIndex(int wordIndex, int bit) {
        return runOffsets[wordIndex] + Long.bitCount(runStartMasks[wordIndex] << (63 - bit)) - 1;
    }
}
