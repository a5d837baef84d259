package karst.input;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// A many-to-many mapping between keys and actions.
public final class Bindings {
    private final Map<Action, List<Key>> keysByAction = new LinkedHashMap<>();

    /// The keys that still have their default movement actions.
    private final Set<Key> defaultKeys = new LinkedHashSet<>();

    /// Returns bindings for the movement actions: the arrow keys, the numpad with NumLock on or off, the WASD positions
    /// on QWERTY and AZERTY layouts, and the D-pad and left stick of a gamepad. They are defaults, which [#bind]
    /// replaces key by key.
    public static Bindings createMovementBindings() {
        Bindings bindings = new Bindings()
                .bind(
                        Action.UP,
                        "Up",
                        "W",
                        "Pad Up",
                        "Pad Stick Up",
                        "Z",
                        "Numpad Up",
                        "Numpad 8",
                        "Numpad 7",
                        "Numpad 9",
                        "Home",
                        "Page Up")
                .bind(
                        Action.DOWN,
                        "Down",
                        "S",
                        "Pad Down",
                        "Pad Stick Down",
                        "Numpad Down",
                        "Numpad 2",
                        "Numpad 1",
                        "Numpad 3",
                        "End",
                        "Page Down")
                .bind(
                        Action.LEFT,
                        "Left",
                        "A",
                        "Pad Left",
                        "Pad Stick Left",
                        "Q",
                        "Numpad Left",
                        "Numpad 4",
                        "Numpad 7",
                        "Numpad 1",
                        "Home",
                        "End")
                .bind(
                        Action.RIGHT,
                        "Right",
                        "D",
                        "Pad Right",
                        "Pad Stick Right",
                        "Numpad Right",
                        "Numpad 6",
                        "Numpad 9",
                        "Numpad 3",
                        "Page Up",
                        "Page Down");
        bindings.keysByAction.values().forEach(bindings.defaultKeys::addAll);
        return bindings;
    }

    /// Binds the [keys][Key] with `keyLabels` to `action`, in addition to its existing keys, and returns this object.
    /// A key loses the movement actions that it had by default.
    ///
    /// @throws IllegalArgumentException if a label is unknown or reserved
    public Bindings bind(Action action, String... keyLabels) {
        List<Key> keys = Stream.of(keyLabels).map(Key::new).distinct().toList();
        for (Key key : keys) {
            key.findBindingError().ifPresent(error -> {
                throw new IllegalArgumentException("The action \"" + action.name() + "\" " + error);
            });
            if (defaultKeys.remove(key)) {
                keysByAction.replaceAll((_, boundKeys) ->
                        boundKeys.stream().filter(other -> !other.equals(key)).toList());
            }
        }
        keysByAction.merge(
                action,
                keys,
                (existingKeys, addedKeys) -> Stream.concat(existingKeys.stream(), addedKeys.stream())
                        .distinct()
                        .toList());
        return this;
    }

    /// Binds the aim actions to the right stick, enables mouse aim while a bound mouse button is down, and returns this
    /// object.
    public Bindings aim() {
        return bind(Action.AIM_UP, "Pad Aim Up")
                .bind(Action.AIM_DOWN, "Pad Aim Down")
                .bind(Action.AIM_LEFT, "Pad Aim Left")
                .bind(Action.AIM_RIGHT, "Pad Aim Right");
    }

    /// Returns a copy in which each bound action that is in `overrides` has the keys given there.
    public Bindings withOverrides(Map<Action, List<Key>> overrides) {
        Bindings copy = new Bindings();
        keysByAction.forEach((action, keys) -> copy.keysByAction.put(action, overrides.getOrDefault(action, keys)));
        return copy;
    }

    /// Returns the actions in the order in which they were first bound.
    public List<Action> getActions() {
        return List.copyOf(keysByAction.keySet());
    }

    /// Returns the keys bound to `action`, which may be none.
    public List<Key> getKeys(Action action) {
        return keysByAction.getOrDefault(action, List.of());
    }

    /// Returns the actions that a press of `key` triggers, which may be none. They are the actions of the bound label
    /// that it [matches][Key#findMatch] with the highest precedence.
    public List<Action> getActionsForKey(Key key) {
        return key.findMatch(this::isBound).map(this::getBoundActions).orElse(List.of());
    }

    /// Returns whether an action is bound to exactly the label of `key`.
    public boolean isBound(Key key) {
        return !getBoundActions(key).isEmpty();
    }

    private List<Action> getBoundActions(Key key) {
        return keysByAction.keySet().stream()
                .filter(action -> getKeys(action).contains(key))
                .toList();
    }
}
