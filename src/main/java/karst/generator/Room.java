package karst.generator;

import karst.grid.Cell;

/// The bounding rectangle of a room's floor, without its walls. A room that is not rectangular has rock inside it.
///
/// @param x the leftmost column
/// @param y the top row
/// @param width the width in cells
/// @param height the height in cells
public record Room(int x, int y, int width, int height) {
    /// Returns whether `cell` is inside the rectangle.
    public boolean containsCell(Cell cell) {
        return cell.x() >= x && cell.y() >= y && cell.x() < x + width && cell.y() < y + height;
    }

    /// Returns the middle cell of the rectangle, rounded down and to the right.
    public Cell getCentre() {
        return new Cell(x + width / 2, y + height / 2);
    }
}
