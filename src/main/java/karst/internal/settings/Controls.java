package karst.internal.settings;

import java.util.List;
import java.util.stream.Stream;
import karst.input.Action;
import karst.input.Bindings;
import karst.input.Key;

/// The key bindings of the game and of the engine, with the player's overrides applied.
public final class Controls {
    /// The action that opens the pause menu.
    public static final Action PAUSE = new Action("pause menu");
    /// The action that increases the zoom of the view.
    public static final Action ZOOM_IN = new Action("zoom in");
    /// The action that decreases the zoom of the view.
    public static final Action ZOOM_OUT = new Action("zoom out");

    private final Bindings defaultGameBindings;
    private final Bindings defaultEngineBindings = new Bindings();
    private final Settings settings;

    /// Creates controls that apply the overrides in `settings` to `defaultGameBindings` and to the engine's defaults.
    public Controls(Bindings defaultGameBindings, Settings settings) {
        this.defaultGameBindings = defaultGameBindings;
        this.settings = settings;
        bindUnusedKeys(PAUSE, "P", "Pause", "Pad Start");
        bindUnusedKeys(ZOOM_IN, "Plus", "Equals", "Add");
        bindUnusedKeys(ZOOM_OUT, "Minus", "Subtract");
    }

    /// Returns the bound key that a press of `key` [matches][Key#findMatch], or `key` if there is none. Game and engine
    /// bindings are searched together, so that one press never triggers the actions of two labels.
    public Key resolveKey(Key key) {
        return key.findMatch(match ->
                        getGameBindings().isBound(match) || getEngineBindings().isBound(match))
                .orElse(key);
    }

    /// Returns the bindings of the actions that are passed to the game's rules.
    public Bindings getGameBindings() {
        return defaultGameBindings.withOverrides(settings.bindingOverrides);
    }

    /// Returns the bindings of the actions that the engine handles itself: pause and zoom.
    public Bindings getEngineBindings() {
        return defaultEngineBindings.withOverrides(settings.bindingOverrides);
    }

    /// Returns the game's actions followed by the engine's.
    public List<Action> getActions() {
        return Stream.concat(defaultGameBindings.getActions().stream(), defaultEngineBindings.getActions().stream())
                .toList();
    }

    /// Returns the keys that are currently bound to `action`.
    public List<Key> getKeys(Action action) {
        return (defaultEngineBindings.getActions().contains(action) ? getEngineBindings() : getGameBindings())
                .getKeys(action);
    }

    /// Returns the actions other than `action` to which `key` is bound.
    public List<Action> findConflictingActions(Action action, Key key) {
        return getActions().stream()
                .filter(other -> !other.equals(action) && getKeys(other).contains(key))
                .toList();
    }

    /// Binds `key` to `action` as the first of that action's keys.
    public void addBinding(Action action, Key key) {
        settings.bindingOverrides.put(
                action,
                Stream.concat(Stream.of(key), getKeys(action).stream())
                        .distinct()
                        .toList());
    }

    /// Removes `key` from the keys of `action`.
    public void removeBinding(Action action, Key key) {
        settings.bindingOverrides.put(
                action,
                getKeys(action).stream().filter(other -> !other.equals(key)).toList());
    }

    /// Discards all of the player's overrides.
    public void resetToDefaults() {
        settings.bindingOverrides.clear();
    }

    /// Binds `action` to those of `keyLabels` that the game does not use, because game bindings take precedence.
    private void bindUnusedKeys(Action action, String... keyLabels) {
        defaultEngineBindings.bind(
                action,
                Stream.of(keyLabels)
                        .filter(label -> !defaultGameBindings.isBound(new Key(label)))
                        .toArray(String[]::new));
    }
}
