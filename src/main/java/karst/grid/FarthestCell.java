package karst.grid;

import java.util.List;

/// The reachable cell with the greatest `distance` from a start cell, in orthogonal steps. The first cell in row-major
/// order wins a tie.
public record FarthestCell(Cell cell, int distance) {
    /// The maximum width for [#searchByColumns]. In a wider grid, most of each pass over the columns would be wasted.
    private static final int MAX_COLUMN_SEARCH_WIDTH = 128;

    /// Finds the cell of `grid` that is farthest from `start`, which must be open.
    public static FarthestCell from(BitGrid grid, Cell start) {
        if (grid.getHeight() <= Long.SIZE && grid.getWidth() <= MAX_COLUMN_SEARCH_WIDTH) {
            return searchByColumns(grid, start);
        }
        return FrontierBreadthFirstSearch.from(grid, start).findFarthestCell();
    }

    /// Returns the cells of a shortest path from `start` to the cell that [#from] finds, including both.
    /// @throws IllegalArgumentException if `start` is closed
    public static List<Cell> findPath(BitGrid grid, Cell start) {
        return FrontierBreadthFirstSearch.from(grid, start).findPathToFarthestCell();
    }

    /// Searches a grid of up to 64 rows. Each column fits in one word, so a step expands a whole column at once. Column
    /// x is at index x + 1.
    private static FarthestCell searchByColumns(BitGrid grid, Cell start) {
        long[] unvisited = transposeToColumns(grid);
        long[] frontier = new long[unvisited.length];
        long[] nextFrontier = new long[unvisited.length];
        frontier[start.x() + 1] = 1L << start.y();
        unvisited[start.x() + 1] ^= 1L << start.y();
        int left = start.x() + 1;
        int right = left;
        for (int distance = 0; ; distance++) {
            int fromColumn = Math.max(1, left - 1);
            int toColumn = Math.min(grid.getWidth(), right + 1);
            expandFrontier(frontier, nextFrontier, unvisited, fromColumn, toColumn);
            while (fromColumn <= toColumn && nextFrontier[fromColumn] == 0) {
                fromColumn++;
            }
            if (fromColumn > toColumn) {
                return new FarthestCell(findFirstCell(frontier, left, right), distance);
            }
            while (nextFrontier[toColumn] == 0) {
                toColumn--;
            }
            left = fromColumn;
            right = toColumn;
            long[] previousFrontier = frontier;
            frontier = nextFrontier;
            nextFrontier = previousFrontier;
        }
    }

    /// Expands `frontier` into `nextFrontier` from `fromColumn` to `toColumn`. Stale bits outside those columns are
    /// harmless, because all their neighbours have been visited.
    private static void expandFrontier(
            long[] frontier, long[] nextFrontier, long[] unvisited, int fromColumn, int toColumn) {
        long west = 0;
        long current = frontier[fromColumn];
        for (int x = fromColumn; x <= toColumn; x++) {
            long east = frontier[x + 1];
            long candidates = unvisited[x];
            long reached = (west | current << 1 | current >>> 1 | east) & candidates;
            unvisited[x] = candidates ^ reached;
            nextFrontier[x] = reached;
            west = current;
            current = east;
        }
    }

    private static Cell findFirstCell(long[] columns, int left, int right) {
        int bestColumn = left;
        for (int x = left; x <= right; x++) {
            bestColumn = Long.numberOfTrailingZeros(columns[x]) < Long.numberOfTrailingZeros(columns[bestColumn])
                    ? x
                    : bestColumn;
        }
        return new Cell(bestColumn - 1, Long.numberOfTrailingZeros(columns[bestColumn]));
    }

    /// Returns one word for each column of `grid`. Each 64 by 64 block is transposed by recursively swapping its
    /// off-diagonal quadrants.
    private static long[] transposeToColumns(BitGrid grid) {
        long[] columns = new long[grid.getWordsPerRow() * Long.SIZE + 2];
        for (int wordColumn = 0; wordColumn < grid.getWordsPerRow(); wordColumn++) {
            int offset = 1 + wordColumn * Long.SIZE;
            for (int y = 0; y < grid.getHeight(); y++) {
                columns[offset + y] = grid.getWords()[y * grid.getWordsPerRow() + wordColumn];
            }
            long lowMask = 0xFFFFFFFFL;
            for (int halfSize = Long.SIZE / 2; halfSize > 0; halfSize >>= 1, lowMask ^= lowMask << halfSize) {
                for (int row = 0; row < Long.SIZE; row = (row + halfSize + 1) & ~halfSize) {
                    long swapped = (columns[offset + row] >>> halfSize ^ columns[offset + row + halfSize]) & lowMask;
                    columns[offset + row] ^= swapped << halfSize;
                    columns[offset + row + halfSize] ^= swapped;
                }
            }
        }
        return columns;
    }
}
