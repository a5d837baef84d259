package karst.light;

import java.util.Arrays;
import java.util.List;
import karst.grid.BitGrid;
import karst.math.Box;
import org.jspecify.annotations.Nullable;

/// Stores the intensity of one light at each sample around it, and the occluders from which it was computed. Samples
/// are aligned to the world, so a mask stays valid when the camera moves.
final class LightMask {
    /// The number of samples along a tile's side. Each sample represents a square, and the squares partition the cells
    /// exactly.
    static final int SAMPLES_PER_TILE = 8;

    LightShape shape = new LightShape(0, 0, 0, 0, 0, 1);

    /// The left edge of the mask. It is in world samples, as are `top`, `width` and `height`.
    int left;

    int top;
    int width;
    int height;

    /// The unsigned intensities in row-major order. Only those from a row's `rowStarts` entry up to its `rowEnds` entry
    /// are valid.
    byte[] intensities = {};

    int[] rowStarts = {};
    int[] rowEnds = {};

    /// The first cell column in range. `openCellRows` holds one word of open-cell bits for each cell row in range.
    int firstColumn;

    int firstRow;
    int columnCount;
    long[] openCellRows = {};
    List<Box> occluders = List.of();

    /// Stores the inputs of the mask and returns whether any changed, in which case the mask must be rasterized again.
    boolean updateInputs(LightShape newShape, @Nullable BitGrid floor, List<Box> occludersInRange) {
        boolean changed = !newShape.equals(shape) || !occludersInRange.equals(occluders);
        if (changed) {
            shape = newShape;
            occluders = occludersInRange;
            updateBounds();
        }
        for (int row = 0; row < openCellRows.length; row++) {
            long openBits = (floor == null ? -1 : floor.getWordAt(firstColumn, firstRow + row)) & ~(-1L << columnCount);
            changed |= openBits != openCellRows[row];
            openCellRows[row] = openBits;
        }
        return changed;
    }

    /// Returns the intensity, from 0 to 255, at the world sample (`x`, `y`).
    int getIntensity(int x, int y) {
        int row = y - top;
        boolean lit = row >= 0 && row < height && x - left >= rowStarts[row] && x - left < rowEnds[row];
        return lit ? intensities[row * width + x - left] & 0xFF : 0;
    }

    /// Returns false if no sample from `fromX` up to `toX` in the world sample row `y` is lit.
    boolean mayBeLit(int fromX, int toX, int y) {
        int row = y - top;
        return row >= 0 && row < height && toX - left > rowStarts[row] && fromX - left < rowEnds[row];
    }

    static int toSampleCoordinate(double tileCoordinate) {
        return (int) Math.floor(tileCoordinate * SAMPLES_PER_TILE);
    }

    private void updateBounds() {
        left = toSampleCoordinate(shape.x() - shape.radius());
        top = toSampleCoordinate(shape.y() - shape.radius());
        width = toSampleCoordinate(shape.x() + shape.radius()) + 1 - left;
        height = toSampleCoordinate(shape.y() + shape.radius()) + 1 - top;
        firstColumn = Math.floorDiv(left, SAMPLES_PER_TILE);
        firstRow = Math.floorDiv(top, SAMPLES_PER_TILE);
        columnCount = Math.floorDiv(left + width - 1, SAMPLES_PER_TILE) + 1 - firstColumn;
        openCellRows = Arrays.copyOf(openCellRows, Math.floorDiv(top + height - 1, SAMPLES_PER_TILE) + 1 - firstRow);
        if (intensities.length < width * height || rowStarts.length < height) {
            intensities = new byte[(width + 1) * (height + 1)];
            rowStarts = new int[height + 1];
            rowEnds = new int[height + 1];
        }
    }
}
