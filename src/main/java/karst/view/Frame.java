package karst.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.level.Position;
import karst.math.Angle;
import karst.math.Box;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.Sprite;
import karst.raster.Style;
import org.joml.Matrix3x2f;

/// One frame as seen through a viewport. Positions are in tiles and sizes are in texture pixels; the frame applies the
/// zoom.
public final class Frame {
    /// The side length of a tile, in texture pixels.
    public static final int TILE_SIZE = 16;

    private record DepthSortedSprite(Sprite sprite, Position position, Style style) {
        double getBottomY() {
            return position.y() + (double) (sprite.image().getHeight() - sprite.originY()) * style.zoom() / TILE_SIZE;
        }
    }

    final TickHistory history;
    private final DrawList drawList;
    private final Viewport viewport;
    private final Box bounds;
    private final int zoom;
    private final double tickFraction;
    private final List<DepthSortedSprite> depthSortedSprites = new ArrayList<>();
    private final EmissivePass emissivePass = new EmissivePass();

    Frame(DrawList drawList, Viewport viewport, TickHistory history, double tickFraction) {
        this.drawList = drawList;
        this.viewport = viewport;
        this.history = history;
        this.tickFraction = tickFraction;
        bounds = viewport.getWorldBounds();
        zoom = viewport.getZoom();
    }

    public Viewport viewport() {
        return viewport;
    }

    /// Returns the underlying draw list, for primitives that this class lacks. [#viewport] converts positions to its
    /// pixels.
    public DrawList getDrawList() {
        return drawList;
    }

    /// Returns the animation time: the ticks since the run began, including the fraction of the current tick.
    public double time() {
        return history.getTime(tickFraction);
    }

    /// Returns the position at which to draw `entity`, interpolated between the last two ticks. `entity` must have a
    /// [Position].
    public Position placeOf(Entity entity) {
        return history.interpolator.getPosition(entity, tickFraction);
    }

    /// Returns whether `position` is on screen or within `marginTiles` of it.
    public boolean isVisible(Position position, double marginTiles) {
        return bounds.overlaps(new Box(
                position.x() - marginTiles,
                position.y() - marginTiles,
                position.x() + marginTiles,
                position.y() + marginTiles));
    }

    /// Passes each cell that is on screen or within `marginTiles` of it to `visitor`, in row-major order. Cells outside
    /// the map are included.
    public void forEachCell(int marginTiles, Consumer<Cell> visitor) {
        for (int y = (int) Math.floor(bounds.top()) - marginTiles; y < bounds.bottom() + marginTiles; y++) {
            for (int x = (int) Math.floor(bounds.left()) - marginTiles; x < bounds.right() + marginTiles; x++) {
                visitor.accept(new Cell(x, y));
            }
        }
    }

    /// Draws `sprite` with its origin at `position`.
    public void drawSprite(Sprite sprite, Position position, Style style) {
        Style zoomedStyle = style.withZoom(zoom * style.zoom());
        drawList.sprite(sprite, toScreenX(position), toScreenY(position), zoomedStyle);
        emissivePass.recordSprite(sprite, position, toScreenX(position), toScreenY(position), zoomedStyle);
    }

    /// Draws `sprite` with its origin at `position`, transformed about that origin by `rotation` and `scale`.
    public void drawSprite(Sprite sprite, Position position, Angle rotation, double scale, Style style) {
        drawList.sprite(
                sprite,
                new Matrix3x2f()
                        .translate(toScreenX(position), toScreenY(position))
                        .rotate((float) rotation.radians())
                        .scale((float) scale * zoom),
                style);
    }

    /// Queues `sprite` to be drawn at `position` when the current layer ends. Queued sprites are sorted by their bottom
    /// edges, so a lower one is in front.
    public void stand(Sprite sprite, Position position, Style style) {
        depthSortedSprites.add(new DepthSortedSprite(sprite, position, style));
    }

    /// Redraws the emissive pixels of the sprites drawn so far. `opacity` maps a sprite's position to a value from 0 to
    /// 255.
    public void drawEmissivePixels(ToIntFunction<Position> opacity) {
        emissivePass.drawAndClear(drawList, opacity);
    }

    /// Fills a rectangle of `width` by `height` texture pixels with its top left corner at `corner`.
    public void rectangle(Position corner, int width, int height, int argb) {
        drawList.rectangle(toScreenX(corner), toScreenY(corner), width * zoom, height * zoom, argb);
    }

    /// Fills `box`, which is in tiles, with the color `argb`.
    public void box(Box box, int argb) {
        int left = viewport.screenX(box.left());
        int top = viewport.screenY(box.top());
        drawList.rectangle(left, top, viewport.screenX(box.right()) - left, viewport.screenY(box.bottom()) - top, argb);
    }

    /// Draws a line that is one screen pixel wide. `from` and `to` must be within a million tiles of the camera.
    public void line(Position from, Position to, int argb) {
        drawList.line(toScreenX(from), toScreenY(from), toScreenX(to), toScreenY(to), argb);
    }

    /// Draws a ring around `centre`. `radius` and `thickness` are in tiles, and a ring with equal values is a filled
    /// circle.
    public void drawRing(Position centre, double radius, double thickness, int argb) {
        drawList.ring(
                toScreenX(centre),
                toScreenY(centre),
                radius * viewport.tileSize(),
                Math.max(1, thickness * viewport.tileSize()),
                argb);
    }

    /// Draws a triangle whose color runs from `tipArgb` at `tip` to `baseArgb` along its base. Its vertices must be
    /// near the screen.
    public void drawTriangle(
            Position tip, Position baseStart, Position baseEnd, int tipArgb, int baseArgb, Blend blend) {
        drawList.triangle(
                toScreenX(tip),
                toScreenY(tip),
                tipArgb,
                toScreenX(baseStart),
                toScreenY(baseStart),
                baseArgb,
                toScreenX(baseEnd),
                toScreenY(baseEnd),
                baseArgb,
                blend);
    }

    /// Draws `text` with a dark outline, centred on `position`.
    public void drawText(Font font, Position position, String text, int argb) {
        int left = toScreenX(position) - font.measureWidth(text) * zoom / 2;
        int top = toScreenY(position) - font.getGlyphHeight() * zoom / 2;
        for (int outlineOffset = -zoom; outlineOffset <= zoom; outlineOffset += 2 * zoom) {
            drawList.text(font, left + outlineOffset, top, text, argb & Argb.BLACK, zoom);
            drawList.text(font, left, top + outlineOffset, text, argb & Argb.BLACK, zoom);
        }
        drawList.text(font, left, top, text, argb, zoom);
    }

    double getTickFraction() {
        return tickFraction;
    }

    Frame withViewport(Viewport newViewport) {
        return new Frame(drawList, newViewport, history, tickFraction);
    }

    void finishLayer() {
        depthSortedSprites.sort(Comparator.comparingDouble(DepthSortedSprite::getBottomY));
        depthSortedSprites.forEach(entry -> drawSprite(entry.sprite, entry.position, entry.style));
        depthSortedSprites.clear();
    }

    private int toScreenX(Position position) {
        return viewport.screenX(position.x());
    }

    private int toScreenY(Position position) {
        return viewport.screenY(position.y());
    }
}
