package karst.internal.tiled;

import java.util.Arrays;
import java.util.function.Consumer;
import karst.grid.Size;

/// The immutable cells of a tile layer. Each holds 0 or a global tile ID (GID), with flip flags in the top bits.
public final class GidGrid {
    /// The GID flag that flips a tile horizontally.
    public static final int FLIP_X = 1 << 31;
    /// The GID flag that flips a tile vertically.
    public static final int FLIP_Y = 1 << 30;

    /// The GID flag that swaps a tile's x and y axes. It is applied before the other two flips.
    public static final int FLIP_DIAGONAL = 1 << 29;

    /// The bits of a GID that hold the tile number.
    public static final int TILE_NUMBER_MASK = (1 << 28) - 1;

    /// The side length of the square blocks in which cells are stored. An edit copies only the blocks that it changes.
    public static final int BLOCK_SIZE = 32;

    private static final int[] EMPTY_BLOCK = new int[BLOCK_SIZE * BLOCK_SIZE];

    private final int width;
    private final int height;
    private final int blocksPerRow;
    private final int[][] blocks;

    /// Creates a grid of `size` in which every cell is empty.
    public GidGrid(Size size) {
        width = size.width();
        height = size.height();
        blocksPerRow = (width - 1) / BLOCK_SIZE + 1;
        blocks = new int[blocksPerRow * ((height - 1) / BLOCK_SIZE + 1)][];
        Arrays.fill(blocks, EMPTY_BLOCK);
    }

    /// Writes cells to the copy that [GidGrid#withEdits] builds.
    public interface CellWriter {
        /// Sets the cell at (`x`, `y`) to `gid`. Coordinates outside the grid are ignored.
        void setGid(int x, int y, int gid);
    }

    /// Returns `gid` with its flip flags changed to rotate the tile 90 degrees clockwise, or 0 if `gid` is 0.
    public static int rotateClockwise(int gid) {
        return gid == 0
                ? 0
                : ((gid & ~(FLIP_X | FLIP_Y)) ^ FLIP_DIAGONAL)
                        | ((gid & FLIP_Y) == 0 ? FLIP_X : 0)
                        | ((gid & FLIP_X) == 0 ? 0 : FLIP_Y);
    }

    /// Returns the GID at (`x`, `y`), or 0 outside the grid.
    public int getGid(int x, int y) {
        return containsCell(x, y) ? blocks[getBlockIndex(x, y)][getIndexInBlock(x, y)] : 0;
    }

    /// Returns a copy with the writes of `edit` applied, or this grid if they change nothing.
    @SuppressWarnings("ReferenceEquality") // Unchanged blocks are shared, so they are compared by identity.
    public GidGrid withEdits(Consumer<CellWriter> edit) {
        GidGrid copy = new GidGrid(new Size(width, height));
        System.arraycopy(blocks, 0, copy.blocks, 0, blocks.length);
        edit.accept((x, y, gid) -> {
            if (containsCell(x, y) && copy.getGid(x, y) != gid) {
                int blockIndex = getBlockIndex(x, y);
                copy.blocks[blockIndex] = copy.blocks[blockIndex] == blocks[blockIndex]
                        ? blocks[blockIndex].clone()
                        : copy.blocks[blockIndex];
                copy.blocks[blockIndex][getIndexInBlock(x, y)] = gid;
            }
        });
        return Arrays.equals(copy.blocks, blocks) ? this : copy;
    }

    /// Returns whether `other`, which must have the same size, shares the block that contains (`x`, `y`). Shared blocks
    /// have equal cells.
    @SuppressWarnings("ReferenceEquality") // Unchanged blocks are shared, so they are compared by identity.
    public boolean sharesBlock(GidGrid other, int x, int y) {
        return blocks[getBlockIndex(x, y)] == other.blocks[getBlockIndex(x, y)];
    }

    /// Returns the GIDs of the rectangle of `columnCount` by `rowCount` cells at (`left`, `top`), in row-major order.
    public int[] copyRectangle(int left, int top, int columnCount, int rowCount) {
        int[] cells = new int[columnCount * rowCount];
        Arrays.setAll(cells, i -> getGid(left + i % columnCount, top + i / columnCount));
        return cells;
    }

    private boolean containsCell(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private int getBlockIndex(int x, int y) {
        return y / BLOCK_SIZE * blocksPerRow + x / BLOCK_SIZE;
    }

    private static int getIndexInBlock(int x, int y) {
        return y % BLOCK_SIZE * BLOCK_SIZE + x % BLOCK_SIZE;
    }
}
