package karst.internal.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import org.jspecify.annotations.Nullable;

/// An immutable orthogonal Tiled map. Cell coordinates start at its top-left corner, even if the map is infinite.
///
/// @param json the map's JSON without its layers
/// @param path the file that the map's paths are relative to
/// @param origin Tiled's coordinates of the top-left cell
/// @param size the size of the map, in cells
/// @param tileSize the size of a cell, in pixels
/// @param tilesets the tilesets, in file order
/// @param layers the top-level layers, from back to front
/// @param templates the object templates, by the path that the map uses for each
public record TileMap(
        Json json,
        ContentPath path,
        Cell origin,
        Size size,
        Size tileSize,
        List<TiledTileset> tilesets,
        List<MapLayer> layers,
        Map<String, ObjectTemplate> templates) {
    /// The maximum width and height of a map, in cells.
    public static final int MAX_SIDE = 4096;

    /// Reads the map at `path` as TMX or JSON, depending on its extension.
    /// @throws karst.files.BadInput if the map is missing or invalid; the message names the file and the line
    public static TileMap readFile(ContentPath path) {
        return of(TmxConverter.readAsJson(path), path);
    }

    /// Creates a map from parsed `json` whose file references are relative to `path`.
    public static TileMap of(Json json, ContentPath path) {
        TileMap map = TileMapReader.readMap(json, path);
        ImageReferences.registerAsInputs(map);
        return map;
    }

    /// Returns the map as Tiled's JSON, with file references relative to `targetPath`.
    public Json toJson(ContentPath targetPath) {
        return TileMapWriter.serializeMap(this, targetPath);
    }

    /// Returns the layers that are not groups, from back to front.
    public List<LeafLayer> getLeafLayers() {
        List<LeafLayer> leaves = new ArrayList<>();
        collectLeafLayers(layers, List.of(), leaves);
        return leaves;
    }

    /// Resolves the template, tile and bounds of `object`, which belongs to `leaf`.
    public MapObject resolveObject(Json object, LeafLayer leaf) {
        return MapObject.of(object, leaf, this);
    }

    /// Returns the objects of all layers, including hidden ones.
    public List<MapObject> getObjects() {
        return getLeafLayers().stream()
                .flatMap(leaf ->
                        leaf.layer().json().getList("objects").stream().map(object -> resolveObject(object, leaf)))
                .toList();
    }

    /// Returns the tileset that contains `gid`, or null for an empty cell.
    public @Nullable TiledTileset findTileset(int gid) {
        TiledTileset found = null;
        for (TiledTileset tileset : tilesets) {
            found = tileset.firstGid() <= (gid & GidGrid.TILE_NUMBER_MASK)
                            && (found == null || tileset.firstGid() > found.firstGid())
                    ? tileset
                    : found;
        }
        return found;
    }

    /// Returns a copy of this map with `newJson`.
    public TileMap withJson(Json newJson) {
        return new TileMap(newJson, path, origin, size, tileSize, tilesets, layers, templates);
    }

    /// Returns a copy of this map with `newSize` and `newLayers`.
    public TileMap withLayers(Size newSize, List<MapLayer> newLayers) {
        return new TileMap(json, path, origin, newSize, tileSize, tilesets, newLayers, templates);
    }

    /// Returns a copy of this map with `tileset` embedded and assigned the next free `firstgid`.
    public TileMap withTileset(Json tileset) {
        Json entry = tileset.withMember(
                "firstgid",
                tilesets.stream().mapToInt(TiledTileset::getEndGid).max().orElse(1));
        return new TileMap(
                json.withMember(
                        "tilesets",
                        Stream.concat(json.getList("tilesets").stream(), Stream.of(entry))
                                .toList()),
                path,
                origin,
                size,
                tileSize,
                Stream.concat(tilesets.stream(), Stream.of(TiledTileset.of(entry, path)))
                        .toList(),
                layers,
                templates);
    }

    /// Returns a copy in which each leaf layer is replaced by the layers that `replacement` returns for its index and
    /// value.
    public TileMap replaceLeafLayers(BiFunction<Integer, MapLayer, List<MapLayer>> replacement) {
        return withLayers(size, replaceRecursively(layers, replacement, new int[1]));
    }

    /// Returns a copy with `update` applied to the leaf layer at `index`.
    public TileMap withLeafLayer(int index, UnaryOperator<MapLayer> update) {
        return replaceLeafLayers((leafIndex, layer) -> List.of(leafIndex == index ? update.apply(layer) : layer));
    }

    private static List<MapLayer> replaceRecursively(
            List<MapLayer> siblings, BiFunction<Integer, MapLayer, List<MapLayer>> replacement, int[] nextLeafIndex) {
        List<MapLayer> result = new ArrayList<>();
        for (MapLayer layer : siblings) {
            result.addAll(
                    layer.hasType(MapLayer.TYPE_GROUP)
                            ? List.of(new MapLayer(
                                    layer.json(),
                                    layer.tiles(),
                                    replaceRecursively(layer.children(), replacement, nextLeafIndex)))
                            : replacement.apply(nextLeafIndex[0]++, layer));
        }
        return result;
    }

    private static void collectLeafLayers(List<MapLayer> siblings, List<Json> parentChain, List<LeafLayer> leaves) {
        for (MapLayer layer : siblings) {
            List<Json> inheritanceChain =
                    Stream.concat(Stream.of(layer.json()), parentChain.stream()).toList();
            if (layer.hasType(MapLayer.TYPE_GROUP)) {
                collectLeafLayers(layer.children(), inheritanceChain, leaves);
            } else {
                leaves.add(new LeafLayer(layer, inheritanceChain));
            }
        }
    }

    /// Returns the GIDs that the cells and objects of `leaf` use, without flip flags.
    public Set<Integer> listUsedGids(LeafLayer leaf) {
        IntStream objectGids = leaf.layer().json().getList("objects").stream()
                .mapToInt(object -> resolveObject(object, leaf).gid());
        IntStream cellGids = IntStream.range(0, leaf.layer().hasType(MapLayer.TYPE_TILES) ? size().height() : 0)
                .flatMap(y -> Arrays.stream(leaf.layer().tiles().copyRectangle(0, y, size().width(), 1)));
        return IntStream.concat(objectGids, cellGids)
                .map(gid -> gid & GidGrid.TILE_NUMBER_MASK)
                .filter(gid -> gid != 0)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
