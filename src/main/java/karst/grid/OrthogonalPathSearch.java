package karst.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/// A* for uniform costs and four directions, which searches from the goal to the start. A step toward the start keeps
/// the estimated path length and any other step adds 2 to it, so two stacks replace the priority queue.
final class OrthogonalPathSearch {
    /// The order in which a route prefers equal steps, which is that of [DistanceField#downhill].
    private static final Direction[] STEP_ORDER = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};

    private final BitGrid floor;
    private final int stride;

    /// The sum of [#goalCost] and each cell's distance from the goal, with a border of one cell.
    private final long[] costs;

    /// Decreases by the cell count for each search, so that the costs of earlier searches count as unreached and never
    /// need clearing.
    private long goalCost;

    /// The packed cells with the lowest estimate. The estimate of the cells in [#nextStack] is higher by 2.
    private int[] currentStack = new int[64];

    private int[] nextStack = new int[64];
    private int currentSize;
    private int nextSize;

    OrthogonalPathSearch(BitGrid floor) {
        this.floor = floor;
        stride = floor.getWidth() + 2;
        costs = new long[stride * (floor.getHeight() + 2)];
    }

    Optional<Route> findRoute(Cell from, Cell to) {
        long unreachedCost = goalCost;
        goalCost -= costs.length;
        costs[getIndex(to.x(), to.y())] = goalCost;
        currentStack[0] = PackedCell.of(to.x(), to.y());
        currentSize = 1;
        nextSize = 0;
        int startIndex = getIndex(from.x(), from.y());
        while (costs[startIndex] >= unreachedCost) {
            if (currentSize == 0 && !swapStacks()) {
                return Optional.empty();
            }
            expandCell(currentStack[--currentSize], from.x(), from.y());
        }
        return Optional.of(buildRoute(startIndex));
    }

    private boolean swapStacks() {
        int[] emptyStack = currentStack;
        currentStack = nextStack;
        currentSize = nextSize;
        nextStack = emptyStack;
        nextSize = 0;
        return currentSize > 0;
    }

    /// Relaxes the neighbours of the packed `cell`. A cell that is on both stacks relaxes nothing the second time.
    private void expandCell(int cell, int startX, int startY) {
        if (Math.max(currentSize, nextSize) + STEP_ORDER.length > currentStack.length) {
            currentStack = Arrays.copyOf(currentStack, 2 * currentStack.length);
            nextStack = Arrays.copyOf(nextStack, currentStack.length);
        }
        int x = PackedCell.getX(cell);
        int y = PackedCell.getY(cell);
        long nextCost = costs[getIndex(x, y)] + 1;
        relaxCell(x, y - 1, nextCost, startY < y);
        relaxCell(x - 1, y, nextCost, startX < x);
        relaxCell(x + 1, y, nextCost, startX > x);
        relaxCell(x, y + 1, nextCost, startY > y);
    }

    private void relaxCell(int x, int y, long cost, boolean isTowardStart) {
        if (cost < costs[getIndex(x, y)] && floor.isOpen(x, y)) {
            costs[getIndex(x, y)] = cost;
            if (isTowardStart) {
                currentStack[currentSize++] = PackedCell.of(x, y);
            } else {
                nextStack[nextSize++] = PackedCell.of(x, y);
            }
        }
    }

    private Route buildRoute(int startIndex) {
        int length = (int) (costs[startIndex] - goalCost);
        List<Direction> steps = new ArrayList<>(length);
        for (int index = startIndex; steps.size() < length; ) {
            for (Direction direction : STEP_ORDER) {
                int nextIndex = index + direction.dy() * stride + direction.dx();
                if (costs[nextIndex] < costs[index]) {
                    steps.add(direction);
                    index = nextIndex;
                    break;
                }
            }
        }
        return new Route(steps, length);
    }

    private int getIndex(int x, int y) {
        return (y + 1) * stride + x + 1;
    }
}
