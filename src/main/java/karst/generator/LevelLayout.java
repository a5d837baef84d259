package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.TextMap;

/// A playable level: the border is rock, and all floor cells are connected by orthogonal steps.
///
/// @param floor the grid whose open cells are floor, including the doorways
/// @param entrance the cell at one far end of the level
/// @param exit the floor cell farthest from `entrance`
/// @param rooms the rooms
/// @param doors the floor cells that are doorways
/// @param regionCount the number of separate regions before they were connected
/// @param carvedCellCount the number of cells carved to connect those regions
/// @param pathLength the minimum number of orthogonal steps from `entrance` to `exit`
public record LevelLayout(
        BitGrid floor,
        Cell entrance,
        Cell exit,
        List<Room> rooms,
        List<Cell> doors,
        int regionCount,
        int carvedCellCount,
        int pathLength) {
    /// Returns the level as [TextMap] rows, including the entrance and exit symbols. A doorway is floor.
    public List<String> formatRows() {
        return TextMap.formatRows(floor, entrance, exit);
    }
}
