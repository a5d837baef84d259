package karst.math;

/// An axis-aligned bounding box. The y axis points down.
public record Box(double left, double top, double right, double bottom) {
    /// Returns the box centred on `centre` whose half-width and half-height are `extents`.
    public static Box around(Vec2 centre, Vec2 extents) {
        return new Box(
                centre.x() - extents.x(), centre.y() - extents.y(), centre.x() + extents.x(), centre.y() + extents.y());
    }

    /// Returns the centre point.
    public Vec2 centre() {
        return new Vec2((left + right) / 2, (top + bottom) / 2);
    }

    /// Returns `right - left`.
    public double width() {
        return right - left;
    }

    /// Returns `bottom - top`.
    public double height() {
        return bottom - top;
    }

    /// Returns whether this box overlaps `other`. Boxes that only share an edge do not overlap.
    public boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
}
