package karst.internal.screens;

import java.util.Optional;
import java.util.function.Predicate;
import karst.app.Simulation;
import karst.input.Action;
import karst.input.Bindings;
import karst.input.Input;
import karst.input.InputBuffer;
import karst.input.Key;
import karst.internal.settings.Controls;
import karst.view.ViewRuntime;

/// Converts the player's keys and mouse position into the [Input] of each tick of a run.
final class PlayerInput {
    private final Controls controls;
    private Bindings bindings;
    private InputBuffer buffer;
    private boolean waitingForKey;
    private boolean suspended;
    private int mouseX;
    private int mouseY;

    /// Creates an input source for the game bindings of `controls`. If `waitingForKey` is true, it produces no input
    /// until an action is pressed.
    PlayerInput(Controls controls, boolean waitingForKey) {
        this.controls = controls;
        this.waitingForKey = waitingForKey;
        bindings = controls.getGameBindings();
        buffer = new InputBuffer(bindings);
    }

    Bindings getBindings() {
        return bindings;
    }

    boolean isWaitingForKey() {
        return waitingForKey;
    }

    boolean hasQueuedPresses() {
        return buffer.hasQueuedPresses();
    }

    boolean isSuspended() {
        return suspended;
    }

    /// Records that a menu has taken over the input. The next key press or poll resumes it.
    void suspendInput() {
        suspended = true;
    }

    void pressKey(Key key) {
        resumeIfSuspended();
        buffer.pressKey(key);
    }

    void releaseKey(Key key) {
        buffer.releaseKey(key);
    }

    void setMousePosition(int x, int y) {
        mouseX = x;
        mouseY = y;
    }

    /// Returns the input of the next tick of `simulation`, aimed at the mouse position in `view`, or empty while
    /// waiting for a key.
    Optional<Input> pollInput(ViewRuntime view, Simulation simulation) {
        if (simulation.isTurnBased()) {
            return pollTurnInput(view, simulation::isPressDeferred);
        }
        resumeIfSuspended();
        return filterWhileWaiting(
                buffer.consumeInput(view.getAimDirection(mouseX, mouseY), simulation::isPressDeferred));
    }

    /// Returns the input of the next tick of turn-based play, or empty while waiting for a key. A press stays queued
    /// while `isDeferred` accepts one of its actions.
    Optional<Input> pollTurnInput(ViewRuntime view, Predicate<Action> isDeferred) {
        resumeIfSuspended();
        return filterWhileWaiting(buffer.consumeTurnInput(view.getAimDirection(mouseX, mouseY), isDeferred));
    }

    private Optional<Input> filterWhileWaiting(Input input) {
        // A deferred press also ends the wait, because only ticks can end its deferral.
        waitingForKey &= input.pressed().isEmpty() && !buffer.hasQueuedPresses();
        return waitingForKey ? Optional.empty() : Optional.of(input);
    }

    /// Reloads the bindings after a suspension, because a menu may have changed them.
    private void resumeIfSuspended() {
        if (suspended) {
            suspended = false;
            bindings = controls.getGameBindings();
            buffer = new InputBuffer(bindings);
        }
    }
}
