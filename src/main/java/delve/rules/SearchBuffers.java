package delve.rules;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.grid.DistanceField;
import karst.grid.FieldOfView;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Terrain;
import karst.level.Footing;
import org.jspecify.annotations.Nullable;

/// A derived resource that holds the reusable buffers for field-of-view and path searches on the current level. Each
/// search overwrites the previous result.
public final class SearchBuffers {
    private static final double CHASE_FIELD_RANGE = Species.MAX_RANGE + 4;

    private final BitGrid transparent;
    private final BitGrid walkable;
    private final Map<CornerRule, FieldOfView> fieldsOfView = new EnumMap<>(CornerRule.class);
    private final Pathfinder pathfinder;
    private final DistanceField chaseField;
    private final DistanceField fleeField;

    /// Allocates the buffers. A corridor cell costs double in the chase field, so that monsters prefer open space.
    private SearchBuffers(Footing footing) {
        transparent = footing.floor().copy();
        walkable = footing.walkable().copy();
        Terrain uniformTerrain = new Terrain(walkable, Metric.OCTILE);
        pathfinder = new Pathfinder(uniformTerrain);
        chaseField = new DistanceField(new Terrain(walkable, Metric.OCTILE, (x, y) -> isCorridor(x, y) ? 2 : 1));
        fleeField = new DistanceField(uniformTerrain);
    }

    /// Returns `previous` updated for `footing` if the level size is unchanged, or else a new instance. The arrays are
    /// large, so they are reused after each dig and across levels.
    public static SearchBuffers createOrReuse(@Nullable SearchBuffers previous, Footing footing) {
        if (previous == null
                || previous.walkable.getWidth() != footing.floor().getWidth()
                || previous.walkable.getHeight() != footing.floor().getHeight()) {
            return new SearchBuffers(footing);
        }
        previous.walkable.copyFrom(footing.walkable());
        return previous;
    }

    /// Computes the distance field that monsters follow to the miner in `world`, for the debug view.
    public static DistanceField computeMinerChaseField(WorldView world) {
        return world.resource(SearchBuffers.class)
                .computeChaseField(GridGeometry.getCell(world, world.only(Miner.class)));
    }

    /// Computes the field of view of `radius` tiles from `origin` on the level of `world`.
    public FieldOfView computeFieldOfView(WorldView world, Cell origin, int radius) {
        Visibility visibility = Visibility.of(world);
        transparent.copyFrom(visibility.transparency().getGridFrom(origin));
        return fieldsOfView
                .computeIfAbsent(visibility.cornerRule(), rule -> new FieldOfView(transparent, rule))
                .look(origin, radius);
    }

    public Pathfinder getPathfinder() {
        return pathfinder;
    }

    /// Computes the distance field that leads to `minerCell`.
    public DistanceField computeChaseField(Cell minerCell) {
        return chaseField.toward(List.of(minerCell), CHASE_FIELD_RANGE);
    }

    /// Computes the distance field that leads away from the cell that was last passed to [#computeChaseField].
    public DistanceField computeFleeField() {
        return fleeField.awayFrom(chaseField);
    }

    private boolean isCorridor(int x, int y) {
        return !(walkable.isOpen(x - 1, y) || walkable.isOpen(x + 1, y))
                || !(walkable.isOpen(x, y - 1) || walkable.isOpen(x, y + 1));
    }
}
