package karst.generator;

import java.util.ArrayList;
import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.math.Dice;

/// Collects the rooms, corridors and doors of a [FloorPlan], and declares the parameters that apply to them.
final class RoomPlanBuilder {
    static final GeneratorParameter<Integer> DOORS =
            GeneratorParameter.ofInteger("doors", "The percentage of doorways that have a door.", 0, 100, 80);

    private final BitGrid floor;
    private final Dice random;
    private final int doorPercent;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Cell> doors = new ArrayList<>();

    RoomPlanBuilder(BitGrid floor, Dice random, GeneratorParameters parameters) {
        this.floor = floor;
        this.random = random;
        doorPercent = parameters.getValue(DOORS);
    }

    /// Declares the parameter for the `variedPercent` of [#addRoom].
    static GeneratorParameter<Integer> declareShapes(int defaultPercent) {
        return GeneratorParameter.ofInteger(
                "shapes", "The percentage of rooms that are not plain rectangles.", 0, 100, defaultPercent);
    }

    /// Declares the parameter for the share of redundant connections.
    static GeneratorParameter<Integer> declareLoops(int defaultPercent) {
        return GeneratorParameter.ofInteger(
                "loops", "The percentage of redundant connections that are made.", 0, 100, defaultPercent);
    }

    /// Carves `room`, with a shape other than a rectangle at a probability of `variedPercent` / 100.
    void addRoom(Room room, int variedPercent) {
        RoomShape.pickShape(room, variedPercent, random).carveRoom(floor, room, random);
        rooms.add(room);
    }

    /// Opens the cell at (`along`, `across`) in the wall of a room, and extends it by steps of `inwardStep` on `axis`
    /// until it reaches the room's floor.
    ///
    /// @param mayHaveDoor whether the cell gets a door, subject to [#DOORS]
    void addDoorway(Axis axis, int along, int across, int inwardStep, boolean mayHaveDoor) {
        int position = along;
        do {
            axis.carveLine(floor, position, position + 1, across);
            position += inwardStep;
        } while (!axis.isOpen(floor, position, across));
        if (mayHaveDoor && random.rollPercent(doorPercent)) {
            doors.add(axis.toCell(along, across));
        }
    }

    /// Carves a straight corridor on `axis` from `first` to `second`, which comes after it. The corridor is a random
    /// line from `start`, inclusive, to `end`, exclusive, which both rooms must span.
    void addStraightCorridor(Axis axis, Room first, Room second, int start, int end) {
        int firstWall = axis.getEnd(first);
        int secondWall = axis.getStart(second) - 1;
        int across = pickCoordinate(start, end);
        across = slideToFloor(axis, first, firstWall - 1, across, start, end);
        across = slideToFloor(axis, second, secondWall + 1, across, start, end);
        axis.carveLine(floor, firstWall, secondWall + 1, across);
        addDoorway(axis, firstWall, across, -1, true);
        // A corridor of one or two cells has room for only one door.
        addDoorway(axis, secondWall, across, 1, secondWall - firstWall >= 2);
    }

    /// Returns a random coordinate from `start`, inclusive, to `end`, exclusive. It avoids both ends if it can.
    int pickCoordinate(int start, int end) {
        return end - start > 2 ? random.between(start + 1, end - 2) : random.between(start, end - 1);
    }

    /// Moves `across` toward the middle of `room` until the cell at `edge` on `axis` is floor, and returns it. The
    /// result stays from `start`, inclusive, to `end`, exclusive.
    int slideToFloor(Axis axis, Room room, int edge, int across, int start, int end) {
        Axis side = axis.getPerpendicular();
        int middle = Math.clamp(side.getStart(room) + side.getLength(room) / 2, start, end - 1);
        int position = across;
        while (!axis.isOpen(floor, edge, position) && position != middle) {
            position += Integer.signum(middle - position);
        }
        return position;
    }

    FloorPlan buildPlan() {
        return new FloorPlan(floor, rooms, doors);
    }
}
