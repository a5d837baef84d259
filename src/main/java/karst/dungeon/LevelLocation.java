package karst.dungeon;

import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Exit;
import karst.level.Level;
import karst.math.Vec2;

/// A saved resource that identifies the current level and describes how the traveller entered it.
/// @param levelId the level's file name; an empty string selects the recipe of the run's depth
/// @param arrivalCell the cell whose stairs are disabled until the traveller has stepped off them
/// @param arrivalTick the tick of the arrival, or -1 at the start of a run
/// @param crossedEdge the edge by which the previous level was left, or [Direction#NONE] for stairs
/// @param coordinateOffset the translation from the previous level's coordinates to this level's, if an edge was
///     crossed
/// @param pendingExit the exit that is taken in the next tick, or [Exit#NONE]
public record LevelLocation(
        String levelId,
        Cell arrivalCell,
        long arrivalTick,
        Direction crossedEdge,
        Vec2 coordinateOffset,
        Exit pendingExit) {
    static final LevelLocation INITIAL = new LevelLocation("", Level.NO_CELL, -1, Direction.NONE, Vec2.ZERO, Exit.NONE);

    /// Returns whether the next tick starts on another level.
    public boolean hasPendingExit() {
        return !pendingExit.equals(Exit.NONE);
    }

    LevelLocation withPendingExit(Exit exit) {
        return new LevelLocation(levelId, arrivalCell, arrivalTick, crossedEdge, coordinateOffset, exit);
    }

    LevelLocation withArrivalCell(Cell cell) {
        return new LevelLocation(levelId, cell, arrivalTick, crossedEdge, coordinateOffset, pendingExit);
    }
}
