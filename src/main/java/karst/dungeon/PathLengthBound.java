package karst.dungeon;

import java.util.List;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;

/// Tests that the path from a layout's entrance to its exit keeps [#MIN_LENGTH_PERCENT] of its length in a modified
/// map, both in orthogonal steps and in eight-way steps. It is not thread-safe.
final class PathLengthBound {
    private static final int MIN_LENGTH_PERCENT = 90;

    private final LevelLayout layout;

    /// The grid that both distance fields search. Each test overwrites it, so that the fields are allocated once.
    private final BitGrid searchGrid;

    private final DistanceField orthogonalField;
    private final DistanceField eightWayField;
    private final int eightWayLayoutLength;

    PathLengthBound(LevelLayout layout) {
        this.layout = layout;
        searchGrid = layout.floor().copy();
        orthogonalField = new DistanceField(new Terrain(searchGrid, Metric.ORTHOGONAL));
        eightWayField = new DistanceField(new Terrain(searchGrid, Metric.KING));
        eightWayLayoutLength =
                (int) eightWayField.toward(List.of(layout.entrance())).at(layout.exit());
    }

    /// Returns whether no path over the open cells of `walkable`, which has the layout's size, is too short.
    boolean isSatisfiedBy(BitGrid walkable) {
        searchGrid.copyFrom(walkable);
        return !hasShortcut(orthogonalField, layout.pathLength()) && !hasShortcut(eightWayField, eightWayLayoutLength);
    }

    private boolean hasShortcut(DistanceField field, int layoutLength) {
        int minLength = Math.ceilDiv(layoutLength * MIN_LENGTH_PERCENT, 100);
        return field.toward(List.of(layout.entrance()), minLength).at(layout.exit()) < minLength;
    }
}
