package karst.dungeon;

import java.util.function.Function;
import java.util.function.Supplier;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.internal.tiled.TileMap;

/// Determines whether a level file is a recipe or a map, and parses it.
public final class LevelLoader {
    private LevelLoader() {}

    /// Returns whether the file at `path` is a map. A `.json` file is a map if it can be parsed and has a top-level key
    /// of Tiled's format. Other files are classified by their extension.
    public static boolean isMapFile(ContentPath path) {
        return isJsonFile(path)
                ? new ErrorCollector()
                        .tryCompute(() -> isTiledJson(path.readFile().parseJson()))
                        .orElse(false)
                : LevelDefinition.MAP_EXTENSIONS.contains(path.getExtension());
    }

    /// Reads the recipe or playable map at `path`.
    /// @param legend supplies the terrain and prefab names, and is called only for a map
    /// @param recipeParser parses the file if it is a recipe
    /// @throws BadInput if the file is unreadable or invalid
    static LevelSource loadSource(ContentPath path, Supplier<Legend> legend, Function<Json, Recipe> recipeParser) {
        if (!isJsonFile(path)) {
            return LevelDefinition.readMapFile(path, legend.get()).toPlayable(path);
        }
        Json json = path.readFile().parseJson();
        return isTiledJson(json)
                ? TiledLevelConverter.toLevelDefinition(TileMap.of(json, path), legend.get())
                        .toPlayable(path)
                : recipeParser.apply(json);
    }

    private static boolean isJsonFile(ContentPath path) {
        return path.getExtension().equals("json");
    }

    private static boolean isTiledJson(Json json) {
        return json.findMember("orientation").isPresent()
                || json.findMember("layers").isPresent();
    }
}
