package karst.view;

import karst.level.Position;
import karst.math.Box;

/// Maps a part of the world to an area of the screen, and converts between tiles and screen pixels.
/// @param area the screen area, in pixels
/// @param centre the world position at the centre of `area`
/// @param tileSize the side length of a tile in pixels, at least 1; textures require a multiple of [Frame#TILE_SIZE]
public record Viewport(Area area, Position centre, int tileSize) {
    private static final double TARGET_COLUMNS = 30;
    private static final double TARGET_ROWS = 17;
    private static final int MAX_ZOOM = 64;

    /// Validates the components.
    /// @throws IllegalArgumentException if `tileSize` is less than 1
    public Viewport {
        if (tileSize < 1) {
            throw new IllegalArgumentException("tileSize: expected at least 1 pixel, got " + tileSize);
        }
    }

    /// Returns the integer zoom that comes closest to showing 30 by 17 tiles on a screen of `width` by `height` pixels.
    static int computeDefaultZoom(int width, int height) {
        double exactZoom = Math.sqrt(width / TARGET_COLUMNS * height / TARGET_ROWS) / Frame.TILE_SIZE;
        double zoomLimit = 1.5 * Math.min(width / TARGET_COLUMNS, height / TARGET_ROWS) / Frame.TILE_SIZE;
        return (int) Math.max(1, Math.min(Math.rint(exactZoom), zoomLimit));
    }

    /// Returns a copy that is centred on `position`.
    public Viewport lookingAt(Position position) {
        return new Viewport(area, position, tileSize);
    }

    /// Returns a copy in which a tile is `newTileSize` pixels wide.
    public Viewport withTile(int newTileSize) {
        return new Viewport(area, centre, newTileSize);
    }

    /// Returns the number of screen pixels per texture pixel, which is at least 1.
    public int getZoom() {
        return Math.max(1, tileSize / Frame.TILE_SIZE);
    }

    /// Returns a copy with `steps` added to the zoom, clamped to the range 1 to 64. Negative `steps` zoom out.
    public Viewport zoomed(int steps) {
        return withTile(Frame.TILE_SIZE * Math.clamp(getZoom() + steps, 1, MAX_ZOOM));
    }

    /// Returns the pixel column of the world coordinate `x`. The world's origin is snapped to a pixel, so tiles never
    /// show seams.
    public int screenX(double x) {
        return area.x() + area.width() / 2 - toPixels(centre.x()) + toPixels(x);
    }

    /// Returns the pixel row of the world coordinate `y`.
    public int screenY(double y) {
        return area.y() + area.height() / 2 - toPixels(centre.y()) + toPixels(y);
    }

    /// Returns the world position of the top left corner of the pixel (`x`, `y`).
    public Position toWorld(int x, int y) {
        return new Position(((double) x - screenX(0)) / tileSize, ((double) y - screenY(0)) / tileSize);
    }

    /// Returns the visible part of the world, in tiles.
    public Box getWorldBounds() {
        Position topLeft = toWorld(area.x(), area.y());
        return new Box(
                topLeft.x(),
                topLeft.y(),
                topLeft.x() + (double) area.width() / tileSize,
                topLeft.y() + (double) area.height() / tileSize);
    }

    int toPixels(double tiles) {
        return (int) Math.round(tiles * tileSize);
    }
}
