package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.DisjointSets;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// Places rooms of varied shapes on an irregular grid of sectors, and joins neighbouring sectors with corridors.
///
/// The corridors form a random spanning tree plus a share of the remaining edges. Sectors are separated by lanes, and a
/// corridor bends only on the lane between its two sectors, so corridors never touch each other or a third room.
public final class RoomsGenerator implements LevelGenerator {
    /// The typical side of a room in cells.
    public static final GeneratorParameter<Integer> ROOM_SIZE =
            GeneratorParameter.ofInteger("roomSize", "The typical side of a room in cells.", 3, 30, 7);

    /// The percentage of corridor junctions that are rooms.
    public static final GeneratorParameter<Integer> DENSITY =
            GeneratorParameter.ofInteger("density", "The percentage of corridor junctions that are rooms.", 0, 100, 80);

    /// The percentage of rooms that extend over several sectors, where there is space.
    public static final GeneratorParameter<Integer> HALLS = GeneratorParameter.ofInteger(
            "halls", "The percentage of rooms that extend over several sectors.", 0, 100, 15);

    /// The percentage of rooms that are not plain rectangles.
    public static final GeneratorParameter<Integer> SHAPES = RoomPlanBuilder.declareShapes(60);

    /// The percentage of redundant connections that are made. At 0 there is one route between any two rooms.
    public static final GeneratorParameter<Integer> LOOPS = RoomPlanBuilder.declareLoops(20);

    /// The percentage of doorways that have a door.
    public static final GeneratorParameter<Integer> DOORS = RoomPlanBuilder.DOORS;

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(ROOM_SIZE, DENSITY, HALLS, SHAPES, LOOPS, DOORS);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        return new SectorGrid(new Dice(Hash.of(seed.deriveKey("rooms"), depth)), size, parameters).generatePlan();
    }

    /// The state of one generation. Sectors are indexed in row-major order. Edge `2 * sector` leads east from a sector,
    /// and edge `2 * sector + 1` leads south.
    private static final class SectorGrid {
        /// The distance from a lane to the first cell that a room may occupy, which leaves space for a wall.
        private static final int LANE_CLEARANCE = 2;

        private final Dice random;
        private final GeneratorParameters parameters;
        private final BitGrid floor;
        private final RoomPlanBuilder builder;
        private final int[] laneXs;
        private final int[] laneYs;
        private final int columnCount;
        private final int rowCount;

        /// The room that occupies each sector. A junction is a room of one cell that the plan does not list.
        private final Room[] roomsBySector;

        private final DisjointSets connectedSectors;

        SectorGrid(Dice random, Size size, GeneratorParameters parameters) {
            this.random = random;
            this.parameters = parameters;
            floor = new BitGrid(size.width(), size.height());
            builder = new RoomPlanBuilder(floor, random, parameters);
            int sectorSide = parameters.getValue(ROOM_SIZE) * 4 / 3 + 3;
            laneXs = pickLanes(size.width(), sectorSide, random);
            laneYs = pickLanes(size.height(), sectorSide, random);
            columnCount = laneXs.length - 1;
            rowCount = laneYs.length - 1;
            roomsBySector = new Room[columnCount * rowCount];
            connectedSectors = new DisjointSets(roomsBySector.length);
        }

        /// Returns the coordinates of the lanes that divide `length` cells, including one outside each end.
        private static int[] pickLanes(int length, int sectorSide, Dice random) {
            int sectorCount = Math.max(2, (length + 1) / sectorSide);
            int maxOffset = ((length + 1) / sectorCount - 6) / 4;
            int[] lanes = new int[sectorCount + 1];
            for (int i = 0; i <= sectorCount; i++) {
                lanes[i] = i * (length + 1) / sectorCount - 1;
                lanes[i] += i > 0 && i < sectorCount ? random.between(-maxOffset, maxOffset) : 0;
            }
            return lanes;
        }

        FloorPlan generatePlan() {
            placeRooms();
            int[] edges = new int[2 * roomsBySector.length];
            int edgeCount = selectEdges(edges);
            carveRooms(edges, edgeCount);
            for (int i = 0; i < edgeCount; i++) {
                carveCorridor(edges[i]);
            }
            return builder.buildPlan();
        }

        private void placeRooms() {
            int hallPercent = parameters.getValue(HALLS);
            for (int row = 0, sector = 0; row < rowCount; row++) {
                for (int column = 0; column < columnCount; column++, sector++) {
                    if (roomsBySector[sector] == null) {
                        // Bit 0 extends the room to the east, and bit 1 to the south.
                        int extension = random.rollPercent(hallPercent) ? random.between(1, 3) : 0;
                        boolean fitsEast =
                                columnCount > 2 && column + 1 < columnCount && roomsBySector[sector + 1] == null;
                        boolean fitsSouth = rowCount > 2 && row + 1 < rowCount;
                        placeRoom(column, row, fitsEast ? extension & 1 : 0, fitsSouth ? extension >> 1 : 0);
                    }
                }
            }
        }

        private void placeRoom(int column, int row, int extraColumns, int extraRows) {
            int left = laneXs[column] + LANE_CLEARANCE;
            int top = laneYs[row] + LANE_CLEARANCE;
            int right = laneXs[column + 1 + extraColumns] - 1;
            int bottom = laneYs[row + 1 + extraRows] - 1;
            int width = pickRoomSide(laneXs, column, extraColumns);
            int height = pickRoomSide(laneYs, row, extraRows);
            Room room =
                    new Room(random.between(left, right - width), random.between(top, bottom - height), width, height);
            int firstSector = row * columnCount + column;
            for (int y = 0; y <= extraRows; y++) {
                for (int x = 0; x <= extraColumns; x++) {
                    roomsBySector[firstSector + y * columnCount + x] = room;
                    connectedSectors.mergeSets(firstSector, firstSector + y * columnCount + x);
                }
            }
        }

        /// Returns a side that fits the sectors from `index` to `index + extraSectors`, and that covers at least 3
        /// cells of each at any position.
        private int pickRoomSide(int[] lanes, int index, int extraSectors) {
            int last = index + extraSectors;
            int maxSide = lanes[last + 1] - lanes[index] - 3;
            int narrowestSector = Math.min(lanes[index + 1] - lanes[index], lanes[last + 1] - lanes[last]) - 3;
            int maxSlack = Math.min(narrowestSector - 3, maxSide / 2);
            return maxSide - random.between(extraSectors * maxSlack / 2, maxSlack);
        }

        /// Runs Kruskal's algorithm in random order, stores the edges that get a corridor at the start of `edges`, and
        /// returns their number.
        private int selectEdges(int[] edges) {
            int candidateCount = 0;
            for (int row = 0, sector = 0; row < rowCount; row++) {
                for (int column = 0; column < columnCount; column++, sector++) {
                    if (column + 1 < columnCount && !roomsBySector[sector].equals(roomsBySector[sector + 1])) {
                        edges[candidateCount++] = 2 * sector;
                    }
                    if (row + 1 < rowCount && !roomsBySector[sector].equals(roomsBySector[sector + columnCount])) {
                        edges[candidateCount++] = 2 * sector + 1;
                    }
                }
            }
            int loopPercent = parameters.getValue(LOOPS);
            int selectedCount = 0;
            for (int i = 0; i < candidateCount; i++) {
                int index = random.between(i, candidateCount - 1);
                int edge = edges[index];
                edges[index] = edges[i];
                if (connectedSectors.mergeSets(edge / 2, getTargetSector(edge)) || random.rollPercent(loopPercent)) {
                    edges[selectedCount++] = edge;
                }
            }
            return selectedCount;
        }

        /// Carves the rooms, and replaces some with junctions. A junction has several corridors, so it is never a dead
        /// end. The first and the last sector always have a room.
        private void carveRooms(int[] edges, int edgeCount) {
            byte[] degrees = new byte[roomsBySector.length];
            for (int i = 0; i < edgeCount; i++) {
                degrees[edges[i] / 2]++;
                degrees[getTargetSector(edges[i])]++;
            }
            int densityPercent = parameters.getValue(DENSITY);
            int variedPercent = parameters.getValue(SHAPES);
            for (int row = 0, sector = 0; row < rowCount; row++) {
                for (int column = 0; column < columnCount; column++, sector++) {
                    Room room = roomsBySector[sector];
                    if (room.x() < laneXs[column] || room.y() < laneYs[row]) {
                        continue;
                    }
                    boolean isHall = Axis.X.getEnd(room) > laneXs[column + 1] || Axis.Y.getEnd(room) > laneYs[row + 1];
                    boolean isRequired = isHall || degrees[sector] < 2 || sector == 0 || sector == degrees.length - 1;
                    if (isRequired || random.rollPercent(densityPercent)) {
                        // A large plain rectangle looks empty, so halls are varied twice as often.
                        builder.addRoom(room, isHall ? 2 * variedPercent : variedPercent);
                    } else {
                        roomsBySector[sector] =
                                new Room(room.getCentre().x(), room.getCentre().y(), 1, 1);
                        floor.setOpen(room.getCentre().x(), room.getCentre().y(), true);
                    }
                }
            }
        }

        private void carveCorridor(int edge) {
            Axis axis = edge % 2 == 0 ? Axis.X : Axis.Y;
            Axis side = axis.getPerpendicular();
            int column = edge / 2 % columnCount;
            int row = edge / 2 / columnCount;
            int lane = axis == Axis.X ? laneXs[column + 1] : laneYs[row + 1];
            int start = (axis == Axis.X ? laneYs[row] : laneXs[column]) + LANE_CLEARANCE;
            int end = (axis == Axis.X ? laneYs[row + 1] : laneXs[column + 1]) - 1;
            Room first = roomsBySector[edge / 2];
            Room second = roomsBySector[getTargetSector(edge)];
            int firstAcross = pickDoorway(axis, first, axis.getEnd(first) - 1, start, end);
            int secondAcross = pickDoorway(axis, second, axis.getStart(second), start, end);
            // A corridor that would bend by only a few cells is straightened if either room allows it.
            if (Math.abs(firstAcross - secondAcross) <= 2) {
                if (hasFloorAt(axis, second, axis.getStart(second), firstAcross)) {
                    secondAcross = firstAcross;
                } else if (hasFloorAt(axis, first, axis.getEnd(first) - 1, secondAcross)) {
                    firstAcross = secondAcross;
                }
            }
            axis.carveLine(floor, axis.getEnd(first), lane, firstAcross);
            side.carveLine(floor, Math.min(firstAcross, secondAcross), Math.max(firstAcross, secondAcross) + 1, lane);
            axis.carveLine(floor, lane + 1, axis.getStart(second), secondAcross);
            builder.addDoorway(axis, axis.getEnd(first), firstAcross, -1, first.width() > 1);
            builder.addDoorway(axis, axis.getStart(second) - 1, secondAcross, 1, second.width() > 1);
        }

        /// Returns where a corridor on `axis` meets the side of `room` at `edge`, from `start` to `end`, exclusive.
        private int pickDoorway(Axis axis, Room room, int edge, int start, int end) {
            Axis side = axis.getPerpendicular();
            int from = Math.max(start, side.getStart(room));
            int to = Math.min(end, side.getEnd(room));
            return builder.slideToFloor(axis, room, edge, builder.pickCoordinate(from, to), from, to);
        }

        private boolean hasFloorAt(Axis axis, Room room, int along, int across) {
            Axis side = axis.getPerpendicular();
            return across >= side.getStart(room) && across < side.getEnd(room) && axis.isOpen(floor, along, across);
        }

        private int getTargetSector(int edge) {
            return edge / 2 + (edge % 2 == 0 ? 1 : columnCount);
        }
    }
}
