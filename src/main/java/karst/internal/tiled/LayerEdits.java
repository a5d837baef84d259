package karst.internal.tiled;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;

/// Edits to the layers of a map. A layer is identified by its index among the map's leaf layers.
public final class LayerEdits {
    private LayerEdits() {}

    /// Returns `map` with a new layer directly above `belowIndex`, or on top if that index is out of range.
    public static TileMap addLayer(TileMap map, int belowIndex, String type, String name) {
        int id = findNextId(map, "nextlayerid", streamLayerJson(map.layers()));
        Json json = Json.ofMembers("id", id, "name", name, "type", type, "visible", true, "opacity", 1, "x", 0, "y", 0);
        MapLayer layer = new MapLayer(
                type.equals(MapLayer.TYPE_OBJECTS)
                        ? json.withMember("draworder", "topdown").withMember("objects", List.of())
                        : json,
                new GidGrid(map.size()),
                List.of());
        TileMap mapWithNextId = map.withJson(map.json().withMember("nextlayerid", id + 1));
        return belowIndex >= 0 && belowIndex < map.getLeafLayers().size()
                ? mapWithNextId.replaceLeafLayers(
                        (index, existing) -> index == belowIndex ? List.of(existing, layer) : List.of(existing))
                : mapWithNextId.withLayers(
                        map.size(),
                        Stream.concat(map.layers().stream(), Stream.of(layer)).toList());
    }

    /// Returns `map` without the layer at `removedIndex`.
    public static TileMap removeLayer(TileMap map, int removedIndex) {
        return map.replaceLeafLayers((index, layer) -> index == removedIndex ? List.of() : List.of(layer));
    }

    /// Returns `map` with the layers at `firstIndex` and `secondIndex` exchanged.
    public static TileMap swapLayers(TileMap map, int firstIndex, int secondIndex) {
        List<LeafLayer> leaves = map.getLeafLayers();
        return map.replaceLeafLayers((index, layer) -> List.of(
                index == firstIndex
                        ? leaves.get(secondIndex).layer()
                        : index == secondIndex ? leaves.get(firstIndex).layer() : layer));
    }

    /// Returns `map` with `update` applied to the JSON of the layer at `index`.
    public static TileMap updateLayerJson(TileMap map, int index, UnaryOperator<Json> update) {
        return map.withLeafLayer(index, layer -> layer.withJson(update.apply(layer.json())));
    }

    /// Applies `edit` to the tiles of the layer at `index`. Returns `map` itself if no tile changes.
    public static TileMap editTiles(TileMap map, int index, Consumer<GidGrid.CellWriter> edit) {
        GidGrid before = map.getLeafLayers().get(index).layer().tiles();
        GidGrid after = before.withEdits(edit);
        return after.equals(before) ? map : map.withLeafLayer(index, layer -> layer.withTiles(after));
    }

    /// Resizes `map` to `size` and moves its tiles, objects and images by `offset` cells. As in Tiled, objects outside
    /// the new bounds are kept.
    public static TileMap resizeMap(TileMap map, Size size, Cell offset) {
        TileMap resized = map.replaceLeafLayers((_, layer) -> List.of(
                !layer.hasType(MapLayer.TYPE_TILES)
                        ? translateImage(layer, map.tileSize(), offset)
                        : layer.withTiles(new GidGrid(size).withEdits(writer -> {
                            for (int y = 0; y < map.size().height(); y++) {
                                for (int x = 0; x < map.size().width(); x++) {
                                    writer.setGid(
                                            x + offset.x(),
                                            y + offset.y(),
                                            layer.tiles().getGid(x, y));
                                }
                            }
                        }))));
        return ObjectEdits.replaceObjects(
                resized.withLayers(size, resized.layers()),
                _ -> true,
                object -> List.of(ObjectEdits.translateByCells(map, object, offset)));
    }

    /// Returns the value of the ID counter `counterKey` of `map`, raised above every ID of `owners` if it is missing or
    /// out of date.
    static int findNextId(TileMap map, String counterKey, Stream<Json> owners) {
        return (int) owners.mapToDouble(owner -> owner.getDouble("id", 0) + 1)
                .reduce(Math.max(1, map.json().getDouble(counterKey, 1)), Math::max);
    }

    private static Stream<Json> streamLayerJson(List<MapLayer> layers) {
        return layers.stream()
                .flatMap(layer -> Stream.concat(Stream.of(layer.json()), streamLayerJson(layer.children())));
    }

    private static MapLayer translateImage(MapLayer layer, Size tileSize, Cell offset) {
        Json json = layer.json();
        return !layer.hasType(MapLayer.TYPE_IMAGE) || offset.equals(new Cell(0, 0))
                ? layer
                : layer.withJson(
                        json.withMember("offsetx", json.getDouble("offsetx", 0) + offset.x() * tileSize.width())
                                .withMember("offsety", json.getDouble("offsety", 0) + offset.y() * tileSize.height()));
    }
}
