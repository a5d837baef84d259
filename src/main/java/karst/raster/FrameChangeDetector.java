package karst.raster;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3x2d;

/// Detects whether a [DrawList] differs from the previous one, so that a window can skip an identical frame without
/// rendering it.
///
/// The comparison is exact. The detector copies everything that is mutable, such as the samples of a [LightMap], and
/// compares immutable sources, such as an [Image], by identity. It allocates nothing once it has grown to fit. This
/// class is not thread-safe.
public final class FrameChangeDetector {
    private int[] values = new int[64];
    private Object[] references = new Object[64];
    private int valueCount;
    private int referenceCount;
    private boolean changed;

    /// Stores the contents of `drawList` and returns whether they differ from those of the previous call. If the result
    /// is false, both lists render the same pixels.
    public boolean detectChange(DrawList drawList) {
        int previousValueCount = valueCount;
        int previousReferenceCount = referenceCount;
        valueCount = 0;
        referenceCount = 0;
        changed = false;
        storePair(drawList.getWidth(), drawList.getHeight());
        for (int i = 0; i < drawList.getCommandCount(); i++) {
            storeCommand(drawList.getCommand(i));
        }
        if (referenceCount < previousReferenceCount) {
            // Release the images that only the previous list used.
            Arrays.fill(references, referenceCount, previousReferenceCount, null);
        }
        return changed || valueCount != previousValueCount;
    }

    /// Stores the common fields even if the kind of `command` does not set them. They then keep their values from an
    /// earlier frame, so they never make a repeated frame differ.
    private void storeCommand(DrawCommand command) {
        storeReference(command.kind);
        storeReference(command.blend);
        storePair(command.left, command.top);
        storePair(command.right, command.bottom);
        storePair(command.x, command.y);
        storePair(command.endX, command.endY);
        storePair(command.color, command.zoom);
        storePair(command.flipX ? 1 : 0, command.flipY ? 1 : 0);
        storeReference(command.source);
        switch (command.kind) {
            case RECTANGLE, LINE, IMAGE, PANEL, PUSH_LAYER, POP_LAYER -> {}
            case TEXT -> storeReference(command.font);
            case TILES -> storeArray(command.tileIndices, command.columnCount);
            case LIGHT_MAP -> {
                LightMap lightMap = (LightMap) command.source;
                storeArray(lightMap.getSamples(), lightMap.getColumnCount());
            }
            case TRIANGLE -> {
                Triangle triangle = command.getTriangle();
                for (int vertex = 0; vertex < triangle.xs.length; vertex++) {
                    storePoint(triangle.xs[vertex], triangle.ys[vertex]);
                }
                storeArray(triangle.colors, triangle.colors.length);
            }
            case RING -> {
                storePoint(command.centreX, command.centreY);
                storePoint(command.outerRadius, command.innerRadius);
            }
            case AFFINE_IMAGE -> {
                Matrix3x2d matrix = command.getInverseMatrix();
                storePoint(matrix.m00, matrix.m01);
                storePoint(matrix.m10, matrix.m11);
                storePoint(matrix.m20, matrix.m21);
            }
        }
    }

    private void storePoint(double x, double y) {
        storeDouble(x);
        storeDouble(y);
    }

    private void storeDouble(double value) {
        long bits = Double.doubleToRawLongBits(value);
        storePair((int) bits, (int) (bits >>> 32));
    }

    private void storePair(int first, int second) {
        int offset = reserveValues(2);
        changed |= values[offset] != first || values[offset + 1] != second;
        values[offset] = first;
        values[offset + 1] = second;
    }

    private void storeArray(int[] array, int columnCount) {
        int length = array.length;
        storePair(length, columnCount);
        int offset = reserveValues(length);
        if (changed || !Arrays.equals(values, offset, offset + length, array, 0, length)) {
            changed = true;
            System.arraycopy(array, 0, values, offset, length);
        }
    }

    private void storeReference(Object reference) {
        if (referenceCount == references.length) {
            references = Arrays.copyOf(references, 2 * referenceCount);
        }
        changed |= !Objects.equals(references[referenceCount], reference);
        references[referenceCount++] = reference;
    }

    /// Appends `count` values, which still hold the previous list's contents, and returns the offset of the first.
    private int reserveValues(int count) {
        valueCount += count;
        if (valueCount > values.length) {
            values = Arrays.copyOf(values, 2 * valueCount);
        }
        return valueCount - count;
    }
}
