package delve.rules.player;

import delve.rules.GameEvent;
import delve.rules.Miner;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import delve.rules.Rules;
import delve.rules.Trait;
import delve.rules.Triggers;
import delve.rules.combat.Combat;
import delve.rules.combat.Damage;
import delve.rules.terrain.Immobilized;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.physics.Walker;

/// A component that holds the miner's most recent dash, which is a sequence of fast steps. A dash interrupts a step or
/// a slide and breaks free of a web.
///
/// @param direction the direction of the dash
/// @param remainingSteps the number of steps still to take
/// @param startTick the tick on which the dash started
public record Dash(Direction direction, int remainingSteps, long startTick) {
    /// The minimum number of ticks between the starts of two dashes.
    public static final int COOLDOWN_TICKS = 60;
    static final Dash NONE = new Dash(Direction.NONE, 0, -COOLDOWN_TICKS);
    /// The number of tiles that an unobstructed dash crosses.
    public static final int STEP_COUNT = 3;
    private static final int STEP_TICKS = 3;
    private static final Damage RAM_DAMAGE = new Damage(Damage.Kind.PICK, 2, "");

    /// Returns the miner's most recent dash in `world`, or a finished dash if there has been none.
    public static Dash of(WorldView world) {
        Entity miner = world.only(Miner.class);
        return world.has(miner, Dash.class) ? world.get(miner, Dash.class) : NONE;
    }

    /// Returns whether the cooldown has elapsed at `currentTick`.
    public boolean isReady(long currentTick) {
        return currentTick - startTick >= COOLDOWN_TICKS;
    }

    /// Starts a dash if the action was pressed, or continues the current one. Returns whether `miner` is dashing.
    static boolean updateDash(Tick tick, Entity miner) {
        Dash dash = of(tick);
        if (tick.input().wasPressed(Rules.DASH) && dash.isReady(tick.number())) {
            Direction heldDirection = tick.input().direction();
            dash = new Dash(
                    heldDirection == Direction.NONE ? Miner.getAimDirection(tick, miner) : heldDirection,
                    STEP_COUNT,
                    tick.number());
            tick.remove(miner, Immobilized.class);
            tick.set(miner, Miner.createIdle(dash.direction));
            PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.DASH, 1);
            new RuleContext(tick).sendEvent(GameEvent.Kind.DASH, miner);
        } else if (dash.remainingSteps == 0 || !tick.get(miner, Walker.class).isStanding()) {
            return dash.remainingSteps > 0;
        }
        tick.set(
                miner,
                new Dash(
                        dash.direction,
                        dash.tryStep(new RuleContext(tick)) ? dash.remainingSteps - 1 : 0,
                        dash.startTick));
        return true;
    }

    private boolean tryStep(RuleContext context) {
        Cell startCell = context.getMinerCell();
        if (context.isStepFree(startCell, direction)) {
            Triggers.fireTriggers(
                    context, context.miner, Triggers.Condition.DASH, Position.centreOf(startCell), direction);
            return context.walkers.step(context.miner, direction, STEP_TICKS);
        }
        if (Trait.RAMS.isPresentOn(context.tick, context.miner)
                && context.getFloor().canStep(startCell, direction)) {
            Combat.applyDamage(
                    context,
                    context.getOccupant(startCell.getNeighbour(direction)),
                    RAM_DAMAGE.withKnockback(direction, 3));
        }
        return false;
    }
}
