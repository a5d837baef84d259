package karst.internal.tiled;

import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;

/// Finds the image files that a map refers to.
final class ImageReferences {
    private ImageReferences() {}

    /// Registers every image of `map` as an input file. Images are loaded on demand, so a command may never read those
    /// of hidden layers and unused tiles.
    static void registerAsInputs(TileMap map) {
        for (TiledTileset tileset : map.tilesets()) {
            registerImage(tileset.json(), tileset.path());
            tileset.tiles().values().forEach(tile -> registerImage(tile, tileset.path()));
        }
        map.getLeafLayers().forEach(leaf -> registerImage(leaf.layer().json(), map.path()));
    }

    private static void registerImage(Json owner, ContentPath basePath) {
        // An invalid reference is reported when the image is loaded.
        new ErrorCollector()
                .runCollecting(() -> owner.findMember("image")
                        .ifPresent(image -> basePath.registerReferenceAsInput(image.asString())));
    }
}
