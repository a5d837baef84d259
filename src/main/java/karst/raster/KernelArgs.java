package karst.raster;

/// The arguments of a kernel call: a block of source values and the block of target pixels. Each thread reuses its own
/// instance.
final class KernelArgs extends CacheLinePadding {
    int[] source = new int[0];
    int sourceOffset;

    /// The distance between source rows. A negative stride flips vertically, and zero repeats one row.
    int sourceStride;

    int[] target = new int[0];
    int targetOffset;
    int targetStride;

    /// The block width, at least 1.
    int columnCount;

    int rowCount;

    /// An additional argument, whose meaning each [Kernel] constant specifies.
    int operand;

    /// The index of the first segment to draw.
    int firstSegment;

    /// The interpolation weight of each pixel row between two light rows, duplicated in both 16-bit halves.
    final int[] rowWeights = new int[LightMap.MAX_SPACING];

    /// The interpolation weight of each pixel of a light row, duplicated in both 16-bit halves.
    int[] columnWeights = new int[0];

    /// The distance from the red and blue factors of a light row to its alpha and green factors.
    int lightPlaneStride;

    /// The fixed-point start values of blue, green, red and alpha, followed by their increments per pixel.
    final int[] gradient = new int[8];

    /// The offsets of segments, spans or light samples, as each [Kernel] constant specifies.
    int[] offsets = new int[0];

    void setSource(int[] array, int offset, int rowStride) {
        source = array;
        sourceOffset = offset;
        sourceStride = rowStride;
    }

    void setTarget(int[] array, int offset, int rowStride) {
        target = array;
        targetOffset = offset;
        targetStride = rowStride;
    }
}
