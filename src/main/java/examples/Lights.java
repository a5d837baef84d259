package examples;

import java.util.List;
import karst.app.App;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.Phase;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;
import karst.light.Light;
import karst.light.Lighting;
import karst.math.Angle;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.prefab.Color;
import karst.prefab.Lamp;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.view.CaveTiles;
import karst.view.Palette;
import karst.view.Particles;
import karst.view.Sprites;
import karst.view.View;

/// A lighting example: a hall of pillars with orbiting wisps, a rotating beacon, braziers to ignite and a lamp to aim.
final class Lights {
    record LampCarrier(double force) {}

    record Orbit(double radius, double degreesATick, double start) {}

    record Beacon(double degreesATick) {}

    record BrazierIgnited(Position position) {}

    private static final Action AIM_LAMP = new Action("point the lamp");
    private static final EntityState BURNING = new EntityState("burning");
    private static final Lamp FIRE_LAMP = new Lamp(new Color("#ff8c30"), 6, 1.3, 0.3, 0, 360);
    private static final Particles EMBERS = new Particles(24, 45, 1.2, -1, List.of(Palette.ORANGE, Palette.GOLD));
    private static final Vec2 HALL_CENTRE = new Vec2(13, 7.5);
    private static final String HALL = """
            ##########################
            #....###..........###....#
            #.B...#............#...B.#
            #..........P..P..........#
            #.....#............#.....#
            ###.###..P......P..###.###
            ##......................##
            #..M..................S..#
            ##......................##
            ###.###..P......P..###.###
            #.....#............#.....#
            #..........P..P..........#
            #.b...#............#...b.#
            #....###..........###....#
            ##########################""";

    private Lights() {}

    static Game createGame() {
        return new Game("Lights", Lights::configureRules, Lights::configureView).withLevels("levels/examples/lights");
    }

    static void configureRules(App app) {
        app.add(Lamp::plugin)
                .add(Collisions.block("miner", "pillar"))
                .add(Collisions.onStart("miner", "brazier", Lights::igniteBrazier))
                .add(Prefabs.component("bearer", new LampCarrier(0)))
                .add(Prefabs.component("orbit", new Orbit(0, 0, 0)))
                .add(Prefabs.component("beacon", new Beacon(0)))
                .event(BrazierIgnited.class)
                .renamed("Bearer", LampCarrier.class)
                .renamed("Kindled", BrazierIgnited.class)
                .renamed(BrazierIgnited.class, "place", "position")
                .onEnter(BURNING, (tick, brazier) -> tick.set(brazier, FIRE_LAMP))
                .onStartUp(Lights::createLevel)
                .system(Phase.DECIDE, Lights::applyInput)
                .system(Phase.DECIDE, Lights::rotateLights);
    }

    static void createLevel(Tick tick) {
        tick.setResource(Level.drawn("Hall", HALL));
        List<String> rows = HALL.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                Position position = new Position(x + 0.5, y + 0.5);
                switch (rows.get(y).charAt(x)) {
                    case 'M' -> Prefabs.create(tick, "miner", position);
                    case 'P' -> Prefabs.create(tick, "pillar", position);
                    case 'S' -> Prefabs.create(tick, "beacon", position);
                    case 'b' -> Prefabs.create(tick, "brazier", position);
                    case 'B' -> tick.enter(Prefabs.create(tick, "brazier", position), BURNING);
                    default -> {}
                }
            }
        }
        List.of("blue-wisp", "green-wisp", "pink-wisp")
                .forEach(name -> Prefabs.create(tick, name, Position.of(HALL_CENTRE)));
    }

    static void applyInput(Tick tick) {
        Entity miner = tick.only(LampCarrier.class);
        Vec2 force = tick.input()
                .direction()
                .vector()
                .times(tick.single(LampCarrier.class).force());
        tick.update(miner, Body.class, body -> body.pushed(force));
        Direction direction = tick.input().aim() == Direction.NONE
                ? tick.input().direction()
                : tick.input().aim();
        if (direction != Direction.NONE) {
            double targetDegrees = Angle.of(direction.vector()).degrees();
            tick.update(
                    miner,
                    Lamp.class,
                    lamp -> lamp.pointing(
                            lamp.direction() + Math.IEEEremainder(targetDegrees - lamp.direction(), 360) / 5));
        }
    }

    static void rotateLights(Tick tick) {
        double currentTick = (double) tick.number();
        for (Entity wisp : tick.query(Orbit.class)) {
            Orbit orbit = tick.get(wisp, Orbit.class);
            tick.set(
                    wisp,
                    Position.of(HALL_CENTRE.plus(Angle.ofDegrees(orbit.start + orbit.degreesATick * currentTick)
                            .vector(orbit.radius))));
        }
        for (Entity beacon : tick.query(Beacon.class)) {
            tick.update(
                    beacon,
                    Lamp.class,
                    lamp -> lamp.pointing(180 + tick.get(beacon, Beacon.class).degreesATick * currentTick));
        }
    }

    static void igniteBrazier(Tick tick, Contact contact) {
        if (!EntityStates.of(tick, contact.other()).has(BURNING)) {
            tick.enter(contact.other(), BURNING);
            tick.send(new BrazierIgnited(tick.get(contact.other(), Position.class)));
        }
    }

    static void configureView(View view) {
        Lighting lighting = new Lighting(view);
        view.bind(AIM_LAMP, "Mouse Left").bindings().aim();
        view.background(CaveTiles.MASS)
                .afterTick(world -> showIgnitionEffects(view, world))
                .layer(new CaveTiles(view.textures())::draw)
                .layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .layer((world, frame) -> {
                    lighting.addEntities(world, frame);
                    lighting.add(Light.at(frame.placeOf(world.only(LampCarrier.class)), 1.5, 0xC0A070));
                    lighting.draw(world, frame, 0x2C2F50);
                })
                .hud((_, hud) -> hud.centred(
                        hud.height() - 12, "Arrows move.  Hold the mouse to aim.  Light the braziers.", Argb.WHITE, 1));
    }

    static void showIgnitionEffects(View view, WorldView world) {
        world.events(BrazierIgnited.class).forEach(event -> view.effects().burst(event.position, EMBERS));
    }
}
