package karst.internal.tiled;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.files.Json;

/// Converts the JSON that Tiled wrote before version 1.2, in which properties and tiles were objects keyed by name and
/// ID, to the arrays of the current format.
final class LegacyJsonUpgrader {
    private static final List<String> CHILD_ARRAY_KEYS = List.of("tilesets", "tiles", "terrains", "layers", "objects");
    private static final List<String> CHILD_OBJECT_KEYS = List.of("objectgroup", "object");

    private LegacyJsonUpgrader() {}

    /// Returns the map, tileset or template `json` in the current format, or `json` itself if it is already current.
    static Json upgradeJson(Json json) {
        if (!json.isObject()) {
            return json;
        }
        Json result = upgradeTiles(upgradeProperties(json));
        for (String key : CHILD_ARRAY_KEYS) {
            List<Json> children = result.getList(key);
            List<Json> upgraded =
                    children.stream().map(LegacyJsonUpgrader::upgradeJson).toList();
            result = upgraded.equals(children) ? result : result.withMember(key, upgraded);
        }
        for (String key : CHILD_OBJECT_KEYS) {
            Optional<Json> child = result.findMember(key);
            Optional<Json> upgraded = child.map(LegacyJsonUpgrader::upgradeJson);
            result = upgraded.equals(child) ? result : result.withMember(key, upgraded.orElseThrow());
        }
        return result;
    }

    private static Json upgradeProperties(Json owner) {
        if (owner.findMember("properties").filter(Json::isObject).isEmpty()) {
            return owner;
        }
        Json types = owner.findMember("propertytypes").orElse(Json.ofMembers());
        List<Json> properties = getMembers(owner, "properties").entrySet().stream()
                .map(member -> Json.ofMembers("name", member.getKey())
                        .withMember("type", types.getString(member.getKey(), inferPropertyType(member.getValue())))
                        .withMember("value", member.getValue()))
                .toList();
        return owner.withMember("properties", properties).withoutMember("propertytypes");
    }

    private static String inferPropertyType(Json value) {
        return value.isString() ? "string" : value.isKeyword("true") || value.isKeyword("false") ? "bool" : "float";
    }

    private static Json upgradeTiles(Json tileset) {
        boolean hasKeyedTiles =
                tileset.findMember("tiles").filter(Json::isObject).isPresent();
        if (!hasKeyedTiles && tileset.findMember("tileproperties").isEmpty()) {
            return tileset;
        }
        Map<Integer, Json> tiles = new TreeMap<>();
        if (hasKeyedTiles) {
            getMembers(tileset, "tiles").forEach((id, tile) -> tiles.put(parseTileId(tile.withValue(id)), tile));
        } else {
            tileset.getList("tiles").forEach(tile -> tiles.put(parseTileId(tile.getMember("id")), tile));
        }
        for (String key : List.of("properties", "propertytypes")) {
            getMembers(tileset, "tile" + key).forEach((idText, value) -> {
                int id = parseTileId(value.withValue(idText));
                tiles.put(id, tiles.getOrDefault(id, value.withValue(Map.of())).withMember(key, value));
            });
        }
        tiles.replaceAll((id, tile) -> tile.withMember("id", id));
        return tileset.withMember("tiles", List.copyOf(tiles.values()))
                .withoutMember("tileproperties")
                .withoutMember("tilepropertytypes");
    }

    private static int parseTileId(Json id) {
        return id.asInt(0, GidGrid.TILE_NUMBER_MASK);
    }

    private static Map<String, Json> getMembers(Json owner, String key) {
        return owner.findMember(key).map(Json::asObject).orElse(Map.of());
    }
}
