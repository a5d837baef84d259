package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;

/// An entry of a recipe's `vaults`.
/// @param key the entry's key, which also selects its RNG stream
/// @param count the number of draws from `pool`
/// @param unique whether each entry of `pool` is drawn at most once in a level
record VaultRule(String key, WeightedPool<Choice> pool, DepthCurve count, boolean unique) {
    private static final int MAX_COUNT = 100;
    private static final int MAX_RANDOM_SYMBOL_COUNT = 100;
    private static final List<String> KEYS = List.of("total", "pool", "unique", "rotate", "mirror", "randomCells");
    private static final List<String> POOL_ENTRY_KEYS =
            List.of(WeightedPool.WEIGHT_KEY, "rotate", "mirror", "randomCells");

    /// The map `file` and its permitted variations.
    /// @param source the JSON node that names the file
    record Choice(String file, boolean rotates, boolean mirrors, List<RandomCellRule> randomCells, Json source) {}

    /// Parses the rule `json`. Its `key` is the path of a map, or only a label if it has a `pool`.
    /// @throws BadInput if `json` is invalid
    static VaultRule parseJson(String key, Json json) {
        Choice choice = parseChoice(key, json, KEYS, new Choice(key, false, false, List.of(), json));
        Json options = json.isObject() ? json : Json.ofMembers();
        return new VaultRule(
                key,
                options.findMember("pool")
                        .map(pool -> WeightedPool.parseJson(
                                pool, (file, entry) -> parseChoice(file, entry, POOL_ENTRY_KEYS, choice)))
                        .orElse(WeightedPool.ofSingleValue(choice, json)),
                (json.isObject() ? json.findMember("total") : Optional.of(json))
                        .map(count -> DepthCurve.parseCount(count, MAX_COUNT))
                        .orElse(DepthCurve.ONE),
                options.getBoolean("unique", false));
    }

    /// Returns the vaults of one level at `depth`.
    List<Choice> rollChoices(int depth, Dice rng) {
        List<Choice> choices = new ArrayList<>();
        for (int remaining = count.rollValue(depth, rng); remaining > 0; remaining--) {
            pool.pickValue(
                            depth,
                            rng,
                            choice -> !unique || choices.stream().noneMatch(drawn -> drawn.file.equals(choice.file)))
                    .ifPresent(choices::add);
        }
        return choices;
    }

    private static Choice parseChoice(String file, Json json, List<String> allowedKeys, Choice defaults) {
        Json options = json.isObject() ? json.requireKnownKeys(allowedKeys) : Json.ofMembers();
        return new Choice(
                file,
                options.getBoolean("rotate", defaults.rotates),
                options.getBoolean("mirror", defaults.mirrors),
                options.findMember("randomCells")
                        .map(cells ->
                                RecipeEntries.parseNonEmpty(cells, MAX_RANDOM_SYMBOL_COUNT, RandomCellRule::parseJson))
                        .orElse(defaults.randomCells),
                json.withValue(file));
    }
}
