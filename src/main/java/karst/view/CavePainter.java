package karst.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.dungeon.LevelDefinition;
import karst.grid.Direction;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.level.Ground;
import karst.level.PassabilityTable;
import karst.level.Position;
import karst.math.Hash;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Style;
import karst.raster.TileLayer;
import karst.raster.TileSet;

/// Draws floor, terrain and rock with autotiling: each tile is selected from the cells around it.
public final class CavePainter {
    /// The offset of the wall layer, in tiles. A wall tile lies where four cells meet and is selected by which of them
    /// are rock, so 16 shapes cover every edge and corner. Three quarters of the tile overlap the upper two cells,
    /// which leaves room for a wall face below the top.
    private static final Position WALL_TILE_OFFSET = new Position(-0.5, -0.75);

    /// The offset of the terrain layers, in tiles. A terrain tile also lies where four cells meet.
    private static final Position TERRAIN_TILE_OFFSET = new Position(-0.5, -0.5);

    private static final int FULL_MASK = 15;
    private static final TileSet SOLID_ROCK_TILES = new TileSet(
            List.of(Image.fromFunction(Frame.TILE_SIZE, Frame.TILE_SIZE, (_, _) -> Argb.BLACK | CaveTiles.MASS)));

    /// Supplies the symbol of any cell, including cells outside the map.
    public interface SymbolGrid {
        /// Returns the symbol of the cell at (`x`, `y`).
        char getSymbol(int x, int y);

        /// Returns a grid that repeats the border cells of a map of `size` past each of `edges`, so that no wall is
        /// drawn across an edge exit.
        default SymbolGrid extendPastEdges(List<Direction> edges, Size size) {
            int left = edges.contains(Direction.WEST) ? 0 : Integer.MIN_VALUE;
            int top = edges.contains(Direction.NORTH) ? 0 : Integer.MIN_VALUE;
            int right = edges.contains(Direction.EAST) ? size.width() - 1 : Integer.MAX_VALUE;
            int bottom = edges.contains(Direction.SOUTH) ? size.height() - 1 : Integer.MAX_VALUE;
            return (x, y) -> getSymbol(Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y)));
        }
    }

    private final Sheet floorSheet;
    private final Sheet wallSheet;
    private final List<Integer> floorVariants;
    private final List<List<Integer>> wallVariantsByMask;
    private final List<FloorTerrain> floorTerrains = new ArrayList<>();

    private final List<SolidTerrain> solidTerrains = new ArrayList<>();
    private final List<OrientedTerrain> orientedTerrains = new ArrayList<>();

    /// Treats only the terrain that is drawn over the walls as solid.
    private final PassabilityTable passability;

    /// A terrain that is drawn on the floor.
    private record FloorTerrain(char symbol, Sheet sheet, List<List<Integer>> variantsByMask) {}

    /// A terrain that is a kind of rock and is drawn over the walls.
    private record SolidTerrain(char symbol, Sheet sheet, List<Integer> faceVariants, List<Integer> topVariants) {}

    /// Loads the floor and wall textures that `texturePrefix` selects, and the textures of `terrains`.
    /// @throws karst.files.BadInput if a texture is missing or lacks a required frame list
    public CavePainter(Textures textures, String texturePrefix, List<Ground> terrains) {
        List<String> textureNames = getTextureNames(texturePrefix, terrains);
        textures.loadSheets(textureNames.toArray(String[]::new));
        floorSheet = textures.sheet(textureNames.get(0));
        wallSheet = textures.sheet(textureNames.get(1));
        List<Ground> rockTerrains = new ArrayList<>();
        floorVariants = floorSheet.getFrameIndices("floor");
        wallVariantsByMask = loadShapeVariants(wallSheet, "rock-", FULL_MASK - 1);
        for (Ground terrain : terrains) {
            Sheet sheet = textures.sheet(terrain.name());
            char symbol = terrain.symbol().charAt(0);
            if (OrientedTerrain.isOriented(terrain, sheet)) {
                orientedTerrains.add(OrientedTerrain.of(terrain, sheet));
            } else if (terrain.solid()) {
                rockTerrains.add(terrain);
                solidTerrains.add(
                        new SolidTerrain(symbol, sheet, sheet.getFrameIndices("face"), sheet.getFrameIndices("top")));
            } else {
                floorTerrains.add(new FloorTerrain(symbol, sheet, loadShapeVariants(sheet, "patch-", FULL_MASK)));
            }
        }
        passability = new PassabilityTable(rockTerrains);
    }

    /// Returns the names of the floor texture, the wall texture and the texture of each of `terrains`, in that order.
    public static List<String> getTextureNames(String texturePrefix, List<Ground> terrains) {
        String prefix = texturePrefix.isEmpty() ? "" : texturePrefix + "-";
        return Stream.concat(
                        Stream.of(prefix + "floor", prefix + "walls"),
                        terrains.stream().map(Ground::name))
                .toList();
    }

    /// Adds the cells of `symbols` that `viewport` shows to `drawList`.
    /// @param size the map size in cells
    /// @param hashKey the key that selects each cell's tile variant
    /// @param time the animation time in ticks
    public void drawCave(
            SymbolGrid symbols, Size size, long hashKey, double time, Viewport viewport, DrawList drawList) {
        VisibleCellCache cells = new VisibleCellCache(symbols, viewport.getWorldBounds());
        SymbolGrid rock = new VisibleCellCache(
                (x, y) -> isDrawnAsRock(cells.getSymbol(x, y)) ? TextMap.ROCK : TextMap.FLOOR,
                viewport.getWorldBounds());
        drawList.pushClip(
                viewport.screenX(0),
                viewport.screenY(0),
                size.width() * viewport.tileSize(),
                size.height() * viewport.tileSize());
        drawTileLayer(
                floorSheet.getTileSet(),
                size,
                new Position(0, 0),
                viewport,
                drawList,
                (x, y) -> rock.getSymbol(x, y) == TextMap.ROCK
                        ? TileLayer.EMPTY
                        : floorSheet.getAnimatedTileIndex(
                                selectVariant(floorVariants, hashKey, x, y),
                                time + Hash.reduceToRange(Hash.of(~hashKey, x, y), 1000)));
        for (FloorTerrain terrain : floorTerrains) {
            if (!cells.containsSymbol(terrain.symbol)) {
                continue;
            }
            drawTileLayer(terrain.sheet.getTileSet(), size, TERRAIN_TILE_OFFSET, viewport, drawList, (x, y) -> {
                int terrainMask = computeCornerMask(cells, terrain.symbol, x, y);
                // Rock corners are added to the mask, so that the terrain continues under the walls.
                return terrainMask == 0
                        ? TileLayer.EMPTY
                        : terrain.sheet.getAnimatedTileIndex(
                                selectVariant(
                                        terrain.variantsByMask.get(
                                                terrainMask | computeCornerMask(rock, TextMap.ROCK, x, y)),
                                        hashKey,
                                        x,
                                        y),
                                time + 7 * x + 13 * y);
            });
            // This layer hides the quarter tile of terrain under the rock that no wall tile covers.
            drawTileLayer(
                    SOLID_ROCK_TILES,
                    size,
                    WALL_TILE_OFFSET,
                    viewport,
                    drawList,
                    (x, y) -> computeCornerMask(cells, terrain.symbol, x, y - 1) != 0
                                    && computeCornerMask(rock, TextMap.ROCK, x, y) == FULL_MASK
                            ? 0
                            : TileLayer.EMPTY);
        }
        for (OrientedTerrain terrain : orientedTerrains) {
            if (cells.containsSymbol(terrain.symbol())) {
                drawOrientedTerrain(terrain, cells, size, hashKey, time, viewport, drawList);
            }
        }
        drawList.popClip();
        drawTileLayer(
                wallSheet.getTileSet(),
                size,
                WALL_TILE_OFFSET,
                viewport,
                drawList,
                (x, y) -> selectVariant(
                        wallVariantsByMask.get(computeCornerMask(rock, TextMap.ROCK, x, y)), ~hashKey, x, y));
        for (SolidTerrain terrain : solidTerrains) {
            if (cells.containsSymbol(terrain.symbol)) {
                drawTileLayer(
                        terrain.sheet.getTileSet(),
                        size,
                        new Position(0, 0),
                        viewport,
                        drawList,
                        (x, y) -> cells.getSymbol(x, y) != terrain.symbol
                                ? TileLayer.EMPTY
                                : terrain.sheet.getAnimatedTileIndex(
                                        selectVariant(
                                                rock.getSymbol(x, y + 1) == TextMap.ROCK
                                                        ? terrain.topVariants
                                                        : terrain.faceVariants,
                                                hashKey,
                                                x,
                                                y),
                                        time));
            }
        }
    }

    /// Adds only the cells of `symbols` that have the terrain `ground` to `drawList`, if it is an [OrientedTerrain].
    /// The other parameters are those of [#drawCave].
    void drawOrientedGround(
            Ground ground,
            SymbolGrid symbols,
            Size size,
            long hashKey,
            double time,
            Viewport viewport,
            DrawList drawList) {
        orientedTerrains.stream()
                .filter(terrain -> terrain.symbol() == ground.symbol().charAt(0))
                .forEach(terrain -> drawOrientedTerrain(terrain, symbols, size, hashKey, time, viewport, drawList));
    }

    private void drawOrientedTerrain(
            OrientedTerrain terrain,
            SymbolGrid cells,
            Size size,
            long hashKey,
            double time,
            Viewport viewport,
            DrawList drawList) {
        drawTileLayer(terrain.sheet().getTileSet(), size, new Position(0, 0), viewport, drawList, (x, y) -> {
            if (cells.getSymbol(x, y) != terrain.symbol()) {
                return TileLayer.EMPTY;
            }
            boolean isVertical = countWall(cells, x, y - 1) + countWall(cells, x, y + 1)
                    > countWall(cells, x - 1, y) + countWall(cells, x + 1, y);
            List<Integer> variants = isVertical ? terrain.verticalVariants() : terrain.horizontalVariants();
            return terrain.sheet().getAnimatedTileIndex(selectVariant(variants, hashKey, x, y), time);
        });
    }

    /// Returns 1 if (`x`, `y`) is part of a wall, either as rock or as an [OrientedTerrain], and otherwise 0.
    private int countWall(SymbolGrid cells, int x, int y) {
        char symbol = cells.getSymbol(x, y);
        return isDrawnAsRock(symbol) || orientedTerrains.stream().anyMatch(terrain -> terrain.symbol() == symbol)
                ? 1
                : 0;
    }

    private static void drawTileLayer(
            TileSet tileSet,
            Size size,
            Position offset,
            Viewport viewport,
            DrawList drawList,
            TileLayer.TileProvider tiles) {
        drawList.tiles(
                new TileLayer(tileSet, size.width() + 1, size.height() + 1, tiles),
                viewport.screenX(offset.x()),
                viewport.screenY(offset.y()),
                Style.PLAIN.withZoom(viewport.getZoom()));
    }

    private static List<List<Integer>> loadShapeVariants(Sheet sheet, String prefix, int maxMask) {
        return IntStream.rangeClosed(0, FULL_MASK)
                .mapToObj(mask ->
                        mask == 0 || mask > maxMask ? List.of(TileLayer.EMPTY) : sheet.getFrameIndices(prefix + mask))
                .toList();
    }

    /// Returns a mask of the four cells at the top left corner of (`x`, `y`) that hold `symbol`: 1 is north-west, 2
    /// north-east, 4 south-west and 8 south-east.
    private static int computeCornerMask(SymbolGrid cells, char symbol, int x, int y) {
        return (cells.getSymbol(x - 1, y - 1) == symbol ? 1 : 0)
                | (cells.getSymbol(x, y - 1) == symbol ? 2 : 0)
                | (cells.getSymbol(x - 1, y) == symbol ? 4 : 0)
                | (cells.getSymbol(x, y) == symbol ? 8 : 0);
    }

    private static int selectVariant(List<Integer> variants, long hashKey, int x, int y) {
        return variants.get(Hash.reduceToRange(Hash.of(hashKey, x, y), variants.size()));
    }

    private boolean isDrawnAsRock(char symbol) {
        return symbol == LevelDefinition.VOID || passability.isSolid(symbol);
    }
}
