package karst.light;

import karst.grid.BitGrid;
import karst.grid.Direction;
import karst.raster.Argb;
import org.jspecify.annotations.Nullable;

/// Lights the edges of the rock. Each sample there takes the light of the nearest floor sample, so a wall is lit
/// exactly where it faces a light, shadows run vertically up its face, and the cost is independent of the number of
/// lights.
final class WallLightPass {
    private static final int SAMPLES_PER_TILE = LightMask.SAMPLES_PER_TILE;

    /// The distance from the floor, in samples, up to which rock is fully lit.
    private static final double FULL_LIGHT_DEPTH = 3;

    /// The distance from the floor, in samples, at which the light has faded out.
    private static final double MAX_LIGHT_DEPTH = 4.5;

    /// A wall that faces the viewer shows its height, so the distance to the floor below it is multiplied by this
    /// factor.
    private static final double FACE_DISTANCE_SCALE = 0.42;

    /// Lookup tables indexed by the mask of open neighbours. For each sample of a cell, a table holds the x and y of
    /// its source sample and a weight out of 256.
    private final int[] @Nullable [] sourceTables = new int[1 << 9][];

    /// Lights the closed cells of `floor`: those that are open in `walkable` in full, and the others at their edges.
    void lightWalls(SampleGrid grid, BitGrid floor, @Nullable BitGrid walkable) {
        for (int y = Math.floorDiv(grid.top(), SAMPLES_PER_TILE);
                y * SAMPLES_PER_TILE < grid.top() + grid.lightMap().getRowCount();
                y++) {
            for (int x = Math.floorDiv(grid.left(), SAMPLES_PER_TILE);
                    x * SAMPLES_PER_TILE < grid.left() + grid.lightMap().getColumnCount();
                    x++) {
                int neighbourMask = floor.getNeighbourhoodMask(x, y);
                if (neighbourMask != 0 && !floor.isOpen(x, y)) {
                    int left = x * SAMPLES_PER_TILE - grid.left();
                    int top = y * SAMPLES_PER_TILE - grid.top();
                    if (walkable != null && walkable.isOpen(x, y)) {
                        lightWholeCell(grid, left, top, neighbourMask);
                    } else {
                        lightCell(grid, left, top, getSourceTable(neighbourMask));
                    }
                }
            }
        }
    }

    /// Gives each sample of the cell at the sample (`left`, `top`) the brightest light of the open orthogonal
    /// neighbours in its row and column, so that a door is recognizable from either side.
    private static void lightWholeCell(SampleGrid grid, int left, int top, int neighbourMask) {
        int[] samples = grid.lightMap().getSamples();
        int columnCount = grid.lightMap().getColumnCount();
        int rowCount = grid.lightMap().getRowCount();
        for (Direction direction : Direction.ORTHOGONAL) {
            if ((neighbourMask & direction.getMask()) == 0) {
                continue;
            }
            for (int y = Math.max(0, top); y < Math.min(rowCount, top + SAMPLES_PER_TILE); y++) {
                for (int x = Math.max(0, left); x < Math.min(columnCount, left + SAMPLES_PER_TILE); x++) {
                    int sourceX = Math.clamp(left + getSourceCoordinate(direction.dx(), x - left), 0, columnCount - 1);
                    int sourceY = Math.clamp(top + getSourceCoordinate(direction.dy(), y - top), 0, rowCount - 1);
                    samples[y * columnCount + x] =
                            maxPerChannel(samples[y * columnCount + x], samples[sourceY * columnCount + sourceX]);
                }
            }
        }
    }

    private static int maxPerChannel(int first, int second) {
        return Math.max(first & 0xFF0000, second & 0xFF0000)
                | Math.max(first & 0xFF00, second & 0xFF00)
                | Math.max(first & 0xFF, second & 0xFF);
    }

    /// Returns the nearest sample coordinate to `coordinate` in the neighbouring cell that is `sign` cells away.
    private static int getSourceCoordinate(int sign, int coordinate) {
        return sign < 0 ? -1 : sign > 0 ? SAMPLES_PER_TILE : coordinate;
    }

    private static void lightCell(SampleGrid grid, int left, int top, int[] sourceTable) {
        int[] samples = grid.lightMap().getSamples();
        int columnCount = grid.lightMap().getColumnCount();
        int rowCount = grid.lightMap().getRowCount();
        for (int y = Math.max(0, top); y < Math.min(rowCount, top + SAMPLES_PER_TILE); y++) {
            for (int x = Math.max(0, left); x < Math.min(columnCount, left + SAMPLES_PER_TILE); x++) {
                int offset = 3 * ((y - top) * SAMPLES_PER_TILE + x - left);
                int sourceX = left + sourceTable[offset];
                int sourceY = top + sourceTable[offset + 1];
                if (sourceTable[offset + 2] > 0
                        && sourceX >= 0
                        && sourceY >= 0
                        && sourceX < columnCount
                        && sourceY < rowCount) {
                    samples[y * columnCount + x] = Argb.interpolateColors(
                            samples[y * columnCount + x],
                            samples[sourceY * columnCount + sourceX],
                            sourceTable[offset + 2]);
                }
            }
        }
    }

    private int[] getSourceTable(int neighbourMask) {
        int[] table = sourceTables[neighbourMask];
        if (table == null) {
            table = new int[3 * SAMPLES_PER_TILE * SAMPLES_PER_TILE];
            for (int sample = 0; sample < SAMPLES_PER_TILE * SAMPLES_PER_TILE; sample++) {
                writeNearestSource(
                        neighbourMask, sample % SAMPLES_PER_TILE, sample / SAMPLES_PER_TILE, table, 3 * sample);
            }
            sourceTables[neighbourMask] = table;
        }
        return table;
    }

    private static void writeNearestSource(int neighbourMask, int x, int y, int[] table, int offset) {
        double minDistance = MAX_LIGHT_DEPTH;
        for (Direction direction : Direction.COMPASS) {
            int sourceX = getSourceCoordinate(direction.dx(), x);
            int sourceY = getSourceCoordinate(direction.dy(), y);
            double scaledDy = (sourceY - y) * (direction.dy() > 0 ? FACE_DISTANCE_SCALE : 1);
            double distance = Math.sqrt((sourceX - x) * (sourceX - x) + scaledDy * scaledDy);
            if ((neighbourMask & direction.getMask()) != 0 && distance < minDistance) {
                minDistance = distance;
                table[offset] = sourceX;
                table[offset + 1] = sourceY;
                table[offset + 2] =
                        (int) Math.min(256, 256 * (MAX_LIGHT_DEPTH - distance) / (MAX_LIGHT_DEPTH - FULL_LIGHT_DEPTH));
            }
        }
    }
}
