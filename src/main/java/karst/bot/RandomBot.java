package karst.bot;

import java.util.ArrayList;
import java.util.List;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.math.Dice;
import karst.math.Seed;

/// Holds random actions for random durations. It works with any game and serves as a fuzzer.
public final class RandomBot implements Bot {
    private static final int MAX_HOLD_TICKS = 40;
    private static final int ACTION_PROBABILITY_PERCENT = 30;

    private final List<Action> actions;
    private final Dice random;
    private List<Action> heldActions = List.of();
    private int remainingHoldTicks;

    /// Creates a bot that uses `actions` in addition to movement. The same `seed` produces the same inputs.
    public RandomBot(Seed seed, List<Action> actions) {
        this.actions = actions;
        random = new Dice(seed.deriveKey("random bot"));
    }

    @Override
    public Input next(WorldView world) {
        List<Action> previouslyHeld = heldActions;
        if (--remainingHoldTicks <= 0) {
            remainingHoldTicks = random.between(1, MAX_HOLD_TICKS);
            heldActions = new ArrayList<>(Action.toward(random.pickElement(List.of(Direction.values()))));
            actions.stream()
                    .filter(_ -> random.rollPercent(ACTION_PROBABILITY_PERCENT))
                    .forEach(heldActions::add);
        }
        return new Input(
                heldActions,
                heldActions.stream()
                        .filter(action -> !previouslyHeld.contains(action))
                        .toList());
    }
}
