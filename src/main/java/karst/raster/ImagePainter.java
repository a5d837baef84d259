package karst.raster;

/// Paints axis-aligned images with flips, zoom, tint and blending.
final class ImagePainter {
    private final RenderTarget target;

    ImagePainter(RenderTarget target) {
        this.target = target;
    }

    void paintSprite(DrawCommand command, int top, int bottom) {
        paintImage(command, (Image) command.source, 0, command.x, command.y, top, bottom);
    }

    /// Paints the rows from `top` to `bottom` of `image`, with its top left corner at (`x`, `y`) and within the bounds
    /// of `command`. If `command` has a prepared image, `image` starts at its row `preparedRow`.
    void paintImage(DrawCommand command, Image image, int preparedRow, int x, int y, int top, int bottom) {
        long unclippedRight = x + (long) image.getWidth() * command.zoom;
        int left = Math.max(command.left, x);
        int right = (int) Math.min(command.right, unclippedRight);
        PreparedImage prepared = command.preparedImage;
        if (prepared == null) {
            paintUnpreparedImage(command, image, x, y, left, top, right, bottom);
        } else if (command.blend == Blend.OVER
                && prepared.prefersSegments(target.laneCount)
                && left == x
                && right == unclippedRight
                && right + PreparedImage.MAX_OVERHANG <= target.width) {
            prepared.drawSegments(target, preparedRow, x, y, top, bottom);
        } else {
            // At zoom 1 all rows form one block. Otherwise each source row forms a block of `zoom` equal rows.
            int zoom = command.zoom;
            for (int startY = top, row = (top - y) / zoom; startY < bottom; row++) {
                int endY = zoom == 1 ? bottom : Math.min(bottom, y + (row + 1) * zoom);
                target.args.setSource(
                        prepared.data,
                        prepared.pixelOffset + (preparedRow + row) * prepared.stride + left - x,
                        zoom == 1 ? prepared.stride : 0);
                target.drawBlock(command.selectKernel(image.opaque), left, startY, right - left, endY - startY);
                startY = endY;
            }
        }
    }

    private void paintUnpreparedImage(
            DrawCommand command, Image originalImage, int x, int y, int left, int top, int right, int bottom) {
        Image image = command.flipX ? originalImage.getMirroredImage() : originalImage;
        Kernel kernel = command.selectKernel(image.opaque);
        int firstRowOffset = command.flipY ? image.pixels.length - image.getWidth() : 0;
        int stride = command.flipY ? -image.getWidth() : image.getWidth();
        if (command.zoom == 1 && (command.color == Argb.WHITE || command.blend == Blend.OVER)) {
            target.args.setSource(image.pixels, firstRowOffset + (top - y) * stride + left - x, stride);
            target.args.operand = command.color;
            target.drawBlock(
                    command.color == Argb.WHITE ? kernel : Kernel.BLEND_TINTED_OVER,
                    left,
                    top,
                    right - left,
                    bottom - top);
            return;
        }
        // Each source row is zoomed and tinted once, then reused for all `zoom` destination rows.
        int zoom = command.zoom;
        int firstColumn = (left - x) / zoom;
        int columnCount = (right - 1 - x) / zoom - firstColumn + 1;
        int skippedPixels = left - x - firstColumn * zoom;
        int sourceRow = (top - y) / zoom;
        for (int startY = top; startY < bottom; sourceRow++) {
            int endY = Math.min(bottom, y + (sourceRow + 1) * zoom);
            prepareRow(
                    image.pixels, firstRowOffset + sourceRow * stride + firstColumn, columnCount, zoom, command.color);
            target.args.setSource(target.scratch, skippedPixels, 0);
            target.drawBlock(kernel, left, startY, right - left, endY - startY);
            startY = endY;
        }
    }

    /// Writes `columnCount` pixels of `source`, zoomed and tinted, to the first scratch row.
    void prepareRow(int[] source, int sourceOffset, int columnCount, int zoom, int tint) {
        if (zoom == 1) {
            System.arraycopy(source, sourceOffset, target.scratch, 0, columnCount);
        } else {
            target.args.setSource(source, sourceOffset, 0);
            target.writeScratchRow(Kernel.ZOOM_ROW, 0, columnCount, zoom);
        }
        if (tint != Argb.WHITE) {
            target.writeScratchRow(Kernel.TINT_ROW, 0, columnCount * zoom, tint);
        }
    }
}
