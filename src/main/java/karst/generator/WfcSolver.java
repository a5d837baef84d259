package karst.generator;

import java.util.function.Consumer;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Dice;

/// Fills a grid with overlapping patterns, one block at a time. Each block gets a bounded number of attempts, so time
/// is linear in the area, and only one block's domains are in memory.
///
/// A contradiction is repaired locally, in up to three stages. The last rows of the block are collapsed again. Then the
/// block is solved again together with a margin of its finished neighbours. Finally, it is solved in small
/// parts, and a part that cannot match its neighbours gets a seam of cells that are exempt from the patterns.
final class WfcSolver {
    /// The output of the solver.
    ///
    /// @param floor the grid whose open cells are floor
    /// @param exemptCells the cells that were exempted. Every square of `floor` without such a cell is a pattern
    record Solution(BitGrid floor, BitGrid exemptCells) {}

    private static final int BLOCK_SIDE = 32;

    /// The number of cells beyond a block's patterns to which constraints propagate, so that later blocks can be
    /// solved.
    private static final int LOOKAHEAD_CELLS = 4;

    private static final int MAX_BACKTRACK_COUNT = 12;
    private static final int MIN_FAST_PROPAGATED_SIZE = 4;
    private static final int REPAIR_PROPAGATED_SIZE = 32;
    private static final int REPAIR_MARGIN = 4;
    private static final int REPAIR_BLOCK_SIDE = 8;
    private static final int TRIAL_SIDE = 16;
    private static final int TRIAL_COUNT = 8;

    private final int overlap;
    private final boolean hasRockBorder;
    private final WfcWave fastWave;
    private final WfcWave repairWave;
    private final Dice random;
    private final BitGrid floor;
    private final BitGrid exemptCells;

    /// The cells that are solved and not exempt.
    private final BitGrid fixedCells;

    private WfcSolver(WfcPatterns patterns, Size size, long key) {
        overlap = patterns.getSide() - 1;
        hasRockBorder = patterns.hasRockBorder();
        fastWave = new WfcWave(patterns, Math.max(MIN_FAST_PROPAGATED_SIZE, 1 << (overlap - 1)));
        repairWave = new WfcWave(patterns, REPAIR_PROPAGATED_SIZE);
        random = new Dice(key);
        floor = new BitGrid(size.width(), size.height());
        exemptCells = floor.copy();
        fixedCells = floor.copy();
    }

    /// Returns a grid of `size` cells made of `patterns`, which depends only on the arguments.
    static Solution solve(WfcPatterns patterns, Size size, long key) {
        WfcSolver solver = new WfcSolver(patterns, size, key);
        splitArea(new Room(0, 0, size.width(), size.height()), BLOCK_SIDE, solver::solveBlock);
        return new Solution(solver.floor, solver.exemptCells);
    }

    /// Returns whether a bounded search finds a tiling of the smallest level with `patterns`.
    static boolean canTile(WfcPatterns patterns) {
        WfcSolver solver = new WfcSolver(patterns, new Size(TRIAL_SIDE, TRIAL_SIDE), 0);
        Room area = new Room(0, 0, TRIAL_SIDE, TRIAL_SIDE);
        for (int trial = 0; trial < TRIAL_COUNT; trial++) {
            if (solver.trySolveInIsolation(trial == 0 ? solver.fastWave : solver.repairWave, area)) {
                return true;
            }
        }
        return false;
    }

    /// Divides `area` evenly into parts of at most `maxSide` cells per side, and passes them to `action` in row-major
    /// order.
    private static void splitArea(Room area, int maxSide, Consumer<Room> action) {
        int rowCount = Math.ceilDiv(area.height(), maxSide);
        int columnCount = Math.ceilDiv(area.width(), maxSide);
        for (int row = 0; row < rowCount; row++) {
            int top = area.height() * row / rowCount;
            int bottom = area.height() * (row + 1) / rowCount;
            for (int column = 0; column < columnCount; column++) {
                int left = area.width() * column / columnCount;
                int right = area.width() * (column + 1) / columnCount;
                action.accept(new Room(area.x() + left, area.y() + top, right - left, bottom - top));
            }
        }
    }

    private void solveBlock(Room block) {
        if (!trySolveArea(fastWave, block)
                && !trySolveArea(fastWave, expandArea(block, REPAIR_MARGIN, 0))
                && !trySolveArea(repairWave, expandArea(block, 2 * REPAIR_MARGIN, 0))) {
            splitArea(block, REPAIR_BLOCK_SIDE, this::repairBlock);
        }
    }

    private void repairBlock(Room block) {
        if (trySolveArea(repairWave, block)) {
            return;
        }
        Room surroundings = expandArea(block, overlap, overlap);
        for (int y = surroundings.y(); y < surroundings.y() + surroundings.height(); y++) {
            for (int x = surroundings.x(); x < surroundings.x() + surroundings.width(); x++) {
                if (fixedCells.isOpen(x, y) || block.containsCell(new Cell(x, y))) {
                    fixedCells.setOpen(x, y, false);
                    exemptCells.setOpen(x, y, true);
                }
            }
        }
        // If this also fails, the block remains rock and exempt.
        trySolveInIsolation(repairWave, block);
    }

    /// Solves and stores `area` without regard to the cells around it, and returns whether that succeeded.
    private boolean trySolveInIsolation(WfcWave wave, Room area) {
        wave.resetDomains(getWindow(area));
        return tryCollapseArea(wave, area);
    }

    /// Solves and stores `area` so that it matches the fixed cells around it, and returns whether that succeeded.
    private boolean trySolveArea(WfcWave wave, Room area) {
        Room window = getWindow(area);
        wave.resetDomains(window);
        for (int y = window.y(); y < window.y() + window.height(); y++) {
            boolean crossesArea = y >= area.y() && y < area.y() + area.height();
            for (int x = window.x(); x < window.x() + window.width(); x++) {
                if (crossesArea && x == area.x()) {
                    x += area.width() - 1;
                } else if (fixedCells.isOpen(x, y) && !wave.tryAssignCell(x, y, floor.isOpen(x, y))) {
                    return false;
                }
            }
        }
        if (hasRockBorder) {
            assignBorder(wave, window);
        }
        return tryCollapseArea(wave, area);
    }

    /// Makes the grid's border in `window` rock wherever the patterns allow it, so that sealing the level does not cut
    /// through shapes.
    private void assignBorder(WfcWave wave, Room window) {
        for (int y = window.y(); y < window.y() + window.height(); y++) {
            int xStep = y == 0 || y == floor.getHeight() - 1 ? 1 : floor.getWidth() - 1;
            for (int x = Math.ceilDiv(window.x(), xStep) * xStep; x < window.x() + window.width(); x += xStep) {
                wave.tryAssignCell(x, y, false);
            }
        }
    }

    /// Collapses `area` in row-major order, stores it if that succeeds, and returns whether it did. Each contradiction
    /// undoes one more row than the previous one, until a new row is completed.
    private boolean tryCollapseArea(WfcWave wave, Room area) {
        int[] rowCheckpoints = new int[area.height()];
        int backtrackCount = 0;
        int backtrackRowCount = 0;
        int failedRow = 0;
        for (int row = 0; row < area.height(); ) {
            rowCheckpoints[row] = wave.getCheckpoint();
            if (tryCollapseRow(wave, area, area.y() + row)) {
                row++;
            } else if (++backtrackCount > MAX_BACKTRACK_COUNT) {
                return false;
            } else {
                backtrackRowCount = row > failedRow ? 1 : backtrackRowCount + 1;
                failedRow = Math.max(failedRow, row);
                row = Math.max(0, row - backtrackRowCount);
                wave.restoreCheckpoint(rowCheckpoints[row]);
            }
        }
        storeArea(wave, area);
        return true;
    }

    private boolean tryCollapseRow(WfcWave wave, Room area, int y) {
        for (int x = area.x(); x < area.x() + area.width(); x++) {
            if (!wave.tryCollapseCell(x, y, random)) {
                return false;
            }
        }
        return true;
    }

    private void storeArea(WfcWave wave, Room area) {
        int right = area.x() + area.width();
        for (int y = area.y(); y < area.y() + area.height(); y++) {
            fixedCells.setRunOpen(area.x(), right, y, true);
            exemptCells.setRunOpen(area.x(), right, y, false);
            for (int x = area.x(); x < right; x++) {
                floor.setOpen(x, y, wave.isFloor(x, y));
            }
        }
    }

    /// Returns the cells whose domains are needed to solve `area`.
    private Room getWindow(Room area) {
        return expandArea(area, overlap, overlap + LOOKAHEAD_CELLS);
    }

    /// Returns `area` with `leadingMargin` more cells at the left and top, and `trailingMargin` more at the right and
    /// bottom, clipped to the grid.
    private Room expandArea(Room area, int leadingMargin, int trailingMargin) {
        int left = Math.max(0, area.x() - leadingMargin);
        int top = Math.max(0, area.y() - leadingMargin);
        int right = Math.min(floor.getWidth(), area.x() + area.width() + trailingMargin);
        int bottom = Math.min(floor.getHeight(), area.y() + area.height() + trailingMargin);
        return new Room(left, top, right - left, bottom - top);
    }
}
