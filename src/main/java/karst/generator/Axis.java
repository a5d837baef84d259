package karst.generator;

import karst.grid.BitGrid;
import karst.grid.Cell;

/// One of the two axes of a grid, for code that treats horizontal and vertical corridors alike. A position is given by
/// its coordinate `along` the axis and its coordinate `across` it.
enum Axis {
    X,
    Y;

    Axis getPerpendicular() {
        return this == X ? Y : X;
    }

    /// Returns the first coordinate of `room` on this axis.
    int getStart(Room room) {
        return this == X ? room.x() : room.y();
    }

    /// Returns the size of `room` on this axis.
    int getLength(Room room) {
        return this == X ? room.width() : room.height();
    }

    /// Returns the coordinate after the last one of `room` on this axis.
    int getEnd(Room room) {
        return getStart(room) + getLength(room);
    }

    /// Returns a copy of `room` that extends from `start`, inclusive, to `end`, exclusive, on this axis.
    Room withRange(Room room, int start, int end) {
        return this == X
                ? new Room(start, room.y(), end - start, room.height())
                : new Room(room.x(), start, room.width(), end - start);
    }

    Cell toCell(int along, int across) {
        return this == X ? new Cell(along, across) : new Cell(across, along);
    }

    boolean isOpen(BitGrid floor, int along, int across) {
        return this == X ? floor.isOpen(along, across) : floor.isOpen(across, along);
    }

    /// Opens the cells from `start`, inclusive, to `end`, exclusive, of the line at `across`.
    void carveLine(BitGrid floor, int start, int end, int across) {
        if (this == X) {
            floor.setRunOpen(start, end, across, true);
        } else {
            long[] words = floor.getWords();
            for (int y = start; y < end; y++) {
                words[y * floor.getWordsPerRow() + (across >>> 6)] |= 1L << across;
            }
        }
    }
}
