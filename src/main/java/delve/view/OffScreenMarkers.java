package delve.view;

import delve.rules.Description;
import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.MonsterState;
import java.util.function.Predicate;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.level.Level;
import karst.level.Position;
import karst.light.Fog;
import karst.prefab.Appearance;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.raster.Sprite;
import karst.view.Area;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Sprites;
import org.jspecify.annotations.Nullable;

/// Marks what the miner sees beyond the edges of the screen, because the sight radius is independent of the window size
/// and the zoom. A monster is shown as a framed icon with an arrow, and an object or the stairs as an arrow alone.
final class OffScreenMarkers {
    /// The length of an arrow and half of its width, in HUD pixels.
    private static final int ARROW_SIZE = 4;

    /// Half of the side length of a monster's frame, in HUD pixels.
    private static final int ICON_RADIUS = 9;

    /// A position in HUD pixels, with the sign of its offset beyond the screen on each axis.
    private record ScreenPoint(int x, int y, int overflowX, int overflowY) {
        boolean isOffScreen() {
            return overflowX != 0 || overflowY != 0;
        }

        /// Returns the nearest point that is at least `margin` from each edge of `hud`.
        ScreenPoint clampTo(Hud hud, int margin) {
            return new ScreenPoint(
                    Math.max(margin, Math.min(x, hud.width() - margin)),
                    Math.max(margin, Math.min(y, hud.height() - margin)),
                    overflowX,
                    overflowY);
        }
    }

    private final Textures textures;
    private final Fog fog;
    private @Nullable Frame worldFrame;

    OffScreenMarkers(Textures textures, Fog fog) {
        this.fog = fog;
        this.textures = textures;
    }

    /// Stores the `frame` of the world layers, which a HUD renderer does not receive.
    void captureFrame(Frame frame) {
        worldFrame = frame;
    }

    /// Draws the markers over the rest of `hud`.
    void drawMarkers(WorldView world, Hud hud) {
        Frame frame = worldFrame;
        if (frame == null) {
            return;
        }
        Predicate<Cell> isVisible = LanternState.createVisibilityTest(world);
        world.query(Description.class, Position.class)
                .without(MonsterState.class)
                .without(GolemState.class)
                .forEach(entity -> {
                    ScreenPoint point = projectToScreen(frame, hud, frame.placeOf(entity));
                    if (point.isOffScreen() && isVisible.test(GridGeometry.getCell(world, entity))) {
                        drawArrow(hud, point.clampTo(hud, ARROW_SIZE + 2), 0, Palette.LIGHT_GREY);
                    }
                });
        Cell exit = world.resource(Level.class).exit();
        ScreenPoint exitPoint = projectToScreen(frame, hud, Position.centreOf(exit));
        if (exitPoint.isOffScreen() && isVisible.test(exit)) {
            drawArrow(hud, exitPoint.clampTo(hud, ARROW_SIZE + 2), 0, Palette.GREEN);
        }
        world.query(Health.class, Position.class).forEach(entity -> {
            if ((world.has(entity, MonsterState.class) || world.has(entity, GolemState.class))
                    && isVisible.test(GridGeometry.getCell(world, entity))) {
                drawMonsterMarker(world, entity, frame, hud);
            }
        });
    }

    /// Draws the icon of a `monster` that is off screen or behind the minimap. Any other monster gets an arrow above
    /// it, which fades in as the fog reduces its visibility from a half to a quarter.
    private void drawMonsterMarker(WorldView world, Entity monster, Frame frame, Hud hud) {
        Position position = frame.placeOf(monster);
        ScreenPoint point = projectToScreen(frame, hud, position);
        int arrowAlpha = Math.min(255, 4 * (128 - fog.sightAt(position)));
        if (point.isOffScreen() || Minimap.getPaneArea(hud).contains(point.x, point.y)) {
            drawMonsterIcon(world, monster, hud, point.clampTo(hud, ICON_RADIUS + ARROW_SIZE + 2));
        } else if (arrowAlpha > 0) {
            ScreenPoint above =
                    new ScreenPoint(point.x, point.y - frame.viewport().tileSize() / hud.getZoom(), 0, 1);
            drawArrow(hud, above.clampTo(hud, ARROW_SIZE), 0, Argb.withAlpha(Palette.RED, arrowAlpha));
        }
    }

    /// Converts `position` to HUD pixels. A position within a quarter of a tile of an edge counts as off screen,
    /// because the edge cuts off its sprite.
    private static ScreenPoint projectToScreen(Frame frame, Hud hud, Position position) {
        int x = frame.viewport().screenX(position.x()) / hud.getZoom();
        int y = frame.viewport().screenY(position.y()) / hud.getZoom();
        int margin = Math.max(1, frame.viewport().tileSize() / 4 / hud.getZoom());
        return new ScreenPoint(
                x,
                y,
                x < margin ? -1 : x > hud.width() - margin ? 1 : 0,
                y < margin ? -1 : y > hud.height() - margin ? 1 : 0);
    }

    private void drawMonsterIcon(WorldView world, Entity monster, Hud hud, ScreenPoint centre) {
        Area border = new Area(centre.x - ICON_RADIUS, centre.y - ICON_RADIUS, 2 * ICON_RADIUS, 2 * ICON_RADIUS);
        if (centre.isOffScreen()) {
            drawArrow(hud, centre, ICON_RADIUS, Palette.RED);
        }
        hud.fillRectangle(border, Palette.RED);
        hud.fillRectangle(border.withInset(1), Palette.DARK_GREY);
        if (world.has(monster, Appearance.class)) {
            Sprite sprite = textures.sheet(world.get(monster, Appearance.class).texture())
                    .getSprite(Sprites.IDLE);
            int x = centre.x + sprite.originX() - sprite.image().getWidth() / 2;
            int y = centre.y + sprite.originY() - sprite.image().getHeight() / 2;
            hud.drawClipped(border.withInset(1), () -> hud.drawSprite(sprite, x, y));
        }
    }

    /// Draws an arrow that points in the overflow direction of `origin` and whose base is `distance` HUD pixels from
    /// `origin`.
    private static void drawArrow(Hud hud, ScreenPoint origin, int distance, int color) {
        int zoom = hud.getZoom();
        double baseX = (double) (origin.x + origin.overflowX * distance) * zoom;
        double baseY = (double) (origin.y + origin.overflowY * distance) * zoom;
        double scale = ARROW_SIZE * zoom / Math.hypot(origin.overflowX, origin.overflowY);
        double dx = origin.overflowX * scale;
        double dy = origin.overflowY * scale;
        hud.getDrawList()
                .triangle(
                        baseX + dx,
                        baseY + dy,
                        color,
                        baseX - dy,
                        baseY + dx,
                        color,
                        baseX + dy,
                        baseY - dx,
                        color,
                        Blend.OVER);
    }
}
