package delve.view;

import delve.rules.Ambience;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Visibility;
import delve.rules.combat.FireSystem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import karst.app.Paused;
import karst.dungeon.Dungeon;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;
import karst.light.Fog;
import karst.light.Light;
import karst.light.Lighting;
import karst.math.Angle;
import karst.math.Box;
import karst.math.Hash;
import karst.math.Vec2;
import karst.prefab.Color;
import karst.prefab.Lamp;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.view.Frame;
import karst.view.View;

/// Lights the cave with the miner's lantern and helmet lamp, luminous objects and the depth's ambient light.
final class CaveLighting {
    private static final int EXPLORED_COLOR = 0x3A3F60;
    private static final int LANTERN_COLOR = 0xFFBE68;
    private static final int DAYLIGHT_COLOR = 0xC8DCFF;
    private static final int HEARTSTONE_COLOR = 0xFF5878;
    private static final Lamp FIRE_LAMP = new Lamp(new Color("#ff8c30"), 4, 0.8, 0.4, 0, 360);
    private static final Vec2 CREATURE_SHADOW_EXTENTS = new Vec2(0.22, 0.22);

    /// The number of ticks over which the helmet lamp's direction and the lantern's radii are averaged.
    private static final int EASING_TICKS = 10;

    private record LanternSample(Vec2 beamDirection, double lightRadius, int sightRadius) {}

    final Fog fog = new Fog();
    private final Lighting lighting;
    private final Deque<LanternSample> recentSamples = new ArrayDeque<>();

    CaveLighting(View view) {
        lighting = new Lighting(view).under(fog);
    }

    void observeTick(WorldView world) {
        LanternState lantern = world.resource(LanternState.class);
        recentSamples.add(new LanternSample(
                lantern.isBright() ? world.single(Miner.class).facing().vector() : Vec2.ZERO,
                lantern.isBright() ? 9 : lantern.oil() > 0 ? 5.5 : 2.5,
                lantern.sightRadius()));
        if (recentSamples.size() > EASING_TICKS) {
            recentSamples.remove();
        }
    }

    /// Updates the fog. Its radius is one tile more than the sight radius of the rules, because it fades out at its
    /// edge.
    void updateFog(WorldView world, Frame frame) {
        fog.setCornerRule(Visibility.of(world).cornerRule());
        fog.look(
                world,
                frame,
                frame.placeOf(world.only(Miner.class)),
                computeMean(LanternSample::sightRadius) + 1,
                Argb.interpolateColors(
                        EXPLORED_COLOR, Ambience.of(world).gloom().toRgb(), 48));
    }

    void drawLighting(WorldView world, Frame frame) {
        Position minerPosition = frame.placeOf(world.only(Miner.class));
        Vec2 beamDirection = new Vec2(
                computeMean(sample -> sample.beamDirection.x()), computeMean(sample -> sample.beamDirection.y()));
        lighting.add(Light.at(minerPosition, computeMean(LanternSample::lightRadius), LANTERN_COLOR)
                .scaleBrightness(1.05)
                .flickering(0.1, frame.time(), 0));
        lighting.add(Light.at(minerPosition, Miner.SIGHT_RADIUS, 0xFFE0A8)
                .scaleBrightness(0.4 * beamDirection.length())
                .cone(Angle.of(beamDirection).degrees(), 85));
        lighting.add(Light.at(minerPosition, 2 * Miner.SIGHT_RADIUS, 0xFFC8C8)
                .scaleBrightness(2 * VictoryRenderer.getProgress(world, frame.time())));
        lighting.addEntities(world, frame);
        addLevelLights(world, frame);
        addTerrainLights(world, frame);
        addCreatureLights(world, frame);
        lighting.draw(world, frame, Ambience.of(world).gloom().toRgb());
        Level level = world.resource(Level.class);
        if (SceneryRenderer.hasLadder(level)) {
            drawLightShaft(frame, Position.centreOf(level.entrance()));
        }
    }

    private double computeMean(ToDoubleFunction<LanternSample> property) {
        return recentSamples.stream().mapToDouble(property).average().orElse(0);
    }

    private void addLevelLights(WorldView world, Frame frame) {
        Level level = world.resource(Level.class);
        if (level.containsCell(level.exit())) {
            lighting.add(Light.at(Position.centreOf(level.exit()), 5, level.lastDepth() ? HEARTSTONE_COLOR : 0xFFC060));
        }
        if (SceneryRenderer.hasLadder(level)) {
            lighting.add(Light.at(Position.centreOf(level.entrance()), 3, DAYLIGHT_COLOR)
                    .scaleBrightness(0.5));
        }
        int color = Ambience.of(world).lamps().toRgb();
        Decoration.forEachVisible(world, frame, Decoration.LAMP_RADIUS, (cell, decoration) -> {
            if (decoration == Decoration.LAMP) {
                lighting.add(Light.at(Position.centreOf(cell), Decoration.LAMP_RADIUS, color)
                        .scaleBrightness(0.8)
                        .flickering(0.2, frame.time(), Hash.of(0, cell.x(), cell.y())));
            }
        });
    }

    /// Adds the lights of flames and luminous terrain. These cover large areas, so each 2x2 block of cells has at most
    /// one light.
    private void addTerrainLights(WorldView world, Frame frame) {
        Set<Cell> litBlocks = new HashSet<>();
        BiConsumer<Cell, Lamp> addLight = (cell, lamp) -> {
            if (litBlocks.add(new Cell(cell.x() / 2, cell.y() / 2))) {
                lighting.add(Light.of(lamp, Position.centreOf(cell), frame.time(), Hash.of(0, cell.x(), cell.y())));
            }
        };
        Level level = world.resource(Level.class);
        for (Ground terrain : level.grounds()) {
            char symbol = terrain.symbol().charAt(0);
            world.resource(Dungeon.class)
                    .terrain(terrain)
                    .findComponent(Lamp.class)
                    .ifPresent(lamp -> frame.forEachCell((int) lamp.radius() + 2, cell -> {
                        if (level.getSymbol(cell.x(), cell.y()) == symbol) {
                            addLight.accept(cell, lamp);
                        }
                    }));
        }

        world.query(FireSystem.Flame.class, Position.class)
                .forEach(flame -> addLight.accept(GridGeometry.getCell(world, flame), FIRE_LAMP));
    }

    private void addCreatureLights(WorldView world, Frame frame) {
        world.query(Health.class, Position.class)
                .without(Paused.class)
                .without(Lamp.class)
                .forEach(creature -> {
                    Position position = frame.placeOf(creature);
                    if (fog.sightAt(position) > 0) {
                        lighting.block(Box.around(position.vector(), CREATURE_SHADOW_EXTENTS));
                        if (world.has(creature, MonsterState.class)) {
                            // Each visible monster emits a dim light, so that it is never too dark to see.
                            lighting.add(
                                    Light.at(position, 1.3, 0x585050).scaleBrightness(fog.sightAt(position) / 255.0));
                        }
                    }
                });
    }

    /// Draws the shaft of daylight above the ladder at `ladderPosition`.
    private void drawLightShaft(Frame frame, Position ladderPosition) {
        int color = Argb.withAlpha(DAYLIGHT_COLOR, fog.sightAt(ladderPosition) / 5);
        if (frame.isVisible(ladderPosition, 4)) {
            frame.drawTriangle(
                    new Position(ladderPosition.x(), ladderPosition.y() - 3),
                    new Position(ladderPosition.x() - 0.6, ladderPosition.y() + 0.4),
                    new Position(ladderPosition.x() + 0.6, ladderPosition.y() + 0.4),
                    0,
                    color,
                    Blend.ADD);
        }
    }
}
