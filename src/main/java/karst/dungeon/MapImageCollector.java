package karst.dungeon;

import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import karst.files.Content;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.FileBundle;
import karst.files.Json;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledTileset;

/// Adds the images that a Tiled map uses to the [FileBundle] of its level, without decoding them.
final class MapImageCollector {
    private static final byte[] PNG_PREFIX = {(byte) 0x89, 'P', 'N', 'G'};

    private final TileMap map;
    private final Content diskContent;
    private final FileBundle bundle;
    private final Set<Integer> collectedTileNumbers = new TreeSet<>();

    /// Creates a collector for `map`, which was read through the open `bundle`. Images are read from `diskContent`.
    MapImageCollector(TileMap map, Content diskContent, FileBundle bundle) {
        this.map = map;
        this.diskContent = diskContent.withoutFingerprinting();
        this.bundle = bundle;
    }

    /// Adds the images of all image layers, placed tiles and their animation frames. An invalid image is skipped,
    /// because the level is playable without it and the view reports it.
    void collectImages() {
        ErrorCollector ignoredErrors = new ErrorCollector();
        for (LeafLayer leaf : map.getLeafLayers()) {
            ignoredErrors.runCollecting(() -> collectLayer(leaf));
        }
    }

    private void collectLayer(LeafLayer leaf) {
        collectImage(leaf.layer().json(), map.path());
        map.listUsedGids(leaf).forEach(this::collectTile);
    }

    private void collectTile(int gid) {
        TiledTileset tileset = map.findTileset(gid);
        if (tileset != null && collectedTileNumbers.add(gid)) {
            collectImage(tileset.json(), tileset.path());
            Json entry = tileset.tiles().getOrDefault(tileset.getLocalId(gid), Json.ofMembers());
            collectImage(entry, tileset.path());
            for (Json frame : entry.getList("animation")) {
                int frameId = frame.getMember("tileid").asInt(0, GidGrid.TILE_NUMBER_MASK);
                collectImage(tileset.tiles().getOrDefault(frameId, Json.ofMembers()), tileset.path());
            }
        }
    }

    /// Adds the `image` of `owner`, which is relative to `basePath`. Only a PNG file is added, so that a map cannot
    /// make a run file disclose any other file that it names. An embedded image is already part of its map or
    /// tileset.
    private void collectImage(Json owner, ContentPath basePath) {
        String reference = owner.getString("image", "");
        if (reference.isEmpty() || reference.startsWith("data:")) {
            return;
        }
        new ErrorCollector().runCollecting(() -> {
            ContentPath path = new ContentPath(diskContent, basePath.name()).resolveReference(reference);
            if (!path.isGameTexture() && !bundle.getFiles().containsKey(path.name())) {
                ContentFile file = path.readFile();
                if (Arrays.mismatch(file.getBytes(), PNG_PREFIX) == PNG_PREFIX.length) {
                    bundle.addFile(path.name(), file);
                }
            }
            // Resolving through the bundle makes it keep the target of the reference.
            basePath.resolveReference(reference);
        });
    }
}
