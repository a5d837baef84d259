package delve.rules;

import java.util.stream.Stream;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Direction;

/// A component that identifies the player character and holds its control state. At most one action is queued.
///
/// @param facing the direction that the miner faces
/// @param queuedStep a step that was requested while the miner was busy or, if `queuedSwing` is true, the aim of the
///     swing
/// @param queuedSwing whether a swing is queued
/// @param swingTicks the number of ticks until the pick can swing again
public record Miner(Direction facing, Direction queuedStep, boolean queuedSwing, int swingTicks) {
    /// The minimum number of ticks between two swings.
    public static final int SWING_TICKS = 18;
    /// After a swing, the miner cannot move until `swingTicks` has fallen to this value.
    public static final int RECOVERY_TICKS = 10;

    /// The duration of a step on floor that has no terrain.
    public static final int STEP_TICKS = 8;
    /// The miner's maximum sight radius, in tiles.
    public static final int SIGHT_RADIUS = 12;

    /// Returns a miner that faces in the direction `facing` and has no queued action.
    public static Miner createIdle(Direction facing) {
        return new Miner(facing, Direction.NONE, false, 0);
    }

    /// Returns whether no action is queued and no swing is in progress.
    public boolean isIdle() {
        return queuedStep == Direction.NONE && !queuedSwing && swingTicks == 0;
    }

    /// Returns the aim direction of the input, or else its movement direction, or else the direction that `miner`
    /// faces.
    public static Direction getAimDirection(Tick tick, Entity miner) {
        return Stream.of(tick.input().aim(), tick.input().direction())
                .filter(direction -> direction != Direction.NONE)
                .findFirst()
                .orElse(tick.get(miner, Miner.class).facing());
    }
}
