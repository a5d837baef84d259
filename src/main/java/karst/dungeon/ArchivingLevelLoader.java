package karst.dungeon;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.FileBundle;
import karst.internal.tiled.TileMap;

/// Builds levels from their copies in the run's [LevelArchive]. The first successful load of a level creates its copy.
final class ArchivingLevelLoader {
    private final Dungeon dungeon;
    private final BiFunction<Recipe, ContentPath, LevelDefinition> generateLevel;
    private final Map<String, ContentPath> archivedPaths = new TreeMap<>();

    /// Creates a loader for `dungeon` that calls `generateLevel` with each recipe and its path.
    ArchivingLevelLoader(Dungeon dungeon, BiFunction<Recipe, ContentPath, LevelDefinition> generateLevel) {
        this.dungeon = dungeon;
        this.generateLevel = generateLevel;
    }

    /// Returns the level `levelId`, whose entities can all be spawned. Any thread may call this method.
    /// @throws BadInput if the level or a file that it references is missing or invalid
    LevelDefinition loadLevel(String levelId) {
        if (LevelIds.parseDepth(levelId).isPresent() && dungeon.isOneWay()) {
            // Such a level is never built twice, and its cells are in the recorded world.
            return buildLevel(new ContentPath(dungeon.content, levelId));
        }
        Optional<ContentPath> archivedPath = findArchivedPath(levelId);
        if (archivedPath.isPresent()) {
            return buildLevel(archivedPath.get());
        }
        dungeon.archive.checkCanReadFromDisk(levelId);
        FileBundle bundle = new FileBundle();
        ContentPath path = new ContentPath(dungeon.content.withBundle(bundle), levelId);
        LevelDefinition definition = buildLevel(path);
        if (!definition.level().tiledMapPath().isEmpty()) {
            new MapImageCollector(TileMap.readFile(path), dungeon.content, bundle).collectImages();
        }
        bundle.seal();
        // Another thread may have loaded the level meanwhile, from a different version of its files.
        return dungeon.archive.addBundle(levelId, bundle) ? definition : loadLevel(levelId);
    }

    /// Returns the path of the archived copy of `levelId`, if there is one. Repeated calls return equal paths.
    synchronized Optional<ContentPath> findArchivedPath(String levelId) {
        return dungeon.archive
                .findBundle(levelId)
                .map(bundle -> archivedPaths.computeIfAbsent(
                        levelId, _ -> new ContentPath(dungeon.content.withBundle(bundle), levelId)));
    }

    private LevelDefinition buildLevel(ContentPath path) {
        LevelSource source = dungeon.sourceCache.getSource(path);
        LevelValidator.requireValidLevel(dungeon, source, path);
        return switch (source) {
            case Recipe recipe -> generateLevel.apply(recipe, path);
            case LevelDefinition definition -> definition;
        };
    }
}
