package karst.internal.tiled;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.files.ContentPath;
import karst.files.Json;
import karst.math.Box;
import karst.math.Vec2;

/// A tileset of a map, either embedded or in an external file.
///
/// @param firstGid the GID of its first tile
/// @param json the tileset's JSON
/// @param path the file that its image paths are relative to
/// @param tiles the JSON of the tiles that have an entry, by local ID
/// @param tileOffset the displacement of every tile when it is drawn, in pixels of the tile's image
public record TiledTileset(int firstGid, Json json, ContentPath path, Map<Integer, Json> tiles, Vec2 tileOffset) {
    /// Creates a tileset from `entry`, an element of the `tilesets` array of the map at `mapPath`.
    static TiledTileset of(Json entry, ContentPath mapPath) {
        Optional<Json> source = entry.findMember("source");
        ContentPath path = source.map(reference -> reference.parseWith(mapPath::resolveReference))
                .orElse(mapPath);
        Json json = source.map(reference -> reference.parseWith(_ -> TmxConverter.readAsJson(path)))
                .map(LegacyJsonUpgrader::upgradeJson)
                .orElse(entry);
        Map<Integer, Json> tiles = new TreeMap<>();
        json.getList("tiles").forEach(tile -> tiles.put(tile.getMember("id").asInt(0, GidGrid.TILE_NUMBER_MASK), tile));
        Json offset = json.findMember("tileoffset").orElse(Json.ofMembers());
        return new TiledTileset(
                entry.getMember("firstgid").asInt(1, GidGrid.TILE_NUMBER_MASK),
                json,
                path,
                tiles,
                new Vec2(offset.getDouble("x", 0), offset.getDouble("y", 0)));
    }

    /// Returns the JSON in which the properties of `gid` are looked up: its tile entry, if any, and then the tileset.
    public List<Json> getInheritanceChain(int gid) {
        Json tile = tiles.get(getLocalId(gid));
        return tile == null ? List.of(json) : List.of(tile, json);
    }

    /// Returns the ID of `gid` within this tileset, ignoring flip flags.
    public int getLocalId(int gid) {
        return (gid & GidGrid.TILE_NUMBER_MASK) - firstGid;
    }

    /// Returns whether the tile `gid` has an entry or is within `tilecount`. It does not read the tileset's image.
    public boolean declaresTile(int gid) {
        return tiles.containsKey(getLocalId(gid)) || getLocalId(gid) < json.getDouble("tilecount", Integer.MAX_VALUE);
    }

    /// Returns the size in pixels that the file declares for the tile `gid`: its sub-rectangle, its own image or the
    /// tileset's tile size, whichever is present first.
    Vec2 getDeclaredTileSize(int gid) {
        Json tile = tiles.getOrDefault(getLocalId(gid), Json.ofMembers());
        return new Vec2(
                tile.getDouble("width", tile.getDouble("imagewidth", json.getDouble("tilewidth", 0))),
                tile.getDouble("height", tile.getDouble("imageheight", json.getDouble("tileheight", 0))));
    }

    /// Returns whether tile layers scale this tileset's tiles to the map's cell size.
    public boolean isScaledToGrid() {
        return json.getString("tilerendersize", "tile").equals("grid");
    }

    /// Returns the rectangle that an image of `imageSize` covers when it is drawn into a box of `boxSize`, with the
    /// `fillmode` and `tileoffset` applied. The result is relative to the box's top-left corner, in pixels.
    /// @param gid the tile's GID, whose diagonal flip swaps the axes and keeps the box's bottom-left corner in
    ///     place
    public Box computeImageBounds(int gid, Vec2 imageSize, Vec2 boxSize) {
        double scaleX = boxSize.x() / imageSize.x();
        double scaleY = boxSize.y() / imageSize.y();
        if (json.getString("fillmode", "stretch").equals("preserve-aspect-fit")) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        Vec2 centre = boxSize.times(0.5).plus(new Vec2(tileOffset.x() * scaleX, tileOffset.y() * scaleY));
        Vec2 halfSize = new Vec2(imageSize.x() * scaleX / 2, imageSize.y() * scaleY / 2);
        if ((gid & GidGrid.FLIP_DIAGONAL) == 0) {
            return Box.around(centre, halfSize);
        }
        double shift = (boxSize.y() - boxSize.x()) / 2;
        return Box.around(centre.plus(new Vec2(shift, shift)), new Vec2(halfSize.y(), halfSize.x()));
    }

    /// Returns the rectangle that a tile object covers before rotation, in pixels relative to the object's position.
    /// @param objectSize the object's size, in which 0 selects that dimension of `tileSize`
    /// @param tileSize the size of the tile `gid`
    /// @param imageSize the size of the displayed image, which differs from `tileSize` only during an animation
    public Box computeObjectBounds(int gid, Vec2 objectSize, Vec2 tileSize, Vec2 imageSize) {
        Vec2 size = new Vec2(
                objectSize.x() == 0 ? tileSize.x() : objectSize.x(),
                objectSize.y() == 0 ? tileSize.y() : objectSize.y());
        String alignment = json.getString("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        double left = size.x() * (alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -1 : -0.5);
        double top = size.y() * (alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -1 : -0.5);
        Box bounds = computeImageBounds(gid, imageSize, size);
        return new Box(left + bounds.left(), top + bounds.top(), left + bounds.right(), top + bounds.bottom());
    }

    /// Returns the first GID after this tileset's tiles.
    int getEndGid() {
        return firstGid
                + Math.max(
                        (int) json.getDouble("tilecount", 0),
                        tiles.keySet().stream().mapToInt(id -> id + 1).max().orElse(1));
    }
}
