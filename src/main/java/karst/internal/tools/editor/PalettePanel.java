package karst.internal.tools.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import karst.asset.TileImageCache;
import karst.dungeon.TiledLevelConverter;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.internal.tiled.TiledTileset;
import karst.internal.tools.convert.TileMapFactory;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.ui.TextWrapper;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Frame;
import karst.view.Hud;
import org.joml.Matrix3x2f;

/// The sidebar panel in which the user selects a tile or an object class.
final class PalettePanel {
    private static final int SWATCH_SIZE = 20;

    private final ToolController toolController;
    private final EditorResources resources;
    private final ImmediateModeButtons buttons;
    private final TileImageCache tileImages;
    private boolean showsObjects;
    private int firstVisibleRow;

    PalettePanel(
            ToolController toolController,
            EditorResources resources,
            ImmediateModeButtons buttons,
            TileImageCache tileImages) {
        this.toolController = toolController;
        this.resources = resources;
        this.buttons = buttons;
        this.tileImages = tileImages;
    }

    /// Returns the GIDs that can be painted: on a cave layer each tileset's brush tile, and on other layers every tile.
    List<Integer> listSelectableGids(TileMap map) {
        boolean isCaveLayer = toolController
                .getSelectedLayer()
                .filter(TiledLevelConverter::isCaveLayer)
                .isPresent();
        return map.tilesets().stream()
                .flatMap(tileset -> isCaveLayer
                        ? TiledProperties.findProperty(TileMapFactory.BRUSH_PROPERTY, List.of(tileset.json()))
                                .map(tileId -> tileset.firstGid() + tileId.asInt(0, GidGrid.TILE_NUMBER_MASK))
                                .stream()
                        : tileImages.listGids(tileset).stream())
                .toList();
    }

    void toggleTab() {
        showsObjects = !showsObjects;
        firstVisibleRow = 0;
    }

    void scrollRows(int rowDelta) {
        firstVisibleRow += rowDelta;
    }

    void drawPanel(TileMap map, Hud hud, Theme theme, Area area, Runnable addTileset) {
        int x = buttons.drawButton(
                hud,
                theme,
                area.x(),
                area.y(),
                "Tiles",
                !showsObjects,
                "Tab switches between tiles and objects.",
                () -> showsObjects = false);
        x = buttons.drawButton(
                hud,
                theme,
                x,
                area.y(),
                "Objects",
                showsObjects,
                "Prefabs, lights, the entrance and exits.",
                () -> showsObjects = true);
        buttons.drawButton(
                hud, theme, x, area.y(), "+", false, "Adds one of the game's textures as a tileset.", addTileset);
        Area contentArea = new Area(
                area.x(), area.y() + theme.getRowHeight() + 2, area.width(), area.height() - theme.getRowHeight() - 2);
        if (showsObjects) {
            drawObjectClasses(hud, theme, contentArea);
        } else {
            drawTiles(map, hud, theme, contentArea);
        }
    }

    private void drawTiles(TileMap map, Hud hud, Theme theme, Area area) {
        List<Integer> gids = listSelectableGids(map);
        layOutGrid(gids.size(), area, SWATCH_SIZE, (index, itemArea) -> {
            int gid = gids.get(index);
            TiledTileset tileset = Objects.requireNonNull(map.findTileset(gid));
            String hint = tileset.json().getString("name", "") + " " + tileset.getLocalId(gid)
                    + ".  The right button erases. X, Y and Z flip and rotate the tile.";
            buttons.addRegion(
                    hud,
                    theme,
                    itemArea,
                    toolController.selectedObjectClass.isEmpty()
                            && (toolController.selectedGid & GidGrid.TILE_NUMBER_MASK) == gid,
                    hint,
                    () -> {
                        toolController.selectedGid = gid;
                        toolController.selectedObjectClass = "";
                        toolController.tool = toolController.tool == Tool.SELECT || toolController.tool == Tool.SMOOTH
                                ? Tool.BRUSH
                                : toolController.tool;
                    });
            Optional.ofNullable(tileImages.getFrameImage(map, gid, 0))
                    .ifPresent(image -> drawThumbnail(hud, image, itemArea));
        });
    }

    private void drawObjectClasses(Hud hud, Theme theme, Area area) {
        List<String> classNames = Stream.concat(
                        Stream.of(TiledLevelConverter.ENTRANCE_CLASS, TiledLevelConverter.EXIT_CLASS),
                        resources.getLegend().getPrefabNames().stream()
                                .sorted(Comparator.comparing(
                                        name -> !resources.getLegend().hasSymbol(name))))
                .toList();
        layOutGrid(classNames.size(), area, area.width(), (index, itemArea) -> {
            String className = classNames.get(index);
            buttons.addRegion(
                    hud,
                    theme,
                    itemArea,
                    toolController.selectedObjectClass.equals(className),
                    "Click the map to place one, then Enter for its fields. The right button removes.",
                    () -> {
                        toolController.selectedObjectClass = className;
                        toolController.tool = Tool.BRUSH;
                    });
            resources
                    .findPrefab(className)
                    .flatMap(prefab -> resources.findSprite(prefab, 0))
                    .ifPresent(sprite -> drawThumbnail(hud, sprite.image(), itemArea));
            hud.text(
                    itemArea.x() + SWATCH_SIZE + 2,
                    itemArea.y() + 5,
                    TextWrapper.truncateText(
                            className,
                            (itemArea.width() - SWATCH_SIZE - 2) / hud.getFont().getGlyphWidth()),
                    theme.colors().text());
        });
    }

    private void layOutGrid(int itemCount, Area area, int itemWidth, BiConsumer<Integer, Area> drawItem) {
        int columnCount = Math.max(1, area.width() / itemWidth);
        int rowCount = Math.max(0, area.height() / SWATCH_SIZE);
        firstVisibleRow = Math.max(0, Math.min(firstVisibleRow, Math.ceilDiv(itemCount, columnCount) - rowCount));
        for (int i = 0; i < rowCount * columnCount && firstVisibleRow * columnCount + i < itemCount; i++) {
            drawItem.accept(
                    firstVisibleRow * columnCount + i,
                    new Area(
                            area.x() + i % columnCount * itemWidth,
                            area.y() + i / columnCount * SWATCH_SIZE,
                            itemWidth,
                            SWATCH_SIZE));
        }
    }

    private static void drawThumbnail(Hud hud, Image image, Area itemArea) {
        hud.getDrawList()
                .sprite(
                        new Sprite(image),
                        new Matrix3x2f()
                                .scale(hud.getZoom())
                                .translate(itemArea.x() + 2, itemArea.y() + 2)
                                .scale((float) Frame.TILE_SIZE / Math.max(image.getWidth(), image.getHeight())),
                        Style.PLAIN);
    }
}
