package karst.raster;

import java.util.Arrays;

/// Paints the single-color primitives: rectangles, lines and text.
final class ShapePainter {
    private final RenderTarget target;

    ShapePainter(RenderTarget target) {
        this.target = target;
    }

    void paintRectangle(DrawCommand command, int top, int bottom) {
        int columnCount = command.right - command.left;
        Arrays.fill(target.scratch, 0, columnCount, command.color);
        target.args.setSource(target.scratch, 0, 0);
        target.drawBlock(
                command.blend.selectKernel(command.color >>> 24 == 0xFF), command.left, top, columnCount, bottom - top);
    }

    /// Paints the nearest pixel on the minor axis for each step along the major axis. The pixels of a row are computed
    /// from its y coordinate alone, so bands and clips cannot shift the line.
    void paintLine(DrawCommand line, int top, int bottom) {
        long deltaX = Math.abs(line.endX - line.x);
        long deltaY = (long) line.endY - line.y;
        for (int y = top; y < bottom; y++) {
            long row = (long) y - line.y;
            long firstStep = 0;
            long lastStep = deltaX;
            if (deltaY > deltaX) {
                firstStep = (2 * row * deltaX + deltaY) / (2 * deltaY);
                lastStep = firstStep;
            } else if (deltaY > 0) {
                firstStep = Math.max(0, -Math.floorDiv((1 - 2 * row) * deltaX, 2 * deltaY));
                lastStep = Math.min(deltaX, ((2 * row + 1) * deltaX - 1) / (2 * deltaY));
            }
            int startX = (int) (line.endX < line.x ? line.x - lastStep : line.x + firstStep);
            fillSmallRectangle(line, startX, startX + (int) (lastStep - firstStep) + 1, y, y + 1);
        }
    }

    void paintText(DrawCommand command, int top, int bottom) {
        Font font = command.font;
        String text = (String) command.source;
        int zoom = command.zoom;
        int advance = font.getGlyphWidth() * zoom;
        int firstRow = (top - command.y) / zoom;
        int lastRow = (bottom - 1 - command.y) / zoom;
        for (int i = 0, x = command.x; i < text.length() && x < command.right; x += advance) {
            int codePoint = text.codePointAt(i);
            i += Character.charCount(codePoint);
            for (int row = firstRow; row <= lastRow && x + advance > command.left; row++) {
                int startY = Math.max(top, command.y + row * zoom);
                int endY = Math.min(bottom, command.y + (row + 1) * zoom);
                for (int bits = font.getGlyphRow(codePoint, row), left = x; bits != 0; ) {
                    int gapLength = Integer.numberOfLeadingZeros(bits);
                    int runLength = Integer.numberOfLeadingZeros(~(bits << gapLength));
                    left += gapLength * zoom;
                    fillSmallRectangle(command, left, left + runLength * zoom, startY, endY);
                    left += runLength * zoom;
                    bits = (int) ((long) bits << (gapLength + runLength));
                }
            }
        }
    }

    /// Fills a rectangle column by column. The height equals the zoom while the width varies, so this order makes the
    /// inner loop's branch predictable.
    private void fillSmallRectangle(DrawCommand command, int left, int right, int top, int bottom) {
        int[] pixels = target.pixels;
        int color = command.color;
        int stride = target.width;
        boolean opaque = color >>> 24 == 0xFF;
        for (int columnOffset = target.getPixelIndex(Math.max(left, command.left), top),
                        endOffset = target.getPixelIndex(Math.min(right, command.right), top);
                columnOffset < endOffset;
                columnOffset++) {
            for (int index = columnOffset, columnEnd = columnOffset + (bottom - top) * stride;
                    index < columnEnd;
                    index += stride) {
                pixels[index] = opaque ? color : Argb.blendOver(color, pixels[index]);
            }
        }
    }
}
