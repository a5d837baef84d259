package karst.view;

import karst.raster.Argb;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.NineSlice;
import karst.raster.Sprite;
import karst.raster.Style;

/// Draws in screen space. Coordinates are in texture pixels from the top left corner, and the screen is about 480 by
/// 270.
public final class Hud {
    /// The minimum width on a screen that has at least this many pixels. It fits a line of 65 characters.
    private static final int MIN_WIDTH = 400;

    private final DrawList drawList;
    private final int zoom;
    private final Font font;

    /// Creates a HUD that draws into `drawList` with the standard font and a zoom that suits the list's size.
    public Hud(DrawList drawList) {
        this(
                drawList,
                Math.max(
                        1,
                        Math.min(
                                Viewport.computeDefaultZoom(drawList.getWidth(), drawList.getHeight()),
                                drawList.getWidth() / MIN_WIDTH)),
                Font.getDefault());
    }

    private Hud(DrawList drawList, int zoom, Font font) {
        this.drawList = drawList;
        this.zoom = zoom;
        this.font = font;
    }

    /// Returns a copy that draws text with `newFont`.
    public Hud withFont(Font newFont) {
        return new Hud(drawList, zoom, newFont);
    }

    /// Returns a copy with half the zoom, rounded up, for dense text.
    public Hud withHalfZoom() {
        return new Hud(drawList, (zoom + 1) / 2, font);
    }

    /// Returns the underlying draw list, for primitives that this class lacks. Its coordinates are screen pixels.
    public DrawList getDrawList() {
        return drawList;
    }

    public Font getFont() {
        return font;
    }

    /// Returns the number of screen pixels per HUD pixel.
    public int getZoom() {
        return zoom;
    }

    /// Returns the screen width in HUD pixels.
    public int width() {
        return drawList.getWidth() / zoom;
    }

    /// Returns the screen height in HUD pixels.
    public int height() {
        return drawList.getHeight() / zoom;
    }

    /// Draws one line of `text` with a drop shadow, with its top left corner at (`x`, `y`).
    public void text(int x, int y, String text, int argb) {
        text(x, y, text, argb, 1);
    }

    /// Draws one line of `text` with a drop shadow at (`x`, `y`), enlarged by the factor `scale`.
    public void text(int x, int y, String text, int argb, int scale) {
        int shadowOffset = (scale + 1) / 2;
        drawList.text(
                font, (x + shadowOffset) * zoom, (y + shadowOffset) * zoom, text, argb & Argb.BLACK, scale * zoom);
        drawList.text(font, x * zoom, y * zoom, text, argb, scale * zoom);
    }

    /// Draws one horizontally centred line of `text` with its top at `y`, enlarged by the factor `scale`.
    public void centred(int y, String text, int argb, int scale) {
        text((width() - scale * font.measureWidth(text)) / 2, y, text, argb, scale);
    }

    /// Draws one line of `text` with its top right corner at (`x`, `y`).
    public void rightAligned(int x, int y, String text, int argb) {
        text(x - font.measureWidth(text), y, text, argb);
    }

    /// Draws `sprite` with its origin at (`x`, `y`).
    public void drawSprite(Sprite sprite, int x, int y) {
        drawList.sprite(sprite, x * zoom, y * zoom, Style.PLAIN.withZoom(zoom));
    }

    /// Fills a rectangle of `width` by `height` with its top left corner at (`x`, `y`).
    public void fillRectangle(int x, int y, int width, int height, int argb) {
        drawList.rectangle(x * zoom, y * zoom, width * zoom, height * zoom, argb);
    }

    /// Fills `area` with the color `argb`.
    public void fillRectangle(Area area, int argb) {
        fillRectangle(area.x(), area.y(), area.width(), area.height(), argb);
    }

    /// Draws `panel` stretched to fill `area`.
    public void drawPanel(NineSlice panel, Area area) {
        Area screenArea = area.scaleBy(zoom);
        drawList.panel(
                panel,
                screenArea.x(),
                screenArea.y(),
                screenArea.width(),
                screenArea.height(),
                Style.PLAIN.withZoom(zoom));
    }

    /// Draws a line that is one screen pixel wide from (`x0`, `y0`) to (`x1`, `y1`).
    public void line(int x0, int y0, int x1, int y1, int argb) {
        drawList.line(x0 * zoom, y0 * zoom, x1 * zoom, y1 * zoom, argb);
    }

    /// Blends the color `argb` over the whole screen.
    public void veil(int argb) {
        drawList.rectangle(0, 0, drawList.getWidth(), drawList.getHeight(), argb);
    }

    /// Runs `drawAction` with its output clipped to `area`.
    public void drawClipped(Area area, Runnable drawAction) {
        Area screenArea = area.scaleBy(zoom);
        drawList.pushClip(screenArea.x(), screenArea.y(), screenArea.width(), screenArea.height());
        drawAction.run();
        drawList.popClip();
    }

    /// Runs `drawAction` and composites its output as one layer with `opacity`, from 0 to 1.
    public void drawWithOpacity(double opacity, Runnable drawAction) {
        if (opacity >= 1) {
            drawAction.run();
        } else if (opacity > 0) {
            drawList.pushLayer((int) (255 * opacity));
            drawAction.run();
            drawList.popLayer();
        }
    }
}
