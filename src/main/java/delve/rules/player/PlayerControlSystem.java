package delve.rules.player;

import delve.rules.AutoExplore;
import delve.rules.GameEvent;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.PlayerVictory;
import delve.rules.RuleContext;
import delve.rules.Rules;
import delve.rules.terrain.GateSystem;
import delve.rules.terrain.TerrainMovement;
import java.util.List;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Input;
import karst.physics.Walker;

/// Converts the player's input into the miner's steps and swings.
public final class PlayerControlSystem {
    private static final int PUSH_STEP_TICKS = 14;

    private final RuleContext context;
    private final Tick tick;
    private final BitGrid walkable;
    private final Cell minerCell;

    private PlayerControlSystem(Tick tick) {
        this.tick = tick;
        context = new RuleContext(tick);
        walkable = context.getWalkable();
        minerCell = context.getMinerCell();
    }

    /// Applies this tick's input to the miner, unless the miner has died or won.
    public static void updateMiner(Tick tick) {
        for (Entity entity : tick.query(Miner.class).without(PlayerDeath.class).without(PlayerVictory.class)) {
            AutoExploreSystem.handleInput(tick, entity);
            boolean isDashing = Dash.updateDash(tick, entity);
            Miner miner = tick.get(entity, Miner.class);
            miner = tick.input().wasPressed(Rules.DASH) && isDashing ? miner : queueAction(miner, tick.input());
            boolean canAct = !isDashing
                    && tick.get(entity, Walker.class).isStanding()
                    && miner.swingTicks() <= Miner.RECOVERY_TICKS;
            tick.set(entity, canAct ? new PlayerControlSystem(tick).performAction(miner) : miner);
        }
    }

    /// Returns `miner` with the swing timer advanced and any new press in `input` queued. A new press replaces the
    /// queued action.
    private static Miner queueAction(Miner miner, Input input) {
        int swingTicks = Math.max(0, miner.swingTicks() - 1);
        if (input.wasPressed(Rules.SWING)) {
            return new Miner(miner.facing(), input.aim(), true, swingTicks);
        }
        return input.wasMovementPressed()
                ? new Miner(miner.facing(), input.direction(), false, swingTicks)
                : new Miner(miner.facing(), miner.queuedStep(), miner.queuedSwing(), swingTicks);
    }

    private Miner performAction(Miner miner) {
        boolean isSwingRequested = miner.queuedSwing() || (tick.input().isHeld(Rules.SWING) && miner.swingTicks() == 0);
        Direction aimDirection =
                miner.queuedSwing() ? miner.queuedStep() : tick.input().aim();
        if (isSwingRequested && aimDirection != Direction.NONE) {
            return miner.swingTicks() == 0 ? swingPick(aimDirection) : miner;
        }
        Direction requestedDirection = miner.queuedStep() != Direction.NONE
                ? miner.queuedStep()
                : tick.input().direction();
        if (tick.has(context.miner, AutoExplore.class)) {
            requestedDirection = AutoExploreSystem.chooseNextStep(context);
        }
        if (isSwingRequested) {
            return miner.swingTicks() == 0
                    ? swingPick(requestedDirection == Direction.NONE ? miner.facing() : requestedDirection)
                    : miner;
        }
        if (requestedDirection == Direction.NONE) {
            return miner;
        }
        Direction direction = resolveStepDirection(requestedDirection, miner.facing());
        if (direction != Direction.NONE && !context.isStepFree(minerCell, direction)) {
            return bumpOccupant(miner, direction);
        }
        boolean hasMoved = TerrainMovement.tryStep(context, context.miner, direction, Miner.STEP_TICKS);
        // A sidestep is the first half of moving around an obstacle, so the requested step is queued after it.
        boolean isSidestep = hasMoved && direction != requestedDirection && !requestedDirection.isDiagonal();
        Direction facing = direction == Direction.NONE || isSidestep ? requestedDirection : direction;
        return new Miner(facing, isSidestep ? requestedDirection : Direction.NONE, false, miner.swingTicks());
    }

    /// Adjusts `requestedDirection` for uneven walls: a blocked diagonal step slides along the wall, and a blocked
    /// orthogonal step goes around a one-tile obstacle.
    private Direction resolveStepDirection(Direction requestedDirection, Direction facing) {
        if (walkable.canStep(minerCell, requestedDirection)) {
            return requestedDirection;
        }
        int rotation = requestedDirection.isDiagonal() ? 1 : 2;
        int firstRotation = facing == requestedDirection.rotateClockwise(rotation) ? rotation : -rotation;
        for (Direction sideDirection : List.of(
                requestedDirection.rotateClockwise(firstRotation),
                requestedDirection.rotateClockwise(-firstRotation))) {
            if (walkable.canStep(minerCell, sideDirection)
                    && (requestedDirection.isDiagonal()
                            || walkable.canStep(minerCell.getNeighbour(sideDirection), requestedDirection))) {
                return sideDirection;
            }
        }
        return Direction.NONE;
    }

    /// Handles a step into an occupied tile: it tries to unlock a gate, pushes an object that has room to move, and
    /// swings at anything else that has health.
    private Miner bumpOccupant(Miner miner, Direction direction) {
        Entity occupant = context.getOccupant(minerCell.getNeighbour(direction));
        Miner stopped = new Miner(direction, Direction.NONE, false, miner.swingTicks());
        if (tick.has(occupant, GateSystem.Gate.class)) {
            GateSystem.tryUnlockGate(context, occupant);
        }
        if (!tick.has(occupant, Health.class)) {
            return stopped;
        }
        if (tick.has(occupant, Walker.class)
                && !tick.has(occupant, MonsterState.class)
                && TerrainMovement.tryStep(context, occupant, direction, PUSH_STEP_TICKS)) {
            TerrainMovement.tryStep(context, context.miner, direction, PUSH_STEP_TICKS);
            context.sendEvent(GameEvent.Kind.PUSH, occupant);
            return stopped;
        }
        return miner.swingTicks() == 0 ? swingPick(direction) : miner;
    }

    private Miner swingPick(Direction aimDirection) {
        PickAttack.executeSwing(context, aimDirection);
        return new Miner(aimDirection, Direction.NONE, false, Miner.SWING_TICKS);
    }
}
