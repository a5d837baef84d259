package karst.view;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import karst.asset.TileImageCache;
import karst.files.BadInput;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.TileMap;
import karst.math.Vec2;
import karst.raster.DrawList;

/// Renders the visible layers of a Tiled map as one unlit image at the map's own resolution.
public final class MapImageRenderer {
    private static final long MAX_PIXELS = 1 << 28;

    private MapImageRenderer() {}

    /// Returns the draw list for the image of `map`. As in Tiled, the image grows to contain layers that are offset.
    /// @param includesAllLayers whether to draw image layers and tile objects as well as tile layers
    /// @throws BadInput if the image would have more than 2^28 pixels
    public static DrawList createDrawList(TileMap map, boolean includesAllLayers) {
        List<LeafLayer> layers = map.getLeafLayers();
        DoubleSummaryStatistics xOffsets = DoubleStream.concat(
                        DoubleStream.of(0),
                        layers.stream()
                                .mapToDouble(layer -> layer.getPixelOffset().x()))
                .summaryStatistics();
        DoubleSummaryStatistics yOffsets = DoubleStream.concat(
                        DoubleStream.of(0),
                        layers.stream()
                                .mapToDouble(layer -> layer.getPixelOffset().y()))
                .summaryStatistics();
        Vec2 origin = new Vec2(Math.ceil(-xOffsets.getMin()), Math.ceil(-yOffsets.getMin()));
        double width = origin.x() + map.size().width() * map.tileSize().width() + Math.ceil(xOffsets.getMax());
        double height = origin.y() + map.size().height() * map.tileSize().height() + Math.ceil(yOffsets.getMax());
        if (!(width * height <= MAX_PIXELS)) {
            throw new BadInput(map.path() + ": the image would be " + (long) width + "x" + (long) height
                    + " pixels, but the limit is " + MAX_PIXELS + " pixels. Convert a smaller map.");
        }
        DrawList drawList = new DrawList((int) width, (int) height);
        TiledMapPainter painter = new TiledMapPainter(map, new TileImageCache(), drawList, origin, new Vec2(1, 1), 0);
        layers.stream()
                .filter(layer ->
                        layer.isVisible() && (includesAllLayers || layer.layer().hasType(MapLayer.TYPE_TILES)))
                .forEach(layer -> painter.drawLayer(layer, _ -> true));
        return drawList;
    }
}
