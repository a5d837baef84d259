package karst.dungeon;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.files.Json;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.internal.tiled.TiledTileset;
import karst.level.Footing;
import karst.level.PassabilityTable;
import org.jspecify.annotations.Nullable;

/// Assigns a symbol to each cell of a Tiled map. A cell is rock if it has a solid tile, otherwise the terrain of the
/// topmost tile that has one, otherwise floor. A cell with no tile is void. After an edit, only the changed blocks are
/// reclassified.
public final class TiledCellClassifier {
    /// The boolean property that makes a tile, tileset, layer or group rock.
    public static final String SOLID_PROPERTY = "solid";
    /// The property that names the terrain of a tile or tileset.
    public static final String TERRAIN_PROPERTY = "terrain";

    private final Legend legend;
    private final PassabilityTable passability;
    private final Map<Integer, Character> symbolsByTileId = new HashMap<>();
    private @Nullable TileMap previousMap;
    private char[] symbols = {};
    private Size size = new Size(1, 1);
    private Footing footing = new Footing(new BitGrid(1, 1), new BitGrid(1, 1));

    /// Creates a classifier that resolves terrain names with `legend`.
    public TiledCellClassifier(Legend legend) {
        this.legend = legend;
        passability = new PassabilityTable(legend.getGrounds());
    }

    /// Reclassifies the blocks of `map` that differ from the previous map, and returns whether any cell may have
    /// changed.
    public boolean updateCells(TileMap map) {
        List<LeafLayer> layers = getTileLayers(map);
        List<LeafLayer> previousLayers = previousMap != null
                        && previousMap.size().equals(map.size())
                        && previousMap.tilesets().equals(map.tilesets())
                ? getTileLayers(previousMap)
                : null;
        if (previousLayers == null || !getSolidFlags(previousLayers).equals(getSolidFlags(layers))) {
            previousLayers = null;
            size = map.size();
            symbolsByTileId.clear();
            symbols = new char[size.width() * size.height()];
            footing = new Footing(new BitGrid(size.width(), size.height()), new BitGrid(size.width(), size.height()));
        }
        previousMap = map;
        boolean changed = false;
        for (int y = 0; y < size.height(); y += GidGrid.BLOCK_SIZE) {
            for (int x = 0; x < size.width(); x += GidGrid.BLOCK_SIZE) {
                if (previousLayers == null || !isBlockUnchanged(previousLayers, layers, x, y)) {
                    classifyBlock(map, layers, x, y);
                    changed = true;
                }
            }
        }
        return changed;
    }

    /// Returns the symbol at (`x`, `y`), or [LevelDefinition#VOID] outside the map.
    public char getSymbol(int x, int y) {
        return x >= 0 && y >= 0 && x < size.width() && y < size.height()
                ? symbols[y * size.width() + x]
                : LevelDefinition.VOID;
    }

    /// Returns the floor and walkable grids, which [#updateCells] modifies in place.
    public Footing getFooting() {
        return footing;
    }

    /// Returns the symbol that the tile `gid` of `map` gives its cell on a layer that is not solid.
    private char getTileSymbol(TileMap map, int gid) {
        return symbolsByTileId.computeIfAbsent(gid & GidGrid.TILE_NUMBER_MASK, tileId -> {
            return TiledProperties.isPropertyTrue(SOLID_PROPERTY, getPropertySources(map, tileId))
                    ? TextMap.ROCK
                    : findTerrainProperty(map, tileId)
                            .map(name -> legend.requireGround(name.asString(), name)
                                    .symbol()
                                    .charAt(0))
                            .orElse(TextMap.FLOOR);
        });
    }

    /// Returns the [#TERRAIN_PROPERTY] that the tile `gid` of `map` has or inherits.
    public static Optional<Json> findTerrainProperty(TileMap map, int gid) {
        return TiledProperties.findProperty(TERRAIN_PROPERTY, getPropertySources(map, gid & GidGrid.TILE_NUMBER_MASK));
    }

    private static List<Json> getPropertySources(TileMap map, int tileId) {
        TiledTileset tileset = map.findTileset(tileId);
        return tileset == null ? List.of() : tileset.getInheritanceChain(tileId);
    }

    List<String> getRows() {
        return IntStream.range(0, size.height())
                .mapToObj(y -> new String(symbols, y * size.width(), size.width()))
                .toList();
    }

    private void classifyBlock(TileMap map, List<LeafLayer> layers, int left, int top) {
        List<Boolean> solidFlags = getSolidFlags(layers);
        for (int y = top; y < Math.min(size.height(), top + GidGrid.BLOCK_SIZE); y++) {
            for (int x = left; x < Math.min(size.width(), left + GidGrid.BLOCK_SIZE); x++) {
                char symbol = LevelDefinition.VOID;
                for (int i = 0; i < layers.size() && symbol != TextMap.ROCK; i++) {
                    int gid = layers.get(i).layer().tiles().getGid(x, y);
                    char layerSymbol = gid == 0 ? symbol : solidFlags.get(i) ? TextMap.ROCK : getTileSymbol(map, gid);
                    symbol = layerSymbol != TextMap.FLOOR || symbol == LevelDefinition.VOID ? layerSymbol : symbol;
                }
                boolean isVoid = symbol == LevelDefinition.VOID;
                symbols[y * size.width() + x] = symbol;
                footing.floor().setOpen(x, y, !isVoid && !passability.isSolid(symbol));
                footing.walkable().setOpen(x, y, !isVoid && !passability.isBlocking(symbol));
            }
        }
    }

    private static boolean isBlockUnchanged(
            List<LeafLayer> previousLayers, List<LeafLayer> currentLayers, int x, int y) {
        return IntStream.range(0, currentLayers.size())
                .allMatch(i -> currentLayers
                        .get(i)
                        .layer()
                        .tiles()
                        .sharesBlock(previousLayers.get(i).layer().tiles(), x, y));
    }

    private static List<LeafLayer> getTileLayers(TileMap map) {
        return map.getLeafLayers().stream()
                .filter(leaf -> leaf.layer().hasType(MapLayer.TYPE_TILES))
                .toList();
    }

    private static List<Boolean> getSolidFlags(List<LeafLayer> layers) {
        return layers.stream()
                .map(leaf -> TiledProperties.isPropertyTrue(SOLID_PROPERTY, leaf.inheritanceChain()))
                .toList();
    }
}
