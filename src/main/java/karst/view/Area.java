package karst.view;

/// A rectangle on the screen, with its top left corner at (`x`, `y`).
public record Area(int x, int y, int width, int height) {
    /// Returns the x coordinate of the first column to the right of this area.
    public int getRight() {
        return x + width;
    }

    /// Returns the y coordinate of the first row below this area.
    public int getBottom() {
        return y + height;
    }

    /// Returns whether (`pointX`, `pointY`) is inside this area. The right and bottom edges are exclusive.
    public boolean contains(int pointX, int pointY) {
        return pointX >= x && pointY >= y && pointX < getRight() && pointY < getBottom();
    }

    /// Returns a copy that is smaller by `margin` on each side.
    public Area withInset(int margin) {
        return new Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }

    Area scaleBy(int zoom) {
        return new Area(x * zoom, y * zoom, width * zoom, height * zoom);
    }
}
