package karst.input;

import java.util.List;
import karst.grid.Direction;

/// The player's input for one tick.
///
/// @param held the actions that are down, with the most recently pressed last; a press and release between two ticks
///     counts as held for one tick
/// @param pressed the actions that were pressed since the previous tick
public record Input(List<Action> held, List<Action> pressed) {
    /// The input with no held or pressed actions.
    public static final Input NONE = new Input(List.of(), List.of());

    /// Stores immutable copies of `held` and `pressed`.
    public Input {
        held = List.copyOf(held);
        pressed = List.copyOf(pressed);
    }

    /// Returns whether `action` is down, which is true from the tick of the press until the release.
    public boolean isHeld(Action action) {
        return held.contains(action);
    }

    /// Returns whether `action` was pressed since the previous tick, which is true for one tick per press.
    public boolean wasPressed(Action action) {
        return pressed.contains(action);
    }

    /// Returns the direction of the held movement actions. Of two opposite actions, the one pressed later takes
    /// precedence.
    public Direction direction() {
        return computeDirection(held);
    }

    /// Returns whether a movement action was pressed since the previous tick.
    public boolean wasMovementPressed() {
        return computeDirection(pressed) != Direction.NONE;
    }

    /// Returns the aim direction from the right stick, or from the mouse while a bound button is down. It requires
    /// [Bindings#aim].
    public Direction aim() {
        return computeDirection(held, Action.AIM_UP, Action.AIM_DOWN, Action.AIM_LEFT, Action.AIM_RIGHT);
    }

    private static Direction computeDirection(List<Action> actions) {
        return computeDirection(actions, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT);
    }

    private static Direction computeDirection(List<Action> actions, Action up, Action down, Action left, Action right) {
        return Direction.of(
                actions.indexOf(right) - actions.indexOf(left), actions.indexOf(down) - actions.indexOf(up));
    }
}
