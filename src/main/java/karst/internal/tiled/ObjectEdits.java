package karst.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.Json;
import karst.grid.Cell;
import karst.math.Vec2;

/// Edits to the objects of a map.
public final class ObjectEdits {
    private ObjectEdits() {}

    /// Returns the JSON of a point object of `className` at `position`, in cells of `map`. [#addObjects] assigns its
    /// ID.
    public static Json createPointObject(TileMap map, String className, Vec2 position) {
        return Json.ofMembers(
                "id",
                0,
                "name",
                "",
                "type",
                className,
                "x",
                (position.x() + map.origin().x()) * map.tileSize().width(),
                "y",
                (position.y() + map.origin().y()) * map.tileSize().height(),
                "width",
                0,
                "height",
                0,
                "rotation",
                0,
                "point",
                true,
                "visible",
                true);
    }

    /// Returns `object` moved by `offset` cells of `map`.
    public static Json translateByCells(TileMap map, Json object, Cell offset) {
        return offset.equals(new Cell(0, 0))
                ? object
                : object.withMember(
                                "x",
                                object.getDouble("x", 0)
                                        + offset.x() * map.tileSize().width())
                        .withMember(
                                "y",
                                object.getDouble("y", 0)
                                        + offset.y() * map.tileSize().height());
    }

    /// Adds `objects` to the layer at `preferredLayerIndex` if it is an unlocked object layer, and otherwise to the
    /// topmost such layer or a new one. Each object gets a new ID and keeps its displayed position.
    public static TileMap addObjects(TileMap map, int preferredLayerIndex, List<Json> objects) {
        List<LeafLayer> leaves = map.getLeafLayers();
        IntPredicate acceptsObjects = index -> index < leaves.size()
                && leaves.get(index).layer().hasType(MapLayer.TYPE_OBJECTS)
                && !leaves.get(index).isLocked();
        int index = acceptsObjects.test(preferredLayerIndex)
                ? preferredLayerIndex
                : IntStream.range(0, leaves.size()).filter(acceptsObjects).max().orElse(-1);
        if (objects.isEmpty() || index < 0) {
            return objects.isEmpty()
                    ? map
                    : addObjects(LayerEdits.addLayer(map, -1, MapLayer.TYPE_OBJECTS, "things"), leaves.size(), objects);
        }
        int nextId = LayerEdits.findNextId(
                map, "nextobjectid", map.getObjects().stream().map(MapObject::json));
        List<Json> layerObjects =
                new ArrayList<>(leaves.get(index).layer().json().getList("objects"));
        for (Json object : objects) {
            layerObjects.add(
                    translateByPixels(object, leaves.get(index).getPixelOffset().negate())
                            .withMember("id", nextId++));
        }
        return LayerEdits.updateLayerJson(
                map.withJson(map.json().withMember("nextobjectid", nextId)),
                index,
                layer -> layer.withMember("objects", layerObjects));
    }

    /// Replaces each object that matches `filter` with the results of `replacement`. Returns `map` itself if none
    /// matches.
    public static TileMap replaceObjects(TileMap map, Predicate<Json> filter, Function<Json, List<Json>> replacement) {
        if (map.getLeafLayers().stream()
                .flatMap(leaf -> leaf.layer().json().getList("objects").stream())
                .noneMatch(filter)) {
            return map;
        }
        return map.replaceLeafLayers((_, layer) -> List.of(
                layer.json().getList("objects").stream().noneMatch(filter)
                        ? layer
                        : layer.withJson(layer.json()
                                .withMember(
                                        "objects",
                                        layer.json().getList("objects").stream()
                                                .flatMap(object -> filter.test(object)
                                                        ? replacement.apply(object).stream()
                                                        : Stream.of(object))
                                                .toList()))));
    }

    /// Returns `owner` with `property` set to the map or recipe `target`, or without `property` if `target` is blank.
    public static Json withLinkProperty(Json owner, String property, String target) {
        return target.isBlank()
                ? TiledProperties.withoutProperty(owner, property)
                : TiledProperties.withProperty(
                        owner, property, target.contains(".") ? "file" : "string", target.strip());
    }

    /// Returns `object` with a property whose Tiled type matches `value`. Lists and null are stored as JSON in a
    /// string.
    public static Json withField(Json object, String name, Json value) {
        String text = value.toString();
        if (value.isString() || value.isArray() || value.isKeyword("null")) {
            return TiledProperties.withProperty(object, name, "string", value.isString() ? value.asString() : text);
        }
        return TiledProperties.withProperty(
                object,
                name,
                text.matches("true|false") ? "bool" : text.matches("-?[0-9]{1,9}") ? "int" : "float",
                value);
    }

    /// Returns `object` moved by `offset` map pixels.
    public static Json translateByPixels(Json object, Vec2 offset) {
        return offset.isZero()
                ? object
                : object.withMember("x", object.getDouble("x", 0) + offset.x())
                        .withMember("y", object.getDouble("y", 0) + offset.y());
    }
}
