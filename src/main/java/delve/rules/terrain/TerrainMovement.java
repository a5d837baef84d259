package delve.rules.terrain;

import delve.rules.GameEvent;
import delve.rules.MonsterState;
import delve.rules.RuleContext;
import delve.rules.Trait;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.physics.Body;
import karst.physics.Walker;

/// Applies terrain speed and water currents to the steps of the miner, monsters and pushed objects.
public final class TerrainMovement {
    private static final int DRIFT_INTERVAL_TICKS = 32;
    private static final int DRIFT_STEP_TICKS = 8;

    private TerrainMovement() {}

    /// Starts a step of `walker` in `direction` that takes `baseStepTicks` ticks on floor without terrain. Returns
    /// false if the walker is immobilized or the step is blocked.
    public static boolean tryStep(RuleContext context, Entity walker, Direction direction, int baseStepTicks) {
        Tick tick = context.tick;
        Cell startCell = context.walkers.tileOf(walker);
        if (tick.has(walker, Immobilized.class) || !context.isStepFree(startCell, direction)) {
            return false;
        }
        Cell targetCell = startCell.getNeighbour(direction);
        int durationPercent = Trait.SURE_FOOTED.isPresentOn(tick, walker)
                ? 100
                : TerrainProperties.getTraversal(tick, targetCell).pacePercent();
        double flowAlignment = durationPercent == 100
                ? 0
                : TerrainProperties.getFlowDirection(tick, targetCell).vector().dot(direction.vector());
        if (durationPercent > 100 && walker.equals(context.miner)) {
            boolean isWet = TerrainProperties.findComponent(tick, targetCell, TerrainProperties.Wet.class)
                    .isPresent();
            context.sendEvent(isWet ? GameEvent.Kind.SPLASH : GameEvent.Kind.SQUELCH, Position.centreOf(targetCell));
        }
        return context.walkers.step(
                walker, direction, (int) (baseStepTicks * durationPercent * (1 - flowAlignment / 2) / 100));
    }

    /// Moves every standing walker one tile along the current under it, except sure-footed entities and attacking
    /// monsters.
    public static void applyCurrents(Tick tick) {
        if (tick.number() % DRIFT_INTERVAL_TICKS == 0) {
            RuleContext context = new RuleContext(tick);
            tick.query(Walker.class, Body.class).forEach(entity -> {
                Walker walker = tick.get(entity, Walker.class);
                Direction flowDirection = TerrainProperties.getFlowDirection(tick, walker.tile());
                if (flowDirection != Direction.NONE
                        && walker.isStanding()
                        && !Trait.SURE_FOOTED.isPresentOn(tick, entity)
                        && !(tick.has(entity, MonsterState.class)
                                && tick.get(entity, MonsterState.class).attackRange() > 0)) {
                    context.walkers.step(entity, flowDirection, DRIFT_STEP_TICKS);
                }
            });
        }
    }
}
