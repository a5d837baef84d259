package karst.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.app.RunStatus;
import karst.app.TickRate;
import karst.asset.Handle;
import karst.asset.RenderableMap;
import karst.asset.Textures;
import karst.dungeon.Dungeon;
import karst.dungeon.TiledLevelConverter;
import karst.ecs.WorldView;
import karst.files.ContentPath;
import karst.internal.tiled.LeafLayer;
import karst.level.Exit;
import karst.level.Ground;
import karst.level.Level;
import karst.math.Hash;
import karst.math.Seed;
import karst.raster.DrawList;
import org.jspecify.annotations.Nullable;

/// Draws the level with the layers of its Tiled map, or as an autotiled cave if it has no map.
public final class CaveTiles {
    /// The `0xRRGGBB` color of solid rock behind the walls and of everything outside the map.
    public static final int MASS = 0x1D1A28;

    private final Textures textures;
    private final Map<List<Object>, CavePainter> painters = new HashMap<>();

    /// Creates a renderer that loads its tiles from `textures`.
    public CaveTiles(Textures textures) {
        this.textures = textures;
    }

    /// Returns a key for hashing cosmetic variants of cells. It depends on the run's seed, `streamName` and the current
    /// depth.
    public static long getHashKey(WorldView world, String streamName) {
        return Hash.of(
                world.resource(Seed.class).deriveKey(streamName),
                world.resource(RunStatus.class).depth());
    }

    /// Adds the visible layers of `mapAsset` to `drawList`, and calls `drawCave` instead of drawing the first cave
    /// layer.
    /// @param timeMillis the time for animated tiles
    public static void drawMapLayers(
            RenderableMap mapAsset, Viewport viewport, DrawList drawList, long timeMillis, Runnable drawCave) {
        drawMapLayers(mapAsset, viewport, drawList, timeMillis, drawCave, TiledMapPainter.TileFilter.ALL);
    }

    private static void drawMapLayers(
            RenderableMap mapAsset,
            Viewport viewport,
            DrawList drawList,
            long timeMillis,
            Runnable drawCave,
            TiledMapPainter.TileFilter tileFilter) {
        TiledMapPainter painter =
                TiledMapPainter.fromViewport(viewport, mapAsset.map(), mapAsset.images(), drawList, timeMillis);
        painter.drawBackground();
        boolean caveDrawn = false;
        for (LeafLayer layer : mapAsset.map().getLeafLayers()) {
            if (layer.isVisible() && !TiledLevelConverter.isCaveLayer(layer)) {
                // An object with a class is a marker or a prefab, which has its own appearance.
                painter.drawLayer(layer, object -> object.getClassName().isEmpty(), tileFilter);
            } else if (layer.isVisible() && !caveDrawn) {
                drawCave.run();
                caveDrawn = true;
            }
        }
    }

    /// Draws the level of `world` into `frame`. Pass this method to [View#layer].
    public void draw(WorldView world, Frame frame) {
        Level level = world.resource(Level.class);
        CavePainter.SymbolGrid symbols = level::getSymbol;
        Runnable drawCave = () -> getPainter(level.texturePrefix(), level.grounds())
                .drawCave(
                        symbols.extendPastEdges(
                                level.exits().stream().map(Exit::edge).toList(), level.getSize()),
                        level.getSize(),
                        getHashKey(world, "terrain"),
                        frame.time(),
                        frame.viewport(),
                        frame.getDrawList());
        RenderableMap mapAsset = findMapAsset(world, level);
        if (mapAsset == null) {
            drawCave.run();
        } else {
            OpenedDoorOverlay overlay = OpenedDoorOverlay.of(world, mapAsset.map());
            drawMapLayers(
                    mapAsset,
                    frame.viewport(),
                    frame.getDrawList(),
                    world.resource(TickRate.class).toMillis(frame.time()),
                    drawCave,
                    overlay);
            if (level.rockDrawnByTiles()) {
                for (Ground ground : overlay.openedGrounds()) {
                    getPainter(level.texturePrefix(), level.grounds())
                            .drawOrientedGround(
                                    ground,
                                    symbols,
                                    level.getSize(),
                                    getHashKey(world, "terrain"),
                                    frame.time(),
                                    frame.viewport(),
                                    frame.getDrawList());
                }
            }
        }
        if (world.hasResource(Dungeon.class)) {
            world.resource(Dungeon.class).getPrefetchedLevels().forEach(next -> prefetchTextures(world, next));
        }
    }

    private CavePainter getPainter(String texturePrefix, List<Ground> grounds) {
        return painters.computeIfAbsent(
                List.of(texturePrefix, grounds), _ -> new CavePainter(textures, texturePrefix, grounds));
    }

    /// Returns the Tiled map of `level`, or null if it has none. A run file of version 1 stores only the cells, so
    /// its level also gives null, and is drawn as a cave, if the map file is missing or resized.
    private @Nullable RenderableMap findMapAsset(WorldView world, Level level) {
        return level.tiledMapPath().isEmpty()
                ? null
                : textures.findMap(requestMap(world, level))
                        .filter(mapAsset -> mapAsset.map().size().equals(level.getSize()))
                        .orElse(null);
    }

    /// Starts loading the Tiled map of `level`, from the run's copy if there is one.
    private Handle<RenderableMap> requestMap(WorldView world, Level level) {
        Optional<ContentPath> archivedPath = world.hasResource(Dungeon.class)
                ? world.resource(Dungeon.class).findArchivedPath(level.tiledMapPath())
                : Optional.empty();
        return archivedPath.map(textures::requestMap).orElseGet(() -> textures.requestMap(level.tiledMapPath()));
    }

    private void prefetchTextures(WorldView world, Level level) {
        CavePainter.getTextureNames(level.texturePrefix(), level.grounds()).forEach(textures::requestSheet);
        if (!level.tiledMapPath().isEmpty()) {
            requestMap(world, level);
        }
    }
}
