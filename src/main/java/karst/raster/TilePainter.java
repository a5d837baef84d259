package karst.raster;

/// Paints tile layers. Each run of adjacent non-empty cells is painted one full pixel row at a time.
final class TilePainter {
    /// The scratch row in which tile rows are concatenated before they are zoomed.
    private static final int STAGING_SCRATCH_ROW = 1;

    private final RenderTarget target;
    private final ImagePainter imagePainter;

    TilePainter(RenderTarget target, ImagePainter imagePainter) {
        this.target = target;
        this.imagePainter = imagePainter;
    }

    /// Returns whether the tile command `command` replaces every pixel of its bounds in the rows from `top` to
    /// `bottom`.
    static boolean replacesRows(DrawCommand command, int top, int bottom) {
        TileSet tileSet = (TileSet) command.source;
        int cellHeight = tileSet.tileHeight * command.zoom;
        int firstCell = (top - command.y) / cellHeight * command.columnCount;
        int endCell = ((bottom - 1 - command.y) / cellHeight + 1) * command.columnCount;
        return findRunEnd(command, firstCell, endCell, true) == endCell;
    }

    void paintTiles(DrawCommand command, int top, int bottom) {
        TileSet tileSet = (TileSet) command.source;
        int cellWidth = tileSet.tileWidth * command.zoom;
        int cellHeight = tileSet.tileHeight * command.zoom;
        boolean canCopy = command.preparedImage != null || command.isUntransformed();
        // Only columns that are not clipped horizontally can be painted as runs.
        int firstUnclippedColumn = command.x == command.left ? 0 : 1;
        int endUnclippedColumn = (command.right - command.x) / cellWidth;
        // The segment of a tile that is narrower than a segment overwrites this many following tiles.
        int overhangTileCount = (getSegmentWidth(cellWidth) - 1) / cellWidth;
        for (int row = (top - command.y) / cellHeight; command.y + row * cellHeight < bottom; row++) {
            int y = command.y + row * cellHeight;
            int rowTop = Math.max(top, y);
            int rowBottom = Math.min(bottom, y + cellHeight);
            int rowOffset = row * command.columnCount;
            for (int column = 0; column < command.columnCount; ) {
                int cell = rowOffset + column;
                int tileIndex = command.tileIndices[cell];
                int x = command.x + column * cellWidth;
                int runLength = 0;
                if (column >= firstUnclippedColumn && (canCopy || command.zoom > 1)) {
                    runLength = findRunEnd(command, cell, rowOffset + endUnclippedColumn, canCopy)
                            - cell
                            - (canCopy ? overhangTileCount : 0);
                }
                if (runLength <= 0) {
                    if (tileIndex != TileLayer.EMPTY) {
                        imagePainter.paintImage(
                                command,
                                tileSet.tiles[tileIndex],
                                getFirstRow(command, tileIndex),
                                x,
                                y,
                                rowTop,
                                rowBottom);
                    }
                } else if (canCopy) {
                    copyRun(command, cell, runLength, x, y, rowTop, rowBottom);
                } else {
                    paintZoomedRun(command, cell, runLength, x, y, rowTop, rowBottom);
                }
                column += Math.max(1, runLength);
            }
        }
    }

    /// Returns the first cell from `firstCell` to `endCell` that is empty or, if `requiresCopy`, must be blended.
    private static int findRunEnd(DrawCommand command, int firstCell, int endCell, boolean requiresCopy) {
        TileSet tileSet = (TileSet) command.source;
        boolean checksTiles = requiresCopy && command.selectKernel(tileSet.opaque) != Kernel.COPY_PIXELS;
        int cell = firstCell;
        for (; cell < endCell; cell++) {
            int tileIndex = command.tileIndices[cell];
            if (tileIndex == TileLayer.EMPTY
                    || (checksTiles && command.selectKernel(tileSet.tiles[tileIndex].opaque) != Kernel.COPY_PIXELS)) {
                break;
            }
        }
        return cell;
    }

    /// Copies a run of tiles. The segments are the same for each of its pixel rows, so they are computed once.
    /// A row that the zoom repeats is copied from the canvas.
    private void copyRun(DrawCommand command, int firstCell, int runLength, int x, int y, int top, int bottom) {
        TileSet tileSet = (TileSet) command.source;
        PreparedImage prepared = command.preparedImage;
        int zoom = command.zoom;
        int cellWidth = tileSet.tileWidth * zoom;
        int stride = prepared == null ? cellWidth : prepared.stride;
        int segmentWidth = getSegmentWidth(cellWidth);
        int lastSegmentX = Math.max(0, cellWidth - segmentWidth);
        int[] offsets = target.scratch;
        int length = 0;
        for (int i = 0; i < runLength; i++) {
            int tileOffset = getFirstRow(command, command.tileIndices[firstCell + i]) * stride;
            for (int segmentX = 0; segmentX < lastSegmentX; segmentX += segmentWidth) {
                offsets[length++] = tileOffset + segmentX;
                offsets[length++] = i * cellWidth + segmentX;
            }
            offsets[length++] = tileOffset + lastSegmentX;
            offsets[length++] = i * cellWidth + lastSegmentX;
        }
        int[] source = prepared == null ? tileSet.packedPixels : prepared.data;
        int sourceOffset = prepared == null ? 0 : prepared.pixelOffset;
        for (int startY = top, row = (top - y) / zoom; startY < bottom; row++) {
            int endY = Math.min(bottom, y + (row + 1) * zoom);
            int rowIndex = target.getPixelIndex(x, startY);
            target.setSegments(source, sourceOffset + row * stride, offsets, segmentWidth);
            target.drawSegments(Kernel.COPY_SEGMENTS, 0, length / 2, rowIndex);
            while (++startY < endY) {
                System.arraycopy(
                        target.pixels, rowIndex, target.pixels, target.getPixelIndex(x, startY), runLength * cellWidth);
            }
        }
    }

    /// Paints a run of tiles that have no prepared image.
    private void paintZoomedRun(DrawCommand command, int firstCell, int runLength, int x, int y, int top, int bottom) {
        TileSet tileSet = (TileSet) command.source;
        Kernel kernel = command.selectKernel(tileSet.opaque);
        int stagingOffset = STAGING_SCRATCH_ROW * target.scratchStride;
        for (int startY = top, row = (top - y) / command.zoom; startY < bottom; row++) {
            int endY = Math.min(bottom, y + (row + 1) * command.zoom);
            int sourceOffset = (command.flipY ? tileSet.tileHeight - 1 - row : row) * tileSet.tileWidth;
            for (int i = 0; i < runLength; i++) {
                Image tile = tileSet.tiles[command.tileIndices[firstCell + i]];
                System.arraycopy(
                        (command.flipX ? tile.getMirroredImage() : tile).pixels,
                        sourceOffset,
                        target.scratch,
                        stagingOffset + i * tileSet.tileWidth,
                        tileSet.tileWidth);
            }
            imagePainter.prepareRow(
                    target.scratch, stagingOffset, runLength * tileSet.tileWidth, command.zoom, command.color);
            target.args.setSource(target.scratch, 0, 0);
            target.drawBlock(kernel, x, startY, runLength * tileSet.tileWidth * command.zoom, endY - startY);
            startY = endY;
        }
    }

    /// Returns the first row of tile `tileIndex` in the tile set's prepared image, in which a vertical flip reverses
    /// the order of the tiles.
    private static int getFirstRow(DrawCommand command, int tileIndex) {
        TileSet tileSet = (TileSet) command.source;
        return (command.flipY ? tileSet.tiles.length - 1 - tileIndex : tileIndex) * tileSet.tileHeight;
    }

    /// Returns the width of the segments of a run. The scalar kernels copy a whole row of a tile at once.
    private int getSegmentWidth(int cellWidth) {
        return target.laneCount == 1 ? cellWidth : Kernel.SEGMENT_WIDTH;
    }
}
