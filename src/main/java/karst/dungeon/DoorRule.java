package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import karst.files.BadInput;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.TextMap;
import karst.level.Ground;
import karst.level.Level;
import karst.level.PassabilityTable;
import karst.math.Hash;

/// The `doors` key of a [Recipe], which puts doors on the doorways of a layout.
/// @param terrainName the JSON string that names the door terrain; if it is empty, the game's terrain `door` is used if
///     that exists and is a door
/// @param percent the probability that a doorway gets a door, from 0 to 100
public record DoorRule(Optional<Json> terrainName, int percent) {
    /// The rule of a recipe without the key.
    static final DoorRule DEFAULT = new DoorRule(Optional.empty(), 100);

    private static final String DEFAULT_TERRAIN_NAME = "door";

    /// Parses `json`, which is null, a terrain name, or an object with `terrain` and `percent`.
    /// @throws BadInput if it is none of those
    static DoorRule parseJson(Json json) {
        if (json.isKeyword("null")) {
            return new DoorRule(Optional.empty(), 0);
        }
        if (!json.isObject()) {
            return new DoorRule(Optional.of(json), DEFAULT.percent);
        }
        json.requireKnownKeys(List.of("terrain", "percent"));
        return new DoorRule(
                json.findMember("terrain"),
                json.findMember("percent").map(percent -> percent.asInt(0, 100)).orElse(DEFAULT.percent));
    }

    /// Returns the door terrain in `legend`, or an empty result if the doorways stay open.
    /// @throws BadInput if the rule names a terrain that is missing or is not a door
    Optional<Ground> findDoor(Legend legend) {
        if (terrainName.isEmpty()) {
            return legend.findGround(DEFAULT_TERRAIN_NAME).filter(Ground::isDoor);
        }
        Json name = terrainName.get();
        Ground ground = legend.requireGround(name.asString(), name);
        if (!ground.isDoor()) {
            throw name.createError("is " + BadInput.quote(ground.name())
                    + ", which is not a door. Add \"opensTo\" to its terrain file, or name a door.");
        }
        return Optional.of(ground);
    }

    /// Returns `definition` with doors on `doorways`. A doorway is skipped unless it is still empty floor between two
    /// walls. A door is walkable, so no path changes.
    /// @param hashKey the key that selects the doorways if [#percent] is below 100
    LevelDefinition placeDoors(LevelDefinition definition, List<Cell> doorways, Legend legend, long hashKey) {
        Optional<Ground> door = doorways.isEmpty() ? Optional.empty() : findDoor(legend);
        if (door.isEmpty()) {
            return definition;
        }
        Level level = definition.level();
        PassabilityTable passability = new PassabilityTable(level.grounds());
        Set<Cell> occupiedCells = new LinkedHashSet<>(List.of(level.entrance(), level.exit()));
        definition
                .placements()
                .forEach(placement -> occupiedCells.add(placement.position().cell()));
        level.exits().forEach(exit -> occupiedCells.add(exit.cell()));
        List<String> rows = new ArrayList<>(level.rows());
        for (Cell cell : doorways) {
            if (Hash.reduceToRange(Hash.of(hashKey, cell.x(), cell.y()), 100) < percent
                    && level.getSymbol(cell.x(), cell.y()) == TextMap.FLOOR
                    && !occupiedCells.contains(cell)
                    && (isGapInWall(level, passability, cell, Direction.EAST)
                            || isGapInWall(level, passability, cell, Direction.SOUTH))) {
                TextMap.setSymbol(rows, cell, door.get().symbol().charAt(0));
            }
        }
        return new LevelDefinition(
                level.withRowsAndGrounds(rows, legend.findGroundsUsedIn(rows)), definition.placements());
    }

    /// Returns whether `cell` has solid neighbours along `wallDirection` and walkable neighbours across it.
    private static boolean isGapInWall(Level level, PassabilityTable passability, Cell cell, Direction wallDirection) {
        int dx = wallDirection.dx();
        int dy = wallDirection.dy();
        return passability.isSolid(level.getSymbol(cell.x() + dx, cell.y() + dy))
                && passability.isSolid(level.getSymbol(cell.x() - dx, cell.y() - dy))
                && !passability.isBlocking(level.getSymbol(cell.x() + dy, cell.y() + dx))
                && !passability.isBlocking(level.getSymbol(cell.x() - dy, cell.y() - dx));
    }
}
