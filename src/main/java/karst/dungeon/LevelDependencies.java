package karst.dungeon;

import java.util.List;
import java.util.Optional;
import karst.generator.GeneratorSelection;
import karst.level.Exit;
import karst.level.Ground;
import karst.level.Level;

/// The assets and levels that a level file refers to. They are known without generating the level.
/// @param texturePrefix the prefix of the floor and wall texture names
/// @param tiledMapPath the Tiled map from which the level is drawn, or an empty string
/// @param grounds the terrain types that the level uses
/// @param targetLevelIds the levels to which its exits lead
/// @param generator the generator of a recipe, or empty for a map
public record LevelDependencies(
        String texturePrefix,
        String tiledMapPath,
        List<Ground> grounds,
        List<String> targetLevelIds,
        Optional<GeneratorSelection> generator) {
    static LevelDependencies of(Level level) {
        return new LevelDependencies(
                level.texturePrefix(),
                level.tiledMapPath(),
                level.grounds(),
                level.exits().stream().map(Exit::targetLevelId).toList(),
                Optional.empty());
    }
}
