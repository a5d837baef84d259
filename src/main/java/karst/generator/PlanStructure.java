package karst.generator;

import karst.cave.Cave;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;

/// Protects the rooms, corridors and doorways of a [FloorPlan] from smoothing and pruning. An automaton erases
/// corridors of one cell, which would leave doors that lead nowhere.
final class PlanStructure {
    private PlanStructure() {}

    /// Returns `smoothed` with the structure of `plan` restored, the border sealed, and the small regions filled that
    /// are not part of that structure. `smoothed` is overwritten.
    static BitGrid sealAndPrune(FloorPlan plan, BitGrid smoothed) {
        if (!smoothed.equals(plan.floor())) {
            restoreStructure(plan, smoothed);
        }
        BitGrid pruned = Cave.sealAndPrune(smoothed);
        if (!plan.rooms().isEmpty()) {
            long[] words = pruned.getWords();
            for (int i = 0; i < words.length; i++) {
                words[i] |= smoothed.getWords()[i] & plan.floor().getWords()[i];
            }
        }
        return pruned;
    }

    /// Returns whether `door` is open in `floor` and still has the walls beside it that it has in `plan`.
    static boolean isDoorwayIntact(FloorPlan plan, BitGrid floor, Cell door) {
        int plannedMask = plan.floor().getNeighbourhoodMask(door.x(), door.y());
        int openedMask = floor.getNeighbourhoodMask(door.x(), door.y()) & ~plannedMask;
        int sideMask = Direction.NORTH.getMask()
                | Direction.EAST.getMask()
                | Direction.SOUTH.getMask()
                | Direction.WEST.getMask();
        return floor.isOpen(door) && (openedMask & sideMask) == 0;
    }

    /// If `plan` has rooms, reopens all its floor in `smoothed`. Then restores the cells
    /// around each door.
    private static void restoreStructure(FloorPlan plan, BitGrid smoothed) {
        BitGrid planned = plan.floor();
        if (!plan.rooms().isEmpty()) {
            long[] words = smoothed.getWords();
            for (int i = 0; i < words.length; i++) {
                words[i] |= planned.getWords()[i];
            }
        }
        for (Cell door : plan.doors()) {
            for (int y = Math.max(0, door.y() - 1); y < Math.min(planned.getHeight(), door.y() + 2); y++) {
                for (int x = Math.max(0, door.x() - 1); x < Math.min(planned.getWidth(), door.x() + 2); x++) {
                    smoothed.setOpen(x, y, planned.isOpen(x, y));
                }
            }
        }
    }
}
