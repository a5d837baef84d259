package karst.dungeon;

import java.util.Set;
import java.util.TreeSet;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.level.Ground;
import karst.prefab.Appearance;
import karst.prefab.Prefab;
import karst.prefab.Refers;

/// Recursively validates the textures, prefabs and terrain that components reference, and reports each error at its
/// source location.
public final class ReferenceValidator {
    private final Dungeon dungeon;
    private final ErrorCollector errors;
    private final Set<String> visitedNames = new TreeSet<>();

    /// Creates a validator that resolves names in `dungeon` and adds the errors that it finds to `errors`.
    public ReferenceValidator(Dungeon dungeon, ErrorCollector errors) {
        this.dungeon = dungeon;
        this.errors = errors;
    }

    /// Validates the prefab `name` with the overrides in `source`.
    void validatePrefab(String name, Json source) {
        errors.runCollecting(() -> validateComponents(dungeon.prefabs.getPrefab(name, source)));
    }

    void validateTerrain(Ground ground) {
        if (visitedNames.add("terrain " + ground.name())) {
            errors.runCollecting(() -> validateComponents(dungeon.terrain(ground)));
        }
    }

    /// Validates the references in the components of `prefab`, recursively.
    public void validateComponents(Prefab prefab) {
        for (Prefab.ComponentEntry component : prefab.components().values()) {
            if (component.value() instanceof Appearance appearance) {
                errors.runCollecting(() -> appearance.validateTexture(dungeon.content, component.source()));
            }
            if (component.value() instanceof Refers referrer) {
                for (String name : referrer.prefabs()) {
                    if (!name.isEmpty() && visitedNames.add(name)) {
                        validatePrefab(name, component.source().withValue(name).withKey(name));
                    }
                }
                for (String name : referrer.terrain()) {
                    if (!name.isEmpty()) {
                        errors.runCollecting(
                                () -> validateTerrain(dungeon.getLegend().requireGround(name, component.source())));
                    }
                }
            }
        }
    }
}
