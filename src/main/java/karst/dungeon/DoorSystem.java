package karst.dungeon;

import java.util.List;
import karst.app.Tick;
import karst.grid.Cell;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;
import karst.physics.Walker;

/// Opens the doors that walkers enter. An open door is another terrain in the [Level], so it is saved with the map.
final class DoorSystem {
    private DoorSystem() {}

    /// Opens each door on a tile that a walker has claimed, and each door whose corner a diagonal step would touch. It
    /// runs before movement, so a step into a door takes as long as any other.
    static void openEnteredDoors(Tick tick) {
        if (!hasDoorTerrain(tick.resource(Level.class))) {
            return;
        }
        tick.query(Walker.class, Position.class).forEach(entity -> {
            Walker walker = tick.get(entity, Walker.class);
            Cell tile = walker.tile();
            openDoor(tick, tile);
            if (walker.gait() == Walker.Gait.STEPPING) {
                Cell start = tick.get(entity, Position.class).cell();
                List.of(new Cell(start.x(), tile.y()), new Cell(tile.x(), start.y()))
                        .forEach(corner -> openDoor(tick, corner));
            }
        });
    }

    private static boolean hasDoorTerrain(Level level) {
        for (Ground ground : level.grounds()) {
            if (ground.isDoor()) {
                return true;
            }
        }
        return false;
    }

    private static void openDoor(Tick tick, Cell cell) {
        Level level = tick.resource(Level.class);
        level.findGround(cell)
                .filter(Ground::isDoor)
                .ifPresent(door -> tick.setResource(tick.resource(Dungeon.class)
                        .getLegend()
                        .findOpenedGround(door)
                        .map(opened -> level.covered(cell, opened))
                        .orElseGet(() -> level.cleared(cell))));
    }
}
