package karst.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.Predicate;
import karst.grid.Direction;

/// Queues key presses until ticks consume them. Each press is reported exactly once and in order, and a key counts as
/// held only from the tick that receives its press.
public final class InputBuffer {
    /// The maximum number of queued presses. Further presses are discarded, although their keys count as held.
    public static final int MAX_QUEUED_PRESSES = 64;

    /// The maximum number of ticks for which a press is deferred in real time, which bounds the input latency.
    public static final int MAX_DEFERRAL_TICKS = 60;

    /// One press of a key. Instances are compared by identity, because a key can be in the queue several times.
    private static final class Press {
        final List<Action> actions;
        final boolean isAimButton;
        final long tickNumber;

        /// Whether the key of the previous queued press was still down when this key was pressed.
        boolean overlapsPrevious;

        Press(List<Action> actions, boolean isAimButton, long tickNumber) {
            this.actions = actions;
            this.isAimButton = isAimButton;
            this.tickNumber = tickNumber;
        }

        boolean isMovement() {
            return actions.stream().anyMatch(Action::isMovement);
        }
    }

    private final Bindings bindings;
    private final Map<Key, Press> pressesByHeldKey = new LinkedHashMap<>();
    private final Deque<Press> queue = new ArrayDeque<>();
    private long tickNumber;

    /// Creates a buffer that maps keys to actions with `bindings`.
    public InputBuffer(Bindings bindings) {
        this.bindings = bindings;
    }

    /// Records a press of `key`. Auto-repeat events of a held key are ignored.
    public void pressKey(Key key) {
        List<Action> actions = bindings.getActionsForKey(key);
        if (actions.isEmpty() || pressesByHeldKey.containsKey(key)) {
            return;
        }
        Press press = new Press(actions, key.isMouse() && bindings.getActions().contains(Action.AIM_UP), tickNumber);
        press.overlapsPrevious = pressesByHeldKey.containsValue(queue.peekLast());
        pressesByHeldKey.put(key, press);
        if (queue.size() < MAX_QUEUED_PRESSES) {
            queue.add(press);
        }
    }

    /// Records a release of `key`.
    public void releaseKey(Key key) {
        pressesByHeldKey.remove(key);
    }

    /// Returns whether a press is waiting for a tick.
    public boolean hasQueuedPresses() {
        return !queue.isEmpty();
    }

    /// Returns the input for one tick in real time, with no press deferred.
    public Input consumeInput(Direction mouseDirection) {
        return consumeInput(mouseDirection, _ -> false);
    }

    /// Returns the input for one tick in real time. It has the oldest queued press and the presses of the keys that
    /// were held together with it, so that two movement keys give a diagonal.
    ///
    /// @param mouseDirection the aim if a bound mouse button is down or was pressed
    /// @param isDeferred returns whether a press of an action must wait for a later tick; it is ignored while a
    ///     movement key is held, because the press then modifies that movement
    public Input consumeInput(Direction mouseDirection, Predicate<Action> isDeferred) {
        tickNumber++;
        List<Press> presses = new ArrayList<>();
        if (!queue.isEmpty()
                && (tickNumber - queue.getFirst().tickNumber > MAX_DEFERRAL_TICKS
                        || getHeldPresses().stream().anyMatch(Press::isMovement)
                        || queue.getFirst().actions.stream().noneMatch(isDeferred))) {
            do {
                presses.add(queue.remove());
            } while (!queue.isEmpty() && isPartOfChord(queue.getFirst(), presses));
        }
        return createInput(getHeldPresses(), presses, mouseDirection);
    }

    /// Returns the input for one tick of turn-based play. It has at most the oldest queued press. The
    /// direction of a movement press never combines with that of another held key.
    ///
    /// @param mouseDirection the aim if a bound mouse button is down or was pressed
    /// @param isDeferred returns whether a press of an action must wait for a later tick
    public Input consumeTurnInput(Direction mouseDirection, Predicate<Action> isDeferred) {
        tickNumber++;
        List<Press> presses =
                !queue.isEmpty() && queue.getFirst().actions.stream().noneMatch(isDeferred)
                        ? List.of(queue.remove())
                        : List.of();
        // A key that is still down must not repeat ahead of the queued presses.
        boolean ignoresHeldMovement = !queue.isEmpty() || presses.stream().anyMatch(Press::isMovement);
        List<Press> heldPresses = getHeldPresses().stream()
                .filter(press -> !(ignoresHeldMovement && press.isMovement()))
                .toList();
        return createInput(heldPresses, presses, mouseDirection);
    }

    private List<Press> getHeldPresses() {
        return pressesByHeldKey.values().stream()
                .filter(press -> !queue.contains(press))
                .toList();
    }

    /// Returns whether `press` overlapped the last press of `chord` and neither repeats nor reverses one of its
    /// actions.
    private static boolean isPartOfChord(Press press, List<Press> chord) {
        List<Action> actions =
                chord.stream().flatMap(other -> other.actions.stream()).toList();
        Direction direction = new Input(actions, actions).direction();
        List<Action> oppositeActions = Action.toward(Direction.of(-direction.dx(), -direction.dy()));
        return press.overlapsPrevious
                && press.actions.stream()
                        .noneMatch(action -> actions.contains(action) || oppositeActions.contains(action));
    }

    private static Input createInput(List<Press> heldPresses, List<Press> newPresses, Direction mouseDirection) {
        SequencedSet<Action> heldActions = new LinkedHashSet<>();
        heldPresses.forEach(press -> heldActions.addAll(press.actions));
        if (heldPresses.stream().anyMatch(press -> press.isAimButton)
                || newPresses.stream().anyMatch(press -> press.isAimButton)) {
            heldActions.addAll(Action.getAimActions(mouseDirection));
        }
        List<Action> pressedActions =
                newPresses.stream().flatMap(press -> press.actions.stream()).toList();
        pressedActions.forEach(heldActions::addLast);
        return new Input(List.copyOf(heldActions), pressedActions);
    }
}
