package delve.view;

import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.Trait;
import delve.rules.combat.AttackTelegraphs;
import delve.rules.combat.HazardSystem;
import delve.rules.terrain.Immobilized;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import karst.app.Paused;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.level.Position;
import karst.light.Fog;
import karst.math.Angle;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Frame;
import karst.view.Palette;
import karst.view.Sprites;

/// Draws the combat information that must be visible in any light: threatened cells, health, AI states and the slash of
/// the pick.
final class CombatRenderer {
    private static final int SLASH_FRAME_TICKS = 3;
    private static final int HEALTH_PIP_SPACING = 3;

    private final Sheet objectSheet;
    private final Sheet iconSheet;
    private final Sheet slashSheet;
    private final Sheet flameSheet;
    private final Sheet webSheet;
    private final Fog fog;

    CombatRenderer(Textures textures, Fog fog) {
        this.fog = fog;
        objectSheet = textures.sheet("things");
        iconSheet = textures.sheet("signs");
        slashSheet = textures.sheet("slash");
        flameSheet = textures.sheet("flame");
        webSheet = textures.sheet("web");
    }

    /// Draws the threat markers in the layer below the creatures.
    void drawThreatMarkers(WorldView world, Frame frame) {
        drawThreatenedCells(world, frame, _ -> 255);
    }

    /// Draws the layer above the lighting. It repeats the threat markers, at a lower opacity where they would hide a
    /// creature.
    void drawOverlay(WorldView world, Frame frame) {
        Set<Cell> occupiedCells = new HashSet<>();
        world.query(Health.class, Position.class)
                .without(Paused.class)
                .forEach(entity -> occupiedCells.addAll(CellShapes.listDiscCells(
                        frame.placeOf(entity).cell(), world.has(entity, GolemState.class) ? 1 : 0)));
        drawThreatenedCells(world, frame, cell -> occupiedCells.contains(cell) ? 50 : 170);
        world.query(Health.class, Position.class).without(Paused.class).forEach(entity -> {
            Position position = frame.placeOf(entity);
            if (frame.isVisible(position, 2) && CreatureRenderer.computeOpacity(fog, position) > 0) {
                drawStatusIndicators(world, frame, entity, position);
            }
        });
        Entity entity = world.only(Miner.class);
        Miner miner = world.get(entity, Miner.class);
        int slashCount = Trait.WHIRLS.isPresentOn(world, entity) ? 4 : 1;
        for (int slashIndex = 0;
                slashIndex < slashCount && miner.swingTicks() > 0 && !world.has(entity, PlayerDeath.class);
                slashIndex++) {
            Direction direction = miner.facing().rotateClockwise(2 * slashIndex);
            drawSlash(frame, miner, direction, frame.placeOf(entity));
            if (Trait.REACHES.isPresentOn(world, entity)) {
                drawSlash(
                        frame,
                        miner,
                        direction,
                        Position.of(frame.placeOf(entity).vector().plus(direction.vector())));
            }
        }
    }

    private void drawThreatenedCells(WorldView world, Frame frame, ToIntFunction<Cell> opacity) {
        Set<Cell> threatenedCells = new LinkedHashSet<>();
        AttackTelegraphs.forEachTargetCell(world, threatenedCells::add);
        for (Cell cell : threatenedCells) {
            Position position = Position.centreOf(cell);
            frame.drawSprite(
                    objectSheet.getSprite("warning", frame.time()),
                    position,
                    Style.PLAIN.withOpacity(
                            Math.min(opacity.applyAsInt(cell), CreatureRenderer.computeOpacity(fog, position))));
        }
    }

    private void drawSlash(Frame frame, Miner miner, Direction direction, Position position) {
        List<Sprite> frames =
                slashSheet.getSprites(direction.isDiagonal() ? "south-east" : direction.dx() == 0 ? "south" : "east");
        int frameIndex = (Miner.SWING_TICKS - miner.swingTicks()) / SLASH_FRAME_TICKS;
        if (frameIndex < frames.size()) {
            frame.drawSprite(
                    frames.get(frameIndex), position, Style.PLAIN.withFlip(direction.dx() < 0, direction.dy() < 0));
        }
    }

    private void drawStatusIndicators(WorldView world, Frame frame, Entity entity, Position position) {
        if (world.has(entity, HazardSystem.Burning.class)) {
            frame.drawSprite(
                    flameSheet.getSprite(Sprites.IDLE, frame.time()),
                    new Position(position.x(), position.y() - 0.3),
                    Angle.ofDegrees(0),
                    0.6,
                    Style.PLAIN);
        }
        if (world.has(entity, Immobilized.class)) {
            frame.drawSprite(webSheet.getSprite(Sprites.IDLE), position, Style.PLAIN);
        }
        if (world.has(entity, GolemState.class)
                && world.get(entity, GolemState.class).mode() == GolemState.Mode.STUNNED) {
            frame.drawSprite(
                    objectSheet.getSprite("stars", frame.time()),
                    new Position(position.x(), position.y() - 0.9),
                    Style.PLAIN.withZoom(2));
        }
        if (world.has(entity, MonsterState.class)) {
            drawModeIcon(frame, world.get(entity, MonsterState.class), position);
            Health health = world.get(entity, Health.class);
            for (int point = 0; point < health.max() && health.getPoints() < health.max(); point++) {
                double x = position.x() + (point - health.max() / 2.0) * HEALTH_PIP_SPACING / Frame.TILE_SIZE;
                frame.rectangle(
                        new Position(x, position.y() - 0.8),
                        HEALTH_PIP_SPACING - 1,
                        2,
                        point < health.getPoints() ? Palette.RED : Palette.NEAR_BLACK);
            }
        }
    }

    private void drawModeIcon(Frame frame, MonsterState monster, Position position) {
        Position iconPosition = new Position(position.x() + 0.3, position.y() - 0.9);
        if (monster.mode() == MonsterState.Mode.STUNNED) {
            frame.drawSprite(
                    objectSheet.getSprite("stars", frame.time()),
                    new Position(position.x(), position.y() - 0.25),
                    Style.PLAIN);
        } else if (monster.mode() == MonsterState.Mode.ASLEEP) {
            frame.drawSprite(iconSheet.getSprite("asleep", frame.time()), iconPosition, Style.PLAIN);
        } else if (monster.isSearching()) {
            frame.drawSprite(iconSheet.getSprite("search"), iconPosition, Style.PLAIN);
        }
    }
}
