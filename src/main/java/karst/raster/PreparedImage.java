package karst.raster;

import static karst.raster.Kernel.SEGMENT_WIDTH;

import java.util.Arrays;

/// A copy of an image or tile set with the flips, tint and horizontal zoom of a style applied. The pixels of a row are
/// stored once, however often the zoom repeats it.
///
/// Each row is also divided into parts: long opaque runs, opaque segments of [Kernel#SEGMENT_WIDTH] pixels to copy, and
/// other segments to blend. Transparent runs have no parts. Drawing is then one flat loop per kind of part, whatever
/// the image's width and outline.
///
/// The data is a range of an array that [ImageCache] owns. It holds the rows, each padded with transparent pixels,
/// then one table per [PartKind]. A table holds the index of each zoomed row's first segment and an end index,
/// followed by the segments in the layout that [Kernel#COPY_SEGMENTS] specifies.
final class PreparedImage {
    /// Specifies how a part of a row is drawn.
    private enum PartKind {
        BLENDED_SEGMENT,
        COPIED_SEGMENT,
        /// A run is stored as two segments, which mark its start and its end.
        COPIED_RUN
    }

    /// From this length, `System.arraycopy` is faster than segments, each of which needs two bounds checks.
    private static final int MIN_RUN_LENGTH = 48;

    /// The number of pixels by which the segments can extend past the right edge. Those pixels are transparent.
    static final int MAX_OVERHANG = SEGMENT_WIDTH - 1;

    int[] data = {};
    int pixelOffset;
    int stride;

    private int zoomedHeight;
    private int zoom;
    private int blendTableOffset;
    private int copyTableOffset;
    private int runTableOffset;

    /// The cost of drawing all parts, as the number of pixels that a block kernel blends in the same time.
    private int segmentCost;

    /// Returns an upper bound on the number of array elements that [#prepare] writes for an image of `width` by
    /// `height` pixels at `zoom`.
    static long computeMaxLength(int width, int height, int zoom) {
        long stride = (long) width * zoom + MAX_OVERHANG;
        // A zoomed row has an index in each table and at most two segments, of two elements each, per segment width.
        return height * stride + ((long) height * zoom + 2) * (3 + 4 * (stride / SEGMENT_WIDTH));
    }

    /// Writes the first `height` rows of `pixels`, which are `width` wide, to `array` at `offset` in the style of
    /// `command`, for a canvas of `canvasWidth`. Returns the offset after the last element written.
    int prepare(int[] pixels, int width, int height, DrawCommand command, int canvasWidth, int[] array, int offset) {
        data = array;
        pixelOffset = offset;
        zoom = command.zoom;
        stride = width * zoom + MAX_OVERHANG;
        zoomedHeight = height * zoom;
        for (int y = 0, index = offset; y < height; y++) {
            int sourceOffset = (command.flipY ? height - 1 - y : y) * width;
            for (int x = 0; x < width; x++) {
                int pixel = Argb.applyTint(pixels[sourceOffset + (command.flipX ? width - 1 - x : x)], command.color);
                for (int end = index + zoom; index < end; index++) {
                    array[index] = pixel;
                }
            }
            Arrays.fill(array, index, index + MAX_OVERHANG, 0);
            index += MAX_OVERHANG;
        }
        blendTableOffset = offset + height * stride;
        copyTableOffset = writeSegmentTable(blendTableOffset, PartKind.BLENDED_SEGMENT, canvasWidth);
        runTableOffset = writeSegmentTable(copyTableOffset, PartKind.COPIED_SEGMENT, canvasWidth);
        int endOffset = writeSegmentTable(runTableOffset, PartKind.COPIED_RUN, canvasWidth);
        // A copied segment costs as much as its width in a block, and a blended segment costs half as much again.
        segmentCost = SEGMENT_WIDTH
                * (countSegments(blendTableOffset) * 3 / 2
                        + countSegments(copyTableOffset)
                        + countSegments(runTableOffset));
        return endOffset;
    }

    /// Returns whether [#drawSegments] is expected to be faster than blending all pixels as one block with vectors of
    /// `laneCount` pixels. It is not for an unzoomed image that consists mostly of translucent pixels.
    boolean prefersSegments(int laneCount) {
        int vectorWidth = Math.max(SEGMENT_WIDTH, laneCount);
        int paddedWidth = (stride - MAX_OVERHANG + vectorWidth - 1) & -vectorWidth;
        return zoom > 1 || segmentCost < paddedWidth * zoomedHeight;
    }

    /// Composites this image over the canvas rows from `top`, inclusive, to `bottom`, exclusive, with the left end of
    /// its row `firstRow` at (`x`, `y`). The rows and their overhang must fit the width of the canvas.
    void drawSegments(RenderTarget target, int firstRow, int x, int y, int top, int bottom) {
        target.setSegments(data, 0, data, SEGMENT_WIDTH);
        int originY = y - firstRow * zoom;
        int originIndex = target.getPixelIndex(x, originY);
        int blendRows = blendTableOffset - originY;
        int copyRows = copyTableOffset - originY;
        target.drawSegments(Kernel.BLEND_SEGMENTS, data[blendRows + top], data[blendRows + bottom], originIndex);
        target.drawSegments(Kernel.COPY_SEGMENTS, data[copyRows + top], data[copyRows + bottom], originIndex);
        int runRows = runTableOffset - originY;
        for (int i = 2 * data[runRows + top], end = 2 * data[runRows + bottom]; i < end; i += 4) {
            System.arraycopy(data, data[i], target.pixels, originIndex + data[i + 1], data[i + 2] - data[i]);
        }
    }

    private int countSegments(int tableOffset) {
        return data[tableOffset + zoomedHeight] - data[tableOffset];
    }

    /// Writes the table of the parts of `kind` at `tableOffset`, and returns the offset after it.
    private int writeSegmentTable(int tableOffset, PartKind kind, int canvasWidth) {
        int endOffset = 2 * Math.ceilDiv(tableOffset + zoomedHeight + 1, 2);
        for (int y = 0; y < zoomedHeight; y++) {
            data[tableOffset + y] = endOffset / 2;
            endOffset = y % zoom == 0
                    ? writeRowSegments(endOffset, pixelOffset + y / zoom * stride, y * canvasWidth, kind)
                    : repeatRowSegments(2 * data[tableOffset + y - 1], endOffset, canvasWidth);
        }
        data[tableOffset + zoomedHeight] = endOffset / 2;
        return endOffset;
    }

    /// Writes the parts of `kind` in the pixel row at `rowOffset` to `offset`, and returns the offset after them.
    /// Blended segments never overlap each other, so no pixel is blended twice.
    private int writeRowSegments(int offset, int rowOffset, int targetOffset, PartKind kind) {
        int endOffset = offset;
        for (int index = rowOffset; index < rowOffset + stride - MAX_OVERHANG; ) {
            if (data[index] == 0) {
                index++;
                continue;
            }
            int opaqueEnd = findOpaqueEnd(index);
            int start = index;
            int end = index + SEGMENT_WIDTH;
            PartKind partKind = opaqueEnd >= end ? PartKind.COPIED_SEGMENT : PartKind.BLENDED_SEGMENT;
            if (opaqueEnd - index >= MIN_RUN_LENGTH) {
                partKind = PartKind.COPIED_RUN;
                end = opaqueEnd;
            } else if (opaqueEnd < end && isLastOpaqueSegment(rowOffset, opaqueEnd - SEGMENT_WIDTH)) {
                // The last segment of an opaque run overlaps the previous one, so that it needs no blending.
                partKind = PartKind.COPIED_SEGMENT;
                start = opaqueEnd - SEGMENT_WIDTH;
                end = opaqueEnd;
            }
            if (partKind == kind) {
                data[endOffset++] = start;
                data[endOffset++] = targetOffset + start - rowOffset;
                if (kind == PartKind.COPIED_RUN) {
                    data[endOffset++] = end;
                    data[endOffset++] = targetOffset + end - rowOffset;
                }
            }
            index = end;
        }
        return endOffset;
    }

    /// Appends the segments from `startOffset` to `endOffset`, moved down by one row, and returns the new end offset.
    private int repeatRowSegments(int startOffset, int endOffset, int canvasWidth) {
        int length = endOffset - startOffset;
        for (int i = startOffset; i < endOffset; i += 2) {
            data[i + length] = data[i];
            data[i + length + 1] = data[i + 1] + canvasWidth;
        }
        return endOffset + length;
    }

    /// Returns whether the segment at `start` is inside the row at `rowOffset`, is opaque, and is followed by a
    /// transparent pixel.
    private boolean isLastOpaqueSegment(int rowOffset, int start) {
        return start >= rowOffset && data[start + SEGMENT_WIDTH] == 0 && findOpaqueEnd(start) == start + SEGMENT_WIDTH;
    }

    /// Returns the index of the first pixel from `index` that is not opaque. The padding ends the search in each row.
    private int findOpaqueEnd(int index) {
        int end = index;
        while (data[end] >>> 24 == 0xFF) {
            end++;
        }
        return end;
    }
}
