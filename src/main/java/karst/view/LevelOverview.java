package karst.view;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.level.Position;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import org.jspecify.annotations.Nullable;

/// Draws a whole level at the largest scale that fits an area, with markers for positions.
public final class LevelOverview {
    static final int FOLLOWED_COLOR = Palette.GOLD;
    static final int ENTITY_COLOR = Palette.RED;

    static final int BACKGROUND_COLOR = Palette.NEAR_BLACK;
    private static final int FLOOR_COLOR = 0xFF6F6A80;
    private static final int ROCK_COLOR = Palette.SURFACE;
    private static final int ENTRANCE_COLOR = 0xFFFFFFFF;
    private static final int EXIT_COLOR = Palette.LIGHT_GREEN;

    /// The image of `floor`, downsampled by `cellsPerPixel` along each axis.
    private record CachedImage(BitGrid floor, int cellsPerPixel, Sprite sprite) {}

    private @Nullable CachedImage cachedImage;
    private double pixelsPerTile;
    private int left;
    private int top;

    /// Draws `floor`, `entrance` and `exit` centred in `area` of `hud`, and sets the scale for subsequent markers.
    public void drawLevel(BitGrid floor, Cell entrance, Cell exit, Hud hud, Area area) {
        DrawList drawList = hud.getDrawList();
        Area screenArea = area.scaleBy(hud.getZoom());
        int width = Math.max(1, screenArea.width());
        int height = Math.max(1, screenArea.height());
        int cellsPerPixel = 1 + Math.max((floor.getWidth() - 1) / width, (floor.getHeight() - 1) / height);
        if (cachedImage == null || cachedImage.cellsPerPixel != cellsPerPixel || !cachedImage.floor.equals(floor)) {
            cachedImage = new CachedImage(floor, cellsPerPixel, createFloorSprite(floor, cellsPerPixel));
        }
        Image image = cachedImage.sprite.image();
        int zoom = Math.min(Style.MAX_ZOOM, Math.min(width / image.getWidth(), height / image.getHeight()));
        pixelsPerTile = (double) zoom / cellsPerPixel;
        left = screenArea.x() + (width - zoom * image.getWidth()) / 2;
        top = screenArea.y() + (height - zoom * image.getHeight()) / 2;

        drawList.sprite(cachedImage.sprite, left, top, Style.PLAIN.withZoom(zoom));
        drawLabel(hud, area, entrance, "in", ENTRANCE_COLOR);
        drawLabel(hud, area, exit, "exit", EXIT_COLOR);
    }

    /// Draws a marker at `position`. Any color but [#ENTITY_COLOR] gives a larger one, so that the followed entity
    /// does not differ by color alone.
    void drawMarker(DrawList drawList, Position position, int color) {
        int markerSize =
                color == ENTITY_COLOR ? (int) Math.max(1, 0.7 * pixelsPerTile) : (int) Math.max(5, 1.3 * pixelsPerTile);
        drawList.rectangle(
                toScreenX(position) - markerSize / 2,
                toScreenY(position) - markerSize / 2,
                markerSize,
                markerSize,
                color);
    }

    /// Marks `cell` and draws `text` on the side that faces the centre of `area`.
    private void drawLabel(Hud hud, Area area, Cell cell, String text, int color) {
        Position position = Position.centreOf(cell);
        drawMarker(hud.getDrawList(), position, color);
        int x = toScreenX(position) / hud.getZoom();
        int gap = (int) pixelsPerTile / hud.getZoom() + 3;
        hud.text(
                2 * x < area.x() + area.getRight()
                        ? x + gap
                        : x - gap - hud.getFont().measureWidth(text),
                Math.max(0, toScreenY(position) / hud.getZoom() - 5),
                text,
                color);
    }

    private int toScreenX(Position position) {
        return left + (int) Math.round(position.x() * pixelsPerTile);
    }

    private int toScreenY(Position position) {
        return top + (int) Math.round(position.y() * pixelsPerTile);
    }

    private static Sprite createFloorSprite(BitGrid floor, int cellsPerPixel) {
        return new Sprite(Image.fromFunction(
                Math.ceilDiv(floor.getWidth(), cellsPerPixel),
                Math.ceilDiv(floor.getHeight(), cellsPerPixel),
                (x, y) -> floor.isOpen(x * cellsPerPixel, y * cellsPerPixel) ? FLOOR_COLOR : ROCK_COLOR));
    }
}
