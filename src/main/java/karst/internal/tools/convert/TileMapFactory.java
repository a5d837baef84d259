package karst.internal.tools.convert;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.dungeon.Placement;
import karst.dungeon.TiledCellClassifier;
import karst.dungeon.TiledLevelConverter;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.ObjectEdits;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.level.Exit;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;
import karst.raster.Image;
import karst.view.CavePainter;
import karst.view.Frame;
import karst.view.OrientedTerrain;

/// Converts a level to a Tiled map. The tilesets are the game's textures, and a single tile layer represents the cave.
public final class TileMapFactory {
    /// The name of the tileset property that holds the ID of the tile that represents the tileset on a cave layer.
    public static final String BRUSH_PROPERTY = "brush";

    private final Legend legend;
    private final Textures textures;

    /// Creates a factory for the terrain and symbols of `legend`. The caller keeps ownership of `textures`.
    public TileMapFactory(Legend legend, Textures textures) {
        this.legend = legend;
        this.textures = textures;
    }

    /// Reads the map at `path` in any format. A text map is converted to a Tiled map for a file in the same directory.
    /// @throws karst.files.BadInput if the map or a texture is missing or invalid
    public TileMap readMap(ContentPath path) {
        return LevelDefinition.isTiledMap(path)
                ? TileMap.readFile(path)
                : createTileMap(LevelDefinition.readMapFile(path, legend), path);
    }

    /// Converts `levelDefinition` to a map for a file at `path`, with a brush for floor, rock and each terrain type.
    public TileMap createTileMap(LevelDefinition levelDefinition, ContentPath path) {
        // Oriented terrain comes last, so that adding doors to a game does not renumber the tiles of other terrain.
        List<Ground> terrainTypes = legend.getGrounds().stream()
                .sorted(Comparator.comparing(this::isOriented))
                .toList();

        Level level = levelDefinition.level();
        Size size = level.getSize();
        Json json = Json.ofMembers(
                "type",
                "map",
                "version",
                "1.10",
                "orientation",
                "orthogonal",
                "renderorder",
                "right-down",
                "infinite",
                false,
                "width",
                size.width(),
                "height",
                size.height(),
                "tilewidth",
                Frame.TILE_SIZE,
                "tileheight",
                Frame.TILE_SIZE,
                "nextlayerid",
                1,
                "nextobjectid",
                1);
        json = TiledProperties.withProperty(json, TiledLevelConverter.NAME_PROPERTY, "string", level.name());
        TileMap map = TileMap.of(
                level.texturePrefix().isEmpty()
                        ? json
                        : TiledProperties.withProperty(
                                json, TiledLevelConverter.TILES_PROPERTY, "string", level.texturePrefix()),
                path);
        List<String> textureNames = CavePainter.getTextureNames(level.texturePrefix(), terrainTypes);
        Map<Character, Integer> gidsBySymbol = new HashMap<>(Map.of(LevelDefinition.VOID, 0));
        map = addBrushTileset(
                map, textureNames.getFirst(), "floor", TextMap.FLOOR, gidsBySymbol, UnaryOperator.identity());
        map = addBrushTileset(
                map,
                textureNames.get(1),
                textures.sheet(textureNames.get(1)).hasAnimation("rock") ? "rock" : "rock-3",
                TextMap.ROCK,
                gidsBySymbol,
                tileset -> TiledProperties.withProperty(tileset, TiledCellClassifier.SOLID_PROPERTY, "bool", true));
        for (Ground terrainType : terrainTypes) {
            map = addBrushTileset(
                    map,
                    terrainType.name(),
                    isOriented(terrainType)
                            ? OrientedTerrain.HORIZONTAL_FRAMES
                            : terrainType.solid() ? "top" : "patch-15",
                    terrainType.symbol().charAt(0),
                    gidsBySymbol,
                    tileset -> TiledProperties.withProperty(
                            tileset, TiledCellClassifier.TERRAIN_PROPERTY, "string", terrainType.name()));
        }
        int floorGid = Objects.requireNonNull(gidsBySymbol.get(TextMap.FLOOR));
        map = LayerEdits.addLayer(map, -1, MapLayer.TYPE_TILES, "cave")
                .withLeafLayer(
                        0,
                        layer -> layer.withJson(TiledProperties.withProperty(
                                        layer.json(), TiledLevelConverter.CAVE_PROPERTY, "bool", true))
                                .withTiles(layer.tiles().withEdits(writer -> {
                                    for (int i = 0; i < size.width() * size.height(); i++) {
                                        writer.setGid(
                                                i % size.width(),
                                                i / size.width(),
                                                gidsBySymbol.getOrDefault(
                                                        level.getSymbol(i % size.width(), i / size.width()), floorGid));
                                    }
                                })));
        return addObjects(LayerEdits.addLayer(map, 0, MapLayer.TYPE_OBJECTS, "things"), levelDefinition);
    }

    /// Returns the JSON of an embedded tileset for `textureName`, with an image path relative to `mapPath`.
    public Json createTileset(String textureName, ContentPath mapPath) {
        Sheet sheet = textures.sheet(textureName);
        Image frame = sheet.getFrame(0).image();
        int columns = sheet.getSize().width() / frame.getWidth();
        return Json.ofMembers(
                "name",
                textureName,
                "image",
                mapPath.getRelativeReference(new ContentPath(mapPath.content(), "textures/" + textureName + ".png")),
                "imagewidth",
                sheet.getSize().width(),
                "imageheight",
                sheet.getSize().height(),
                "tilewidth",
                frame.getWidth(),
                "tileheight",
                frame.getHeight(),
                "margin",
                0,
                "spacing",
                0,
                "columns",
                columns,
                "tilecount",
                columns * (sheet.getSize().height() / frame.getHeight()));
    }

    private boolean isOriented(Ground terrainType) {
        return OrientedTerrain.isOriented(terrainType, textures.sheet(terrainType.name()));
    }

    private TileMap addBrushTileset(
            TileMap map,
            String textureName,
            String animationName,
            char symbol,
            Map<Character, Integer> gidsBySymbol,
            UnaryOperator<Json> addProperties) {
        int tileId = textures.sheet(textureName).getFrameIndices(animationName).getFirst();
        TileMap result = map.withTileset(addProperties.apply(
                TiledProperties.withProperty(createTileset(textureName, map.path()), BRUSH_PROPERTY, "int", tileId)));
        gidsBySymbol.put(symbol, result.tilesets().get(map.tilesets().size()).firstGid() + tileId);
        return result;
    }

    private static TileMap addObjects(TileMap baseMap, LevelDefinition levelDefinition) {
        Level level = levelDefinition.level();
        TileMap map = baseMap;
        List<Json> objects = new ArrayList<>();
        if (level.containsCell(level.entrance())) {
            objects.add(ObjectEdits.createPointObject(
                    map,
                    TiledLevelConverter.ENTRANCE_CLASS,
                    Position.centreOf(level.entrance()).vector()));
        }
        if (level.containsCell(level.exit())
                && level.exits().stream().noneMatch(exit -> exit.cell().equals(level.exit()))) {
            objects.add(ObjectEdits.createPointObject(
                    map,
                    TiledLevelConverter.EXIT_CLASS,
                    Position.centreOf(level.exit()).vector()));
        }
        for (Exit exit : level.exits()) {
            String targetReference =
                    map.path().getRelativeReference(new ContentPath(map.path().content(), exit.targetLevelId()));
            if (exit.isStairs()) {
                objects.add(ObjectEdits.withLinkProperty(
                        ObjectEdits.createPointObject(
                                map,
                                TiledLevelConverter.EXIT_CLASS,
                                Position.centreOf(exit.cell()).vector()),
                        TiledLevelConverter.TARGET_PROPERTY,
                        targetReference));
            } else {
                map = map.withJson(ObjectEdits.withLinkProperty(
                        map.json(), exit.edge().name().toLowerCase(Locale.ROOT), targetReference));
            }
        }
        for (Placement placement : levelDefinition.placements()) {
            Json overrides = placement.overrides().isObject() ? placement.overrides() : Json.ofMembers();
            Json object = ObjectEdits.createPointObject(
                            map, placement.prefabName(), placement.position().vector())
                    .withMember("name", overrides.getString("name", ""));
            objects.add(addFlattenedFields(
                    object, "", overrides.findMember("components").orElse(Json.ofMembers())));
        }
        return ObjectEdits.addObjects(map, 1, objects);
    }

    private static Json addFlattenedFields(Json object, String prefix, Json fields) {
        Json result = object;
        for (Map.Entry<String, Json> field : fields.asObject().entrySet()) {
            result = field.getValue().isObject()
                    ? addFlattenedFields(result, prefix + field.getKey() + ".", field.getValue())
                    : ObjectEdits.withField(result, prefix + field.getKey(), field.getValue());
        }
        return result;
    }
}
