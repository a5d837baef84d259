package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.files.EmbeddedJson;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.grid.Cell;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.level.Exit;
import karst.level.Level;
import karst.level.Position;

/// Converts a Tiled map to a [LevelDefinition].
public final class TiledLevelConverter {
    /// The object class that marks the entrance.
    public static final String ENTRANCE_CLASS = "entrance";

    /// The object class that marks an exit.
    public static final String EXIT_CLASS = "exit";
    /// The object property that names the level to which an entrance or exit leads.
    public static final String TARGET_PROPERTY = "to";

    /// The map property that holds the level's display name.
    public static final String NAME_PROPERTY = "name";

    /// The map property that holds the prefix of the floor and wall texture names.
    public static final String TILES_PROPERTY = "tiles";

    /// The layer property that makes the game draw its own floor and wall textures instead of the layer's tiles.
    public static final String CAVE_PROPERTY = "cave";

    private TiledLevelConverter() {}

    /// Converts `map`, resolving terrain and prefab names with `legend`. An object of an unknown class is skipped with
    /// a warning.
    /// @throws BadInput if the map has a duplicate entrance or goal, or an invalid property
    public static LevelDefinition toLevelDefinition(TileMap map, Legend legend) {
        TiledCellClassifier classifier = new TiledCellClassifier(legend);
        classifier.updateCells(map);
        Map<String, Cell> markerCells = new TreeMap<>();
        List<Exit> exits = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        for (MapObject object : map.getObjects()) {
            String objectClass = getObjectClass(object);
            Optional<Json> targetProperty = TiledProperties.findProperty(TARGET_PROPERTY, object.inheritanceChain())
                    .filter(target -> !target.asString().isBlank());
            boolean isMarker = objectClass.equals(ENTRANCE_CLASS) || objectClass.equals(EXIT_CLASS);
            if (isMarker && targetProperty.isPresent()) {
                exits.add(
                        Exit.ofStairs(object.getCell(), LevelIds.resolveExitTarget(map.path(), targetProperty.get())));
            }
            if (objectClass.equals(ENTRANCE_CLASS) || (isMarker && targetProperty.isEmpty())) {
                if (markerCells.putIfAbsent(objectClass, object.getCell()) != null) {
                    throw object.json()
                            .createError("has a duplicate " + objectClass
                                    + " object. Remove one, or make it an exit with a \"to\" property.");
                }
            } else if (legend.getPrefabNames().contains(objectClass)) {
                placements.add(new Placement(objectClass, Position.of(object.centre()), getPrefabOverrides(object)));
            } else if (!isMarker && !objectClass.isEmpty()) {
                legend.content.reportWarning(object.json()
                        .formatMessage("has the class " + BadInput.quote(object.getClassName())
                                + ", which is not a prefab name. The object is skipped."
                                + NameMatcher.findTypoMatch(objectClass, legend.getPrefabNames())
                                        .map(suggestion -> " Did you mean \"" + suggestion + "\"?")
                                        .orElse("")));
            }
        }
        Exit.EDGES_BY_NAME.forEach((name, edge) -> findMapProperty(map, name)
                .ifPresent(targetProperty ->
                        exits.add(Exit.ofEdge(edge, LevelIds.resolveExitTarget(map.path(), targetProperty)))));
        List<String> rows = classifier.getRows();
        return new LevelDefinition(
                new Level(
                        NameMatcher.normalizeToNfc(findMapProperty(map, NAME_PROPERTY)
                                .map(Json::asString)
                                .orElse(map.path().getBaseName())),
                        rows,
                        markerCells.getOrDefault(ENTRANCE_CLASS, Level.NO_CELL),
                        markerCells.getOrDefault(EXIT_CLASS, Level.NO_CELL),
                        true,
                        findMapProperty(map, TILES_PROPERTY)
                                .map(Json::asString)
                                .orElse("")
                                .strip(),
                        map.path().name(),
                        legend.findGroundsUsedIn(rows),
                        exits,
                        map.getLeafLayers().stream().noneMatch(TiledLevelConverter::isCaveLayer)),
                placements);
    }

    /// Returns the class of `object`, normalized for case-insensitive comparison.
    public static String getObjectClass(MapObject object) {
        return NameMatcher.foldCase(object.getClassName());
    }

    /// Returns the property `name` of `map`, unless it is missing or blank.
    public static Optional<Json> findMapProperty(TileMap map, String name) {
        return TiledProperties.findProperty(name, List.of(map.json()))
                .filter(value -> !value.asString().isBlank());
    }

    /// Converts the name and properties of `object` to prefab overrides. A dotted property such as `health.max` sets a
    /// field of a component.
    public static Json getPrefabOverrides(MapObject object) {
        Json components = object.json().withValue(Map.of());
        for (Map.Entry<String, Json> property : object.getProperties().entrySet()) {
            List<String> path = List.of(property.getKey().strip().split("\\.", -1));
            if (path.size() > Json.MAX_NESTING) {
                throw object.json()
                        .createError("has the property " + BadInput.quote(property.getKey()) + ", whose path has "
                                + path.size() + " segments; the maximum is " + Json.MAX_NESTING
                                + ". Use a field path such as health.max.");
            }
            // Tiled has no null and, before version 1.12, no lists, so a string may hold JSON. The string of a field is
            // parsed later, and only if the field's type is not text.
            Json value = path.size() == 1 ? EmbeddedJson.parseIfValid(property.getValue()) : property.getValue();
            components = withNestedValue(components, path, value);
        }
        Json overrides = object.json().withValue(Map.of("components", components));
        return object.getName().isBlank() ? overrides : overrides.withMember(NAME_PROPERTY, object.getName());
    }

    private static Json withNestedValue(Json object, List<String> path, Json value) {
        String key = path.getFirst();
        if (path.size() == 1) {
            return object.withMember(key, value.withKey(key));
        }
        Json child = object.findMember(key)
                .filter(Json::isObject)
                .orElse(value.withValue(Map.of()).withKey(key));
        return object.withMember(key, withNestedValue(child, path.subList(1, path.size()), value));
    }

    /// Returns whether `layer` has or inherits [#CAVE_PROPERTY].
    public static boolean isCaveLayer(LeafLayer layer) {
        return TiledProperties.isPropertyTrue(CAVE_PROPERTY, layer.inheritanceChain());
    }
}
