package karst.view;

import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.asset.TileImageCache;
import karst.files.Json;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledTileset;
import karst.math.Box;
import karst.math.Vec2;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import org.joml.Matrix3x2f;

/// Draws the layers of a Tiled map as Tiled does.
/// @param origin the position of the top left corner of the map's first cell, in pixels of `drawList`
/// @param scale the number of `drawList` pixels per map pixel
/// @param timeMillis the time for animated tiles
record TiledMapPainter(
        TileMap map, TileImageCache images, DrawList drawList, Vec2 origin, Vec2 scale, long timeMillis) {
    /// The minimum distance between the copies of a repeated image, in pixels of `drawList`. It bounds the number of
    /// draw calls when the view is zoomed far out.
    private static final int MIN_REPEAT_PERIOD = 8;

    /// Selects the tiles of a tile layer to draw.
    interface TileFilter {
        TileFilter ALL = (_, _, _) -> true;

        boolean isTileShown(int x, int y, int gid);
    }

    /// Returns a painter that scales each map cell to one tile of `viewport`, regardless of the map's tile size.
    static TiledMapPainter fromViewport(
            Viewport viewport, TileMap map, TileImageCache images, DrawList drawList, long timeMillis) {
        Vec2 scale = new Vec2(
                (double) viewport.tileSize() / map.tileSize().width(),
                (double) viewport.tileSize() / map.tileSize().height());
        return new TiledMapPainter(
                map, images, drawList, new Vec2(viewport.screenX(0), viewport.screenY(0)), scale, timeMillis);
    }

    /// Fills the map's rectangle with its `backgroundcolor`, if it has one.
    void drawBackground() {
        map.json()
                .findMember("backgroundcolor")
                .map(LeafLayer::parseColor)
                .ifPresent(color -> drawList.rectangle(
                        (int) origin.x(),
                        (int) origin.y(),
                        (int) Math.round(
                                scale.x() * map.size().width() * map.tileSize().width()),
                        (int) Math.round(
                                scale.y() * map.size().height() * map.tileSize().height()),
                        color));
    }

    /// Draws the tiles or the image of `layer`, or its visible tile objects that match `objectFilter`.
    void drawLayer(LeafLayer layer, Predicate<MapObject> objectFilter) {
        drawLayer(layer, objectFilter, TileFilter.ALL);
    }

    /// Draws `layer` like [#drawLayer(LeafLayer, Predicate)], but only the tiles that match `tileFilter`.
    void drawLayer(LeafLayer layer, Predicate<MapObject> objectFilter, TileFilter tileFilter) {
        Json json = layer.layer().json();
        if (layer.layer().hasType(MapLayer.TYPE_TILES)) {
            drawTiles(layer, tileFilter);
        } else if (!json.getString("image", "").isEmpty()) {
            drawImageLayer(layer);
        }
        Stream<MapObject> objects = json.getList("objects").stream()
                .filter(object -> object.findMember("gid")
                        .or(() -> object.findMember("template"))
                        .isPresent())
                .map(object -> map.resolveObject(object, layer))
                .filter(object -> object.isVisible() && objectFilter.test(object));
        if (!json.getString("draworder", "topdown").equals("index")) {
            objects = objects.sorted(Comparator.comparingDouble(
                    object -> object.getPixelPosition().y()));
        }
        objects.forEachOrdered(object -> drawObject(object, layer));
    }

    private void drawImageLayer(LeafLayer layer) {
        Json json = layer.layer().json();
        Image image = images.getLayerImage(json, map.path());
        Vec2 corner = toScreen(getLayerOrigin(layer));
        Style style = createStyle(layer);
        double[] xEdges = computeImageEdges(
                corner.x(), image.getWidth() * scale.x(), json.getBoolean("repeatx", false), drawList.getWidth());
        double[] yEdges = computeImageEdges(
                corner.y(), image.getHeight() * scale.y(), json.getBoolean("repeaty", false), drawList.getHeight());
        for (int row = 1; row < yEdges.length; row++) {
            for (int column = 1; column < xEdges.length; column++) {
                drawAligned(image, 0, new Box(xEdges[column - 1], yEdges[row - 1], xEdges[column], yEdges[row]), style);
            }
        }
    }

    /// Returns the screen coordinates, along one axis, of the edges of an image of `length` at `start`. If `repeats` is
    /// true, they are the edges of all copies from 0 to `screenLength`.
    private static double[] computeImageEdges(double start, double length, boolean repeats, int screenLength) {
        if (!repeats) {
            return new double[] {start, start + length};
        }
        double period = Math.max(MIN_REPEAT_PERIOD, length);
        double firstEdge = start % period - period;
        return IntStream.rangeClosed(0, (int) Math.ceil((screenLength - firstEdge) / period))
                .mapToDouble(index -> firstEdge + index * period)
                .toArray();
    }

    private void drawTiles(LeafLayer layer, TileFilter tileFilter) {
        Vec2 offset = layer.getPixelOffset();
        Style style = createStyle(layer);
        String renderOrder = map.json().getString("renderorder", "right-down");
        int overhang =
                map.tilesets().stream().mapToInt(this::computeOverhang).max().orElse(0);
        int[] columnRange = computeVisibleRange(
                origin.x() / scale.x() + offset.x(),
                drawList.getWidth() / scale.x(),
                overhang,
                map.tileSize().width(),
                map.size().width());
        int[] rowRange = computeVisibleRange(
                origin.y() / scale.y() + offset.y(),
                drawList.getHeight() / scale.y(),
                overhang,
                map.tileSize().height(),
                map.size().height());
        for (int row = rowRange[0]; row < rowRange[1]; row++) {
            int y = renderOrder.endsWith("up") ? rowRange[0] + rowRange[1] - 1 - row : row;
            for (int column = columnRange[0]; column < columnRange[1]; column++) {
                int x = renderOrder.startsWith("left") ? columnRange[0] + columnRange[1] - 1 - column : column;
                int gid = layer.layer().tiles().getGid(x, y);
                if (gid != 0 && tileFilter.isTileShown(x, y, gid)) {
                    drawTile(
                            gid,
                            offset.x() + x * map.tileSize().width(),
                            offset.y() + (y + 1) * map.tileSize().height(),
                            style);
                }
            }
        }
    }

    /// Draws the tile `gid` of the cell whose bottom left corner is at (`left`, `bottom`) in map pixels.
    private void drawTile(int gid, double left, double bottom, Style style) {
        TiledTileset tileset = map.findTileset(gid);
        Image tileImage = images.getTileImage(map, gid);
        Image frameImage = images.getFrameImage(map, gid, timeMillis);
        if (tileset == null || tileImage == null || frameImage == null) {
            return;
        }
        Vec2 size = tileset.isScaledToGrid()
                ? new Vec2(map.tileSize().width(), map.tileSize().height())
                : getSize(tileImage);
        Box bounds = tileset.computeImageBounds(gid, getSize(frameImage), size);
        Vec2 topLeft = toScreen(new Vec2(left + bounds.left(), bottom - size.y() + bounds.top()));
        Vec2 bottomRight = toScreen(new Vec2(left + bounds.right(), bottom - size.y() + bounds.bottom()));
        drawAligned(frameImage, gid, new Box(topLeft.x(), topLeft.y(), bottomRight.x(), bottomRight.y()), style);
    }

    /// Draws `image` into `screenBounds` with the flip flags of `gid`. All edges are rounded, so that adjacent images
    /// meet exactly at any scale.
    private void drawAligned(Image image, int gid, Box screenBounds, Style style) {
        Box bounds = new Box(
                Math.round(screenBounds.left()),
                Math.round(screenBounds.top()),
                Math.round(screenBounds.right()),
                Math.round(screenBounds.bottom()));
        int zoom = (int) (bounds.width() / image.getWidth());
        if ((gid & GidGrid.FLIP_DIAGONAL) == 0
                && zoom >= 1
                && zoom <= Style.MAX_ZOOM
                && bounds.width() == zoom * image.getWidth()
                && bounds.height() == zoom * image.getHeight()) {
            boolean flipX = (gid & GidGrid.FLIP_X) != 0;
            boolean flipY = (gid & GidGrid.FLIP_Y) != 0;
            drawList.sprite(
                    new Sprite(image),
                    (int) (flipX ? bounds.right() : bounds.left()),
                    (int) (flipY ? bounds.bottom() : bounds.top()),
                    style.withZoom(zoom).withFlip(flipX, flipY));
        } else {
            drawList.sprite(new Sprite(image), createImageTransform(image, gid, bounds), style);
        }
    }

    private void drawObject(MapObject object, LeafLayer layer) {
        int gid = object.gid();
        TiledTileset tileset = map.findTileset(gid);
        Image tileImage = images.getTileImage(map, gid);
        Image frameImage = images.getFrameImage(map, gid, timeMillis);
        if (tileset == null || tileImage == null || frameImage == null) {
            return;
        }
        Box bounds = tileset.computeObjectBounds(gid, object.getPixelSize(), getSize(tileImage), getSize(frameImage));
        Vec2 position = toScreen(getLayerOrigin(layer).plus(object.getPixelPosition()));
        Style style = createStyle(layer);
        drawList.sprite(
                new Sprite(frameImage),
                new Matrix3x2f((float) scale.x(), 0, 0, (float) scale.y(), (float) position.x(), (float) position.y())
                        .rotate((float) object.getRotation().radians())
                        .mul(createImageTransform(frameImage, gid, bounds)),
                style.withOpacity((int) Math.round(style.opacity() * object.getOpacity())));
    }

    /// Returns the transform that maps the pixels of `image` onto `bounds` with the flip flags of `gid`.
    private static Matrix3x2f createImageTransform(Image image, int gid, Box bounds) {
        boolean flipX = (gid & GidGrid.FLIP_X) != 0;
        boolean flipY = (gid & GidGrid.FLIP_Y) != 0;
        float x = (float) (flipX ? bounds.right() : bounds.left());
        float y = (float) (flipY ? bounds.bottom() : bounds.top());
        float width = (float) (flipX ? -bounds.width() : bounds.width());
        float height = (float) (flipY ? -bounds.height() : bounds.height());
        return (gid & GidGrid.FLIP_DIAGONAL) == 0
                ? new Matrix3x2f(width / image.getWidth(), 0, 0, height / image.getHeight(), x, y)
                : new Matrix3x2f(0, height / image.getWidth(), width / image.getHeight(), 0, x, y);
    }

    /// Returns the position of Tiled's pixel (0, 0) of `layer`, in map pixels from the corner of the map's first cell.
    private Vec2 getLayerOrigin(LeafLayer layer) {
        return layer.getPixelOffset()
                .minus(new Vec2(
                        (double) map.origin().x() * map.tileSize().width(),
                        (double) map.origin().y() * map.tileSize().height()));
    }

    private Vec2 toScreen(Vec2 mapPixel) {
        return new Vec2(origin.x() + scale.x() * mapPixel.x(), origin.y() + scale.y() * mapPixel.y());
    }

    private static Vec2 getSize(Image image) {
        return new Vec2(image.getWidth(), image.getHeight());
    }

    private static Style createStyle(LeafLayer layer) {
        return Style.PLAIN.withTint(layer.getTintColor() & 0xFFFFFF).withOpacity(layer.getTintColor() >>> 24);
    }

    /// Returns the index of the first cell that can be visible and the index after the last. All lengths are in map
    /// pixels.
    private static int[] computeVisibleRange(double start, double length, int overhang, int cellSize, int cellCount) {
        return new int[] {
            (int) Math.max(0, (-start - overhang) / cellSize - 1),
            (int) Math.min(cellCount, (length - start + overhang) / cellSize + 2)
        };
    }

    /// Returns an upper bound on the distance that a tile of `tileset` extends past its cell, in map pixels.
    private int computeOverhang(TiledTileset tileset) {
        double width = tileset.json().getDouble("tilewidth", 0);
        double height = tileset.json().getDouble("tileheight", 0);
        double cellLength = Math.max(map.tileSize().width(), map.tileSize().height());
        double tileScale = tileset.isScaledToGrid() ? cellLength / Math.max(1, Math.min(width, height)) : 1;
        return (int)
                (tileScale * (Math.max(width, height) + tileset.tileOffset().length()));
    }
}
