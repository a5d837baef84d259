package karst.raster;

import java.util.Arrays;

/// Paints the shapes that have one or two spans per row: triangles, circles and rings.
final class SpanPainter {
    private static final int MAX_PENDING_SPANS = 64;

    private final RenderTarget target;
    private Kernel kernel = Kernel.COPY_PIXELS;
    private int color;

    /// Spans that overwrite their pixels are batched here, so that one kernel call fills all of them.
    private final int[] pendingSpans = new int[2 * MAX_PENDING_SPANS];

    private int pendingSpanCount;

    SpanPainter(RenderTarget target) {
        this.target = target;
    }

    void paintTriangle(DrawCommand command, int top, int bottom) {
        Triangle triangle = command.getTriangle();
        setFillColor(command, triangle.getFirstColor(), triangle.isOpaque());
        paintTriangleHalf(
                command, 0, Math.max(top, triangle.getFirstRow(0)), Math.min(bottom, triangle.getFirstRow(1)));
        paintTriangleHalf(
                command, 1, Math.max(top, triangle.getFirstRow(1)), Math.min(bottom, triangle.getFirstRow(2)));
        flushSpans();
    }

    /// Paints the pixels whose centres are inside the outer radius and outside the inner radius of `command`.
    void paintRing(DrawCommand command, int top, int bottom) {
        setFillColor(command, command.color, command.color >>> 24 == 0xFF);
        double x = command.centreX - 0.5;
        for (int y = top; y < bottom; y++) {
            double deltaY = y + 0.5 - command.centreY;
            double outerHalfWidthSquared = command.outerRadius * command.outerRadius - deltaY * deltaY;
            double innerHalfWidthSquared = command.innerRadius * command.innerRadius - deltaY * deltaY;
            if (innerHalfWidthSquared > 0) {
                fillSpan(
                        command,
                        ceilToInt(x - Math.sqrt(outerHalfWidthSquared)),
                        ceilToInt(x - Math.sqrt(innerHalfWidthSquared)),
                        y);
                fillSpan(
                        command,
                        ceilToInt(x + Math.sqrt(innerHalfWidthSquared)),
                        ceilToInt(x + Math.sqrt(outerHalfWidthSquared)),
                        y);
            } else if (outerHalfWidthSquared > 0) {
                fillSpan(
                        command,
                        ceilToInt(x - Math.sqrt(outerHalfWidthSquared)),
                        ceilToInt(x + Math.sqrt(outerHalfWidthSquared)),
                        y);
            }
        }
        flushSpans();
    }

    /// Paints the spans between the edge from vertex 0 to vertex 2 and the edge from `upperVertex` to the next vertex.
    private void paintTriangleHalf(DrawCommand command, int upperVertex, int top, int bottom) {
        if (top >= bottom) {
            return;
        }
        Triangle triangle = command.getTriangle();
        boolean uniformColor = triangle.hasUniformColor();
        long longEdgeStep = triangle.getEdgeStep(0, 2);
        long shortEdgeStep = triangle.getEdgeStep(upperVertex, upperVertex + 1);
        long longEdge = triangle.getEdgeX(0, 2, top);
        long shortEdge = triangle.getEdgeX(upperVertex, upperVertex + 1, top);
        for (int y = top; y < bottom; y++, longEdge += longEdgeStep, shortEdge += shortEdgeStep) {
            int longEdgeX = (int) (longEdge >> Triangle.EDGE_FRACTION_BITS);
            int shortEdgeX = (int) (shortEdge >> Triangle.EDGE_FRACTION_BITS);
            if (uniformColor) {
                fillSpan(command, Math.min(longEdgeX, shortEdgeX), Math.max(longEdgeX, shortEdgeX), y);
            } else {
                fillGradientSpan(
                        triangle,
                        Math.max(command.left, Math.min(longEdgeX, shortEdgeX)),
                        Math.min(command.right, Math.max(longEdgeX, shortEdgeX)),
                        y);
            }
        }
    }

    private void setFillColor(DrawCommand command, int premultipliedColor, boolean opaque) {
        kernel = command.blend.selectKernel(opaque);
        color = premultipliedColor;
        if (kernel != Kernel.COPY_PIXELS) {
            Arrays.fill(target.scratch, 0, command.right - command.left, color);
        }
    }

    private void fillGradientSpan(Triangle triangle, int startX, int endX, int y) {
        if (startX < endX) {
            triangle.computeGradient(startX, y, target.args.gradient);
            target.writeScratchRow(Kernel.FILL_GRADIENT, 0, endX - startX, 0);
            drawScratchRow(startX, endX, y);
        }
    }

    private void fillSpan(DrawCommand command, int left, int right, int y) {
        int startX = Math.max(command.left, left);
        int endX = Math.min(command.right, right);
        if (startX >= endX) {
            return;
        }
        if (kernel != Kernel.COPY_PIXELS) {
            drawScratchRow(startX, endX, y);
        } else if (endX - startX < target.laneCount) {
            Arrays.fill(target.pixels, target.getPixelIndex(startX, y), target.getPixelIndex(endX, y), color);
        } else {
            pendingSpans[2 * pendingSpanCount] = target.getPixelIndex(startX, y);
            pendingSpans[2 * pendingSpanCount + 1] = target.getPixelIndex(endX - target.laneCount, y);
            if (++pendingSpanCount == MAX_PENDING_SPANS) {
                flushSpans();
            }
        }
    }

    private void flushSpans() {
        target.fillSpans(pendingSpans, pendingSpanCount, color);
        pendingSpanCount = 0;
    }

    private void drawScratchRow(int startX, int endX, int y) {
        if (kernel == Kernel.COPY_PIXELS) {
            System.arraycopy(target.scratch, 0, target.pixels, target.getPixelIndex(startX, y), endX - startX);
        } else {
            target.args.setSource(target.scratch, 0, 0);
            target.drawBlock(kernel, startX, y, endX - startX, 1);
        }
    }

    private static int ceilToInt(double x) {
        return (int) Math.ceil(x);
    }
}
