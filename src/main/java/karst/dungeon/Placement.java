package karst.dungeon;

import karst.files.Json;
import karst.grid.Cell;
import karst.level.Position;

/// A prefab instance that is spawned when a level is first entered.
/// @param overrides the JSON node that requested the instance, with any `name` and `components` that override the
///     prefab's
public record Placement(String prefabName, Position position, Json overrides) {
    Placement withOffset(Cell offset) {
        return new Placement(prefabName, new Position(position.x() + offset.x(), position.y() + offset.y()), overrides);
    }
}
