package karst.raster;

import java.util.Arrays;

/// Paints [NineSlice] panels. Each source row is stretched once and reused for all destination rows that it covers.
final class PanelPainter {
    private final RenderTarget target;

    PanelPainter(RenderTarget target) {
        this.target = target;
    }

    void paintPanel(DrawCommand command, int top, int bottom) {
        NineSlice panel = (NineSlice) command.source;
        Image image = panel.image();
        int columnCount = command.right - command.left;
        for (int sourceRow = 0, startY = top; startY < bottom; sourceRow++) {
            int endY = (int) Math.min(
                    bottom,
                    Math.max(
                            startY,
                            command.y
                                    + panel.getTargetOffset(
                                            sourceRow + 1, image.getHeight(), command.endY, command.zoom)));
            if (endY > startY) {
                stretchRow(command, panel, sourceRow);
                target.args.setSource(target.scratch, 0, 0);
                target.drawBlock(command.selectKernel(image.opaque), command.left, startY, columnCount, endY - startY);
                startY = endY;
            }
        }
    }

    private void stretchRow(DrawCommand command, NineSlice panel, int sourceRow) {
        Image image = panel.image();
        int columnCount = command.right - command.left;
        for (int sourceColumn = 0, startX = 0; startX < columnCount; sourceColumn++) {
            long unclippedEndX = command.x
                    + panel.getTargetOffset(sourceColumn + 1, image.getWidth(), command.endX, command.zoom)
                    - command.left;
            int endX = (int) Math.min(columnCount, Math.max(startX, unclippedEndX));
            Arrays.fill(
                    target.scratch,
                    startX,
                    endX,
                    Argb.applyTint(image.getPixel(sourceColumn, sourceRow), command.color));
            startX = endX;
        }
    }
}
