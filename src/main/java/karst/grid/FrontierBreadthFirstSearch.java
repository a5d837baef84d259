package karst.grid;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// A breadth-first search over open cells with orthogonal steps, which stores one byte for each cell and the current
/// frontier. Cells are indexed as in [DijkstraSearch], with a closed border of one cell.
final class FrontierBreadthFirstSearch {
    /// The label bit of a cell that lies on a shortest path to the goal of [#findPathToFarthestCell].
    private static final int ON_SHORTEST_PATH = 4;

    private final BitGrid grid;
    private final int stride;

    /// Holds 1 for each open cell that the search has not reached, and otherwise 0.
    private final byte[] unvisited;

    private int[] frontier = new int[64];
    private int[] nextFrontier = new int[64];
    private int frontierSize;
    private int distance;

    FrontierBreadthFirstSearch(BitGrid grid) {
        this.grid = grid;
        stride = DijkstraSearch.computeStride(grid);
        unvisited = new byte[Math.multiplyExact(stride, grid.getHeight() + 2) + Long.BYTES];
    }

    /// Creates a search of the whole of `grid` from `start`.
    /// @throws IllegalArgumentException if `start` is closed
    static FrontierBreadthFirstSearch from(BitGrid grid, Cell start) {
        if (!grid.isOpen(start)) {
            throw new IllegalArgumentException("start: expected an open cell, got " + start);
        }
        FrontierBreadthFirstSearch search = new FrontierBreadthFirstSearch(grid);
        search.beginSearch(List.of(start), 0, 0, grid.getWidth() - 1, grid.getHeight() - 1);
        return search;
    }

    /// Overwrites the cleared costs of `search` with the distances to the open cells of `goals`, up to `maxCost`.
    void computeCosts(List<Cell> goals, long maxCost, DijkstraSearch search) {
        int range = Math.clamp(maxCost / Metric.STEP_COST, 0, unvisited.length);
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = -1;
        int bottom = -1;
        for (Cell goal : goals) {
            if (grid.isOpen(goal)) {
                left = Math.min(left, Math.max(0, goal.x() - range));
                top = Math.min(top, Math.max(0, goal.y() - range));
                right = Math.max(right, Math.min(grid.getWidth() - 1, goal.x() + range));
                bottom = Math.max(bottom, Math.min(grid.getHeight() - 1, goal.y() + range));
            }
        }
        if (left > right) {
            return;
        }
        search.expandBounds(left, top);
        search.expandBounds(right, bottom);
        beginSearch(goals, left, top, right, bottom);
        while (distance < range && storeCostsAndExpandFrontier(search.costs)) {
            // Each expansion stores the costs of the frontier that it leaves.
        }
        for (int i = 0; i < frontierSize; i++) {
            search.costs[frontier[i]] = distance * Metric.STEP_COST;
        }
    }

    /// Completes the search and returns the farthest cell. The first cell in row-major order wins a tie.
    FarthestCell findFarthestCell() {
        while (expandFrontier()) {
            // Only the last frontier is needed.
        }
        return new FarthestCell(toCell(findFirstFrontierIndex()), distance);
    }

    /// Completes a new search from one cell, and returns the cells of a shortest path from that cell to the result of
    /// [#findFarthestCell]. Of equal steps it takes the first clockwise from north, as [DistanceField#downhill]
    /// does.
    List<Cell> findPathToFarthestCell() {
        int index = frontier[0];
        byte[] labels = new byte[unvisited.length];
        do {
            byte label = getDistanceLabel(distance);
            for (int i = 0; i < frontierSize; i++) {
                labels[frontier[i]] = label;
            }
        } while (expandFrontier());
        int[] stepOffsets = {-stride, 1, stride, -1};
        markShortestPaths(labels, findFirstFrontierIndex(), stepOffsets);
        List<Cell> path = new ArrayList<>(List.of(toCell(index)));
        while (path.size() <= distance) {
            int step = 0;
            while (labels[index + stepOffsets[step]] != (getDistanceLabel(path.size()) | ON_SHORTEST_PATH)) {
                step++;
            }
            index += stepOffsets[step];
            path.add(toCell(index));
        }
        return path;
    }

    /// Searches backward from `goalIndex` over cells whose distance decreases, and marks them as [#ON_SHORTEST_PATH].
    private void markShortestPaths(byte[] labels, int goalIndex, int[] stepOffsets) {
        frontier[0] = goalIndex;
        frontierSize = 1;
        labels[goalIndex] |= ON_SHORTEST_PATH;
        for (int previousDistance = distance - 1; previousDistance > 0; previousDistance--) {
            reserveNextFrontier();
            byte label = getDistanceLabel(previousDistance);
            int size = 0;
            for (int offset : stepOffsets) {
                for (int i = 0; i < frontierSize; i++) {
                    if (labels[frontier[i] + offset] == label) {
                        labels[frontier[i] + offset] |= ON_SHORTEST_PATH;
                        nextFrontier[size++] = frontier[i] + offset;
                    }
                }
            }
            swapFrontiers(size);
        }
    }

    /// Returns the label that records `cellDistance` modulo 3, which tells a cell's nearer and farther neighbours
    /// apart.
    private static byte getDistanceLabel(int cellDistance) {
        return (byte) (1 + cellDistance % 3);
    }

    /// Makes the open cells of `starts` the frontier. The search must stay within the inclusive bounds, because the
    /// cells outside them keep their previous flags.
    private void beginSearch(List<Cell> starts, int left, int top, int right, int bottom) {
        ByteBuffer buffer = ByteBuffer.wrap(unvisited).order(ByteOrder.LITTLE_ENDIAN);
        long[] words = grid.getWords();
        for (int y = top; y <= bottom; y++) {
            int rowOffset = y * grid.getWordsPerRow();
            for (int x = left & -Byte.SIZE; x <= right; x += Byte.SIZE) {
                buffer.putLong(getIndex(x, y), spreadBitsToBytes(words[rowOffset + (x >>> 6)] >>> x & 0xFF));
            }
        }
        frontier = frontier.length < starts.size() ? new int[starts.size()] : frontier;
        frontierSize = 0;
        distance = 0;
        for (Cell start : starts) {
            if (grid.isOpen(start)) {
                frontierSize = visitCell(unvisited, getIndex(start.x(), start.y()), frontier, frontierSize);
            }
        }
    }

    /// Moves bit `i` of the byte `bits` to the lowest bit of byte `i`.
    private static long spreadBitsToBytes(long bits) {
        return ((bits * 0x0101010101010101L & 0x8040201008040201L) + 0x7F7F7F7F7F7F7F7FL) >>> 7 & 0x0101010101010101L;
    }

    /// Advances to the next frontier. If that is empty, it keeps the current frontier and returns false.
    private boolean expandFrontier() {
        reserveNextFrontier();
        int size = 0;
        for (int i = 0; i < frontierSize; i++) {
            size = visitNeighbours(frontier[i], size);
        }
        return advanceFrontier(size);
    }

    /// Stores the distance of the frontier in `costs` while it does the work of [#expandFrontier]. The loops are
    /// separate because one loop that the JIT compiles for both uses is half as fast on large grids.
    private boolean storeCostsAndExpandFrontier(long[] costs) {
        reserveNextFrontier();
        long cost = distance * Metric.STEP_COST;
        int size = 0;
        for (int i = 0; i < frontierSize; i++) {
            int index = frontier[i];
            costs[index] = cost;
            size = visitNeighbours(index, size);
        }
        return advanceFrontier(size);
    }

    private boolean advanceFrontier(int nextSize) {
        if (nextSize > 0) {
            swapFrontiers(nextSize);
            distance++;
        }
        return nextSize > 0;
    }

    /// Appends the unvisited neighbours of `index` to the next frontier, and returns its new `size`.
    private int visitNeighbours(int index, int size) {
        byte[] flags = unvisited;
        int[] next = nextFrontier;
        int rowOffset = stride;
        size = visitCell(flags, index - rowOffset, next, size);
        size = visitCell(flags, index - 1, next, size);
        size = visitCell(flags, index + 1, next, size);
        return visitCell(flags, index + rowOffset, next, size);
    }

    /// Clears the flag at `index` and returns the new `size` of `cells`. The cell is always appended but is counted
    /// only if it was unvisited, which avoids an unpredictable branch.
    private static int visitCell(byte[] flags, int index, int[] cells, int size) {
        cells[size] = index;
        int newSize = size + flags[index];
        flags[index] = 0;
        return newSize;
    }

    private void reserveNextFrontier() {
        if (nextFrontier.length < 4 * frontierSize) {
            nextFrontier = new int[8 * frontierSize];
        }
    }

    private void swapFrontiers(int newSize) {
        int[] previousFrontier = frontier;
        frontier = nextFrontier;
        nextFrontier = previousFrontier;
        frontierSize = newSize;
    }

    private int findFirstFrontierIndex() {
        return Arrays.stream(frontier, 0, frontierSize).min().orElseThrow();
    }

    private int getIndex(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    private Cell toCell(int index) {
        return new Cell(index % stride - 1, index / stride - 1);
    }
}
