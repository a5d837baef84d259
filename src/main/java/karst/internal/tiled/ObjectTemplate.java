package karst.internal.tiled;

import java.util.List;
import karst.files.ContentPath;
import karst.files.Json;

/// A Tiled object template.
///
/// @param object the JSON that instances inherit from
/// @param gid the GID of the template's tile in the map that uses it, or 0
public record ObjectTemplate(Json object, int gid) {
    static ObjectTemplate readTemplate(ContentPath path, List<TiledTileset> tilesets) {
        Json json = LegacyJsonUpgrader.upgradeJson(TmxConverter.readAsJson(path));
        Json object = json.getMember("object");
        int gid = object.findMember("gid").map(ObjectTemplate::parseGid).orElse(0);
        if (gid == 0) {
            return new ObjectTemplate(object, 0);
        }
        ContentPath tilesetPath = json.getMember("tileset").getMember("source").parseWith(path::resolveReference);
        int templateFirstGid = json.getMember("tileset").getMember("firstgid").asInt(1, GidGrid.TILE_NUMBER_MASK);
        return new ObjectTemplate(
                object,
                tilesets.stream()
                        .filter(tileset -> tileset.path().equals(tilesetPath))
                        .findFirst()
                        .map(tileset -> gid - templateFirstGid + tileset.firstGid())
                        .orElse(0));
    }

    static int parseGid(Json number) {
        return (int) number.asLong(0, 0xFFFFFFFFL);
    }
}
