package karst.grid;

import java.util.List;
import java.util.stream.IntStream;

/// Computes the costs of a [DijkstraSearch] for [Metric#KING] terrain with uniform costs. It is a breadth-first search
/// that expands one block of the frontier at a time.
///
/// A block is 6 by 6 cells, stored with a one-cell border as the 8 by 8 bits of a `long`. Expanding all of its cells
/// takes a few shifts, and only the cells on the border are passed individually to adjacent blocks.
final class BlockBreadthFirstSearch {
    private static final int BLOCK_SIZE = 6;
    private static final long INTERIOR_MASK = 0x007E7E7E7E7E7E00L;

    /// For each bit, the mask of the same cell in the block whose interior contains it.
    private static final long[] OWNER_BLOCK_MASKS = IntStream.range(0, Long.SIZE)
            .mapToLong(bit -> 1L
                    << (8 * ((bit / 8 + BLOCK_SIZE - 1) % BLOCK_SIZE + 1)
                            + (bit % 8 + BLOCK_SIZE - 1) % BLOCK_SIZE
                            + 1))
            .toArray();

    private final DijkstraSearch search;
    private final BitGrid floor;
    private final int blocksPerRow;

    /// For each bit, the index offset to the block whose interior contains the cell.
    private final int[] ownerBlockOffsets;

    /// For each bit, the offset in the cost array from the block's top left cell.
    private final int[] cellOffsets;

    /// The open cells of each block. An entry is 0 until its block is loaded, and only loaded blocks are reset.
    private final long[] openMasks;

    private final long[] visitedMasks;
    private final int[] originIndices;
    private final int[] loadedBlocks;
    private int loadedBlockCount;

    /// The indices of the blocks that contain cells of the next frontier.
    private int[] nextFrontierBlocks;

    private long[] nextFrontierMasks;
    private int nextFrontierSize;
    private int[] frontierBlocks;
    private long[] frontierMasks;

    BlockBreadthFirstSearch(Terrain terrain, DijkstraSearch search) {
        this.search = search;
        floor = terrain.floor();
        blocksPerRow = (floor.getWidth() - 1) / BLOCK_SIZE + 1;
        int blockCount = blocksPerRow * ((floor.getHeight() - 1) / BLOCK_SIZE + 1);
        ownerBlockOffsets = IntStream.range(0, Long.SIZE)
                .map(bit ->
                        Math.floorDiv(bit / 8 - 1, BLOCK_SIZE) * blocksPerRow + Math.floorDiv(bit % 8 - 1, BLOCK_SIZE))
                .toArray();
        cellOffsets = IntStream.range(0, Long.SIZE)
                .map(bit -> search.getIndex(bit % 8 - 1, bit / 8 - 1) - search.getIndex(0, 0))
                .toArray();
        openMasks = new long[blockCount];
        visitedMasks = new long[blockCount];
        frontierMasks = new long[blockCount];
        nextFrontierMasks = new long[blockCount];
        originIndices = new int[blockCount];
        loadedBlocks = new int[blockCount];
        frontierBlocks = new int[blockCount + 1];
        nextFrontierBlocks = new int[blockCount + 1];
    }

    void computeCosts(List<Cell> goals, long maxCost) {
        for (Cell goal : goals) {
            if (floor.isOpen(goal)) {
                addToFrontier(
                        goal.y() / BLOCK_SIZE * blocksPerRow + goal.x() / BLOCK_SIZE,
                        1L << (8 * (goal.y() % BLOCK_SIZE + 1) + goal.x() % BLOCK_SIZE + 1));
            }
        }
        for (long cost = 0; nextFrontierSize > 0; cost += Metric.STEP_COST) {
            int frontierSize = swapFrontiers();
            for (int i = 0; i < frontierSize; i++) {
                expandBlock(frontierBlocks[i], cost, cost + Metric.STEP_COST <= maxCost);
            }
        }
        for (; loadedBlockCount > 0; loadedBlockCount--) {
            openMasks[loadedBlocks[loadedBlockCount - 1]] = 0;
            visitedMasks[loadedBlocks[loadedBlockCount - 1]] = 0;
        }
    }

    private int swapFrontiers() {
        int[] oldBlocks = frontierBlocks;
        long[] oldMasks = frontierMasks;
        int frontierSize = nextFrontierSize;
        frontierBlocks = nextFrontierBlocks;
        frontierMasks = nextFrontierMasks;
        nextFrontierBlocks = oldBlocks;
        nextFrontierMasks = oldMasks;
        nextFrontierSize = 0;
        return frontierSize;
    }

    private void expandBlock(int block, long cost, boolean canExpand) {
        if (openMasks[block] == 0) {
            loadBlock(block);
        }
        long frontier = frontierMasks[block];
        frontierMasks[block] = 0;
        for (long bits = frontier; bits != 0; bits &= bits - 1) {
            search.costs[originIndices[block] + cellOffsets[Long.numberOfTrailingZeros(bits)]] = cost;
        }
        long newCells = canExpand ? computeNeighbourMask(frontier, openMasks[block]) & ~visitedMasks[block] : 0;
        addToFrontier(block, newCells & INTERIOR_MASK);
        visitedMasks[block] |= newCells;
        for (long bits = newCells & ~INTERIOR_MASK; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            addToFrontier(block + ownerBlockOffsets[bit], OWNER_BLOCK_MASKS[bit]);
        }
    }

    /// Applies [BitGrid#canStep] to all cells of `frontier` at once. A diagonal neighbour must be reachable by both
    /// orthogonal paths around the corner.
    private long computeNeighbourMask(long frontier, long openMask) {
        long east = frontier << 1 & openMask;
        long west = frontier >>> 1 & openMask;
        long south = frontier << 8 & openMask;
        long north = frontier >>> 8 & openMask;
        long diagonal = (east << 8 & south << 1)
                | (west << 8 & south >>> 1)
                | (east >>> 8 & north << 1)
                | (west >>> 8 & north >>> 1);
        return east | west | south | north | (diagonal & openMask);
    }

    /// Adds the unvisited cells in `bits` to the next frontier. `block` is always appended but is counted only if it is
    /// new to the frontier, which avoids an unpredictable branch.
    private void addToFrontier(int block, long bits) {
        long newCells = bits & ~visitedMasks[block];
        long previousMask = nextFrontierMasks[block];
        visitedMasks[block] |= newCells;
        nextFrontierMasks[block] = previousMask | newCells;
        nextFrontierBlocks[nextFrontierSize] = block;
        nextFrontierSize += (int) (((newCells | -newCells) & ~(previousMask | -previousMask)) >>> 63);
    }

    private void loadBlock(int block) {
        int x = block % blocksPerRow * BLOCK_SIZE;
        int y = block / blocksPerRow * BLOCK_SIZE;
        for (int row = 0; row < 8; row++) {
            openMasks[block] |= (floor.getWordAt(x - 1, y - 1 + row) & 0xFF) << (8 * row);
        }
        originIndices[block] = search.getIndex(x, y);
        loadedBlocks[loadedBlockCount++] = block;
        search.expandBounds(x, y);
        search.expandBounds(
                Math.min(floor.getWidth(), x + BLOCK_SIZE) - 1, Math.min(floor.getHeight(), y + BLOCK_SIZE) - 1);
    }
}
