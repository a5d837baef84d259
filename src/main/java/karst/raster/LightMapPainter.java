package karst.raster;

import java.util.Arrays;

/// Multiplies pixels by a [LightMap]. Each row of samples is interpolated horizontally once, and the strip of pixels
/// between two such rows interpolates them vertically.
final class LightMapPainter {
    /// The scratch row after the two light rows. It holds a copy of the samples, so that kernels can read past them.
    private static final int SAMPLE_SCRATCH_ROW = 4;

    /// Two factors of 256, which leave a pixel unchanged.
    private static final int IDENTITY_FACTORS = 0x01000100;

    private final RenderTarget target;

    /// The index of the sample to the left of each pixel column, counted from the first visible sample.
    private int[] sampleIndices = new int[0];

    private int spacing;

    /// The distance from the first visible sample to the first pixel column.
    private int skippedPixels;

    LightMapPainter(RenderTarget target) {
        this.target = target;
    }

    void paintLightMap(DrawCommand command, int top, int bottom) {
        LightMap lightMap = (LightMap) command.source;
        updateWeights(lightMap.getSpacing(), (command.left - command.x) % lightMap.getSpacing());
        target.args.offsets = sampleIndices;
        target.args.lightPlaneStride = target.scratchStride;
        int row = (top - command.y) / spacing;
        int upperOffset = interpolateSampleRow(command, row);
        for (int y = top; y < bottom; row++) {
            int lowerOffset = interpolateSampleRow(command, row + 1);
            int stripTop = command.y + row * spacing;
            int stripBottom = Math.min(bottom, stripTop + spacing);
            target.args.setSource(target.scratch, upperOffset, lowerOffset - upperOffset);
            target.args.operand = y - stripTop;
            target.drawBlock(Kernel.APPLY_LIGHT, command.left, y, command.right - command.left, stripBottom - y);
            upperOffset = lowerOffset;
            y = stripBottom;
        }
    }

    private void updateWeights(int newSpacing, int newSkippedPixels) {
        if (sampleIndices.length < target.scratchStride) {
            sampleIndices = new int[target.scratchStride];
            target.args.columnWeights = new int[target.scratchStride];
        } else if (spacing == newSpacing && skippedPixels == newSkippedPixels) {
            return;
        }
        spacing = newSpacing;
        skippedPixels = newSkippedPixels;
        for (int i = 0; i < spacing; i++) {
            target.args.rowWeights[i] = (i << Kernel.WEIGHT_BITS) / spacing * 0x00010001;
        }
        for (int x = 0, sampleIndex = 0, phase = skippedPixels; x < sampleIndices.length; x++) {
            sampleIndices[x] = sampleIndex;
            target.args.columnWeights[x] = target.args.rowWeights[phase];
            if (++phase == spacing) {
                phase = 0;
                sampleIndex++;
            }
        }
    }

    /// Writes the light row of sample row `row` and returns its offset in the scratch buffer. Even and odd rows
    /// alternate between two light rows.
    private int interpolateSampleRow(DrawCommand command, int row) {
        LightMap lightMap = (LightMap) command.source;
        int columnCount = command.right - command.left;
        int stride = target.scratchStride;
        System.arraycopy(
                lightMap.getSamples(),
                row * lightMap.getColumnCount() + (command.left - command.x) / spacing,
                target.scratch,
                SAMPLE_SCRATCH_ROW * stride,
                sampleIndices[columnCount - 1] + 2);
        int scratchRow = 2 * (row & 1);
        target.args.setSource(target.scratch, SAMPLE_SCRATCH_ROW * stride, 0);
        target.writeScratchRow(Kernel.INTERPOLATE_LIGHT, scratchRow, columnCount, 0);
        for (int plane = 0; plane < 2; plane++) {
            int endIndex = (scratchRow + plane) * stride + columnCount;
            Arrays.fill(target.scratch, endIndex, endIndex + target.laneCount, IDENTITY_FACTORS);
        }
        return scratchRow * stride;
    }
}
