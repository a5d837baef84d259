package karst.level;

import java.util.BitSet;
import karst.app.Tick;
import karst.ecs.Store;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.FieldOfView;

/// A component that records which cells of an 8 by 8 block have ever been seen. Each block is a separate entity, so a
/// step changes only a few values in a recording, regardless of the map size.
/// @param topLeft the top left cell of the block
/// @param seenMask the seen cells, each as bit `8 * row + column`
public record Remembered(Cell topLeft, long seenMask) {
    /// The width and height of a block, in cells.
    public static final int BLOCK_SIZE = 8;

    /// Marks the cells that are visible in `fieldOfView` within `radius` of `origin` as seen.
    /// @param extraComponents components for each new block entity, such as a [karst.app.State] that limits its
    ///     lifetime
    public static void add(Tick tick, FieldOfView fieldOfView, Cell origin, int radius, Record... extraComponents) {
        int left = Math.max(0, origin.x() - radius - 1) / BLOCK_SIZE;
        int top = Math.max(0, origin.y() - radius - 1) / BLOCK_SIZE;
        int columnCount = Math.max(0, (origin.x() + radius + 1) / BLOCK_SIZE - left + 1);
        int rowCount = Math.max(0, (origin.y() + radius + 1) / BLOCK_SIZE - top + 1);
        BitSet existingBlocks = new BitSet();
        Store<Remembered> blocks = tick.store(Remembered.class);
        tick.query(Remembered.class).forEach(entity -> {
            Remembered previous = blocks.get(entity);
            int column = previous.topLeft.x() / BLOCK_SIZE - left;
            int row = previous.topLeft.y() / BLOCK_SIZE - top;
            if (column >= 0 && row >= 0 && column < columnCount && row < rowCount) {
                existingBlocks.set(row * columnCount + column);
                blocks.replace(
                        entity,
                        new Remembered(
                                previous.topLeft,
                                previous.seenMask
                                        | fieldOfView.getVisibleBlockMask(previous.topLeft.x(), previous.topLeft.y())));
            }
        });
        for (int blockIndex = existingBlocks.nextClearBit(0);
                blockIndex < rowCount * columnCount;
                blockIndex = existingBlocks.nextClearBit(blockIndex + 1)) {
            Cell topLeft = new Cell(
                    BLOCK_SIZE * (left + blockIndex % columnCount), BLOCK_SIZE * (top + blockIndex / columnCount));
            long seenMask = fieldOfView.getVisibleBlockMask(topLeft.x(), topLeft.y());
            if (seenMask != 0) {
                tick.set(tick.commands().spawn(extraComponents), new Remembered(topLeft, seenMask));
            }
        }
    }

    /// Returns the seen cells of a `width` by `height` rectangle, as a grid whose cell (0, 0) is the map cell (`left`,
    /// `top`).
    public static BitGrid within(WorldView world, int left, int top, int width, int height) {
        BitGrid explored = new BitGrid(width, height);
        world.query(Remembered.class).forEach(entity -> {
            Remembered block = world.get(entity, Remembered.class);
            int x = block.topLeft.x() - left;
            int y = block.topLeft.y() - top;
            if (x > -BLOCK_SIZE && x < width) {
                long columnMask = (0xFFL >>> Math.max(0, x + BLOCK_SIZE - width));
                int startX = Math.max(0, x);
                for (int row = Math.max(0, -y); row < BLOCK_SIZE && y + row < height; row++) {
                    long bits = (block.seenMask >>> (BLOCK_SIZE * row) & columnMask) >>> (startX - x);
                    int wordIndex = (y + row) * explored.getWordsPerRow() + startX / Long.SIZE;
                    explored.getWords()[wordIndex] |= bits << startX;
                    long overflowBits = bits >>> 1 >>> (Long.SIZE - 1 - startX % Long.SIZE);
                    if (overflowBits != 0) {
                        explored.getWords()[wordIndex + 1] |= overflowBits;
                    }
                }
            }
        });
        return explored;
    }
}
