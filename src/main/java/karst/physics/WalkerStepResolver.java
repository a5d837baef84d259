package karst.physics;

import java.util.HashMap;
import java.util.Map;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.Cell;
import karst.level.Footing;
import karst.level.Position;
import karst.math.Vec2;
import org.jspecify.annotations.Nullable;

/// Updates the state of each walker from the result of the sweep.
final class WalkerStepResolver {
    /// The speed, in tiles per second, below which a slide ends.
    private static final double MIN_SLIDE_SPEED = 2;

    private static final double SETTLING_SPEED = 5;

    /// The number of ticks without progress after which a step is cancelled.
    private static final int BLOCKED_STEP_TIMEOUT_TICKS = 6;

    private final Tick tick;
    private final Store<Walker> walkerStore;
    private final Walkers walkers;

    /// The actual displacement of each walker that a collision slowed in this tick.
    private final Map<Entity, Vec2> blockedDisplacements = new HashMap<>();

    WalkerStepResolver(Tick tick) {
        this.tick = tick;
        walkerStore = tick.store(Walker.class);
        walkers = new Walkers(tick);
    }

    void recordBlockedMove(Entity entity, Vec2 displacement) {
        blockedDisplacements.put(entity, displacement);
    }

    void updateWalker(Entity entity) {
        Walker walker = walkerStore.get(entity);
        if (walker.gait() == Walker.Gait.SLIDING) {
            updateSlide(entity);
        } else if (walker.isStepping()) {
            Vec2 displacement = blockedDisplacements.isEmpty() ? null : blockedDisplacements.get(entity);
            if (displacement != null) {
                continueBlockedStep(entity, walker, displacement);
            } else if (walker.stalls() > 0) {
                continueBlockedStep(entity, walker, walker.stride());
            } else if (walker.ticksLeft() > 1) {
                walkerStore.replace(
                        entity, new Walker(walker.tile(), walker.gait(), walker.stride(), walker.ticksLeft() - 1, 0));
            } else {
                walkerStore.replace(entity, Walker.ofTile(walker.tile()));
                tick.set(entity, Position.centreOf(walker.tile()));
            }
        }
    }

    /// Ends the slide of `entity` if it is slow. Otherwise its tile claim follows it, so that the claim approximates
    /// its position.
    private void updateSlide(Entity entity) {
        Cell currentCell = tick.get(entity, Position.class).cell();
        if (tick.get(entity, Body.class).velocity().length() < MIN_SLIDE_SPEED) {
            startSettling(entity, null);
        } else if (!currentCell.equals(walkers.tileOf(entity))
                && tick.resource(Footing.class).walkable().isOpen(currentCell)
                && walkers.getOccupant(currentCell).equals(Entity.NONE)) {
            walkers.setWalker(entity, new Walker(currentCell, Walker.Gait.SLIDING, Vec2.ZERO, 0, 0));
        }
    }

    /// Continues a blocked step until it times out, and then redirects `entity` to another free tile. If that move also
    /// times out, the walker stops at its current position.
    private void continueBlockedStep(Entity entity, Walker walker, Vec2 displacement) {
        double strideLength = walker.stride().length();
        int stalledTicks =
                displacement.dot(walker.stride()) > strideLength * strideLength / 100 ? 0 : walker.stalls() + 1;
        if (stalledTicks <= BLOCKED_STEP_TIMEOUT_TICKS && strideLength > 0) {
            Vec2 remainingDisplacement = Walker.getDisplacementTo(walker.tile(), tick.get(entity, Position.class));
            int tickCount = (int) Math.max(1, Math.ceil(remainingDisplacement.length() / strideLength));
            walkerStore.replace(
                    entity,
                    new Walker(
                            walker.tile(),
                            walker.gait(),
                            remainingDisplacement.withLength(strideLength),
                            tickCount,
                            stalledTicks));
        } else if (walker.gait() == Walker.Gait.STEPPING) {
            startSettling(entity, walker.tile());
        } else {
            walkerStore.replace(entity, Walker.ofTile(walker.tile()));
        }
    }

    private void startSettling(Entity entity, @Nullable Cell excludedTile) {
        Position position = tick.get(entity, Position.class);
        Cell tile = walkers.findNearestFreeTile(entity, excludedTile);
        int tickCount = (int) Math.max(
                1,
                Math.ceil(Walker.getDisplacementTo(tile, position).length() / SETTLING_SPEED / tick.getDeltaSeconds()));
        walkers.setWalker(entity, Walker.createStep(tile, Walker.Gait.SETTLING, position, tickCount));
    }
}
