package karst.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// A grid of open and closed cells, packed 64 to a `long`. Cells outside the grid are closed.
public final class BitGrid {
    private final int width;
    private final int height;
    private final int wordsPerRow;
    private final long[] words;

    /// Creates a `width` by `height` grid of closed cells.
    /// @throws IllegalArgumentException if a side is less than 1 or the cell count exceeds 2^30
    public BitGrid(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > 1 << 30) {
            throw new IllegalArgumentException(
                    "width and height: expected positive values with at most 2^30 cells, got " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        wordsPerRow = (width + 63) >>> 6;
        words = new long[wordsPerRow * height];
    }

    /// Creates a grid from `rows` of text, in which every character except `closedSymbol` is an open cell.
    public static BitGrid of(List<String> rows, char closedSymbol) {
        BitGrid grid = new BitGrid(rows.getFirst().length(), rows.size());
        for (int y = 0; y < grid.height; y++) {
            String row = rows.get(y);
            for (int x = 0; x < grid.width; x++) {
                grid.words[y * grid.wordsPerRow + (x >>> 6)] |= (row.charAt(x) == closedSymbol ? 0L : 1L) << x;
            }
        }
        return grid;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public int getWordsPerRow() {
        return wordsPerRow;
    }

    /// Returns the backing array, for bit-parallel code. Cell (x, y) is bit `x % 64` of word `y * getWordsPerRow() + x
    /// / 64`. Bits beyond the width must remain zero; see [#getLastWordMask()].
    public long[] getWords() {
        return words;
    }

    /// Returns the mask of the bits in the last word of a row that represent cells.
    public long getLastWordMask() {
        return -1L >>> -width;
    }

    /// Returns whether (`x`, `y`) is inside the grid and open.
    public boolean isOpen(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && (words[y * wordsPerRow + (x >>> 6)] >>> x & 1) != 0;
    }

    /// Returns whether `cell` is inside the grid and open.
    public boolean isOpen(Cell cell) {
        return isOpen(cell.x(), cell.y());
    }

    /// Returns whether a step from `from` in `direction` is allowed. The target cell must be open, and a diagonal step
    /// also needs both cells beside the corner to be open. All movement uses this rule.
    public boolean canStep(Cell from, Direction direction) {
        return (getStepMask(from.x(), from.y()) & direction.getMask()) != 0;
    }

    /// Evaluates [#canStep] from (`x`, `y`) for all directions, and returns the allowed ones as a mask of
    /// [Direction#getMask] bits.
    int getStepMask(int x, int y) {
        int openMask = getNeighbourhoodMask(x, y);
        int rowMask = (openMask >>> 1 & 0b001_000_001) * 0b111 | 0b000_111_000;
        int columnMask = (openMask >>> 3 & 0b101) * 0b001_001_001 | 0b010_010_010;
        return openMask & rowMask & columnMask;
    }

    /// Returns the open cells of the 3 by 3 neighbourhood centred on (`x`, `y`), as bits in row-major order.
    public int getNeighbourhoodMask(int x, int y) {
        return getRowTriplet(x, y - 1) | getRowTriplet(x, y) << 3 | getRowTriplet(x, y + 1) << 6;
    }

    /// Returns the cells from `x - 1` to `x + 1` of row `y` as bits 0 to 2.
    int getRowTriplet(int x, int y) {
        boolean inOneWord = x > 0 && x < width && y >= 0 && y < height && ((x + 1) & 63) > 1;
        return (int) (inOneWord ? words[y * wordsPerRow + (x >>> 6)] >>> (x - 1) : getWordAt(x - 1, y)) & 0b111;
    }

    /// Returns the 64 cells that start at (`x`, `y`) and extend to the right. Cells outside the grid are 0.
    public long getWordAt(int x, int y) {
        if (y < 0 || y >= height) {
            return 0;
        }
        int wordColumn = x >> 6;
        long lowWord = wordColumn >= 0 && wordColumn < wordsPerRow ? words[y * wordsPerRow + wordColumn] : 0;
        long highWord = wordColumn >= -1 && wordColumn < wordsPerRow - 1 ? words[y * wordsPerRow + wordColumn + 1] : 0;
        return lowWord >>> x | highWord << 1 << ~x;
    }

    /// Sets whether the cell (`x`, `y`) is open.
    /// @throws IndexOutOfBoundsException if the cell is outside the grid
    public void setOpen(int x, int y, boolean open) {
        setRunOpen(x, x + 1, y, open);
    }

    /// Sets whether the cells of row `y` from `fromX`, inclusive, to `toX`, exclusive, are open.
    /// @throws IndexOutOfBoundsException if the range is outside the grid
    public void setRunOpen(int fromX, int toX, int y, boolean open) {
        Objects.checkFromToIndex(fromX, toX, width);
        int rowOffset = Objects.checkIndex(y, height) * wordsPerRow;
        for (int x = fromX; x < toX; x = (x | 63) + 1) {
            long mask = -1L << x & -1L >>> -Math.min(toX, (x | 63) + 1);
            int wordIndex = rowOffset + (x >>> 6);
            words[wordIndex] = open ? words[wordIndex] | mask : words[wordIndex] & ~mask;
        }
    }

    /// Returns the number of open cells.
    public int countOpen() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /// Returns the fraction of the cells that are open, from 0 to 1.
    public double getOpenFraction() {
        return (double) countOpen() / width / height;
    }

    /// Returns the open cell with the zero-based `index` in row-major order.
    public Cell findNthOpen(int index) {
        int wordIndex = 0;
        int remaining = index;
        while (remaining >= Long.bitCount(words[wordIndex])) {
            remaining -= Long.bitCount(words[wordIndex++]);
        }
        long bits = words[wordIndex];
        for (; remaining > 0; remaining--) {
            bits &= bits - 1;
        }
        return new Cell(wordIndex % wordsPerRow * 64 + Long.numberOfTrailingZeros(bits), wordIndex / wordsPerRow);
    }

    /// Returns an open cell that matches `filter` and has the smallest Chebyshev distance from `from`, ignoring walls.
    /// If `from` is outside the grid, it is clamped first.
    public Optional<Cell> findNearestOpen(Cell from, Predicate<Cell> filter) {
        Cell centre = new Cell(Math.clamp(from.x(), 0, width - 1), Math.clamp(from.y(), 0, height - 1));
        for (int radius = 0; radius < Math.max(width, height); radius++) {
            for (int y = centre.y() - radius; y <= centre.y() + radius; y++) {
                int xStep = Math.abs(y - centre.y()) == radius ? 1 : 2 * radius;
                for (int x = centre.x() - radius; x <= centre.x() + radius; x += xStep) {
                    if (isOpen(x, y) && filter.test(new Cell(x, y))) {
                        return Optional.of(new Cell(x, y));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /// Returns an independent copy of this grid.
    public BitGrid copy() {
        BitGrid copy = new BitGrid(width, height);
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BitGrid grid && width == grid.width && Arrays.equals(words, grid.words);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(words);
    }

    /// Overwrites the cells of this grid with those of `other`, which must have the same size.
    public void copyFrom(BitGrid other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }
}
