package karst.dungeon;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.level.Ground;

/// Validates level files and everything that they reference, so that invalid content fails at start-up and not in the
/// middle of a run.
public final class LevelValidator {
    private final Dungeon dungeon;
    private final ErrorCollector errors;
    private final ReferenceValidator referenceValidator;

    private LevelValidator(Dungeon dungeon, ErrorCollector errors) {
        this.dungeon = dungeon;
        this.errors = errors;
        referenceValidator = new ReferenceValidator(dungeon, errors);
    }

    /// Validates the level `firstLevelId` of `dungeon` and every level that is reachable from it.
    /// @param errors receives the validation errors
    /// @return the dependencies of each level that could be read, in breadth-first order
    public static List<LevelDependencies> validateReachableLevels(
            Dungeon dungeon, String firstLevelId, ErrorCollector errors) {
        LevelValidator validator = new LevelValidator(dungeon, errors);
        List<LevelDependencies> results = new ArrayList<>();
        Set<String> visitedIds = new TreeSet<>(List.of(firstLevelId));
        for (Queue<String> pendingIds = new ArrayDeque<>(visitedIds); !pendingIds.isEmpty(); ) {
            String levelId = pendingIds.remove();
            errors.tryCompute(() -> validator.validateLevel(levelId)).ifPresent(dependencies -> {
                results.add(dependencies);
                dependencies.targetLevelIds().stream().filter(visitedIds::add).forEach(pendingIds::add);
            });
        }
        return results;
    }

    /// Validates `source`, which was read from `path`, but not the levels to which it leads.
    /// @throws karst.files.BadInput with one line for each error
    static void requireValidLevel(Dungeon dungeon, LevelSource source, ContentPath path) {
        ErrorCollector errors = new ErrorCollector();
        new LevelValidator(dungeon, errors).validateSource(source, path);
        errors.throwIfAny();
    }

    private LevelDependencies validateLevel(String levelId) {
        ContentPath path = new ContentPath(dungeon.content, levelId);
        return validateSource(dungeon.sourceCache.getSource(path, errors), path);
    }

    private LevelDependencies validateSource(LevelSource source, ContentPath path) {
        return switch (source) {
            case Recipe recipe -> validateRecipe(recipe, path);
            case LevelDefinition definition -> validateMap(definition);
        };
    }

    private LevelDependencies validateRecipe(Recipe recipe, ContentPath path) {
        RecipeRuleValidator ruleValidator = new RecipeRuleValidator(dungeon, errors, referenceValidator, recipe, path);
        ruleValidator.validateSpawns();
        List<Ground> grounds = new ArrayList<>();
        for (Recipe.TerrainPatch patch : recipe.terrainPatches()) {
            errors.runCollecting(() -> grounds.add(dungeon.getLegend().requireGround(patch.name(), patch.source())));
        }
        errors.runCollecting(() -> recipe.doors().findDoor(dungeon.getLegend()).ifPresent(grounds::add));
        ruleValidator.validateVaults(this::validateMap);
        List<String> targetLevelIds = new ArrayList<>();
        recipe.exits().values().stream()
                .filter(target -> !target.isKeyword("null"))
                .forEach(target ->
                        errors.runCollecting(() -> targetLevelIds.add(LevelIds.resolveExitTarget(path, target))));
        LevelIds.parseDepth(path.name()).stream()
                .filter(depth -> depth < dungeon.depthCount)
                .forEach(depth -> targetLevelIds.add(LevelIds.ofDepth(depth + 1)));
        grounds.forEach(referenceValidator::validateTerrain);
        return new LevelDependencies(
                recipe.texturePrefix(), "", grounds, targetLevelIds, Optional.of(recipe.generator()));
    }

    private LevelDependencies validateMap(LevelDefinition definition) {
        definition.level().grounds().forEach(referenceValidator::validateTerrain);
        for (Placement placement : definition.placements()) {
            referenceValidator.validatePrefab(placement.prefabName(), placement.overrides());
        }
        return LevelDependencies.of(definition.level());
    }
}
