package karst.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import karst.math.Dice;

/// Provides random grids and a reference breadth-first search for tests.
public final class GridFixtures {
    private GridFixtures() {}

    /// Creates a `width` by `height` grid from `seed`, in which each cell is open with a probability of `openPercent`
    /// percent.
    public static BitGrid createRandomGrid(long seed, int width, int height, int openPercent) {
        Dice rng = new Dice(seed);
        BitGrid grid = new BitGrid(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                grid.setOpen(x, y, rng.rollPercent(openPercent));
            }
        }
        return grid;
    }

    /// Returns the number of orthogonal steps from `start` to each cell in row-major order, or -1 for an unreachable
    /// cell.
    public static int[] computeDistances(BitGrid grid, Cell start) {
        int[] distances = new int[grid.getWidth() * grid.getHeight()];
        Arrays.fill(distances, -1);
        distances[start.y() * grid.getWidth() + start.x()] = 0;
        Queue<Cell> queue = new ArrayDeque<>();
        for (Cell cell = start; cell != null; cell = queue.poll()) {
            for (Direction direction : Direction.ORTHOGONAL) {
                Cell next = cell.getNeighbour(direction);
                if (grid.isOpen(next) && distances[next.y() * grid.getWidth() + next.x()] < 0) {
                    distances[next.y() * grid.getWidth() + next.x()] =
                            distances[cell.y() * grid.getWidth() + cell.x()] + 1;
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
