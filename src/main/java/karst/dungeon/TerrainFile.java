package karst.dungeon;

import java.util.List;
import java.util.Optional;
import karst.files.BadInput;
import karst.files.Json;
import karst.level.Ground;

/// The contents of a file in [Legend#TERRAIN_DIRECTORY].
/// @param opaque whether the terrain blocks sight and light
/// @param opensTo for a door, the JSON string that names the terrain that replaces it when it opens
/// @param sound the name of the sound that plays when a door opens, or an empty string
record TerrainFile(Ground ground, boolean opaque, Optional<Json> opensTo, String sound, Json json) {
    static final List<String> ALLOWED_KEYS =
            List.of("symbol", "blocks", "solid", "opaque", "opensTo", "sound", "name", "components");

    /// Parses `json` as the terrain `name`, which has `symbol`.
    /// @throws BadInput if a value is invalid or contradicts another
    static TerrainFile parseJson(String name, char symbol, Json json) {
        Optional<Json> opensTo = json.findMember("opensTo");
        boolean isDoor = opensTo.isPresent();
        boolean solid = json.getBoolean("solid", isDoor);
        boolean blocks = json.getBoolean("blocks", false);
        if (isDoor && !solid) {
            throw json.getMember("solid").createError("is false, but a door is solid until it opens. Remove the key.");
        }
        if (isDoor && blocks) {
            throw json.getMember("blocks")
                    .createError("is true, but a walker opens a door by entering it. Remove the key.");
        }
        String sound = json.getString("sound", "").strip();
        if (!isDoor && !sound.isEmpty()) {
            throw json.getMember("sound")
                    .createError("is " + BadInput.quote(sound)
                            + ", but only a door has a sound. Add \"opensTo\" or remove the key.");
        }
        return new TerrainFile(
                new Ground(name, String.valueOf(symbol), !isDoor && (solid || blocks), solid),
                json.getBoolean("opaque", solid),
                opensTo,
                sound,
                json);
    }

    /// Returns the defaults for `ground`, whose file was removed after a run was saved.
    static TerrainFile ofRemoved(Ground ground) {
        return new TerrainFile(ground, ground.solid(), Optional.empty(), "", Json.ofMembers());
    }
}
