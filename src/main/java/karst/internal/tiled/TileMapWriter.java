package karst.internal.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.files.ContentPath;
import karst.files.Json;

/// Serializes a map to Tiled's JSON. It re-encodes only edited layers, and rewrites paths only if the directory
/// changes.
final class TileMapWriter {
    private static final int CHUNK_SIZE = TileMapReader.CHUNK_SIZE;

    private final TileMap map;
    private final ContentPath targetPath;

    private TileMapWriter(TileMap map, ContentPath targetPath) {
        this.map = map;
        this.targetPath = targetPath;
    }

    static Json serializeMap(TileMap map, ContentPath targetPath) {
        TileMapWriter writer = new TileMapWriter(map, targetPath);
        Json json = map.json().withMember("layers", writer.serializeLayers(map.layers()));
        Json sizedJson = map.json().getBoolean("infinite", false) ? json : writer.withMapSize(json);
        return map.path().isSiblingOf(targetPath) ? sizedJson : writer.rebasePaths(sizedJson);
    }

    private List<Json> serializeLayers(List<MapLayer> layers) {
        return layers.stream().map(this::serializeLayer).toList();
    }

    private Json serializeLayer(MapLayer layer) {
        Json json = layer.json();
        if (layer.hasType(MapLayer.TYPE_GROUP)) {
            return json.withMember("layers", serializeLayers(layer.children()));
        }
        if (!layer.hasType(MapLayer.TYPE_TILES)
                || json.findMember("data").isPresent()
                || !json.getList("chunks").isEmpty()) {
            return json;
        }
        if (map.json().getBoolean("infinite", false)) {
            return withMapSize(json)
                    .withMember("startx", map.origin().x())
                    .withMember("starty", map.origin().y())
                    .withMember("chunks", serializeChunks(layer));
        }
        return withMapSize(json)
                .withoutMember("chunks")
                .withMember("x", 0)
                .withMember("y", 0)
                .withMember(
                        "data",
                        TileDataCodec.encodeCells(
                                layer.tiles()
                                        .copyRectangle(
                                                0,
                                                0,
                                                map.size().width(),
                                                map.size().height()),
                                json));
    }

    private List<Json> serializeChunks(MapLayer layer) {
        List<Json> chunks = new ArrayList<>();
        for (int y = 0; y < map.size().height(); y += CHUNK_SIZE) {
            for (int x = 0; x < map.size().width(); x += CHUNK_SIZE) {
                int[] cells = layer.tiles().copyRectangle(x, y, CHUNK_SIZE, CHUNK_SIZE);
                if (Arrays.stream(cells).anyMatch(gid -> gid != 0)) {
                    chunks.add(Json.ofMembers(
                            "x",
                            x + map.origin().x(),
                            "y",
                            y + map.origin().y(),
                            "width",
                            CHUNK_SIZE,
                            "height",
                            CHUNK_SIZE,
                            "data",
                            TileDataCodec.encodeCells(cells, layer.json())));
                }
            }
        }
        return chunks;
    }

    private Json withMapSize(Json json) {
        return json.withMember("width", map.size().width())
                .withMember("height", map.size().height());
    }

    /// Returns `json` with its paths relative to `targetPath`, whether or not the files exist.
    private Json rebasePaths(Json json) {
        if (json.isArray()) {
            return json.isIntArray()
                    ? json
                    : Json.of(json.asList().stream().map(this::rebasePaths).toList());
        }
        if (!json.isObject()) {
            return json;
        }
        Map<String, Object> members = new LinkedHashMap<>();
        json.asObject().forEach((key, value) -> {
            boolean isPath = key.equals("value") ? isPathProperty(json) : key.matches("source|image|template|target");
            if (isPath
                    && value.isString()
                    && !value.asString().isEmpty()
                    && !value.asString().matches("(?s)\\w\\w+:.*|:/.*")) {
                String reference = targetPath.getRelativeReference(value.parseWith(map.path()::resolveReference));
                members.put(key, reference.isEmpty() ? "." : reference);
            } else {
                members.put(key, key.equals("value") && value.isObject() ? value : rebasePaths(value));
            }
        });
        return Json.of(members);
    }

    /// Returns whether the value of `property` is a path. The target of an exit may also be a string that names a level
    /// file, and it is a recipe name if it has no extension.
    private static boolean isPathProperty(Json property) {
        boolean hasFileType = property.getString("type", "").equals("file");
        Json value = property.getMember("value");
        if (value.isString() && property.getString("name", "").strip().matches("(?i)to|north|east|south|west")) {
            return value.asString().strip().matches(hasFileType ? ".*[./].*" : "(?i).*\\.(tmj|tmx|json|txt)");
        }
        return hasFileType;
    }
}
