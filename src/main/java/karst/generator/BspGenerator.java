package karst.generator;

import java.util.ArrayList;
import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// Splits the map recursively by binary space partitioning, puts a room in each leaf, and joins the two halves of every
/// split with a straight corridor.
public final class BspGenerator implements LevelGenerator {
    /// The minimum side of a room in cells. It is reduced on a map that would not hold two rooms.
    public static final GeneratorParameter<Integer> ROOM_SIZE =
            GeneratorParameter.ofInteger("roomSize", "The minimum side of a room in cells.", 3, 30, 3);

    /// The maximum number of cells between a room and each side of its partition. At 0, rooms share their walls.
    public static final GeneratorParameter<Integer> PADDING = GeneratorParameter.ofInteger(
            "padding", "The maximum number of cells between a room and each side of its partition.", 0, 8, 2);

    /// The percentage of rooms that are not plain rectangles.
    public static final GeneratorParameter<Integer> SHAPES = RoomPlanBuilder.declareShapes(20);

    /// The percentage of redundant connections that are made. At 0 there is one route between any two rooms.
    public static final GeneratorParameter<Integer> LOOPS = RoomPlanBuilder.declareLoops(10);

    /// The percentage of doorways that have a door.
    public static final GeneratorParameter<Integer> DOORS = RoomPlanBuilder.DOORS;

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(ROOM_SIZE, PADDING, SHAPES, LOOPS, DOORS);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        Dice random = new Dice(Hash.of(seed.deriveKey("bsp"), depth));
        RoomPlanBuilder builder = new RoomPlanBuilder(new BitGrid(size.width(), size.height()), random, parameters);
        Room interior = new Room(1, 1, size.width() - 2, size.height() - 2);
        int maxLeafSide = Math.min(
                Math.min(interior.width(), interior.height()), (Math.max(interior.width(), interior.height()) - 1) / 2);
        int roomSize = Math.min(parameters.getValue(ROOM_SIZE), maxLeafSide);
        int padding = Math.min(parameters.getValue(PADDING), (maxLeafSide - roomSize) / 2);
        new Partitioner(
                        builder,
                        random,
                        roomSize + 2 * padding,
                        padding,
                        parameters.getValue(SHAPES),
                        parameters.getValue(LOOPS))
                .partitionArea(interior);
        return builder.buildPlan();
    }

    private sealed interface Node {}

    private record Leaf(Room room) implements Node {}

    /// A node whose `first` child comes before its `second` child on `axis`.
    private record Split(Axis axis, Node first, Node second) implements Node {}

    /// Two rooms that face each other from `start`, inclusive, to `end`, exclusive.
    private record RoomPair(Room first, Room second, int start, int end) {}

    private record Partitioner(
            RoomPlanBuilder builder, Dice random, int minLeafSide, int padding, int variedPercent, int loopPercent) {
        /// The percentage of areas that remain one large room although they could be split into two.
        private static final int UNSPLIT_PERCENT = 15;

        /// The minimum number of cells over which two rooms must face each other to be connected.
        private static final int MIN_OVERLAP = 3;

        /// Fills `area` with connected rooms and returns their tree.
        Node partitionArea(Room area) {
            Axis axis = area.width() >= area.height() ? Axis.X : Axis.Y;
            int length = axis.getLength(area);
            if (length <= 2 * minLeafSide) {
                return createLeaf(area);
            }
            // Each half gets at least a quarter of the length, which bounds the depth of the recursion.
            int minLength = Math.max(minLeafSide, length / 4);
            int wall = random.between(axis.getStart(area) + minLength, axis.getEnd(area) - 1 - minLength);
            Node first = partitionOrKeep(axis.withRange(area, axis.getStart(area), wall));
            Node second = partitionOrKeep(axis.withRange(area, wall + 1, axis.getEnd(area)));
            connectHalves(axis, first, second);
            return new Split(axis, first, second);
        }

        private Node partitionOrKeep(Room area) {
            return Math.max(area.width(), area.height()) <= 3 * minLeafSide && random.rollPercent(UNSPLIT_PERCENT)
                    ? createLeaf(area)
                    : partitionArea(area);
        }

        private Node createLeaf(Room area) {
            int left = random.between(0, padding);
            int top = random.between(0, padding);
            Room room = new Room(
                    area.x() + left,
                    area.y() + top,
                    area.width() - left - random.between(0, padding),
                    area.height() - top - random.between(0, padding));
            builder.addRoom(room, variedPercent);
            return new Leaf(room);
        }

        /// Connects one random pair of rooms that face each other across the split, and `loopPercent` of the others.
        /// The first room of each half makes such a pair, because a leaf is at least `2 * padding + 3` cells
        /// wide.
        private void connectHalves(Axis axis, Node first, Node second) {
            List<Room> firstRooms = new ArrayList<>();
            List<Room> secondRooms = new ArrayList<>();
            collectEdgeRooms(first, axis, true, firstRooms);
            collectEdgeRooms(second, axis, false, secondRooms);
            Axis side = axis.getPerpendicular();
            List<RoomPair> pairs = new ArrayList<>();
            for (int i = 0, j = 0; i < firstRooms.size() && j < secondRooms.size(); ) {
                Room firstRoom = firstRooms.get(i);
                Room secondRoom = secondRooms.get(j);
                int start = Math.max(side.getStart(firstRoom), side.getStart(secondRoom));
                int end = Math.min(side.getEnd(firstRoom), side.getEnd(secondRoom));
                if (end - start >= MIN_OVERLAP) {
                    pairs.add(new RoomPair(firstRoom, secondRoom, start, end));
                }
                if (side.getEnd(firstRoom) == end) {
                    i++;
                } else {
                    j++;
                }
            }
            int requiredIndex = random.below(pairs.size());
            for (int i = 0; i < pairs.size(); i++) {
                if (i == requiredIndex || random.rollPercent(loopPercent)) {
                    RoomPair pair = pairs.get(i);
                    builder.addStraightCorridor(axis, pair.first(), pair.second(), pair.start(), pair.end());
                }
            }
        }

        /// Appends the rooms of the leaves at the end or the start of `node` on `axis` to `rooms`, in order.
        private static void collectEdgeRooms(Node node, Axis axis, boolean atEnd, List<Room> rooms) {
            switch (node) {
                case Leaf leaf -> rooms.add(leaf.room());
                case Split split
                when split.axis() == axis ->
                    collectEdgeRooms(atEnd ? split.second() : split.first(), axis, atEnd, rooms);
                case Split split -> {
                    collectEdgeRooms(split.first(), axis, atEnd, rooms);
                    collectEdgeRooms(split.second(), axis, atEnd, rooms);
                }
            }
        }
    }
}
