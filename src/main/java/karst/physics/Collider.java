package karst.physics;

import karst.level.Position;
import karst.math.Box;
import karst.math.Vec2;

/// A component that gives an entity an AABB. It is blocked by rock, and interacts with the groups that [Collisions]
/// pairs with `group`.
/// @param offset the vector from the entity's position to the centre of the box, up to 10,000 tiles on each axis
/// @param extents half the width and height, from 0.001 to 10,000 tiles
public record Collider(String group, Vec2 offset, Vec2 extents) {
    /// The collision group of the level's closed cells and of the area outside the level.
    public static final String ROCK = "rock";

    private static final double MIN_EXTENT = 0.001;
    private static final double MAX_EXTENT = 10_000;

    /// Validates the dimensions.
    /// @throws IllegalArgumentException if `extents` or `offset` is out of range
    public Collider {
        if (!(extents.x() >= MIN_EXTENT
                && extents.y() >= MIN_EXTENT
                && extents.x() <= MAX_EXTENT
                && extents.y() <= MAX_EXTENT)) {
            throw new IllegalArgumentException(
                    "extents must be from 0.001 to 10000 on each axis, got (" + extents.x() + ", " + extents.y() + ")");
        }
        if (!(Math.abs(offset.x()) <= MAX_EXTENT && Math.abs(offset.y()) <= MAX_EXTENT)) {
            throw new IllegalArgumentException(
                    "offset must be from -10000 to 10000 on each axis, got (" + offset.x() + ", " + offset.y() + ")");
        }
    }

    /// Returns the AABB of this collider for an entity at `position`.
    public Box at(Position position) {
        return Box.around(position.vector().plus(offset), extents);
    }
}
