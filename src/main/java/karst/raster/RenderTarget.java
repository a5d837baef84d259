package karst.raster;

/// One thread's rendering state: the destination pixels, the kernels, their arguments and a scratch buffer.
final class RenderTarget extends CacheLinePadding {
    /// Scratch rows are this much wider than the canvas, because kernels may write past the requested columns.
    private static final int SCRATCH_PADDING = 2 * Style.MAX_ZOOM + 2 * Kernels.MAX_LANE_COUNT;

    /// The scratch buffer holds at most two light rows, each of which takes two scratch rows, and a row of samples.
    private static final int SCRATCH_ROW_COUNT = 5;

    /// From this width, copying row by row is faster than the vector loop, which iterates down columns.
    private static final int MIN_ARRAYCOPY_WIDTH = 64;

    final KernelArgs args = new KernelArgs();
    int[] pixels = new int[0];

    /// The index of canvas pixel (0, 0) in [#pixels]. It can be negative when `pixels` is one band of a layer.
    int originOffset;

    int width;
    int[] scratch = new int[0];
    int scratchStride;
    int laneCount = 1;

    private Kernels kernels = Kernels.SCALAR;

    void beginFrame(Canvas canvas, Kernels frameKernels) {
        pixels = canvas.pixels();
        width = canvas.getWidth();
        kernels = frameKernels;
        laneCount = frameKernels.getLaneCount();
        scratchStride = width + SCRATCH_PADDING;
        if (scratch.length < SCRATCH_ROW_COUNT * scratchStride) {
            scratch = new int[SCRATCH_ROW_COUNT * scratchStride];
        }
    }

    int getPixelIndex(int x, int y) {
        return originOffset + y * width + x;
    }

    /// Runs `kernel` from the source in [#args] to the block at (`x`, `y`).
    void drawBlock(Kernel kernel, int x, int y, int columnCount, int rowCount) {
        int vectorColumnCount = countVectorColumns(kernel, x, columnCount, rowCount);
        args.setTarget(pixels, getPixelIndex(x, y), width);
        args.rowCount = rowCount;
        if (vectorColumnCount > 0) {
            args.columnCount = vectorColumnCount;
            kernels.runKernel(kernel, args);
        }
        if (vectorColumnCount < columnCount) {
            args.sourceOffset += vectorColumnCount;
            args.targetOffset += vectorColumnCount;
            args.columnCount = columnCount - vectorColumnCount;
            Kernels.SCALAR.runKernel(kernel, args);
        }
    }

    /// Selects the `source` pixels, the `offsets` and the width of the segments for [#drawSegments].
    void setSegments(int[] source, int sourceOffset, int[] offsets, int segmentWidth) {
        args.setSource(source, sourceOffset, 0);
        args.target = pixels;
        args.rowCount = 1;
        args.offsets = offsets;
        args.operand = segmentWidth;
    }

    /// Runs a segment kernel on the segments from `firstSegment`, inclusive, to `endSegment`, exclusive. Their target
    /// offsets are relative to `targetOffset`.
    void drawSegments(Kernel kernel, int firstSegment, int endSegment, int targetOffset) {
        if (firstSegment < endSegment) {
            args.targetOffset = targetOffset;
            args.firstSegment = firstSegment;
            args.columnCount = endSegment - firstSegment;
            kernels.runKernel(kernel, args);
        }
    }

    /// Fills `spanCount` spans with `color`. `spans` has the layout that [Kernel#FILL_SPANS] specifies.
    void fillSpans(int[] spans, int spanCount, int color) {
        args.setTarget(pixels, 0, 0);
        args.offsets = spans;
        args.columnCount = spanCount;
        args.rowCount = 1;
        args.operand = color;
        kernels.runKernel(Kernel.FILL_SPANS, args);
    }

    /// Runs `kernel` from one row of the source in [#args] to row `scratchRow` of the scratch buffer.
    void writeScratchRow(Kernel kernel, int scratchRow, int columnCount, int operand) {
        args.setTarget(scratch, scratchRow * scratchStride, scratchStride);
        args.columnCount = columnCount;
        args.rowCount = 1;
        args.operand = operand;
        kernels.runKernel(kernel, args);
    }

    /// Returns how many columns of a block the frame's kernels draw. That includes a partial last vector, unless it
    /// would extend past the source or into the next canvas row, which another thread may own.
    private int countVectorColumns(Kernel kernel, int x, int columnCount, int rowCount) {
        if (kernel == Kernel.COPY_PIXELS && columnCount >= MIN_ARRAYCOPY_WIDTH) {
            return 0;
        }
        int paddedColumnCount = (columnCount + laneCount - 1) & -laneCount;
        int lastRowOffset = args.sourceOffset + Math.max(0, (rowCount - 1) * args.sourceStride);
        // Light rows are always padded, and their stride does not advance with the pixel rows.
        boolean fitsSource = kernel == Kernel.APPLY_LIGHT || lastRowOffset + paddedColumnCount <= args.source.length;
        return fitsSource && x + paddedColumnCount <= width ? columnCount : columnCount & -laneCount;
    }
}
