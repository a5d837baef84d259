package karst.internal.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.files.Json;

/// Finds the attributes of a map that have an effect in Tiled but none in Karst.
public final class UnsupportedFeatures {
    /// The location of the first use of each feature, by the text of its note.
    private final Map<String, Json> locationsByNote = new LinkedHashMap<>();

    private UnsupportedFeatures() {}

    /// Returns one note for each unsupported feature that `map` uses, with the file and line of its first use. Hidden
    /// layers and objects are skipped.
    public static List<String> listNotes(TileMap map) {
        UnsupportedFeatures features = new UnsupportedFeatures();
        for (LeafLayer leaf : map.getLeafLayers()) {
            if (leaf.isVisible()) {
                leaf.inheritanceChain().forEach(features::inspectLayer);
                leaf.layer().json().getList("objects").stream()
                        .map(object -> map.resolveObject(object, leaf))
                        .filter(MapObject::isVisible)
                        .forEach(features::inspectObject);
            }
        }
        map.tilesets().forEach(tileset -> tileset.tiles().values().forEach(features::inspectTile));
        return features.locationsByNote.entrySet().stream()
                .map(note -> "Note: " + note.getValue().formatMessage(note.getKey()))
                .toList();
    }

    private void inspectLayer(Json layer) {
        for (String key : List.of("parallaxx", "parallaxy")) {
            if (layer.getDouble(key, 1) != 1) {
                locationsByNote.putIfAbsent("is not drawn. The layer scrolls with the map.", layer.getMember(key));
            }
        }
        if (!layer.getString("mode", "normal").equals("normal")) {
            locationsByNote.putIfAbsent("is not drawn. The layer uses normal blending.", layer.getMember("mode"));
        }
    }

    private void inspectObject(MapObject object) {
        if (object.findAttribute("text").isPresent()) {
            locationsByNote.putIfAbsent("has a text object, which is not drawn.", object.json());
        } else if (object.gid() == 0
                && object.json().findMember("gid").isEmpty()
                && object.findAttribute("gid").isPresent()) {
            locationsByNote.putIfAbsent(
                    "has a template instance whose tile is not drawn. Add the template's tileset to the map.",
                    object.json());
        } else if (object.gid() == 0 && object.getClassName().isEmpty()) {
            locationsByNote.putIfAbsent("has a shape without a class, which is not drawn.", object.json());
        }
    }

    private void inspectTile(Json tile) {
        tile.findMember("objectgroup")
                .filter(shapes -> !shapes.getList("objects").isEmpty())
                .ifPresent(shapes -> locationsByNote.putIfAbsent(
                        "has collision shapes, which are not drawn and do not block. Set the tile's \"solid\" property.",
                        shapes));
    }
}
