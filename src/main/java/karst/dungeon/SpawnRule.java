package karst.dungeon;

import java.util.List;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;

/// An entry of a recipe's `spawns`.
/// @param key the entry's key, which also selects its RNG stream
/// @param count the number of instances of `choice`, in the unit `countUnit`
/// @param excludedFloorCells the number of floor cells that are subtracted before a density is scaled
/// @param required whether the entities must be reachable
/// @param atExit whether the instances are placed as near to the exit as possible
/// @param allowsEntranceRoom whether the entities may be in the room that contains the entrance
record SpawnRule(
        String key,
        SpawnChoice choice,
        DepthCurve count,
        CountUnit countUnit,
        int excludedFloorCells,
        boolean required,
        boolean atExit,
        boolean allowsEntranceRoom) {
    /// The key, in a recipe or in one spawn rule, that keeps spawns out of the entrance room.
    static final String AVOID_ENTRANCE_ROOM_KEY = "avoidEntranceRoom";

    private static final int REFERENCE_FLOOR_CELLS = 2000;
    private static final int MAX_COUNT = 500;
    private static final List<String> KEYS =
            List.of("count", "beyond", "total", "perRoom", "required", "atExit", AVOID_ENTRANCE_ROOM_KEY);

    /// The area to which a count applies.
    enum CountUnit {
        PER_REFERENCE_AREA("count"),
        PER_LEVEL("total"),
        PER_ROOM("perRoom");

        private final String jsonKey;

        CountUnit(String jsonKey) {
            this.jsonKey = jsonKey;
        }
    }

    /// Parses the rule `json` at `key`.
    /// @param avoidsEntranceRoom the recipe's default for [#AVOID_ENTRANCE_ROOM_KEY]
    /// @throws BadInput if `json` is invalid
    static SpawnRule parseJson(String key, Json json, boolean avoidsEntranceRoom) {
        SpawnChoice choice = SpawnChoice.parseJson(key, json, KEYS);
        Json options = json.isObject() ? json : Json.ofMembers();
        RecipeEntries.requireExclusiveKeys(options, "total", "count", "beyond");
        RecipeEntries.requireExclusiveKeys(options, "perRoom", "count", "beyond", "total", "atExit");
        CountUnit unit = Stream.of(CountUnit.values())
                .filter(candidate -> options.findMember(candidate.jsonKey).isPresent())
                .findFirst()
                .orElse(CountUnit.PER_REFERENCE_AREA);
        return new SpawnRule(
                key,
                choice,
                DepthCurve.parseCount(json.isObject() ? json.getMember(unit.jsonKey) : json, MAX_COUNT),
                unit,
                options.findMember("beyond")
                        .map(cells -> cells.asInt(0, RunOptions.MAX_LEVEL_SIDE * RunOptions.MAX_LEVEL_SIDE))
                        .orElse(0),
                options.getBoolean("required", false),
                options.getBoolean("atExit", false),
                !options.getBoolean(AVOID_ENTRANCE_ROOM_KEY, avoidsEntranceRoom));
    }

    /// Returns a random number of instances for one room, or for a level with `floorCellCount` floor cells. A positive
    /// density gives at least 1, unless `excludedFloorCells` is positive.
    int rollCount(int depth, int floorCellCount, Dice rng) {
        int value = count.rollValue(depth, rng);
        long scaledCount = ((long) value * (floorCellCount - excludedFloorCells) + REFERENCE_FLOOR_CELLS / 2)
                / REFERENCE_FLOOR_CELLS;
        return countUnit == CountUnit.PER_REFERENCE_AREA
                ? (int) Math.max(excludedFloorCells == 0 ? Math.min(1, value) : 0, scaledCount)
                : value;
    }
}
