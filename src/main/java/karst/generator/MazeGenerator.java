package karst.generator;

import java.util.ArrayList;
import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// Carves a maze by randomized depth-first search. With the default parameters the maze is perfect: there is exactly
/// one route between any two cells.
public final class MazeGenerator implements LevelGenerator {
    /// The percentage of dead ends that are opened into loops.
    public static final GeneratorParameter<Integer> BRAID =
            GeneratorParameter.ofInteger("braid", "The percentage of dead ends that are opened into loops.", 0, 100, 0);

    /// The width of a corridor in cells. Walls are one cell thick.
    public static final GeneratorParameter<Integer> CORRIDOR_WIDTH =
            GeneratorParameter.ofInteger("corridorWidth", "The width of a corridor in cells.", 1, 6, 1);

    /// The percentage of steps that keep their direction if they can. The others take a random direction.
    public static final GeneratorParameter<Integer> STRAIGHTNESS = GeneratorParameter.ofInteger(
            "straightness", "The percentage of steps that keep their direction if they can.", 0, 100, 10);

    /// The percentage of sectors that have a room.
    public static final GeneratorParameter<Integer> ROOMS =
            GeneratorParameter.ofInteger("rooms", "The percentage of sectors that have a room.", 0, 100, 0);

    /// The maximum side of a room in cells, which is rounded to a whole number of corridors, and to at least two.
    public static final GeneratorParameter<Integer> ROOM_SIZE =
            GeneratorParameter.ofInteger("roomSize", "The approximate maximum side of a room in cells.", 3, 30, 9);

    /// The percentage of doorways that have a door.
    public static final GeneratorParameter<Integer> DOORS = RoomPlanBuilder.DOORS;

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(BRAID, CORRIDOR_WIDTH, STRAIGHTNESS, ROOMS, ROOM_SIZE, DOORS);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        Dice random = new Dice(Hash.of(seed.deriveKey("maze"), depth));
        int pitch = parameters.getValue(CORRIDOR_WIDTH) + 1;
        Size nodeCounts = new Size((size.width() - 1) / pitch, (size.height() - 1) / pitch);
        MazeLattice lattice = new MazeLattice(nodeCounts.width(), nodeCounts.height());
        int maxRoomNodes = Math.max(2, (parameters.getValue(ROOM_SIZE) + 1) / pitch);
        List<Room> areas = pickRoomAreas(nodeCounts, maxRoomNodes, parameters.getValue(ROOMS), random);
        for (Room area : areas) {
            lattice.addRoom(area);
        }
        lattice.carveSpanningTree(random, parameters.getValue(STRAIGHTNESS));
        lattice.braidDeadEnds(random, parameters.getValue(BRAID));

        // The cells that do not make a whole corridor are split between the opposite borders.
        int left = 1 + (size.width() - 1) % pitch / 2;
        int top = 1 + (size.height() - 1) % pitch / 2;
        BitGrid floor = new BitGrid(size.width(), size.height());
        lattice.drawCorridors(floor, left, top, pitch - 1);
        RoomPlanBuilder builder = new RoomPlanBuilder(floor, random, parameters);
        for (Room area : areas) {
            Room room = new Room(
                    left + area.x() * pitch,
                    top + area.y() * pitch,
                    area.width() * pitch - 1,
                    area.height() * pitch - 1);
            builder.addRoom(room, 0);
            narrowOpenings(floor, builder, room, pitch);
        }
        return builder.buildPlan();
    }

    /// Returns rectangles of nodes, at most one in each sector. The last row and column of a sector stay free, so that
    /// rooms do not touch.
    private static List<Room> pickRoomAreas(Size nodeCounts, int maxRoomNodes, int roomPercent, Dice random) {
        List<Room> areas = new ArrayList<>();
        int columnCount = Math.max(1, nodeCounts.width() / (maxRoomNodes + 2));
        int rowCount = Math.max(1, nodeCounts.height() / (maxRoomNodes + 2));
        for (int sector = 0; roomPercent > 0 && sector < columnCount * rowCount; sector++) {
            if (random.rollPercent(roomPercent)) {
                int left = sector % columnCount * nodeCounts.width() / columnCount;
                int right = (sector % columnCount + 1) * nodeCounts.width() / columnCount - 1;
                int top = sector / columnCount * nodeCounts.height() / rowCount;
                int bottom = (sector / columnCount + 1) * nodeCounts.height() / rowCount - 1;
                int minRoomNodes = Math.max(2, (maxRoomNodes + 1) / 2);
                int width = Math.min(right - left, random.between(minRoomNodes, maxRoomNodes));
                int height = Math.min(bottom - top, random.between(minRoomNodes, maxRoomNodes));
                areas.add(new Room(
                        random.between(left, right - width), random.between(top, bottom - height), width, height));
            }
        }
        return areas;
    }

    /// Replaces each corridor-wide opening in the walls of `room` with a doorway of one cell.
    private static void narrowOpenings(BitGrid floor, RoomPlanBuilder builder, Room room, int pitch) {
        for (Axis axis : Axis.values()) {
            Axis side = axis.getPerpendicular();
            for (int inwardStep = -1; inwardStep <= 1; inwardStep += 2) {
                int wall = inwardStep < 0 ? axis.getEnd(room) : axis.getStart(room) - 1;
                for (int across = side.getStart(room); across < side.getEnd(room); across += pitch) {
                    if (axis.isOpen(floor, wall, across)) {
                        for (int offset = 0; offset < pitch - 1; offset++) {
                            Cell cell = axis.toCell(wall, across + offset);
                            floor.setOpen(cell.x(), cell.y(), false);
                        }
                        builder.addDoorway(axis, wall, across + (pitch - 1) / 2, inwardStep, true);
                    }
                }
            }
        }
    }
}
