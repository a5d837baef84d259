package delve.view;

import delve.rules.GridGeometry;
import delve.rules.Miner;
import delve.rules.items.Item;
import delve.rules.items.OfferSource;
import delve.rules.items.PickupBonus;
import java.util.function.BiConsumer;
import karst.ecs.Query;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.level.Footing;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.math.Box;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Area;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Pane;
import karst.view.View;
import karst.view.Viewport;

/// Draws the explored part of the level with one pixel per cell, as a permanent pane and as a full-screen page.
final class Minimap {
    private static final int PANE_WIDTH = 64;
    private static final int PANE_HEIGHT = 44;
    private static final int PANE_TOP = 27;
    private static final int MARGIN = 6;

    /// A map marker. Each marker has a distinct 3x3 pattern, so that it does not differ by color alone.
    private enum Marker {
        ITEM("find", Palette.GOLD, "...", ".#.", "..."),
        VENDOR("shrine or trader", Palette.LIGHT_BLUE, ".#.", "###", ".#."),
        STAIRS("way down", Palette.GREEN, "###", "#.#", "###"),
        MINER("you", Palette.OFF_WHITE, "###", "###", "###");

        final String label;
        final int color;
        final String pattern;

        Marker(String label, int color, String... rows) {
            this.label = label;
            this.color = color;
            pattern = String.join("", rows);
        }

        void drawIcon(DrawList drawList, int x, int y, int pixelSize) {
            for (int i = 0; i < pattern.length(); i++) {
                if (pattern.charAt(i) == '#') {
                    drawList.rectangle(
                            x + (2 * (i % 3) - 3) * pixelSize / 2,
                            y + (2 * (i / 3) - 3) * pixelSize / 2,
                            pixelSize,
                            pixelSize,
                            color);
                }
            }
        }
    }

    private Minimap() {}

    static void configureView(View view) {
        view.pane(
                Minimap::getPaneArea,
                new Pane()
                        .camera((world, frame) -> frame.viewport()
                                .withTile(frame.viewport().getZoom())
                                .lookingAt(frame.placeOf(world.only(Miner.class))))
                        .layer((world, frame) -> {
                            frame.box(frame.viewport().getWorldBounds(), StatusHud.TEXT_BACKGROUND);
                            drawMap(
                                    world,
                                    frame.viewport(),
                                    frame.getDrawList(),
                                    frame.viewport().tileSize());
                        }));
        view.guide().page(DelveView.OPEN_MAP, Minimap::drawPage);
    }

    static Area getPaneArea(Hud hud) {
        return new Area(hud.width() - MARGIN - PANE_WIDTH, PANE_TOP, PANE_WIDTH, PANE_HEIGHT);
    }

    /// Draws the full-screen map and its legend. A level that does not fit the screen is centred on the miner.
    private static void drawPage(WorldView world, Hud hud) {
        Size levelSize = world.resource(Level.class).getSize();
        Area area = new Area(
                        0, 0, hud.getDrawList().getWidth(), hud.getDrawList().getHeight() - 16 * hud.getZoom())
                .withInset(4 * hud.getZoom());
        int tileSize = Math.min(area.width() / levelSize.width(), area.height() / levelSize.height());
        Position centre = tileSize > 1
                ? new Position(levelSize.width() / 2.0, levelSize.height() / 2.0)
                : world.get(world.only(Miner.class), Position.class);
        hud.veil(Palette.NEAR_BLACK);
        drawMap(
                world,
                new Viewport(area, centre, Math.clamp(tileSize, 2, 8 * hud.getZoom())),
                hud.getDrawList(),
                2 * hud.getZoom());
        int x = 3 * MARGIN;
        for (Marker marker : Marker.values()) {
            marker.drawIcon(
                    hud.getDrawList(), x * hud.getZoom(), (hud.height() - 9) * hud.getZoom(), 2 * hud.getZoom());
            hud.text(x + MARGIN + 1, hud.height() - 14, marker.label, Palette.LIGHT_GREY);
            x += hud.getFont().measureWidth(marker.label) + 4 * MARGIN;
        }
        hud.text(x, hud.height() - 14, "pit", Palette.RED);
    }

    private static void drawMap(WorldView world, Viewport viewport, DrawList drawList, int pixelSize) {
        Box visibleBounds = viewport.getWorldBounds();
        if (visibleBounds.width() <= 0 || visibleBounds.height() <= 0) {
            return;
        }
        Cell origin = new Position(visibleBounds.left(), visibleBounds.top()).cell();
        BitGrid explored = Remembered.within(
                world, origin.x(), origin.y(), (int) visibleBounds.width() + 2, (int) visibleBounds.height() + 2);
        drawList.sprite(
                createTerrainSprite(world, origin, explored),
                viewport.screenX(origin.x()),
                viewport.screenY(origin.y()),
                Style.PLAIN.withZoom(viewport.tileSize()));
        BiConsumer<Marker, Position> drawMarker = (marker, position) ->
                marker.drawIcon(drawList, viewport.screenX(position.x()), viewport.screenY(position.y()), pixelSize);
        BiConsumer<Marker, Query> drawExploredMarkers = (marker, query) -> query.forEach(entity -> {
            Cell cell = GridGeometry.getCell(world, entity);
            if (explored.isOpen(cell.x() - origin.x(), cell.y() - origin.y())) {
                drawMarker.accept(marker, Position.centreOf(cell));
            }
        });
        drawExploredMarkers.accept(Marker.ITEM, world.query(Item.class, Position.class));
        drawExploredMarkers.accept(Marker.ITEM, world.query(PickupBonus.class, Position.class));
        drawExploredMarkers.accept(Marker.VENDOR, world.query(OfferSource.class, Position.class));
        drawExploredMarkers.accept(Marker.VENDOR, world.query(OfferSource.Offer.class, Position.class));
        Cell exit = world.resource(Level.class).exit();
        if (Remembered.within(world, exit.x(), exit.y(), 1, 1).isOpen(0, 0)) {
            // Stairs outside the visible bounds are clamped to the map's edge, to indicate their direction.
            drawMarker.accept(
                    Marker.STAIRS,
                    new Position(
                            Math.max(visibleBounds.left() + 2, Math.min(visibleBounds.right() - 2, exit.x() + 0.5)),
                            Math.max(visibleBounds.top() + 2, Math.min(visibleBounds.bottom() - 2, exit.y() + 0.5))));
        }
        drawMarker.accept(
                Marker.MINER,
                Position.centreOf(
                        world.get(world.only(Miner.class), Position.class).cell()));
    }

    private static Sprite createTerrainSprite(WorldView world, Cell origin, BitGrid explored) {
        Footing footing = world.resource(Footing.class);
        return new Sprite(Image.fromFunction(
                explored.getWidth(),
                explored.getHeight(),
                (x, y) -> explored.isOpen(x, y) ? getCellColor(footing, new Cell(origin.x() + x, origin.y() + y)) : 0));
    }

    private static int getCellColor(Footing footing, Cell cell) {
        if (footing.walkable().isOpen(cell)) {
            return footing.floor().isOpen(cell) ? Palette.DARK_GREY : Palette.BROWN;
        }
        return footing.floor().isOpen(cell) ? Palette.DARK_RED : Palette.GREY;
    }
}
