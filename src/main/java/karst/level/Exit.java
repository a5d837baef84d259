package karst.level;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;

/// A link to another level: either stairs on one cell or a whole edge of the map.
/// @param edge the map edge, or [Direction#NONE] for stairs
/// @param targetLevelId the file name of the target recipe or map
public record Exit(Cell cell, Direction edge, String targetLevelId) {
    /// Represents the absence of an exit.
    public static final Exit NONE = ofStairs(Level.NO_CELL, "");

    /// The four map edges, keyed and sorted by the names that content files use.
    public static final Map<String, Direction> EDGES_BY_NAME = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "north", Direction.NORTH, "east", Direction.EAST, "south", Direction.SOUTH, "west", Direction.WEST)));

    /// Returns stairs on `cell` that lead to `targetLevelId`.
    public static Exit ofStairs(Cell cell, String targetLevelId) {
        return new Exit(cell, Direction.NONE, targetLevelId);
    }

    /// Returns an exit along the whole map edge `edge` that leads to `targetLevelId`.
    public static Exit ofEdge(Direction edge, String targetLevelId) {
        return new Exit(Level.NO_CELL, edge, targetLevelId);
    }

    /// Returns whether this exit is stairs, as opposed to a map edge.
    public boolean isStairs() {
        return edge == Direction.NONE;
    }

    /// Returns the cell on `edge` of a map of the given `size` that is in the same row or column as `cell`, clamped to
    /// the map.
    public static Cell projectOntoEdge(Direction edge, Cell cell, Size size) {
        return new Cell(
                projectCoordinate(edge.dx(), cell.x(), size.width()),
                projectCoordinate(edge.dy(), cell.y(), size.height()));
    }

    private static int projectCoordinate(int sign, int coordinate, int length) {
        return sign < 0 ? 0 : sign > 0 ? length - 1 : Math.clamp(coordinate, 0, length - 1);
    }
}
