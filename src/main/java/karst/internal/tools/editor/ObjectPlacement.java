package karst.internal.tools.editor;

import java.util.List;
import karst.dungeon.TiledLevelConverter;
import karst.files.Json;
import karst.grid.Cell;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.ObjectEdits;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.level.Position;

/// Places new objects on a map and removes the objects that they replace.
final class ObjectPlacement {
    private ObjectPlacement() {}

    /// Adds an object of `className` at `cell`. A map has one entrance and one goal, so placing either removes the old
    /// one.
    static TileMap placeObject(TileMap map, int layerIndex, String className, Cell cell) {
        List<Json> replacedObjects = map.getObjects().stream()
                .filter(object -> TiledLevelConverter.getObjectClass(object).equals(className)
                        && (object.getCell().equals(cell)
                                || className.equals(TiledLevelConverter.ENTRANCE_CLASS)
                                || isGoal(object)))
                .map(MapObject::json)
                .toList();
        return ObjectEdits.addObjects(
                ObjectEdits.replaceObjects(map, replacedObjects::contains, _ -> List.of()),
                layerIndex,
                List.of(ObjectEdits.createPointObject(
                        map, className, Position.centreOf(cell).vector())));
    }

    private static boolean isGoal(MapObject object) {
        return TiledLevelConverter.getObjectClass(object).equals(TiledLevelConverter.EXIT_CLASS)
                && TiledProperties.findProperty(TiledLevelConverter.TARGET_PROPERTY, object.inheritanceChain())
                        .filter(target -> !target.asString().isBlank())
                        .isEmpty();
    }
}
