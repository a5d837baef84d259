package karst.dungeon;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import karst.cave.CaveOptions;
import karst.cave.Fill;
import karst.cave.Rule;
import karst.cave.SmoothingStage;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.level.Exit;

/// The parameters from which a level is generated: the contents of `levels/depth-N.json`, or of another recipe file
/// that an exit names.
/// @param generator the generator of the layout, before the overrides of a run
/// @param texturePrefix the prefix of the floor and wall texture names
/// @param doors the rule for the doorways of the layout
/// @param exits the exit targets, keyed by `down`, `up` or the name of a map edge
/// @param endless whether the stairs lead to another level from this recipe, at every depth
public record Recipe(
        String name,
        GeneratorSelection generator,
        String texturePrefix,
        List<TerrainPatch> terrainPatches,
        List<VaultRule> vaults,
        List<SpawnRule> spawns,
        DoorRule doors,
        Map<String, Json> exits,
        boolean endless)
        implements LevelSource {

    static final String DOWN_EXIT_KEY = "down";

    private static final int MAX_STAGE_COUNT = 100;
    private static final List<String> ALLOWED_KEYS = List.of(
            "name",
            "generator",
            "cave",
            "stages",
            "tiles",
            "terrain",
            "vaults",
            "spawns",
            "doors",
            "exits",
            "endless",
            SpawnRule.AVOID_ENTRANCE_ROOM_KEY);

    /// A rule that applies the terrain `name` where the cellular automaton with the options `automaton` produces rock.
    /// @param noise the noise that replaces the automaton, in which case only the fill of `automaton` is used
    public record TerrainPatch(String name, CaveOptions automaton, Optional<TerrainNoise> noise, Json source) {}

    /// Returns the number of consecutive depths, starting at 1, that have a recipe file in `content`.
    public static int countDepths(Content content) {
        List<String> names = content.listBaseNames("levels", ".json");
        int depthCount = 0;
        while (names.contains("depth-" + (depthCount + 1))) {
            depthCount++;
        }
        return depthCount;
    }

    /// Loads the recipe for `depth` from `content`. A depth beyond the last recipe uses that recipe.
    /// @param generators the generators that the recipe may name
    /// @throws karst.files.BadInput if the file is missing or invalid
    public static Recipe loadForDepth(int depth, Content content, Generators generators) {
        ContentPath path =
                new ContentPath(content, LevelIds.ofDepth(Math.clamp(depth, 1, Math.max(1, countDepths(content)))));
        return parseJson(path.readFile().parseJson(), path, generators);
    }

    /// Parses the recipe in `json`, which was read from `path` and may name one of `generators`.
    /// @throws karst.files.BadInput with one line for each error
    static Recipe parseJson(Json json, ContentPath path, Generators generators) {
        ErrorCollector errors = new ErrorCollector();
        Recipe recipe = parseJson(json, path, generators, errors);
        errors.throwIfAny();
        return recipe;
    }

    /// Parses the valid parts of `json`, and adds an error to `errors` for each invalid part.
    static Recipe parseJson(Json json, ContentPath path, Generators generators, ErrorCollector errors) {
        errors.runCollecting(() -> json.requireKnownKeys(ALLOWED_KEYS));
        String name = errors.tryCompute(
                        () -> NameMatcher.normalizeToNfc(json.getMember("name").asString()))
                .orElse("");
        GeneratorSelection generator = new RecipeGeneratorParser(path, generators, errors)
                .parseGenerator(
                        json, errors.tryCompute(() -> parseStages(json, errors)).orElse(List.of()));
        Map<String, Json> exits = new TreeMap<>();
        errors.runCollecting(() -> json.findMember("exits")
                .ifPresent(exitsJson -> exits.putAll(exitsJson
                        .requireKnownKeys(
                                Stream.concat(Stream.of(DOWN_EXIT_KEY, "up"), Exit.EDGES_BY_NAME.keySet().stream())
                                        .toList())
                        .asObject())));
        boolean avoidsEntranceRoom = errors.tryCompute(() -> json.getBoolean(SpawnRule.AVOID_ENTRANCE_ROOM_KEY, false))
                .orElse(false);
        return new Recipe(
                name,
                generator,
                errors.tryCompute(() -> json.getString("tiles", "").strip()).orElse(""),
                RecipeEntries.parseSection(
                        json,
                        "terrain",
                        errors,
                        (key, entry) -> new TerrainPatch(
                                key.toLowerCase(Locale.ROOT),
                                parseCaveOptions(entry, List.of("fill", "passes", "rule", "noise"), errors),
                                TerrainNoise.parseJson(entry, errors),
                                entry)),
                RecipeEntries.parseSection(json, "vaults", errors, VaultRule::parseJson),
                RecipeEntries.parseSection(
                        json, "spawns", errors, (key, entry) -> SpawnRule.parseJson(key, entry, avoidsEntranceRoom)),
                json.findMember("doors")
                        .flatMap(doors -> errors.tryCompute(() -> DoorRule.parseJson(doors)))
                        .orElse(DoorRule.DEFAULT),
                exits,
                errors.tryCompute(() -> parseEndless(json, path)).orElse(false));
    }

    boolean hasDownStairs() {
        return !exits.containsKey(DOWN_EXIT_KEY) || !exits.get(DOWN_EXIT_KEY).isKeyword("null");
    }

    private static boolean parseEndless(Json recipe, ContentPath path) {
        if (!recipe.getBoolean("endless", false)) {
            return false;
        }
        RecipeEntries.requireExclusiveKeys(recipe, "endless", "exits");
        OptionalInt depth = LevelIds.parseDepth(path.name());
        // A run file's copy of the recipe was valid when it was stored, and stays so when the game gains depths.
        if (depth.isEmpty() || (!path.content().hasBundle() && depth.getAsInt() < countDepths(path.content()))) {
            throw recipe.getMember("endless")
                    .createError("is only allowed in the last of the recipes levels/depth-N.json. Move it there.");
        }
        return true;
    }

    private static List<SmoothingStage> parseStages(Json recipe, ErrorCollector errors) {
        if (recipe.getList("stages").size() > MAX_STAGE_COUNT) {
            throw recipe.getMember("stages")
                    .createError("has " + recipe.getList("stages").size() + " entries, but the maximum is "
                            + MAX_STAGE_COUNT + ". Remove some stages.");
        }
        return recipe.getList("stages").stream()
                .map(stage -> parseCaveOptions(stage, List.of("rule", "passes"), errors))
                .map(options -> new SmoothingStage(options.rule(), options.passes()))
                .toList();
    }

    private static CaveOptions parseCaveOptions(Json json, List<String> allowedKeys, ErrorCollector errors) {
        errors.runCollecting(() -> json.requireKnownKeys(allowedKeys));
        CaveOptions defaults = CaveOptions.DEFAULT;
        return !json.isObject()
                ? defaults
                : new CaveOptions(
                        json.findMember("fill")
                                .flatMap(fill -> errors.tryCompute(() -> fill.parseWith(Fill::parse)))
                                .orElse(defaults.fill()),
                        json.findMember("passes")
                                .flatMap(passes -> errors.tryCompute(() -> passes.asInt(0, CaveOptions.MAX_PASSES)))
                                .orElse(defaults.passes()),
                        defaults.size(),
                        json.findMember("rule")
                                .flatMap(rule -> errors.tryCompute(() -> rule.parseWith(Rule::parse)))
                                .orElse(defaults.rule()));
    }
}
