package karst.internal.tools.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import karst.asset.RenderableMap;
import karst.asset.TileImageCache;
import karst.dungeon.LevelDefinition;
import karst.dungeon.TiledLevelConverter;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.grid.Direction;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.TileMap;
import karst.jobs.JobQueue;
import karst.level.Exit;
import karst.level.Position;
import karst.light.Light;
import karst.light.LightMapRenderer;
import karst.math.Box;
import karst.math.Vec2;
import karst.prefab.Appearance;
import karst.prefab.Lamp;
import karst.prefab.Prefab;
import karst.prefab.Shadow;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Area;
import karst.view.CavePainter;
import karst.view.CaveTiles;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Viewport;
import org.jspecify.annotations.Nullable;

/// Draws the map as the game renders it or, when zoomed out, as an overview with one color per cell.
final class MapViewport {
    /// The available zoom levels, in pixels per tile.
    /// The duration of a tick of the editor, which runs at 60 ticks per second whatever the game's rate.
    private static final double MILLIS_PER_TICK = 1000.0 / 60;

    private static final List<Integer> ZOOM_LEVELS = List.of(1, 2, 4, 8, 16, 32, 48, 64, 96, 128);

    private static final int BACKGROUND_COLOR = 0xFF0B0A10;
    private static final int AMBIENT_LIGHT_COLOR = 0x505470;
    private static final int UNREACHABLE_COLOR = Argb.withAlpha(Palette.RED, 0x70);
    private static final int MARKER_COLOR = Palette.GOLD;

    boolean lightingEnabled;
    boolean highlightsUnreachable = true;
    Viewport viewport = new Viewport(new Area(0, 0, 0, 0), new Position(0, 0), 1);

    private final EditorResources resources;
    private final MapAnalysis analysis;
    private final LightMapRenderer lightMapRenderer;
    private final TileImageCache tileImages = new TileImageCache();
    private List<Object> overviewCacheKey = List.of();
    private @Nullable Sprite overviewSprite;

    MapViewport(EditorResources resources, MapAnalysis analysis, JobQueue queue) {
        this.resources = resources;
        this.analysis = analysis;
        lightMapRenderer = new LightMapRenderer(queue);
    }

    TileImageCache getTileImages() {
        return tileImages;
    }

    void toggleLighting() {
        lightingEnabled = !lightingEnabled;
    }

    void toggleUnreachableHighlight() {
        highlightsUnreachable = !highlightsUnreachable;
    }

    /// Centres the map and selects the largest zoom level at which all of `mapSize` is visible.
    void zoomToFit(Size mapSize) {
        Area area = viewport.area();
        int pixelsPerTile = ZOOM_LEVELS.stream()
                .filter(scale -> scale * mapSize.width() <= area.width() && scale * mapSize.height() <= area.height())
                .reduce(1, Math::max);
        viewport = new Viewport(area, new Position(mapSize.width() / 2.0, mapSize.height() / 2.0), pixelsPerTile);
    }

    /// Changes the zoom level by `zoomSteps`, keeping the map position under pixel (`screenX`, `screenY`) fixed.
    void zoomAt(int zoomSteps, int screenX, int screenY) {
        Vec2 anchor = viewport.toWorld(screenX, screenY).vector();
        viewport = viewport.withTile(ZOOM_LEVELS.get(
                Math.clamp(ZOOM_LEVELS.indexOf(viewport.tileSize()) + zoomSteps, 0, ZOOM_LEVELS.size() - 1)));
        panByPixels(anchor.minus(viewport.toWorld(screenX, screenY).vector()).times(viewport.tileSize()));
    }

    /// Moves the centre of the viewport by `offset` screen pixels.
    void panByPixels(Vec2 offset) {
        viewport = viewport.lookingAt(
                Position.of(viewport.centre().vector().plus(offset.times(1.0 / viewport.tileSize()))));
    }

    /// Draws `map` into the screen rectangle `area`. A missing tile image is added to `errors`, and the rest is still
    /// drawn.
    void drawMap(TileMap map, Area area, double timeTicks, Hud hud, ErrorCollector errors) {
        boolean isFirstDraw = viewport.area().width() == 0;
        Position centre = viewport.centre();
        viewport = new Viewport(
                area,
                new Position(
                        Math.clamp(centre.x(), 0, map.size().width()),
                        Math.clamp(centre.y(), 0, map.size().height())),
                viewport.tileSize());
        if (isFirstDraw) {
            zoomToFit(map.size());
        }
        DrawList drawList = hud.getDrawList();
        Box bounds = viewport.getWorldBounds();
        Area visibleCells = BrushShapes.getClippedBounds(
                new Position(bounds.left(), bounds.top()).cell(),
                new Position(bounds.right(), bounds.bottom()).cell(),
                map.size());
        drawList.clear(BACKGROUND_COLOR);
        fillCells(drawList, new Area(0, 0, map.size().width(), map.size().height()), Argb.BLACK | CaveTiles.MASS);
        List<MapObject> nearbyObjects = analysis.getVisibleObjects().stream()
                .filter(object ->
                        bounds.overlaps(Box.around(object.centre(), new Vec2(Lamp.MAX_RADIUS, Lamp.MAX_RADIUS))))
                .toList();
        if (viewport.tileSize() < Frame.TILE_SIZE) {
            drawOverview(drawList, visibleCells);
        } else {
            errors.runCollecting(() -> drawTiles(map, timeTicks, drawList));
            drawObjects(nearbyObjects, timeTicks, drawList);
            BrushShapes.forEachCellInArea(
                    visibleCells,
                    cell -> fillCells(
                            drawList,
                            new Area(cell.x(), cell.y(), 1, isHighlightedAsUnreachable(cell.x(), cell.y()) ? 1 : 0),
                            UNREACHABLE_COLOR));
        }
        nearbyObjects.forEach(object -> drawObjectMarker(object, hud));
    }

    void drawOutline(DrawList drawList, Area cells, int color) {
        Area screenArea = toScreenArea(cells);
        drawList.rectangle(screenArea.x(), screenArea.y(), screenArea.width(), 2, color);
        drawList.rectangle(screenArea.x(), screenArea.getBottom() - 2, screenArea.width(), 2, color);
        drawList.rectangle(screenArea.x(), screenArea.y(), 2, screenArea.height(), color);
        drawList.rectangle(screenArea.getRight() - 2, screenArea.y(), 2, screenArea.height(), color);
    }

    private void drawTiles(TileMap map, double timeTicks, DrawList drawList) {
        String tileTheme = TiledLevelConverter.findMapProperty(map, TiledLevelConverter.TILES_PROPERTY)
                .map(Json::asString)
                .orElse("");
        CavePainter.SymbolGrid cells = analysis.cells::getSymbol;
        List<Direction> exitSides = Exit.EDGES_BY_NAME.keySet().stream()
                .filter(side -> TiledLevelConverter.findMapProperty(map, side).isPresent())
                .map(Exit.EDGES_BY_NAME::get)
                .toList();
        CaveTiles.drawMapLayers(
                new RenderableMap(map, tileImages),
                viewport,
                drawList,
                (long) (timeTicks * MILLIS_PER_TICK),
                () -> new CavePainter(
                                resources.textures,
                                tileTheme,
                                resources.getLegend().getGrounds())
                        .drawCave(
                                cells.extendPastEdges(exitSides, map.size()),
                                map.size(),
                                0,
                                timeTicks,
                                viewport,
                                drawList));
    }

    private void drawObjects(List<MapObject> objects, double timeTicks, DrawList drawList) {
        List<Light> lights = new ArrayList<>();
        List<Box> blockers = new ArrayList<>();
        for (MapObject object : objects.stream()
                .sorted(Comparator.comparingDouble(
                        candidate -> candidate.centre().y()))
                .toList()) {
            Prefab prefab = resources.resolvePrefabOrNull(object);
            if (prefab != null) {
                Position position = Position.of(object.centre());
                resources
                        .findSprite(prefab, timeTicks)
                        .ifPresent(sprite -> drawList.sprite(
                                sprite,
                                viewport.screenX(position.x()),
                                viewport.screenY(position.y()),
                                Style.PLAIN.withZoom(viewport.getZoom())));
                prefab.findComponent(Lamp.class)
                        .ifPresent(lamp -> lights.add(Light.of(
                                lamp, position, timeTicks, object.getCell().hashCode())));
                prefab.findComponent(Shadow.class)
                        .ifPresent(shadow -> blockers.add(Box.around(position.vector(), shadow.extents())));
            }
        }
        if (lightingEnabled) {
            lightMapRenderer.drawScene(
                    new LightMapRenderer.Scene(
                            AMBIENT_LIGHT_COLOR,
                            lights,
                            blockers,
                            analysis.cells.getFooting().floor(),
                            null),
                    viewport,
                    drawList);
        }
    }

    /// Draws a labelled dot for `object` if it has no sprite or the overview is shown.
    private void drawObjectMarker(MapObject object, Hud hud) {
        String className = TiledLevelConverter.getObjectClass(object);
        boolean isOverview = viewport.tileSize() < Frame.TILE_SIZE;
        Prefab prefab = isOverview ? null : resources.resolvePrefabOrNull(object);
        if (isOverview
                || (prefab == null
                        ? !className.isEmpty() || object.gid() == 0
                        : prefab.findComponent(Appearance.class).isEmpty())) {
            boolean isEntranceOrExit = className.equals(TiledLevelConverter.ENTRANCE_CLASS)
                    || className.equals(TiledLevelConverter.EXIT_CLASS);
            int color = isEntranceOrExit
                    ? Palette.LIGHT_GREEN
                    : !isOverview && prefab == null && resources.isPrefab(object)
                            ? UNREACHABLE_COLOR | Argb.BLACK
                            : MARKER_COLOR;
            int x = viewport.screenX(object.centre().x());
            int y = viewport.screenY(object.centre().y());
            hud.getDrawList().circle(x, y, Math.max(isEntranceOrExit ? 4 : 1, viewport.tileSize() / 5.0), color);
            if (!isOverview || isEntranceOrExit) {
                hud.text(
                        x / hud.getZoom() - hud.getFont().measureWidth(className) / 2,
                        (y - viewport.tileSize() / 4) / hud.getZoom()
                                - hud.getFont().getGlyphHeight()
                                - 1,
                        className,
                        color);
            }
        }
    }

    private void drawOverview(DrawList drawList, Area cells) {
        List<Object> cacheKey = List.of(cells, analysis.getRevision(), highlightsUnreachable);
        if (cells.width() > 0 && cells.height() > 0 && (overviewSprite == null || !cacheKey.equals(overviewCacheKey))) {
            overviewSprite = new Sprite(Image.fromFunction(
                    cells.width(), cells.height(), (x, y) -> getOverviewColor(cells.x() + x, cells.y() + y)));
            overviewCacheKey = cacheKey;
        }
        if (overviewSprite != null && cacheKey.equals(overviewCacheKey)) {
            drawList.sprite(
                    overviewSprite,
                    viewport.screenX(cells.x()),
                    viewport.screenY(cells.y()),
                    Style.PLAIN.withZoom(viewport.tileSize()));
        }
    }

    private int getOverviewColor(int x, int y) {
        char symbol = analysis.cells.getSymbol(x, y);
        if (symbol == TextMap.ROCK) {
            return Palette.DARK_GREY;
        }
        if (symbol == LevelDefinition.VOID) {
            return 0;
        }
        if (isHighlightedAsUnreachable(x, y)) {
            return 0xFFD0605C;
        }
        return symbol == TextMap.FLOOR ? 0xFFA39589 : Palette.BLUE;
    }

    private boolean isHighlightedAsUnreachable(int x, int y) {
        return highlightsUnreachable && analysis.getUnreachableCells().isOpen(x, y);
    }

    private void fillCells(DrawList drawList, Area cells, int color) {
        Area area = toScreenArea(cells);
        drawList.rectangle(area.x(), area.y(), area.width(), area.height(), color);
    }

    private Area toScreenArea(Area cells) {
        return new Area(
                viewport.screenX(cells.x()),
                viewport.screenY(cells.y()),
                cells.width() * viewport.tileSize(),
                cells.height() * viewport.tileSize());
    }
}
