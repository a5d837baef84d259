package karst.internal.tiled;

import java.util.List;
import karst.files.Json;

/// A tile layer, object layer, image layer or group of layers.
///
/// @param json the layer's JSON, without a group's child layers and, after an edit, without the tile data
/// @param tiles the cells, which are all empty unless this is a tile layer
/// @param children the layers of a group
public record MapLayer(Json json, GidGrid tiles, List<MapLayer> children) {
    /// The `type` value of a tile layer.
    public static final String TYPE_TILES = "tilelayer";
    /// The `type` value of an object layer.
    public static final String TYPE_OBJECTS = "objectgroup";
    /// The `type` value of an image layer.
    static final String TYPE_IMAGE = "imagelayer";
    /// The `type` value of a group.
    static final String TYPE_GROUP = "group";

    /// Returns whether this layer's Tiled type equals `type`.
    public boolean hasType(String type) {
        return json.getString("type", "").equals(type);
    }

    public String getName() {
        return json.getString("name", "");
    }

    /// Returns a copy of this layer with `newJson`.
    public MapLayer withJson(Json newJson) {
        return new MapLayer(newJson, tiles, children);
    }

    /// Returns this layer with `newTiles`. If they differ from the current tiles, the encoded data is removed from the
    /// JSON.
    public MapLayer withTiles(GidGrid newTiles) {
        return newTiles.equals(tiles)
                ? this
                : new MapLayer(json.withoutMember("data").withoutMember("chunks"), newTiles, children);
    }
}
