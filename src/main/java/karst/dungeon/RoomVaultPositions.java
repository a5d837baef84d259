package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.generator.LevelLayout;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Dice;

/// Ranks the positions of a vault in a layout that has rooms or doors, so that its doorways stay intact. A position is
/// the vault's top left cell.
final class RoomVaultPositions {
    /// The minimum gap, in cells, between a door and a vault that replaces rock. It leaves space for the door's frame
    /// and for a path around the vault.
    private static final int DOOR_MARGIN = 2;

    /// The maximum distance, in cells, by which a vault with an exit is moved to preserve doors.
    private static final int MAX_EXIT_VAULT_SHIFT = 12;

    private static final int ANNEX_SAMPLE_COUNT = 400;

    private final LevelLayout layout;
    private final Room entranceRoom;
    private final BitGrid doorCells;

    RoomVaultPositions(LevelLayout layout) {
        this.layout = layout;
        entranceRoom = LayoutRooms.findEntranceRoom(layout);
        doorCells = new BitGrid(layout.floor().getWidth(), layout.floor().getHeight());
        layout.doors().forEach(door -> doorCells.setOpen(door.x(), door.y(), true));
    }

    /// Returns, in random order, the positions that centre a vault of `size` in a room with floor all around it. The
    /// entrance room is excluded.
    List<Cell> listRoomPositions(Size size, Dice rng) {
        List<Cell> positions = new ArrayList<>();
        for (Room room : layout.rooms()) {
            Cell topLeft = new Cell(
                    room.x() + (room.width() - size.width()) / 2, room.y() + (room.height() - size.height()) / 2);
            if (!room.equals(entranceRoom)
                    && room.width() >= size.width() + 2
                    && room.height() >= size.height() + 2
                    && streamCoveredCells(topLeft, size, 1).allMatch(layout.floor()::isOpen)) {
                positions.add(topLeft);
            }
        }
        rng.shuffle(positions);
        return positions;
    }

    /// Returns random positions that match `filter`, overlap the floor, and avoid the doors and the entrance room.
    /// Those that replace the least floor are first, so that the vault extends into unused rock.
    List<Cell> listAnnexPositions(Size size, Dice rng, Predicate<Cell> filter) {
        Map<Cell, Long> overlapsByPosition = new LinkedHashMap<>();
        for (int sample = 0; sample < ANNEX_SAMPLE_COUNT; sample++) {
            Cell topLeft = new Cell(rng.below(doorCells.getWidth()), rng.below(doorCells.getHeight()));
            if (filter.test(topLeft)
                    && countNearbyDoors(topLeft, size) == 0
                    && streamCoveredCells(topLeft, size, 1).noneMatch(entranceRoom::containsCell)) {
                overlapsByPosition.put(
                        topLeft,
                        streamCoveredCells(topLeft, size, 0)
                                .filter(layout.floor()::isOpen)
                                .count());
            }
        }
        return overlapsByPosition.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /// Returns the position near `preferred` that matches `filter` and affects the fewest doors, and the nearest of
    /// those.
    Optional<Cell> findExitPosition(Cell preferred, Size size, Predicate<Cell> filter) {
        return streamCoveredCells(preferred, new Size(1, 1), MAX_EXIT_VAULT_SHIFT)
                .filter(filter)
                .map(topLeft -> Map.entry(topLeft, countNearbyDoors(topLeft, size)))
                .min(Map.Entry.<Cell, Long>comparingByValue()
                        .thenComparingInt(entry -> entry.getKey().getChebyshevDistance(preferred)))
                .map(Map.Entry::getKey);
    }

    private long countNearbyDoors(Cell topLeft, Size size) {
        return streamCoveredCells(topLeft, size, DOOR_MARGIN)
                .filter(doorCells::isOpen)
                .count();
    }

    private static Stream<Cell> streamCoveredCells(Cell topLeft, Size size, int margin) {
        return LayoutRooms.streamCells(new Room(
                topLeft.x() - margin, topLeft.y() - margin, size.width() + 2 * margin, size.height() + 2 * margin));
    }
}
