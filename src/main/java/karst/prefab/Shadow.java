package karst.prefab;

import karst.math.Vec2;

/// The component that makes a box around an entity's position block light. Its prefab key is `shadow`.
///
/// @param extents half of the box's width and height, in tiles
public record Shadow(Vec2 extents) {
    /// Validates the extents.
    ///
    /// @throws IllegalArgumentException unless both `extents` are greater than 0 and at most [Lamp#MAX_RADIUS]
    public Shadow {
        if (!(Math.min(extents.x(), extents.y()) > 0 && Math.max(extents.x(), extents.y()) <= Lamp.MAX_RADIUS)) {
            throw new IllegalArgumentException("extents must be greater than 0 and at most " + Lamp.MAX_RADIUS
                    + ", got " + extents.x() + ", " + extents.y());
        }
    }
}
