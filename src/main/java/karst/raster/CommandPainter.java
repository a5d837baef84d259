package karst.raster;

/// Executes draw commands within a band of rows. Each thread has its own instance, because it owns a scratch buffer.
final class CommandPainter {
    private final RenderTarget target = new RenderTarget();
    private final ImagePainter imagePainter = new ImagePainter(target);
    private final TilePainter tilePainter = new TilePainter(target, imagePainter);
    private final LightMapPainter lightMapPainter = new LightMapPainter(target);
    private final ShapePainter shapePainter = new ShapePainter(target);

    private final SpanPainter spanPainter = new SpanPainter(target);
    private final AffineImagePainter affineImagePainter = new AffineImagePainter(target);
    private final PanelPainter panelPainter = new PanelPainter(target);
    private final LayerPainter layerPainter = new LayerPainter(target);

    void beginFrame(Canvas canvas, Kernels kernels) {
        target.beginFrame(canvas, kernels);
    }

    /// Paints the rows of `command` from `top`, inclusive, to `bottom`, exclusive.
    void paintCommand(DrawCommand command, int top, int bottom) {
        switch (command.kind) {
            case RECTANGLE -> shapePainter.paintRectangle(command, top, bottom);
            case LINE -> shapePainter.paintLine(command, top, bottom);
            case TEXT -> shapePainter.paintText(command, top, bottom);
            case IMAGE -> imagePainter.paintSprite(command, top, bottom);
            case TILES -> tilePainter.paintTiles(command, top, bottom);
            case LIGHT_MAP -> lightMapPainter.paintLightMap(command, top, bottom);
            case TRIANGLE -> spanPainter.paintTriangle(command, top, bottom);
            case RING -> spanPainter.paintRing(command, top, bottom);
            case AFFINE_IMAGE -> affineImagePainter.paintImage(command, top, bottom);
            case PANEL -> panelPainter.paintPanel(command, top, bottom);
            case PUSH_LAYER -> layerPainter.pushLayer(command, top, bottom);
            case POP_LAYER -> layerPainter.popLayer(command, top, bottom);
        }
    }
}
