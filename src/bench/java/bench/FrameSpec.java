package bench;

import karst.raster.Style;

/// The parameters from which a [FrameScene] is generated. Sizes are in pixels before zoom.
/// @param width the width of the canvas
/// @param height the height of the canvas
/// @param tileSize the side length of the opaque tiles, or 0 for no tiles
/// @param sprites the sprites, whose zoom also applies to the tiles
/// @param lightSpacing the distance between light samples on the canvas, or 0 for no light map
record FrameSpec(int width, int height, int tileSize, SpriteSpec sprites, int lightSpacing) {
    /// The parameters of a frame's sprites.
    /// @param softAlpha whether the sprites have a translucent rim instead of 1-bit alpha
    record SpriteSpec(int count, int width, int height, boolean softAlpha, Style style) {}

    int getZoom() {
        return sprites.style.zoom();
    }

    FrameSpec withoutTiles() {
        return new FrameSpec(width, height, 0, sprites, lightSpacing);
    }

    FrameSpec withoutLight() {
        return new FrameSpec(width, height, tileSize, sprites, 0);
    }
}
