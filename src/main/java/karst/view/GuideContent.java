package karst.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import karst.ecs.WorldView;
import karst.input.Action;

/// Holds the content that view plugins have registered through [Guide], for the engine's screens to read.
public final class GuideContent {
    final Map<Action, BiConsumer<WorldView, Hud>> pages = new LinkedHashMap<>();
    Function<WorldView, String> summaryProvider = _ -> "";
    Function<WorldView, List<Guide.Sight>> sightProvider = _ -> List.of();
    Predicate<WorldView> busyCondition = _ -> false;

    GuideContent() {}

    /// Returns the end screen's statistics text for `world`.
    public String getSummary(WorldView world) {
        return summaryProvider.apply(world);
    }

    /// Returns the inspectable entries in `world`.
    public List<Guide.Sight> getSights(WorldView world) {
        return sightProvider.apply(world);
    }

    /// Returns the page renderer of the first of `actions` that has one.
    public Optional<BiConsumer<WorldView, Hud>> findPage(List<Action> actions) {
        return actions.stream().filter(pages::containsKey).findFirst().map(pages::get);
    }

    /// Returns whether the condition given to [Guide#busyWhile] holds in `world`.
    public boolean isBusy(WorldView world) {
        return busyCondition.test(world);
    }
}
