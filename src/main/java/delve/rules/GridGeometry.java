package delve.rules;

import java.util.List;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.CornerRule;
import karst.level.Position;
import karst.physics.Walker;

/// Finds the cells of entities and of area effects, which use the strict corner rule.
public final class GridGeometry {
    private GridGeometry() {}

    /// Returns the tile that `entity` has claimed if it is a walker, or else the cell that contains its position.
    public static Cell getCell(WorldView world, Entity entity) {
        return world.has(entity, Walker.class)
                ? world.get(entity, Walker.class).tile()
                : world.get(entity, Position.class).cell();
    }

    /// Returns whether `first` and `second` share a row, a column or a diagonal.
    public static boolean isAligned(Cell first, Cell second) {
        return first.x() == second.x()
                || first.y() == second.y()
                || Math.abs(first.x() - second.x()) == Math.abs(first.y() - second.y());
    }

    /// Returns the open cells of `floor` that are within `radius` tiles of `centre` and in line of sight of it.
    public static List<Cell> getExposedCells(BitGrid floor, Cell centre, int radius) {
        return CellShapes.listBlastCells(floor, centre, radius, CornerRule.STRICT);
    }
}
