package karst.asset;

import java.util.stream.Stream;
import karst.dungeon.TiledLevelConverter;
import karst.files.BadInput;
import karst.files.ErrorCollector;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledTileset;

/// A Tiled map with the images of its tiles.
public record RenderableMap(TileMap map, TileImageCache images) {
    /// Decodes every image that the visible layers of `map` use, so that errors are reported before drawing.
    /// @throws karst.files.BadInput if an image is missing or invalid
    public static RenderableMap of(TileMap map) {
        TileImageCache images = new TileImageCache();
        ErrorCollector errors = new ErrorCollector();
        errors.runCollecting(() -> map.json().findMember("backgroundcolor").ifPresent(LeafLayer::parseColor));
        for (LeafLayer leaf : map.getLeafLayers()) {
            if (isDrawn(leaf)) {
                errors.runCollecting(() -> preloadImages(map, leaf, images));
            }
        }
        errors.throwIfAny();
        return new RenderableMap(map, images);
    }

    /// Checks that every tile of a layer, object or animation exists in its tileset. A missing tile is not drawn.
    /// @throws karst.files.BadInput with one line for each layer that uses a missing tile
    public void validateTiles() {
        ErrorCollector errors = new ErrorCollector();
        for (LeafLayer leaf : map.getLeafLayers()) {
            map.listUsedGids(leaf).stream()
                    .flatMap(gid -> isDrawn(leaf) ? images.listDisplayedGids(map, gid).stream() : Stream.of(gid))
                    .filter(gid -> !hasTile(gid, isDrawn(leaf)))
                    .findFirst()
                    .ifPresent(
                            gid -> errors.addError(
                                    leaf.layer()
                                            .json()
                                            .createError(
                                                    "has tile " + gid + " in layer "
                                                            + BadInput.quote(
                                                                    leaf.layer().getName())
                                                            + ", but no tileset contains that tile. Replace the tile, or restore it in its tileset.")));
        }
        errors.throwIfAny();
    }

    /// Returns whether the tile `gid` exists. Unless `readsImage` is true, it relies on the tileset's declared count.
    private boolean hasTile(int gid, boolean readsImage) {
        TiledTileset tileset = map.findTileset(gid);
        return tileset != null && (readsImage ? images.getTileImage(map, gid) != null : tileset.declaresTile(gid));
    }

    private static boolean isDrawn(LeafLayer leaf) {
        return leaf.isVisible() && !TiledLevelConverter.isCaveLayer(leaf);
    }

    private static void preloadImages(TileMap map, LeafLayer leaf, TileImageCache images) {
        leaf.getTintColor();
        if (!leaf.layer().json().getString("image", "").isEmpty()) {
            images.getLayerImage(leaf.layer().json(), map.path());
        }
        for (int gid : map.listUsedGids(leaf)) {
            images.listDisplayedGids(map, gid).forEach(frameGid -> images.getTileImage(map, frameGid));
        }
    }
}
