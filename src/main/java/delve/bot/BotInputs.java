package delve.bot;

import java.util.ArrayList;
import java.util.List;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;

/// Creates the inputs of the bots, which use only the actions that are available to a human player.
final class BotInputs {
    private BotInputs() {}

    static Input holdDirection(Direction direction) {
        return new Input(Action.toward(direction), List.of());
    }

    static Input pressAction(Action action, Direction aimDirection) {
        List<Action> heldActions = new ArrayList<>(Action.getAimActions(aimDirection));
        heldActions.add(action);
        return new Input(heldActions, List.of(action));
    }
}
