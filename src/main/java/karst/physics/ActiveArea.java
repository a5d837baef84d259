package karst.physics;

import karst.ecs.Store;
import karst.level.Position;

/// The bounding box of the area that the active colliders can touch in this tick. It reads the component columns by
/// entity index.
final class ActiveArea {
    /// A margin, in tiles, that exceeds the gap at which two boxes count as touching.
    private static final double MARGIN = 1;

    private final double[] xs;
    private final double[] ys;
    private final double[] offsetXs;
    private final double[] offsetYs;
    private final double[] halfWidths;
    private final double[] halfHeights;
    private double left = Double.POSITIVE_INFINITY;
    private double top = Double.POSITIVE_INFINITY;
    private double right = Double.NEGATIVE_INFINITY;
    private double bottom = Double.NEGATIVE_INFINITY;

    ActiveArea(Store<Position> positions, Store<Collider> colliders) {
        xs = positions.column("x", double[].class);
        ys = positions.column("y", double[].class);
        offsetXs = colliders.column("offset.x", double[].class);
        offsetYs = colliders.column("offset.y", double[].class);
        halfWidths = colliders.column("extents.x", double[].class);
        halfHeights = colliders.column("extents.y", double[].class);
    }

    /// Expands the area to cover the collider at `entityIndex`, which moves up to `maxDisplacement` tiles.
    void includeCollider(int entityIndex, double maxDisplacement) {
        double radius = maxDisplacement + MARGIN + Math.max(halfWidths[entityIndex], halfHeights[entityIndex]);
        left = Math.min(left, xs[entityIndex] + offsetXs[entityIndex] - radius);
        right = Math.max(right, xs[entityIndex] + offsetXs[entityIndex] + radius);
        top = Math.min(top, ys[entityIndex] + offsetYs[entityIndex] - radius);
        bottom = Math.max(bottom, ys[entityIndex] + offsetYs[entityIndex] + radius);
    }

    boolean overlapsCollider(int entityIndex) {
        double x = xs[entityIndex] + offsetXs[entityIndex];
        double y = ys[entityIndex] + offsetYs[entityIndex];
        return x + halfWidths[entityIndex] >= left
                && x - halfWidths[entityIndex] <= right
                && y + halfHeights[entityIndex] >= top
                && y - halfHeights[entityIndex] <= bottom;
    }
}
