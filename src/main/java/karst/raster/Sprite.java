package karst.raster;

import org.jspecify.annotations.Nullable;

/// An image with an origin, such as a creature's feet. The origin is placed at the draw position, and flips mirror the
/// image about it.
/// @param image the pixels of the sprite
/// @param originX the distance of the origin from the left edge, in pixels
/// @param originY the distance of the origin from the top edge, in pixels
/// @param emissive a sprite of the pixels that lighting must not darken, or null if there are none
public record Sprite(
        Image image, int originX, int originY, @Nullable Sprite emissive) {
    /// Creates a sprite with its origin at (`originX`, `originY`) and no emissive pixels.
    public Sprite(Image image, int originX, int originY) {
        this(image, originX, originY, null);
    }

    /// Creates a sprite with its origin at the top left corner of `image`.
    public Sprite(Image image) {
        this(image, 0, 0);
    }

    /// Returns the x coordinate of the left edge when the sprite is drawn with `style` and its origin at `x`.
    public long getLeft(int x, Style style) {
        return x - (long) style.zoom() * (style.flipX() ? image.getWidth() - originX : originX);
    }

    /// Returns the y coordinate of the top edge when the sprite is drawn with `style` and its origin at `y`.
    public long getTop(int y, Style style) {
        return y - (long) style.zoom() * (style.flipY() ? image.getHeight() - originY : originY);
    }
}
