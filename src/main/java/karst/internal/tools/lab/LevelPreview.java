package karst.internal.tools.lab;

import java.util.List;
import karst.dungeon.Placement;
import karst.raster.Image;

/// What the lab displays for one [LevelPreviewRequest].
///
/// @param image the cells of the level
/// @param pixelsPerCell the scale of `image`
/// @param caption the level's metrics on one line
/// @param legend the meaning of the colors in `image`
/// @param placements the entities to draw over `image`
record LevelPreview(
        Image image,
        double pixelsPerCell,
        String caption,
        List<LevelPreviewRenderer.LegendEntry> legend,
        List<Placement> placements) {}
