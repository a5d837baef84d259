package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generator.LevelLayout;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;

/// Finds the areas of a layout that count as rooms for spawning.
final class LayoutRooms {
    /// The side, in cells, of the squares that replace rooms in a layout that has none.
    private static final int SECTOR_SIDE = 12;

    private static final int MIN_SECTOR_FLOOR_CELLS = SECTOR_SIDE * SECTOR_SIDE / 4;

    private LayoutRooms() {}

    /// Returns the rooms of `layout`. If it has none, returns the sectors of a square grid that are at least a quarter
    /// floor or, if there are none of those either, the whole map.
    static List<Room> listSpawnRooms(LevelLayout layout) {
        if (!layout.rooms().isEmpty()) {
            return layout.rooms();
        }
        BitGrid floor = layout.floor();
        List<Room> sectors = new ArrayList<>();
        for (int y = 0; y < floor.getHeight(); y += SECTOR_SIDE) {
            for (int x = 0; x < floor.getWidth(); x += SECTOR_SIDE) {
                Room sector = new Room(x, y, SECTOR_SIDE, SECTOR_SIDE);
                if (streamCells(sector).filter(floor::isOpen).count() >= MIN_SECTOR_FLOOR_CELLS) {
                    sectors.add(sector);
                }
            }
        }
        return sectors.isEmpty() ? List.of(new Room(0, 0, floor.getWidth(), floor.getHeight())) : sectors;
    }

    /// Returns the room that contains the entrance of `layout` or, if there is none, a sector centred on the entrance.
    static Room findEntranceRoom(LevelLayout layout) {
        Cell entrance = layout.entrance();
        return layout.rooms().stream()
                .filter(room -> room.containsCell(entrance))
                .findFirst()
                .orElse(new Room(
                        entrance.x() - SECTOR_SIDE / 2,
                        entrance.y() - SECTOR_SIDE / 2,
                        SECTOR_SIDE + 1,
                        SECTOR_SIDE + 1));
    }

    /// Returns the cells of the rectangle of `room` in row-major order.
    static Stream<Cell> streamCells(Room room) {
        return IntStream.range(0, room.width() * room.height())
                .mapToObj(index -> new Cell(room.x() + index % room.width(), room.y() + index / room.width()));
    }
}
