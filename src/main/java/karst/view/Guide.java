package karst.view;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.ecs.WorldView;
import karst.input.Action;
import karst.input.Bindings;
import karst.input.Key;
import karst.level.Position;

/// Registers the optional content that a game supplies to the engine's screens.
public final class Guide {
    /// An entry that the player can inspect from the pause menu, with its `name`, its description `text` and its
    /// `position` in the world.
    public record Sight(String name, String text, Position position) {}

    final GuideContent content = new GuideContent();

    private Bindings bindings;
    private boolean gamepadInUse;

    Guide(Bindings bindings) {
        this.bindings = bindings;
    }

    /// Sets the `provider` of the statistics text on the screen that ends a run.
    public Guide summary(Function<WorldView, String> provider) {
        content.summaryProvider = provider;
        return this;
    }

    /// Sets the `provider` of the entries of Look around in the pause menu.
    public Guide sights(Function<WorldView, List<Sight>> provider) {
        content.sightProvider = provider;
        return this;
    }

    /// Adds a page that the keys of `action` open. `renderer` draws it over the frame, and the simulation pauses while
    /// it is open.
    public Guide page(Action action, BiConsumer<WorldView, Hud> renderer) {
        content.pages.put(action, renderer);
        return this;
    }

    /// Sets the `condition` under which the simulation keeps running with no key held in `--turns` mode.
    public Guide busyWhile(Predicate<WorldView> condition) {
        content.busyCondition = condition;
        return this;
    }

    /// Returns the label of the first key bound to `action`, preferring the device that was used last, or "no key" if
    /// there is none.
    public String keyOf(Action action) {
        List<Key> keys = bindings.getKeys(action);
        return Stream.concat(keys.stream().filter(key -> key.isGamepad() == gamepadInUse), keys.stream())
                .findFirst()
                .map(Key::toString)
                .orElse("no key");
    }

    void setActiveBindings(Bindings activeBindings, boolean usesGamepad) {
        bindings = activeBindings;
        gamepadInUse = usesGamepad;
    }
}
