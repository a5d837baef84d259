package karst.light;

import karst.raster.LightMap;
import karst.view.Viewport;

/// The light samples that one frame requires.
/// @param left the x coordinate of the first sample, in world samples
/// @param top the y coordinate of the first sample, in world samples
record SampleGrid(LightMap lightMap, int left, int top) {
    /// Rock at the screen's edge takes its light from floor that may be this many samples off screen.
    private static final int MARGIN = LightMask.SAMPLES_PER_TILE / 2 + 1;

    private static final int BOTTOM_MARGIN = LightMask.SAMPLES_PER_TILE + 1;

    static final SampleGrid EMPTY = new SampleGrid(new LightMap(1, 1, 1), 0, 0);

    /// Returns a grid that covers `viewport`. It reuses this grid's light map if the dimensions match.
    SampleGrid fitToViewport(Viewport viewport) {
        int spacing = Math.max(1, viewport.tileSize() / LightMask.SAMPLES_PER_TILE);
        int columnCount = viewport.area().width() / spacing + 2 * MARGIN + 1;
        int rowCount = viewport.area().height() / spacing + MARGIN + BOTTOM_MARGIN + 1;
        boolean canReuse = lightMap.getSpacing() == spacing
                && lightMap.getColumnCount() == columnCount
                && lightMap.getRowCount() == rowCount;
        return new SampleGrid(
                canReuse ? lightMap : new LightMap((columnCount - 1) * spacing, (rowCount - 1) * spacing, spacing),
                LightMask.toSampleCoordinate(viewport.getWorldBounds().left()) - MARGIN,
                LightMask.toSampleCoordinate(viewport.getWorldBounds().top()) - MARGIN);
    }
}
