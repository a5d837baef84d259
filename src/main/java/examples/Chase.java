package examples;

import java.util.List;
import karst.app.Activity;
import karst.app.App;
import karst.app.Hidden;
import karst.app.Now;
import karst.app.Phase;
import karst.app.RunStatus;
import karst.app.State;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Collider;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.physics.Space;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.view.CaveTiles;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Sprites;
import karst.view.View;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/// An example that loads two prefabs behind a loading screen. The keys then push one entity, and a constant force
/// pushes the other toward it.
final class Chase {
    record Runner(double force) {}

    record Pursuer(double force) {}

    private static final State CHASING = new State("chasing");
    private static final String HALL = """
            ##########################
            #####.......###.......####
            ###.....................##
            ##.......................#
            #........##..............#
            #........##.....##.......#
            #...............##.......#
            #........................#
            #......##................#
            #......##.......##.......#
            ##..............##......##
            ###....................###
            ######.....####.....######
            ##########################""";

    private Chase() {}

    static Game createGame() {
        return new Game("Chase", Chase::configureRules, Chase::configureView).withLevels("levels/examples/chase");
    }

    static void configureRules(App app) {
        app.add(Collisions.onStart("miner", "golem", Chase::endRun))
                .add(Collisions.report("golem", Collider.ROCK))
                .add(Prefabs.component("runner", new Runner(0)))
                .add(Prefabs.component("pursuer", new Pursuer(0)))
                .add(Prefabs.callback("arrived", Chase::handlePrefabCreated))
                .onStartUp(Chase::startLoading)
                .onEnter(CHASING, Chase::activateHiddenEntities)
                .onUpdate(CHASING, Phase.DECIDE, Chase::moveRunner)
                .onUpdate(CHASING, Phase.DECIDE, Chase::movePursuer);
    }

    static void startLoading(Tick tick) {
        tick.setResource(Level.drawn("Hall", HALL));
        Prefabs.createLater(tick, "miner", 30, "arrived");
        Prefabs.createLater(tick, "golem", 60, "arrived");
    }

    /// Starts the chase when the golem, the last prefab, is created. Both prefab files make their entities start
    /// hidden.
    static void handlePrefabCreated(Tick tick, Entity entity) {
        if (tick.has(entity, Pursuer.class)) {
            tick.enter(CHASING);
        }
    }

    static void activateHiddenEntities(Tick tick) {
        tick.query(Hidden.class).forEach(entity -> tick.setActivity(entity, Activity.ACTIVE));
    }

    /// Applies a force for each held direction. Forces accumulate within a tick, so two keys give a diagonal.
    static void moveRunner(Tick tick) {
        for (Direction direction : List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)) {
            if (tick.input().held().containsAll(Action.toward(direction))) {
                Vec2 force = direction.vector().times(tick.single(Runner.class).force());
                tick.update(tick.only(Runner.class), Body.class, body -> body.pushed(force));
            }
        }
    }

    static void movePursuer(Tick tick) {
        Vec2 toMiner = getPosition(tick, Runner.class).minus(getPosition(tick, Pursuer.class));
        Vec2 force = toMiner.withLength(tick.single(Pursuer.class).force());
        tick.update(tick.only(Pursuer.class), Body.class, body -> body.pushed(force));
    }

    static void endRun(Tick tick, Contact contact) {
        String cause = "The golem caught you after " + (tick.number() / 60 - 1) + " seconds.";
        tick.setResource(tick.resource(RunStatus.class).ended(RunStatus.Outcome.DIED, cause));
    }

    static void configureView(View view) {
        view.background(CaveTiles.MASS)
                .layer(new CaveTiles(view.textures())::draw)
                .layer(Chase::drawRayCast)
                .layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .hud(Chase::drawLoadingScreen);
    }

    static void drawRayCast(WorldView world, Frame frame) {
        for (Entity golem : world.query(Pursuer.class)) {
            new Space(world, Collider.ROCK, "miner")
                    .cast(getPosition(world, Pursuer.class), getPosition(world, Runner.class), golem)
                    .ifPresent(hit -> frame.line(
                            frame.placeOf(golem), Position.of(hit.point()), Argb.withAlpha(Palette.ORANGE, 0xC0)));
        }
    }

    /// Draws a rotating cube until the runner is active.
    static void drawLoadingScreen(WorldView world, Hud hud) {
        if (world.query(Runner.class).count() == 0) {
            hud.veil(Palette.NEAR_BLACK);
            hud.centred(hud.height() / 2 + 30, "Loading", Argb.WHITE, 1);
            float rotation = (float) world.resource(Now.class).tick() / 20;
            Matrix4f toScreen = new Matrix4f()
                    .translate(hud.width() / 2f, hud.height() / 2f, 0)
                    .rotateXYZ(0.6f, rotation, 0)
                    .scale(24);
            for (int edge = 0; edge < 24; edge++) {
                Vector3f from = toScreen.transformPosition(getCubeVertex(edge / 3));
                Vector3f to = toScreen.transformPosition(getCubeVertex(edge / 3 | 1 << (edge % 3)));
                hud.line((int) from.x, (int) from.y, (int) to.x, (int) to.y, Palette.GOLD);
            }
        }
    }

    private static Vector3f getCubeVertex(int bits) {
        return new Vector3f(bits & 1, bits >> 1 & 1, bits >> 2).sub(0.5f, 0.5f, 0.5f);
    }

    private static Vec2 getPosition(WorldView world, Class<? extends Record> componentType) {
        return world.get(world.only(componentType), Position.class).vector();
    }
}
