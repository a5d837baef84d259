package karst.view;

import java.util.List;
import karst.dungeon.Dungeon;
import karst.dungeon.TiledCellClassifier;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.internal.tiled.TileMap;
import karst.level.Ground;
import karst.level.Level;

/// Finds the tiles of a Tiled map that show a closed door where the door has since been opened.
/// @param openedGrounds the terrain types that have replaced a door in `level`
record OpenedDoorOverlay(Level level, TileMap map, List<Ground> openedGrounds) implements TiledMapPainter.TileFilter {
    /// Returns the overlay of the level in `world`, which is drawn from `map`.
    static OpenedDoorOverlay of(WorldView world, TileMap map) {
        Level level = world.resource(Level.class);
        return new OpenedDoorOverlay(
                level,
                map,
                level.grounds().stream()
                        .filter(ground -> ground.isDoor() && world.hasResource(Dungeon.class))
                        .flatMap(door -> world.resource(Dungeon.class).getLegend().findOpenedGround(door).stream())
                        .filter(level.grounds()::contains)
                        .toList());
    }

    @Override
    public boolean isTileShown(int x, int y, int gid) {
        return openedGrounds.isEmpty()
                || level.findGround(new Cell(x, y))
                        .filter(openedGrounds::contains)
                        .isEmpty()
                || TiledCellClassifier.findTerrainProperty(map, gid).isEmpty();
    }
}
