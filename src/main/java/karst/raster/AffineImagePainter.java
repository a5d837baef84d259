package karst.raster;

import org.joml.Matrix3x2d;

/// Paints images under an affine transform. It uses nearest-neighbour sampling at pixel centres, so pixel art stays
/// sharp.
final class AffineImagePainter {
    private static final int FRACTION_BITS = 16;
    private static final double FIXED_POINT_SCALE = 1 << FRACTION_BITS;

    private final RenderTarget target;
    private int spanStart;
    private int spanEnd;

    AffineImagePainter(RenderTarget target) {
        this.target = target;
    }

    void paintImage(DrawCommand command, int top, int bottom) {
        Image image = (Image) command.source;
        Matrix3x2d inverseMatrix = command.getInverseMatrix();
        int stepU = (int) Math.round(inverseMatrix.m00 * FIXED_POINT_SCALE);
        int stepV = (int) Math.round(inverseMatrix.m01 * FIXED_POINT_SCALE);
        double x = command.left + 0.5;
        for (int y = top; y < bottom; y++) {
            long u = (long) Math.floor(
                    (inverseMatrix.m00 * x + inverseMatrix.m10 * (y + 0.5) + inverseMatrix.m20) * FIXED_POINT_SCALE);
            long v = (long) Math.floor(
                    (inverseMatrix.m01 * x + inverseMatrix.m11 * (y + 0.5) + inverseMatrix.m21) * FIXED_POINT_SCALE);
            spanStart = 0;
            spanEnd = command.right - command.left;
            clipSpan(u, stepU, image.getWidth());
            clipSpan(v, stepV, image.getHeight());
            if (spanStart < spanEnd) {
                sampleSpan(
                        image,
                        (int) (u + (long) spanStart * stepU),
                        (int) (v + (long) spanStart * stepV),
                        stepU,
                        stepV);
                if (command.color != Argb.WHITE) {
                    target.writeScratchRow(Kernel.TINT_ROW, 0, spanEnd - spanStart, command.color);
                }
                target.args.setSource(target.scratch, 0, 0);
                target.drawBlock(
                        command.selectKernel(image.opaque), command.left + spanStart, y, spanEnd - spanStart, 1);
            }
        }
    }

    /// Narrows the span to the indices `i` at which `start + i * step` is inside `texelCount` texels, so that sampling
    /// needs no bounds test.
    private void clipSpan(long start, int step, int texelCount) {
        long maxCoordinate = ((long) texelCount << FRACTION_BITS) - 1;
        if (step == 0) {
            spanEnd = start < 0 || start > maxCoordinate ? 0 : spanEnd;
            return;
        }
        long distanceFromEdge = step > 0 ? start : maxCoordinate - start;
        spanStart = (int) Math.min(spanEnd, Math.max(spanStart, -Math.floorDiv(distanceFromEdge, Math.abs(step))));
        spanEnd = (int) Math.max(
                spanStart, Math.min(spanEnd, Math.floorDiv(maxCoordinate - distanceFromEdge, Math.abs(step)) + 1));
    }

    private void sampleSpan(Image image, int firstU, int firstV, int stepU, int stepV) {
        int[] texels = image.pixels;
        int[] row = target.scratch;
        int width = image.getWidth();
        for (int i = 0, count = spanEnd - spanStart, u = firstU, v = firstV; i < count; i++, u += stepU, v += stepV) {
            row[i] = texels[(v >> FRACTION_BITS) * width + (u >> FRACTION_BITS)];
        }
    }
}
