package karst.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/// Jump point search: A* for uniform costs and eight directions that expands only jump points. These are the cells just
/// past a corner, where a shortest path may turn. Between two jump points, a path runs diagonally first and then
/// orthogonally.
final class JumpPointSearch {
    private static final int NO_PARENT = -1;

    private final BitGrid floor;
    private final BucketQueue queue = new BucketQueue();

    /// The node index of each cell. An entry is valid only if [#cells] maps it back to the cell, so the array never
    /// needs clearing.
    private final int[] nodeIndices;

    private int[] cells = new int[64];
    private int[] parents = new int[64];
    private long[] costs = new long[64];

    /// The orthogonal direction in which each node was reached, as `dx + 2 * dy`, or 0 after it has been expanded.
    private int[] arrivalDirections = new int[64];

    private int nodeCount;
    private int goalX;
    private int goalY;
    private long bestCost;

    JumpPointSearch(BitGrid floor) {
        this.floor = floor;
        nodeIndices = new int[floor.getWidth() * floor.getHeight()];
    }

    Optional<Route> findRoute(Cell from, Cell to) {
        goalX = to.x();
        goalY = to.y();
        nodeCount = 0;
        bestCost = DijkstraSearch.UNREACHED;
        queue.clear();
        relaxNode(from.x(), from.y(), 0, NO_PARENT, 0);
        for (Direction direction : Direction.COMPASS) {
            if (direction.isDiagonal()) {
                jumpDiagonally(0, direction.dx(), direction.dy());
            } else {
                jumpOrthogonally(0, from.x(), from.y(), 0, direction.dx(), direction.dy());
            }
        }
        for (int node; (node = queue.pollCell()) != BucketQueue.EMPTY && queue.getKeyLowerBound() < bestCost; ) {
            if (arrivalDirections[node] != 0) {
                expandNode(node);
            }
        }
        return bestCost == DijkstraSearch.UNREACHED ? Optional.empty() : Optional.of(buildRoute());
    }

    /// Continues from `node` in its arrival direction, and toward each forced neighbour.
    private void expandNode(int node) {
        int x = PackedCell.getX(cells[node]);
        int y = PackedCell.getY(cells[node]);
        int dx = arrivalDirections[node] % 2;
        int dy = arrivalDirections[node] / 2;
        arrivalDirections[node] = 0;
        jumpOrthogonally(node, x, y, costs[node], dx, dy);
        for (int side = -1; side <= 1; side += 2) {
            int sideX = side * dy;
            int sideY = side * dx;
            if (floor.isOpen(x + sideX, y + sideY) && !floor.isOpen(x + sideX - dx, y + sideY - dy)) {
                jumpOrthogonally(node, x, y, costs[node], sideX, sideY);
                jumpDiagonally(node, dx + sideX, dy + sideY);
            }
        }
    }

    private void jumpDiagonally(int parent, int dx, int dy) {
        int x = PackedCell.getX(cells[parent]);
        int y = PackedCell.getY(cells[parent]);
        long cost = costs[parent];
        int stepMask = Direction.of(dx, dy).getMask();
        while ((floor.getStepMask(x, y) & stepMask) != 0) {
            x += dx;
            y += dy;
            cost += Metric.OCTILE.getDiagonalCost();
            if (x == goalX && y == goalY) {
                relaxNode(x, y, cost, parent, 0);
                return;
            }
            jumpOrthogonally(parent, x, y, cost, dx, 0);
            jumpOrthogonally(parent, x, y, cost, 0, dy);
        }
    }

    private void jumpOrthogonally(int parent, int x, int y, long cost, int dx, int dy) {
        int steps = dy == 0 ? scanRow(x, y, dx) : scanColumn(x, y, dy);
        boolean foundJumpPoint = steps > 0;
        int openSteps = foundJumpPoint ? steps : -steps;
        int stepsToGoal = (goalX - x) * dx + (goalY - y) * dy;
        if ((dy == 0 ? y == goalY : x == goalX) && stepsToGoal > 0 && stepsToGoal <= openSteps) {
            relaxNode(goalX, goalY, cost + stepsToGoal * Metric.STEP_COST, parent, 0);
        } else if (foundJumpPoint) {
            relaxNode(x + steps * dx, y + steps * dy, cost + steps * Metric.STEP_COST, parent, dx + 2 * dy);
        }
    }

    /// Returns the number of steps from (`x`, `y`) in the direction `dx` to the next jump point. If rock comes first,
    /// it returns the negated number of open steps. Each iteration scans 63 cells.
    private int scanRow(int x, int y, int dx) {
        for (int scannedCount = 0; ; scannedCount += 63) {
            int startX = dx > 0 ? x + scannedCount : x - scannedCount - 63;
            long row = floor.getWordAt(startX, y);
            long above = floor.getWordAt(startX, y - 1);
            long below = floor.getWordAt(startX, y + 1);
            int stepsToRock;
            int stepsToJumpPoint;
            if (dx > 0) {
                stepsToRock = Long.numberOfTrailingZeros(~row & -2L);
                stepsToJumpPoint = Long.numberOfTrailingZeros((above & ~above << 1) | (below & ~below << 1));
            } else {
                stepsToRock = Long.numberOfLeadingZeros(~row & Long.MAX_VALUE);
                stepsToJumpPoint = Long.numberOfLeadingZeros((above & ~above >>> 1) | (below & ~below >>> 1));
            }
            if (Math.min(stepsToRock, stepsToJumpPoint) < Long.SIZE) {
                return stepsToJumpPoint < stepsToRock
                        ? scannedCount + stepsToJumpPoint
                        : 1 - scannedCount - stepsToRock;
            }
        }
    }

    private int scanColumn(int x, int y, int dy) {
        int previousTriplet = floor.getRowTriplet(x, y);
        for (int steps = 1; ; steps++) {
            int currentTriplet = floor.getRowTriplet(x, y + steps * dy);
            if (((currentTriplet & ~previousTriplet) | (~currentTriplet & 0b010)) != 0) {
                return (currentTriplet & 0b010) == 0 ? 1 - steps : steps;
            }
            previousTriplet = currentTriplet;
        }
    }

    private void relaxNode(int x, int y, long cost, int parent, int arrivalDirection) {
        int cell = PackedCell.of(x, y);
        int node = nodeIndices[y * floor.getWidth() + x];
        if (node >= nodeCount || cells[node] != cell) {
            node = addNode(cell);
            nodeIndices[y * floor.getWidth() + x] = node;
        } else if (cost >= costs[node]) {
            return;
        }
        costs[node] = cost;
        parents[node] = parent;
        arrivalDirections[node] = arrivalDirection;
        if (x == goalX && y == goalY) {
            bestCost = cost;
        } else if (arrivalDirection != 0) {
            queue.addCell(cost + Metric.OCTILE.computeDistance(x - goalX, y - goalY), node);
        }
    }

    private int addNode(int cell) {
        if (nodeCount == cells.length) {
            cells = Arrays.copyOf(cells, 2 * nodeCount);
            parents = Arrays.copyOf(parents, 2 * nodeCount);
            costs = Arrays.copyOf(costs, 2 * nodeCount);
            arrivalDirections = Arrays.copyOf(arrivalDirections, 2 * nodeCount);
        }
        cells[nodeCount] = cell;
        return nodeCount++;
    }

    private Route buildRoute() {
        List<Direction> steps = new ArrayList<>();
        for (int node = nodeIndices[goalY * floor.getWidth() + goalX];
                parents[node] != NO_PARENT;
                node = parents[node]) {
            int dx = PackedCell.getX(cells[node]) - PackedCell.getX(cells[parents[node]]);
            int dy = PackedCell.getY(cells[node]) - PackedCell.getY(cells[parents[node]]);
            int diagonalCount = Math.min(Math.abs(dx), Math.abs(dy));
            Direction orthogonal = Math.abs(dx) > diagonalCount ? Direction.of(dx, 0) : Direction.of(0, dy);
            for (int remaining = Math.max(Math.abs(dx), Math.abs(dy)); remaining > 0; remaining--) {
                steps.add(remaining > diagonalCount ? orthogonal : Direction.of(dx, dy));
            }
        }
        Collections.reverse(steps);
        return new Route(steps, (double) bestCost / Metric.STEP_COST);
    }
}
