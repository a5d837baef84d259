package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.math.Dice;

/// The outlines of rooms. The floor of each is connected, and touches the middle of every side of its rectangle.
enum RoomShape {
    RECTANGLE,
    ELLIPSE,
    OCTAGON,
    CROSS,

    /// A rectangle without one of its corners.
    L_SHAPE,

    /// A rectangle with two rows of pillars.
    COLONNADE,

    /// A rectangle around a block of rock.
    RING;

    /// The shapes other than [#RECTANGLE]. The first four fit rooms of [#MIN_SHAPED_SIDE] cells.
    private static final List<RoomShape> VARIED_SHAPES = List.of(ELLIPSE, CROSS, L_SHAPE, COLONNADE, OCTAGON, RING);

    private static final int SMALL_SHAPE_COUNT = 4;
    private static final int MIN_SHAPED_SIDE = 5;
    private static final int MIN_LARGE_SHAPE_SIDE = 7;

    /// Returns a random shape that fits `room` with a probability of `variedPercent` / 100, and otherwise [#RECTANGLE].
    static RoomShape pickShape(Room room, int variedPercent, Dice random) {
        int shortSide = Math.min(room.width(), room.height());
        if (shortSide < MIN_SHAPED_SIDE || !random.rollPercent(variedPercent)) {
            return RECTANGLE;
        }
        return VARIED_SHAPES.get(
                random.below(shortSide < MIN_LARGE_SHAPE_SIDE ? SMALL_SHAPE_COUNT : VARIED_SHAPES.size()));
    }

    /// Opens the cells of this shape within `room`. [#COLONNADE] and [#RING] also close cells.
    void carveRoom(BitGrid floor, Room room, Dice random) {
        // Bits 0 and 1 select the corner that an L-shaped room lacks.
        int corner = this == L_SHAPE ? random.below(4) : 0;
        for (int row = 0; row < room.height(); row++) {
            int rowsToEdge = Math.min(row, room.height() - 1 - row);
            int inset = computeInset(room, rowsToEdge);
            int fromX = room.x() + inset;
            int toX = room.x() + room.width() - inset;
            if (this == L_SHAPE && (corner < 2 ? row : room.height() - 1 - row) < (room.height() - 1) / 2) {
                fromX += (corner & 1) * ((room.width() - 1) / 2);
                toX -= (~corner & 1) * ((room.width() - 1) / 2);
            }
            floor.setRunOpen(fromX, toX, room.y() + row, true);
            if (this == RING && rowsToEdge >= (room.height() + 1) / 3) {
                int margin = (room.width() + 1) / 3;
                floor.setRunOpen(fromX + margin, toX - margin, room.y() + row, false);
            }
        }
        if (this == COLONNADE) {
            addPillars(floor, room);
        }
    }

    /// Returns the number of rock cells at each end of a row that is `rowsToEdge` rows from the top or bottom.
    private int computeInset(Room room, int rowsToEdge) {
        return switch (this) {
            case ELLIPSE -> {
                double offset = 1 - (2 * rowsToEdge + 1.0) / room.height();
                yield (int) (room.width() * (1 - Math.sqrt(1 - offset * offset)) / 2 + 0.5);
            }
            case OCTAGON -> Math.max(0, Math.min(room.width(), room.height()) / 3 - rowsToEdge);
            case CROSS -> rowsToEdge < (room.height() + 1) / 4 ? (room.width() + 1) / 4 : 0;
            case RECTANGLE, L_SHAPE, COLONNADE, RING -> 0;
        };
    }

    /// Closes single cells along the two long sides of `room`, symmetrically about its middle.
    private static void addPillars(BitGrid floor, Room room) {
        boolean isWide = room.width() >= room.height();
        int length = Math.max(room.width(), room.height());
        int margin = Math.min(room.width(), room.height()) < 9 ? 1 : 2;
        int spacing = length % 2 == 1 ? 2 : 3;
        for (int offset = margin; 2 * offset < length - 2 || 2 * offset == length - 1; offset += spacing) {
            int insetX = isWide ? offset : margin;
            int insetY = isWide ? margin : offset;
            for (int corner = 0; corner < 4; corner++) {
                floor.setOpen(
                        room.x() + (corner % 2 == 0 ? insetX : room.width() - 1 - insetX),
                        room.y() + (corner < 2 ? insetY : room.height() - 1 - insetY),
                        false);
            }
        }
    }
}
