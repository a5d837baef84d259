package karst.grid;

/// The integer coordinates of a grid cell. (0, 0) is the top left cell.
public record Cell(int x, int y) {
    /// Returns the adjacent cell in `direction`.
    public Cell getNeighbour(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    /// Returns the number of steps to `other` on an open grid, where a diagonal step counts as one.
    public int getChebyshevDistance(Cell other) {
        return Math.max(Math.abs(other.x - x), Math.abs(other.y - y));
    }

    /// Returns the direction that moves each coordinate toward that of `other`.
    public Direction getDirectionTo(Cell other) {
        return Direction.of(other.x - x, other.y - y);
    }
}
