package karst.internal.tools.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import karst.dungeon.Dungeon;
import karst.dungeon.Legend;
import karst.files.BadInput;
import karst.files.NameMatcher;
import karst.generator.CaveGenerator;
import karst.generator.GeneratorSettings;
import karst.generator.LevelLayout;
import karst.level.Ground;
import karst.math.Seed;
import org.jspecify.annotations.Nullable;

/// Tests whether the level of a seed satisfies the conditions of `find`. A level is furnished only if a condition needs
/// its contents and its layout satisfies all other conditions. Once the conditions are added, any thread may test
/// seeds.
public final class LevelFilter implements Predicate<Seed> {
    private static final String PREFAB_PREFIX = "count.";
    private static final String TERRAIN_PREFIX = "terrain.";
    private static final String FURNISHED_FLOOR_SHARE = "furnished.floorShare";
    private static final String FURNISHED_CARVED = "furnished.carved";
    private static final String FURNISHED_PATH_LENGTH = "furnished.pathLength";

    /// The assumed cost of furnishing, or of another generator, relative to a cave's layout.
    private static final int SLOW_TEST_FACTOR = 32;

    private final GeneratorSettings settings;
    private final int depth;
    private final Supplier<Dungeon> dungeonLoader;
    private final List<Predicate<LevelLayout>> layoutConditions = new ArrayList<>();
    private final List<Predicate<FurnishedLevel>> contentConditions = new ArrayList<>();
    private @Nullable Dungeon dungeon;

    /// Creates a filter without conditions for the levels that `settings` generate at `depth`.
    ///
    /// @param dungeonLoader loads the game's levels. It is called at most once, for the first condition on
    ///     contents.
    public LevelFilter(GeneratorSettings settings, int depth, Supplier<Dungeon> dungeonLoader) {
        this.settings = settings;
        this.depth = depth;
        this.dungeonLoader = dungeonLoader;
    }

    /// Adds the condition in `text`, such as `pathLength>=150` or `count.rat>=3`, and returns this filter.
    ///
    /// @throws BadInput if the syntax is invalid, or if the metric, prefab or terrain is unknown
    public LevelFilter addCondition(String text) {
        Comparison comparison = Comparison.parse(text);
        for (LayoutMetric metric : LayoutMetric.values()) {
            if (isSameName(metric.key, comparison.metricName())) {
                layoutConditions.add(layout -> comparison.isSatisfiedBy(metric.measureLayout(layout)));
                return this;
            }
        }
        ToDoubleFunction<FurnishedLevel> metric = parseContentMetric(comparison.metricName());
        getDungeon();
        contentConditions.add(level -> comparison.isSatisfiedBy(metric.applyAsDouble(level)));
        return this;
    }

    @Override
    public boolean test(Seed seed) {
        LevelLayout layout = settings.generateLayout(seed, depth);
        for (Predicate<LevelLayout> condition : layoutConditions) {
            if (!condition.test(layout)) {
                return false;
            }
        }
        if (dungeon == null) {
            return true;
        }
        FurnishedLevel level = new FurnishedLevel(dungeon.furnishLayout(layout, seed, depth), layout, dungeon);
        return contentConditions.stream().allMatch(condition -> condition.test(level));
    }

    /// Returns a rough measure of the time that one test takes, in units of one cell of a cave's layout.
    long estimateCost() {
        boolean isCaveLayout = dungeon == null && settings.generator() instanceof CaveGenerator;
        return (long) settings.size().width() * settings.size().height() * (isCaveLayout ? 1 : SLOW_TEST_FACTOR);
    }

    private Dungeon getDungeon() {
        dungeon = dungeon == null ? dungeonLoader.get() : dungeon;
        return dungeon;
    }

    private ToDoubleFunction<FurnishedLevel> parseContentMetric(String name) {
        if (hasPrefix(name, PREFAB_PREFIX)) {
            String prefabName =
                    requirePrefabName(name.substring(PREFAB_PREFIX.length()).strip());
            return level -> level.countInstances(prefabName);
        } else if (hasPrefix(name, TERRAIN_PREFIX)) {
            Ground ground =
                    requireGround(name.substring(TERRAIN_PREFIX.length()).strip());
            return level -> level.countCells(ground);
        } else if (isSameName(name, FURNISHED_FLOOR_SHARE)) {
            return level -> level.measureLevel().floorShare();
        } else if (isSameName(name, FURNISHED_CARVED)) {
            return level -> level.measureLevel().carvedCellCount();
        } else if (isSameName(name, FURNISHED_PATH_LENGTH)) {
            return level -> level.measureLevel().pathLength().orElse(0);
        }
        throw new BadInput(BadInput.quote(name) + " is not a metric. "
                + NameMatcher.formatSuggestion(
                        name,
                        Stream.concat(
                                        Stream.of(LayoutMetric.values()).map(metric -> metric.key),
                                        Stream.of(
                                                PREFAB_PREFIX + "PREFAB",
                                                TERRAIN_PREFIX + "NAME",
                                                FURNISHED_FLOOR_SHARE,
                                                FURNISHED_CARVED,
                                                FURNISHED_PATH_LENGTH))
                                .toList()));
    }

    private String requirePrefabName(String name) {
        Legend legend = getDungeon().getLegend();
        return legend.getPrefabNames().stream()
                .filter(name::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> new BadInput(BadInput.quote(name) + " is not a prefab. "
                        + (legend.findGround(name).isPresent()
                                ? "Use " + TERRAIN_PREFIX + name + " to count the cells of that terrain."
                                : NameMatcher.formatSuggestion(name, legend.getPrefabNames()))));
    }

    private Ground requireGround(String name) {
        Legend legend = getDungeon().getLegend();
        return legend.findGround(name)
                .orElseThrow(() -> new BadInput(BadInput.quote(name) + " is not a terrain. "
                        + (legend.getPrefabNames().stream().anyMatch(name::equalsIgnoreCase)
                                ? "Use " + PREFAB_PREFIX + name + " to count the instances of that prefab."
                                : NameMatcher.formatSuggestion(
                                        name,
                                        legend.getGrounds().stream()
                                                .map(Ground::name)
                                                .toList()))));
    }

    private static boolean hasPrefix(String name, String prefix) {
        return name.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    private static boolean isSameName(String first, String second) {
        return NameMatcher.normalizeIdentifier(first).equals(NameMatcher.normalizeIdentifier(second));
    }
}
