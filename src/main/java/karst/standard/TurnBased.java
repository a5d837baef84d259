package karst.standard;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.app.App;
import karst.app.Now;
import karst.app.Paused;
import karst.app.Phase;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.app.TurnSchedulerState;
import karst.dungeon.LevelLocation;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.physics.Physics;
import karst.physics.Walker;

/// Converts key presses into turns. Ticks continue between turns, so that steps and animations complete.
///
/// A key press stays in the input queue until the previous turn has settled, and random streams are keyed by the turn.
/// The same seed and keys therefore give the same game at any typing speed.
public final class TurnBased {
    /// The interval at which a held movement key repeats. Steps of this duration join into continuous movement.
    public static final int REPEAT_TICKS = 8;

    /// The delay before the first repeat. It is longer than a key tap, so that one tap is one turn.
    private static final int REPEAT_DELAY_TICKS = 2 * REPEAT_TICKS;

    /// The maximum number of ticks after a turn for which events delay the next turn.
    private static final int EVENT_TIMEOUT_TICKS = 2 * REPEAT_TICKS;

    /// The maximum number of ticks after a turn for which moving walkers delay the next turn.
    private static final int MOVEMENT_TIMEOUT_TICKS = 120;

    /// The saved resource that holds the `tick` of the most recent key press.
    record LastPress(long tick) {}

    private TurnBased() {}

    /// Returns a plugin that calls `turnHandler` in [Phase#DECIDE] on each tick in which actions are pressed, with an
    /// input that holds only those actions. A held direction auto-repeats. Other actions never repeat.
    public static Consumer<App> plugin(BiConsumer<Tick, Input> turnHandler) {
        return app -> app.saved(new LastPress(0))
                .add(TurnSchedulerState::plugin)
                .deferPressesWhile((world, _) -> isTurnInProgress(world))
                .system(Phase.DECIDE, tick -> {
                    List<Action> actions = pollTurnActions(tick);
                    if (!actions.isEmpty() && !tick.resource(RunStatus.class).isOver()) {
                        Input turnInput = new Input(actions, actions);
                        if (tick.resource(TurnSchedulerState.class).enabled()) {
                            tick.beginTurn(turnInput);
                        }
                        turnHandler.accept(tick, turnInput);
                    }
                });
    }

    private static List<Action> pollTurnActions(Tick tick) {
        Input input = tick.input();
        if (!input.pressed().isEmpty()) {
            tick.setResource(new LastPress(tick.number()));
            return input.pressed();
        }
        return input.direction() != Direction.NONE && isRepeatDue(tick) ? Action.toward(input.direction()) : List.of();
    }

    private static boolean isRepeatDue(Tick tick) {
        long heldTicks = tick.number() - tick.resource(LastPress.class).tick();
        TurnSchedulerState turns = tick.resource(TurnSchedulerState.class);
        return heldTicks >= REPEAT_DELAY_TICKS
                && (turns.enabled()
                        ? tick.number() - turns.turnTick() >= REPEAT_TICKS && !isTurnInProgress(tick)
                        : heldTicks % REPEAT_TICKS == 0);
    }

    /// Returns whether a step, an event or a level transition of the latest turn is incomplete. The timeouts keep a
    /// game playable if it moves walkers or sends events independently of turns.
    private static boolean isTurnInProgress(WorldView world) {
        long tickNumber = world.resource(Now.class).tick();
        if (world.hasResource(LevelLocation.class)) {
            LevelLocation location = world.resource(LevelLocation.class);
            // The entities of a new level are spawned at the end of the tick of arrival.
            if (location.hasPendingExit() || location.arrivalTick() == tickNumber) {
                return true;
            }
        }
        long ticksSinceTurn = tickNumber
                - Math.max(
                        world.resource(TurnSchedulerState.class).turnTick(),
                        world.resource(LastPress.class).tick());
        return (ticksSinceTurn < EVENT_TIMEOUT_TICKS && world.hasEvents())
                || (ticksSinceTurn < MOVEMENT_TIMEOUT_TICKS && isAnyWalkerMoving(world));
    }

    private static boolean isAnyWalkerMoving(WorldView world) {
        if (world.hasResource(Physics.class)) {
            for (Entity entity : world.query(Walker.class).without(Paused.class)) {
                if (!world.get(entity, Walker.class).isStanding()) {
                    return true;
                }
            }
        }
        return false;
    }
}
