package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;

/// The output of a [LevelGenerator] before it is sealed and connected.
///
/// @param floor the grid whose open cells are floor
/// @param rooms the rooms, which lie inside the border
/// @param doors the floor cells that are doorways
public record FloorPlan(BitGrid floor, List<Room> rooms, List<Cell> doors) {
    /// Copies `rooms` and `doors`.
    public FloorPlan {
        rooms = List.copyOf(rooms);
        doors = List.copyOf(doors);
    }

    /// Creates a plan of `floor` without rooms or doors.
    public FloorPlan(BitGrid floor) {
        this(floor, List.of(), List.of());
    }
}
