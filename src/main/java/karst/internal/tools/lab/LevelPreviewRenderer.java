package karst.internal.tools.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.level.Level;
import karst.raster.Image;
import karst.view.Area;
import karst.view.Palette;

/// Renders a top-down image of a level with one color per cell, and lists the meaning of each color that it used.
final class LevelPreviewRenderer {
    /// The meaning of a `color` in the image.
    record LegendEntry(String label, int color) {}

    private static final int[] REGION_COLORS = {
        Palette.GREEN, Palette.LIGHT_BLUE, 0xFFF2B48C, 0xFFA06CD0, Palette.GOLD, 0xFFE88CB0, Palette.BLUE, 0xFFB8D060
    };

    static final int DOOR_COLOR = 0xFF12B5AE;

    private static final int MAX_COLOR_COUNT = 256;
    private static final byte ROCK_INDEX = 0;
    private static final byte FLOOR_INDEX = 1;
    private static final int ROCK_COLOR = 0xFF262233;
    private static final int FLOOR_COLOR = 0xFFC9BFA5;
    private static final int CORRIDOR_COLOR = 0xFF857E78;
    private static final int ADDED_WALL_COLOR = 0xFF574A78;
    private static final int DOORWAY_COLOR = 0xFF8FD0C8;
    private static final int CARVED_COLOR = 0xFFE6B8C0;
    private static final int PATH_COLOR = 0xFF2F4F8F;
    private static final int ENTRANCE_COLOR = 0xFF2E9E4F;
    private static final int EXIT_COLOR = 0xFFD63A3A;

    /// The minimum scale at which the path is a line through its cells, so that their own colors stay visible.
    private static final int MIN_PATH_LINE_SCALE = 5;

    private final BitGrid floor;
    private final byte[] colorIndices;
    private final int[] colors = new int[MAX_COLOR_COUNT];
    private final List<LegendEntry> legend = new ArrayList<>();
    private int colorCount;
    private List<Cell> path = List.of();
    private Cell entrance = Level.NO_CELL;
    private Cell exit = Level.NO_CELL;

    LevelPreviewRenderer(BitGrid floor) {
        this.floor = floor;
        colorIndices = new byte[floor.getWidth() * floor.getHeight()];
        addColor("rock", ROCK_COLOR);
        Arrays.fill(colorIndices, addColor("floor", FLOOR_COLOR));
        fillCells(wordIndex -> ~floor.getWords()[wordIndex], ROCK_INDEX);
    }

    /// Returns `pixelsPerCell` rounded down to an integer, unless it is less than 1.
    static double roundScale(double pixelsPerCell) {
        return pixelsPerCell < 1 ? pixelsPerCell : Math.floor(pixelsPerCell);
    }

    List<LegendEntry> getLegend() {
        return List.copyOf(legend);
    }

    /// Darkens the floor outside `rooms`, unless there are none.
    void colorRooms(List<Room> rooms) {
        if (rooms.isEmpty()) {
            return;
        }
        BitGrid roomCells = new BitGrid(floor.getWidth(), floor.getHeight());
        for (Room room : rooms) {
            for (int y = Math.max(0, room.y()); y < Math.min(floor.getHeight(), room.y() + room.height()); y++) {
                roomCells.setRunOpen(
                        Math.max(0, room.x()), Math.min(floor.getWidth(), room.x() + room.width()), y, true);
            }
        }
        legend.set(FLOOR_INDEX, new LegendEntry("room", FLOOR_COLOR));
        colorDifference(floor, roomCells, "corridor", CORRIDOR_COLOR);
    }

    void colorDoors(List<Cell> doors) {
        colorDoorCells(doors, "door", DOOR_COLOR);
    }

    /// Colors the `doorways` of a furnished level that have no door.
    void colorEmptyDoorways(List<Cell> doorways) {
        colorDoorCells(doorways, "doorway", DOORWAY_COLOR);
    }

    private void colorDoorCells(List<Cell> doors, String label, int color) {
        if (!doors.isEmpty()) {
            byte colorIndex = addColor(label, color);
            doors.forEach(door -> colorIndices[door.y() * floor.getWidth() + door.x()] = colorIndex);
        }
    }

    /// Gives each connected region of `grid` a color. The largest region keeps its colors.
    void colorRegions(BitGrid grid) {
        ConnectedComponents regions = new ConnectedComponents(grid);
        int largestRegion = regions.findLargestComponent();
        int firstColorIndex = colorCount;
        System.arraycopy(REGION_COLORS, 0, colors, firstColorIndex, REGION_COLORS.length);
        colorCount += REGION_COLORS.length;
        if (regions.getComponentCount() > 1) {
            legend.add(new LegendEntry("other regions", REGION_COLORS[0]));
        }
        regions.forEachRun(
                region -> region != largestRegion,
                (region, fromX, toX, y) ->
                        Arrays.fill(colorIndices, y * floor.getWidth() + fromX, y * floor.getWidth() + toX, (byte)
                                (firstColorIndex + region % REGION_COLORS.length)));
    }

    /// Colors the floor cells that are rock in `unconnectedFloor`.
    void colorTunnels(BitGrid unconnectedFloor) {
        colorDifference(floor, unconnectedFloor, "tunnel", Palette.ORANGE);
    }

    /// Colors the same cells as [#colorTunnels] in a pale color that differs from terrain. On a furnished level they
    /// include the rock that vaults replaced.
    void colorCarvedCells(BitGrid unconnectedFloor) {
        colorDifference(floor, unconnectedFloor, "carved", CARVED_COLOR);
    }

    /// Colors the rock cells that are floor in `layoutFloor`.
    void colorVaultWalls(BitGrid layoutFloor) {
        colorDifference(layoutFloor, floor, "vault wall", ADDED_WALL_COLOR);
    }

    /// Gives `color` to the cells at which `rows` have `symbol`. Does nothing if all color indices are in use.
    void colorSymbol(List<String> rows, char symbol, String label, int color) {
        if (colorCount < MAX_COLOR_COUNT) {
            byte colorIndex = addColor(label, color);
            for (int y = 0; y < rows.size(); y++) {
                String row = rows.get(y);
                for (int x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) {
                    colorIndices[y * floor.getWidth() + x] = colorIndex;
                }
            }
        }
    }

    /// Draws the path through `cells`, in which consecutive cells are orthogonal neighbours.
    void markPath(List<Cell> cells) {
        path = cells;
        if (!cells.isEmpty()) {
            legend.add(new LegendEntry("path", PATH_COLOR));
        }
    }

    /// Marks both cells. `exitCell` is [Level#NO_CELL] for a level without an exit.
    void markEntranceAndExit(Cell entranceCell, Cell exitCell) {
        entrance = entranceCell;
        exit = exitCell;
        legend.add(new LegendEntry("entrance", ENTRANCE_COLOR));
        if (exit.x() >= 0) {
            legend.add(new LegendEntry("exit", EXIT_COLOR));
        }
    }

    /// Renders the level at `pixelsPerCell`. The entrance and exit markers are large enough to see at any scale.
    Image renderImage(double pixelsPerCell) {
        int width = Math.max(1, (int) (floor.getWidth() * pixelsPerCell));
        int height = Math.max(1, (int) (floor.getHeight() * pixelsPerCell));
        int[] sourceColumns = mapPixelsToCells(width, floor.getWidth(), pixelsPerCell);
        int[] sourceRows = mapPixelsToCells(height, floor.getHeight(), pixelsPerCell);
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            if (y > 0 && sourceRows[y] == sourceRows[y - 1]) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
                continue;
            }
            int rowOffset = sourceRows[y] * floor.getWidth();
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = colors[colorIndices[rowOffset + sourceColumns[x]] & 0xFF];
            }
        }
        for (int i = 1; i < path.size(); i++) {
            fillArea(pixels, width, computeStepArea(path.get(i - 1), path.get(i), pixelsPerCell), PATH_COLOR);
        }
        if (entrance.x() >= 0) {
            fillArea(pixels, width, computeMarkerArea(entrance, pixelsPerCell), ENTRANCE_COLOR);
        }
        if (exit.x() >= 0) {
            fillArea(pixels, width, computeMarkerArea(exit, pixelsPerCell), EXIT_COLOR);
        }
        return Image.of(width, height, pixels);
    }

    private byte addColor(String label, int color) {
        legend.add(new LegendEntry(label, color));
        colors[colorCount] = color;
        return (byte) colorCount++;
    }

    /// Colors the cells that are open in `included` and closed in `excluded`, and lists them if there are any.
    private void colorDifference(BitGrid included, BitGrid excluded, String label, int color) {
        IntToLongFunction cellMasks = wordIndex -> included.getWords()[wordIndex] & ~excluded.getWords()[wordIndex];
        if (!fillCells(cellMasks, addColor(label, color))) {
            legend.removeLast();
        }
    }

    /// Colors the cells whose bits `cellMasks` sets, given the index of a word of [BitGrid#getWords]. Returns whether
    /// there was any.
    private boolean fillCells(IntToLongFunction cellMasks, byte colorIndex) {
        int width = floor.getWidth();
        long allBits = 0;
        for (int y = 0, wordIndex = 0; y < floor.getHeight(); y++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                long bits = cellMasks.applyAsLong(wordIndex++) & (x + Long.SIZE < width ? -1 : floor.getLastWordMask());
                allBits |= bits;
                for (; bits != 0; bits &= bits - 1) {
                    colorIndices[y * width + x + Long.numberOfTrailingZeros(bits)] = colorIndex;
                }
            }
        }
        return allBits != 0;
    }

    private static void fillArea(int[] pixels, int width, Area area, int color) {
        for (int y = Math.max(0, area.y()); y < Math.min(pixels.length / width, area.getBottom()); y++) {
            for (int x = Math.max(0, area.x()); x < Math.min(width, area.getRight()); x++) {
                pixels[y * width + x] = color;
            }
        }
    }

    /// Returns the cell coordinate of each of `pixelCount` pixels along an axis that has `cellCount` cells.
    private static int[] mapPixelsToCells(int pixelCount, int cellCount, double pixelsPerCell) {
        return IntStream.range(0, pixelCount)
                .map(pixel -> Math.min(cellCount - 1, (int) ((pixel + 0.5) / pixelsPerCell)))
                .toArray();
    }

    /// Returns the pixels that the path covers between the neighbours `from` and `to`.
    private static Area computeStepArea(Cell from, Cell to, double pixelsPerCell) {
        int inset = pixelsPerCell < MIN_PATH_LINE_SCALE ? 0 : (int) Math.round(pixelsPerCell / 3);
        return new Area(
                (int) (Math.min(from.x(), to.x()) * pixelsPerCell) + inset,
                (int) (Math.min(from.y(), to.y()) * pixelsPerCell) + inset,
                (int) Math.ceil((1 + Math.abs(from.x() - to.x())) * pixelsPerCell) - 2 * inset,
                (int) Math.ceil((1 + Math.abs(from.y() - to.y())) * pixelsPerCell) - 2 * inset);
    }

    /// Returns the pixels that a marker on `cell` covers.
    private static Area computeMarkerArea(Cell cell, double pixelsPerCell) {
        int radius = (int) Math.max(2, pixelsPerCell * 0.8);
        int centreX = (int) ((cell.x() + 0.5) * pixelsPerCell);
        int centreY = (int) ((cell.y() + 0.5) * pixelsPerCell);
        return new Area(centreX - radius, centreY - radius, 2 * radius, 2 * radius);
    }
}
