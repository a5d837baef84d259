package karst.level;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import karst.app.App;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.grid.LineOfSight;
import org.jspecify.annotations.Nullable;

/// The cells of the current level that sight and light cross. They are the floor cells, unless a terrain is opaque
/// without being solid, like smoke, or solid without being opaque, like glass.
///
/// An opaque floor cell does not blind a viewer on it, and an entity on it is visible only from adjacent cells.
/// @param transparent the cells that are not opaque
/// @param floor the cells that are not solid
public record Transparency(BitGrid transparent, BitGrid floor) {
    /// A derived resource that holds the transparent cells, or null if they are the floor cells.
    private record TransparentCells(@Nullable BitGrid grid) {}

    /// Returns the plugin that makes `isOpaque` decide which terrain blocks sight. Without it, solid terrain does.
    public static Consumer<App> plugin(Predicate<Ground> isOpaque) {
        return app -> app.derived(TransparentCells.class, Level.class, level -> computeCells(level, isOpaque));
    }

    /// Returns the transparency of the level in `world`, which must have [Level#plugin]. It is valid until the level
    /// changes.
    public static Transparency of(WorldView world) {
        BitGrid floor = world.resource(BitGrid.class);
        BitGrid transparent =
                world.hasResource(TransparentCells.class) ? world.resource(TransparentCells.class).grid : null;
        return new Transparency(transparent == null ? floor : transparent, floor);
    }

    /// Returns the transparency of the level in `world`, or null if no level is set.
    public static @Nullable Transparency find(WorldView world) {
        return Level.findFloorGrid(world) == null ? null : of(world);
    }

    /// Returns the grid for a field of view from `origin`. The caller must not modify it.
    public BitGrid getGridFrom(Cell origin) {
        return isOpaqueFloor(origin) ? getGridFrom(List.of(origin)) : transparent;
    }

    /// Returns [#transparent], or a copy in which the opaque floor cells among `origins` are transparent too. The
    /// caller must not modify it.
    public BitGrid getGridFrom(List<Cell> origins) {
        List<Cell> opaqueOrigins = origins.stream().filter(this::isOpaqueFloor).toList();
        if (opaqueOrigins.isEmpty()) {
            return transparent;
        }
        BitGrid grid = transparent.copy();
        opaqueOrigins.forEach(cell -> grid.setOpen(cell.x(), cell.y(), true));
        return grid;
    }

    /// Returns whether a viewer on `from` sees an entity on `to`, at any distance, under `cornerRule`.
    public boolean hasLineOfSight(Cell from, Cell to, CornerRule cornerRule) {
        return isOpaqueFloor(to)
                ? from.getChebyshevDistance(to) <= 1 && LineOfSight.isClear(floor, from, to, cornerRule)
                : LineOfSight.isClear(getGridFrom(from), from, to, cornerRule);
    }

    /// Returns whether `cell` blocks sight but is not solid.
    public boolean isOpaqueFloor(Cell cell) {
        return floor.isOpen(cell) && !transparent.isOpen(cell);
    }

    private static TransparentCells computeCells(Level level, Predicate<Ground> isOpaque) {
        List<Ground> solidIfOpaque = level.grounds().stream()
                .map(ground -> new Ground(ground.name(), ground.symbol(), ground.blocks(), isOpaque.test(ground)))
                .toList();
        return new TransparentCells(
                solidIfOpaque.equals(level.grounds())
                        ? null
                        : new PassabilityTable(solidIfOpaque)
                                .computeFooting(level.rows())
                                .floor());
    }
}
