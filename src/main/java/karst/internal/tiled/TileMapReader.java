package karst.internal.tiled;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;

/// Validates the JSON of a map and decodes its tile data.
final class TileMapReader {
    /// The side length of a chunk, in cells. As in Tiled, the bounds of an infinite map are aligned to chunks.
    static final int CHUNK_SIZE = 16;

    private static final int MAX_TILE_SIZE = 2048;
    private static final int MAX_LAYER_COUNT = 1000;
    private static final int MAX_CELL_COUNT = 1 << 26;
    private static final int MAX_COORDINATE = 1 << 24;

    /// A decoded rectangle of GIDs in row-major order, with the JSON value that it came from.
    @SuppressWarnings("ArrayRecordComponent")
    private record Chunk(Json data, int x, int y, int width, int[] cells) {}

    private final Json json;
    private final ContentPath mapPath;
    private final List<TiledTileset> tilesets;
    private final int firstGid;
    private final Map<String, ObjectTemplate> templates = new TreeMap<>();

    /// The decoded chunks of each layer, in depth-first order.
    private final Queue<List<Chunk>> chunksByLayer = new ArrayDeque<>();

    private long declaredCellCount;

    /// The number of tile layers. Each is allocated at the size of the map, however few cells it declares.
    private int tileLayerCount;

    private TileMapReader(Json json, ContentPath mapPath) {
        this.json = json;
        this.mapPath = mapPath;
        tilesets = json.getList("tilesets").stream()
                .map(entry -> TiledTileset.of(entry, mapPath))
                .toList();
        firstGid = tilesets.stream().mapToInt(TiledTileset::firstGid).min().orElse(Integer.MAX_VALUE);
    }

    static TileMap readMap(Json json, ContentPath mapPath) {
        if (!json.getString("type", "map").equals("map")
                || json.findMember("orientation").isEmpty()) {
            throw json.createError("is not a Tiled map. Expected a map saved by Tiled or the editor.");
        }
        Json orientation = json.getMember("orientation");
        if (!orientation.asString().equals("orthogonal")) {
            throw orientation.createError("is " + BadInput.quote(orientation.asString())
                    + ", which is not supported. Use an orthogonal map.");
        }
        return new TileMapReader(LegacyJsonUpgrader.upgradeJson(json), mapPath).buildMap();
    }

    private TileMap buildMap() {
        decodeLayers(json);
        Cell origin = new Cell(0, 0);
        Size size;
        if (json.getBoolean("infinite", false)) {
            IntSummaryStatistics chunkXRange = new IntSummaryStatistics();
            IntSummaryStatistics chunkYRange = new IntSummaryStatistics();
            chunksByLayer.forEach(layerChunks -> layerChunks.forEach(chunk -> forEachTile(chunk, (x, y, _) -> {
                chunkXRange.accept(x & -CHUNK_SIZE);
                chunkYRange.accept(y & -CHUNK_SIZE);
            })));
            origin = chunkXRange.getCount() == 0 ? origin : new Cell(chunkXRange.getMin(), chunkYRange.getMin());
            size = chunkXRange.getCount() == 0
                    ? new Size(CHUNK_SIZE, CHUNK_SIZE)
                    : new Size(
                            chunkXRange.getMax() + CHUNK_SIZE - origin.x(),
                            chunkYRange.getMax() + CHUNK_SIZE - origin.y());
            if (Math.max(size.width(), size.height()) > TileMap.MAX_SIDE) {
                throw json.createError("has tiles that span " + size + " cells. Keep them within " + TileMap.MAX_SIDE
                        + " cells per side.");
            }
        } else {
            size = readSize(json);
        }
        checkCellCount((long) size.width() * size.height() * tileLayerCount, json);
        Size tileSize = new Size(
                json.getMember("tilewidth").asInt(1, MAX_TILE_SIZE),
                json.getMember("tileheight").asInt(1, MAX_TILE_SIZE));
        return new TileMap(
                json.withoutMember("layers"),
                mapPath,
                origin,
                size,
                tileSize,
                tilesets,
                buildLayers(json, origin, new GidGrid(size)),
                templates);
    }

    private void decodeLayers(Json parent) {
        for (Json layer : parent.getList("layers")) {
            if (chunksByLayer.size() == MAX_LAYER_COUNT) {
                throw layer.createError("has more than " + MAX_LAYER_COUNT + " layers. Merge or remove layers.");
            }
            tileLayerCount += layer.getString("type", "").equals(MapLayer.TYPE_TILES) ? 1 : 0;
            List<Json> chunkNodes = layer.findMember("data").isPresent() ? List.of(layer) : layer.getList("chunks");
            chunksByLayer.add(chunkNodes.stream()
                    .map(node -> decodeChunk(node, layer.getString("compression", "")))
                    .toList());
            for (Json object : layer.getList("objects")) {
                object.findMember("template")
                        .ifPresent(path -> templates.computeIfAbsent(
                                path.asString(),
                                text -> path.parseWith(
                                        _ -> ObjectTemplate.readTemplate(mapPath.resolveReference(text), tilesets))));
            }
            decodeLayers(layer);
        }
    }

    private Chunk decodeChunk(Json node, String compression) {
        Size size = readSize(node);
        declaredCellCount += (long) size.width() * size.height();
        checkCellCount(declaredCellCount, node);
        Json data = node.getMember("data");
        return new Chunk(
                data,
                readCoordinate(node, "x"),
                readCoordinate(node, "y"),
                size.width(),
                TileDataCodec.decodeCells(data, compression, size.width() * size.height()));
    }

    private List<MapLayer> buildLayers(Json parent, Cell origin, GidGrid emptyGrid) {
        List<MapLayer> layers = new ArrayList<>();
        for (Json layer : parent.getList("layers")) {
            List<Chunk> layerChunks = chunksByLayer.remove();
            GidGrid tiles = emptyGrid.withEdits(writer -> layerChunks.forEach(chunk ->
                    forEachTile(chunk, (x, y, gid) -> writer.setGid(x - origin.x(), y - origin.y(), gid))));
            layers.add(new MapLayer(layer.withoutMember("layers"), tiles, buildLayers(layer, origin, emptyGrid)));
        }
        return layers;
    }

    /// Calls `visitor` for each non-empty cell of `chunk`.
    private void forEachTile(Chunk chunk, GidGrid.CellWriter visitor) {
        for (int i = 0; i < chunk.cells.length; i++) {
            int tileNumber = chunk.cells[i] & GidGrid.TILE_NUMBER_MASK;
            if (tileNumber >= firstGid) {
                visitor.setGid(chunk.x + i % chunk.width, chunk.y + i / chunk.width, chunk.cells[i]);
            } else if (tileNumber != 0) {
                throw chunk.data.createError(
                        "has tile " + tileNumber + ", which is in no tileset. Add the tileset to the map.");
            }
        }
    }

    private static void checkCellCount(long cellCount, Json node) {
        if (cellCount > MAX_CELL_COUNT) {
            throw node.createError(
                    "exceeds the limit of " + MAX_CELL_COUNT + " cells in all layers combined. Split the map.");
        }
    }

    private static Size readSize(Json node) {
        return new Size(
                node.getMember("width").asInt(1, TileMap.MAX_SIDE),
                node.getMember("height").asInt(1, TileMap.MAX_SIDE));
    }

    private static int readCoordinate(Json node, String key) {
        return node.findMember(key)
                .map(number -> number.asInt(-MAX_COORDINATE, MAX_COORDINATE))
                .orElse(0);
    }
}
