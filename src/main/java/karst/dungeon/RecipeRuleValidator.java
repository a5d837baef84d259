package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;

/// Validates the references and pool weights of a recipe's spawn and vault rules.
final class RecipeRuleValidator {
    private final Dungeon dungeon;
    private final ErrorCollector errors;
    private final ReferenceValidator referenceValidator;
    private final Recipe recipe;
    private final ContentPath path;

    /// The first depth at which the recipe is used.
    private final int minDepth;

    /// Creates a validator for the `recipe` at `path` that adds the errors that it finds to `errors`.
    RecipeRuleValidator(
            Dungeon dungeon,
            ErrorCollector errors,
            ReferenceValidator referenceValidator,
            Recipe recipe,
            ContentPath path) {
        this.dungeon = dungeon;
        this.errors = errors;
        this.referenceValidator = referenceValidator;
        this.recipe = recipe;
        this.path = path;
        minDepth = LevelIds.parseDepth(path.name()).orElse(1);
    }

    void validateSpawns() {
        for (SpawnRule rule : recipe.spawns()) {
            validateChoice(rule.choice(), List.of(rule.count()));
        }
    }

    /// Validates every vault that the recipe can draw, and passes each map to `mapValidator`. Reading all of them also
    /// adds them to the level's copy in a run file.
    void validateVaults(Consumer<LevelDefinition> mapValidator) {
        for (VaultRule rule : recipe.vaults()) {
            validateWeights(rule.pool(), List.of(rule.count()));
            // The entries of a pool share the random cells that they inherit, and only some may use each placeholder.
            Map<List<RandomCellRule>, List<VaultMap>> mapsByRandomCells = new LinkedHashMap<>();
            rule.pool()
                    .streamValues()
                    .forEach(choice -> errors.runCollecting(() -> {
                        LevelDefinition definition = dungeon.sourceCache.getVault(choice, path);
                        mapValidator.accept(definition);
                        mapsByRandomCells
                                .computeIfAbsent(choice.randomCells(), _ -> new ArrayList<>())
                                .add(VaultMap.of(definition));
                    }));
            mapsByRandomCells.forEach(
                    (randomCells, maps) -> validateRandomCells(randomCells, maps, List.of(rule.count())));
        }
    }

    /// Validates `choice`, which is used at the depths where every curve of `usage` is positive.
    private void validateChoice(SpawnChoice choice, List<DepthCurve> usage) {
        switch (choice) {
            case SpawnChoice.SinglePrefab(String name, Json source) -> referenceValidator.validatePrefab(name, source);
            case SpawnChoice.PoolDraw(WeightedPool<SpawnChoice> pool) -> {
                validateWeights(pool, usage);
                pool.entries().forEach(entry -> validateChoice(entry.value(), appendCurve(usage, entry.weight())));
            }
            case SpawnChoice.Group(List<SpawnChoice.GroupMember> members) ->
                members.forEach(member -> validateChoice(member.choice(), appendCurve(usage, member.count())));
        }
    }

    private void validateRandomCells(List<RandomCellRule> rules, List<VaultMap> maps, List<DepthCurve> usage) {
        Set<RandomCellRule.CellContent> placeholders = new LinkedHashSet<>();
        for (RandomCellRule rule : rules) {
            errors.runCollecting(() -> {
                RandomCellRule.CellContent placeholder = rule.placeholder().resolveContent(dungeon.getLegend());
                if (!placeholders.add(placeholder)) {
                    throw rule.placeholder()
                            .source()
                            .createError("denotes the same cells as another key of \"randomCells\". Remove one.");
                }
                if (maps.stream().noneMatch(map -> map.hasContent(placeholder))) {
                    throw rule.placeholder()
                            .source()
                            .createError("does not occur in the vault. Add it to the map, or remove this key.");
                }
            });
            validateWeights(rule.pool(), usage);
            rule.pool().streamValues().forEach(name -> errors.runCollecting(() -> validateReplacement(name)));
        }
    }

    private void validateReplacement(RandomCellRule.ContentName name) {
        RandomCellRule.CellContent content = name.resolveContent(dungeon.getLegend());
        if (content.isPrefab()) {
            referenceValidator.validatePrefab(content.prefabName(), name.source());
            return;
        }
        if (name.source().isObject()) {
            name.source().requireKnownKeys(List.of(WeightedPool.WEIGHT_KEY));
        }
        dungeon.getLegend()
                .findGroundsUsedIn(List.of(String.valueOf(content.symbol())))
                .forEach(referenceValidator::validateTerrain);
    }

    private static List<DepthCurve> appendCurve(List<DepthCurve> curves, DepthCurve curve) {
        return Stream.concat(curves.stream(), Stream.of(curve)).toList();
    }

    private void validateWeights(WeightedPool<?> pool, List<DepthCurve> usage) {
        errors.runCollecting(
                () -> pool.requirePositiveWeight(minDepth, recipe.endless() ? Integer.MAX_VALUE : minDepth, usage));
    }
}
