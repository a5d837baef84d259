package karst.view;

import java.util.HashMap;
import java.util.Map;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.Now;
import karst.ecs.Entity;
import karst.ecs.WorldView;

/// Holds the state that a view accumulates over recent ticks and shares with its frames.
final class TickHistory {
    private record ActiveState(Entity entity, EntityState state) {}

    final PositionInterpolator interpolator = new PositionInterpolator();
    final Effects effects = new Effects();

    /// The entity that has moved to the next level. The view of that level draws it instead.
    Entity departedEntity = Entity.NONE;

    /// Maps each active entity state to the tick on which it was entered.
    private Map<ActiveState, Long> stateStartTicks = Map.of();

    private long lastTick = -1;

    /// The tick at which animation time stands still, or -1 while it runs.
    private long pausedTick = -1;

    void observeTick(WorldView world) {
        long currentTick = world.resource(Now.class).tick();
        // A state that is active at the first observation counts as older than any animation.
        long startTick = lastTick < 0 ? currentTick - View.MEMORY_TICKS : currentTick;
        Map<ActiveState, Long> nextStartTicks = new HashMap<>();
        world.queryAll(EntityStates.class).forEach(entity -> {
            for (EntityState state : EntityStates.of(world, entity).all()) {
                ActiveState activeState = new ActiveState(entity, state);
                nextStartTicks.put(activeState, stateStartTicks.getOrDefault(activeState, startTick));
            }
        });
        stateStartTicks = nextStartTicks;
        lastTick = currentTick;
        interpolator.observeTick(world);
        effects.beginTick(world);
    }

    void setAnimationPaused(boolean paused) {
        if (paused != (pausedTick >= 0)) {
            pausedTick = paused ? lastTick : -1;
        }
    }

    long getTicksInState(Entity entity, EntityState state) {
        long tick = pausedTick < 0 ? lastTick : pausedTick;
        return tick - stateStartTicks.getOrDefault(new ActiveState(entity, state), tick);
    }

    /// Returns the time in ticks at `tickFraction` between the last two ticks.
    double getTime(double tickFraction) {
        return pausedTick >= 0 ? (double) pausedTick : Math.max(0, (double) lastTick - 1 + tickFraction);
    }
}
