package karst.physics;

import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.Cell;
import karst.level.Position;
import karst.math.Vec2;

/// A component for an entity that moves from tile to tile. Use [Walkers] to start a step.
/// @param tile the tile that the walker occupies or has claimed, which no other walker can enter
/// @param stride the displacement in each tick of a step except the last
/// @param ticksLeft the number of ticks remaining in the step
/// @param stalls the number of consecutive ticks in which the step made no progress
public record Walker(Cell tile, Gait gait, Vec2 stride, int ticksLeft, int stalls) {
    /// The movement state of a walker.
    public enum Gait {
        /// The walker is at rest and ready for a step.
        STANDING,
        /// The walker moves to the adjacent tile that it has claimed.
        STEPPING,
        /// The walker moves as a dynamic [Body] until it is slow.
        SLIDING,
        /// The walker moves to the centre of a free tile after a slide or a cancelled step.
        SETTLING
    }

    /// A stride is a multiple of 1 / 4096 tile. Such values add without rounding error, so a recording can predict
    /// positions.
    private static final double STRIDE_UNITS_PER_TILE = 1 << 12;

    /// Returns a walker that stands on `tile`.
    public static Walker ofTile(Cell tile) {
        return new Walker(tile, Gait.STANDING, Vec2.ZERO, 0, 0);
    }

    /// Returns whether this walker is at rest and ready for a step.
    public boolean isStanding() {
        return gait == Gait.STANDING;
    }

    /// Returns whether `entity` is a walker that is not sliding. Forces and collisions do not push such a walker.
    static boolean isKinematic(Store<Walker> walkers, Entity entity) {
        return walkers.has(entity) && walkers.get(entity).gait != Gait.SLIDING;
    }

    boolean isStepping() {
        return gait == Gait.STEPPING || gait == Gait.SETTLING;
    }

    static Walker createStep(Cell tile, Gait gait, Position from, int tickCount) {
        Vec2 strideUnits = getDisplacementTo(tile, from).times(STRIDE_UNITS_PER_TILE / tickCount);
        return new Walker(
                tile,
                gait,
                new Vec2(
                        (long) strideUnits.x() / STRIDE_UNITS_PER_TILE, (long) strideUnits.y() / STRIDE_UNITS_PER_TILE),
                tickCount,
                0);
    }

    /// Returns the displacement to request at the position `from`. A stalled walker uses its full stride length on each
    /// axis, which aligns it with a gap.
    Vec2 computeNextDisplacement(Position from) {
        Vec2 remainingDisplacement = getDisplacementTo(tile, from);
        if (stalls > 0) {
            double strideLength = stride.length();
            return new Vec2(
                    Math.clamp(remainingDisplacement.x(), -strideLength, strideLength),
                    Math.clamp(remainingDisplacement.y(), -strideLength, strideLength));
        }
        return ticksLeft > 1 ? stride : remainingDisplacement;
    }

    static Vec2 getDisplacementTo(Cell tile, Position from) {
        return Position.centreOf(tile).vector().minus(from.vector());
    }
}
