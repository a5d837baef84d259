package released;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.app.Activity;
import karst.app.App;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.Now;
import karst.app.Phase;
import karst.app.RunStatus;
import karst.app.State;
import karst.app.Tick;
import karst.asset.Assets;
import karst.asset.Handle;
import karst.asset.Kind;
import karst.bot.Bot;
import karst.cave.Automaton;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.cave.Rule;
import karst.cli.Karst;
import karst.debug.Layers;
import karst.dungeon.Dungeon;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.Query;
import karst.ecs.Store;
import karst.ecs.WorldView;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentFile;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.grid.FieldOfView;
import karst.grid.LineOfSight;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Route;
import karst.grid.Terrain;
import karst.input.Action;
import karst.input.Input;
import karst.jobs.Batch;
import karst.jobs.Job;
import karst.jobs.Jobs;
import karst.level.Footing;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.light.Fog;
import karst.light.Light;
import karst.light.Lighting;
import karst.math.Angle;
import karst.math.Box;
import karst.math.Dice;
import karst.math.Near;
import karst.math.Seed;
import karst.math.Vec2;
import karst.physics.Approach;
import karst.physics.Body;
import karst.physics.Collider;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.physics.Contacts;
import karst.physics.Force;
import karst.physics.Forces;
import karst.physics.Physics;
import karst.physics.Space;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Lamp;
import karst.prefab.Prefabs;
import karst.prefab.Refers;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.LightMap;
import karst.raster.NineSlice;
import karst.raster.Rasterizer;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.raster.TileLayer;
import karst.shell.Game;
import karst.standard.FogOfWar;
import karst.standard.Hero;
import karst.standard.Standard;
import karst.standard.TurnBased;
import karst.sweep.Meeting;
import karst.sweep.Sweep;
import karst.ui.Button;
import karst.ui.Choice;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;
import karst.ui.ScrollList;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.Theme;
import karst.ui.Toggle;
import karst.view.Area;
import karst.view.Guide;
import karst.view.Pane;
import karst.view.Particles;
import karst.view.Sprites;
import karst.view.View;
import karst.view.Viewport;
import org.joml.Matrix3x2f;

/// Uses every type and member that the manual of the first release names. This class is compiled but never run: a
/// compile error in it means that a program written from that manual no longer compiles.
public final class DocumentedApi {
    private DocumentedApi() {}

    record Health(int points, int max, int wounds) implements Refers {
        @Override
        public List<String> prefabs() {
            return List.of("bat");
        }

        @Override
        public List<String> terrain() {
            return List.of("lava");
        }
    }

    /// Receives the values of expressions that have no other use.
    static void consume(Object... values) {}

    static void useGame(Consumer<App> rules, Consumer<View> view, NineSlice panel, Sprite logo, Font font) {
        Bot bot = new Bot() {
            @Override
            public Input next(WorldView world) {
                return new Input(List.of(Action.UP, Action.DOWN), List.of(Action.LEFT, Action.RIGHT));
            }
        };
        Game game = new Game("Game", rules, view)
                .withBot("name", () -> bot)
                .withLevels("levels")
                .withTheme(textures -> Theme.PLAIN
                        .withPanel(panel)
                        .withLogo(logo)
                        .withFont(font)
                        .withColors(new Theme.Colors(0, 0, 0, 0, 0, 0))
                        .withCues(new Theme.Cues("move", "choose", "music")));
        Karst.launch(game, "--seed", "42");
        consume(Input.NONE, new BadInput("message"));
    }

    static void useApp(
            App app, State state, EntityState entityState, Consumer<Tick> system, BiConsumer<Tick, Entity> reaction) {
        app.add(Standard::dungeon)
                .add(Standard::rules)
                .add(Physics::plugin)
                .add(Lamp::plugin)
                .add(new FogOfWar(8)::rules)
                .add(TurnBased.plugin((tick, input) -> consume(TurnBased.REPEAT_TICKS)))
                .components(Health.class)
                .saved(new Health(0, 0, 0))
                .derived(BitGrid.class, Level.class, level -> new BitGrid(16, 16))
                .reworked(String.class, Level.class, (previous, level) -> level.name())
                .content("table")
                .event(Health.class)
                .actions(new Action("wait"))
                .system(Phase.DECIDE, system)
                .system(Phase.MOVE, system)
                .system(Phase.COLLIDE, system)
                .system(Phase.REACT, system)
                .onEnter(state, system)
                .onUpdate(state, Phase.DECIDE, system)
                .onExit(state, system)
                .onEnter(entityState, reaction)
                .onExit(entityState, reaction)
                .onStartUp(system)
                .onShutdown(() -> {})
                .ticksPerSecond(30)
                .defaults(new Health(10, 10, 0))
                .renamed("Hp", Health.class)
                .renamed(Health.class, "hp", "points")
                .add(Prefabs.component("health", new Health(1, 1, 0)))
                .add(Prefabs.requires(Hero.class, "walker"))
                .add(Prefabs.onCreate(reaction))
                .add(Prefabs.callback("arrived", reaction))
                .add(Travel.plugin(Hero.class, 11, system));
        consume(new State("state").name(), new EntityState("state").name(), app.jobs());
    }

    static void useTick(Tick tick, Entity entity, State state, EntityState entityState, Position position) {
        tick.set(entity, tick.get(entity, Health.class));
        tick.update(entity, Health.class, health -> health);
        tick.remove(entity, Health.class);
        tick.setResource(tick.resource(Health.class));
        tick.send(new Health(0, 0, 0));
        tick.enter(state);
        tick.exit(state);
        tick.enter(entity, entityState);
        tick.exit(entity, entityState);
        tick.setActivity(entity, Activity.ACTIVE);
        tick.setActivity(entity, Activity.PAUSED);
        tick.setActivity(entity, Activity.HIDDEN);
        Dice dice = tick.random("name");
        consume(
                dice.between(1, 6),
                tick.events(Health.class),
                tick.queryAll(Health.class),
                tick.only(Hero.class),
                tick.has(entity, Hero.class),
                tick.isAlive(entity));
        consume(
                EntityStates.of(tick, entity).has(entityState),
                tick.commands().spawn(position),
                tick.commands().despawn(entity));
        RunStatus status = tick.resource(RunStatus.class);
        tick.setResource(status.ended(RunStatus.Outcome.WON, "cause"));
        consume(
                status.isOver(),
                status.depth(),
                status.outcome(),
                status.cause(),
                RunStatus.Outcome.PLAYING,
                RunStatus.Outcome.DIED,
                tick.resource(Now.class).tick());
        Input input = tick.input();
        consume(
                input.aim(),
                input.direction(),
                input.wasPressed(Action.UP),
                input.isHeld(Action.UP),
                input.held(),
                input.pressed());

        Store<Health> store = tick.store(Health.class);
        Query query = tick.query(Health.class).without(Hero.class);
        query.forEach(match -> store.replace(match, store.get(match)));
        int[] points = store.column("points", int[].class);
        query.forEachIndex(index -> points[index]++);
        store.set(entity, new Health(0, 0, 0));

        consume(Prefabs.create(tick, "bat", position));
        Prefabs.createLater(tick, "bat", 30, "arrived");
    }

    static void useLevels(
            Tick tick, Entity entity, Dungeon dungeon, Ground ground, Cell cell, FieldOfView fieldOfView) {
        Travel.begin(tick, "miner");
        Travel.descend(tick);
        tick.setResource(tick.resource(Level.class).cleared(cell).covered(cell, ground));
        Footing footing = tick.resource(Footing.class);
        Remembered.add(tick, fieldOfView, cell, 8);
        consume(
                Travel.isAtGoal(tick, entity),
                footing.floor(),
                footing.walkable(),
                dungeon.terrain(ground),
                Remembered.within(tick, 0, 0, 8, 8));
    }

    static void useMathAndJobs() {
        consume(new Vec2(1, 2), new Box(0, 0, 1, 1), new Angle(0), new Matrix3x2f());
        consume(Near.within(1, 1, 0.1), Near.relative(1, 1, 0.1), Near.ulps(1, 1, 2));
        try (Jobs jobs = new Jobs()) {
            Job<String> job = jobs.queue("name", 2).submit(() -> "result");
            Batch batch = new Batch();
            consume(job.await(), batch.add(jobs.load(() -> "text", String::length)));
            batch.await();
        }
    }

    static void usePhysics(App app, Tick tick, Entity entity, Vec2 vector, Cell cell) {
        tick.update(entity, Body.class, body -> body.pushed(vector).kicked(vector));
        Body body = new Body(1, 0);
        Force force = new Force("river", Force.Kind.CURRENT, vector);
        Forces.set(tick, entity, force);
        Forces.remove(tick, entity, "river");
        consume(body.mass(), body.drag(), body.velocity(), force.name(), force.kind(), force.amount());
        consume(Force.Kind.PUSH, Force.Kind.GRAVITY, Force.Kind.STATIC_FRICTION, Force.Kind.KINETIC_FRICTION);

        Walkers walkers = new Walkers(tick);
        walkers.shove(entity, vector);
        walkers.standClear(entity);
        consume(
                walkers.step(entity, Direction.NORTH, 8),
                walkers.bumpedBy(entity, Direction.EAST),
                walkers.tileOf(entity),
                walkers.isFree(cell, Direction.WEST),
                tick.get(entity, Walker.class));

        Collider collider = new Collider("group", vector, vector);
        consume(collider.group(), collider.offset(), collider.extents());
        app.add(Collisions.block("hero", "crate"))
                .add(Collisions.report("shot", Collider.ROCK))
                .add(Collisions.block(
                        "hero",
                        "ledge",
                        (WorldView world, Approach approach) ->
                                approach.initiatorBox().equals(approach.recipientBox())))
                .add(Collisions.report("shot", "bat", (world, approach) -> true))
                .add(Collisions.onStart("hero", "gem", (current, contact) -> consume(contact.self(), contact.other())))
                .add(Collisions.on(
                        Contact.Phase.START,
                        "hero",
                        "gem",
                        (current, contact) -> consume(contact.time(), contact.normal(), contact.phase())));
        consume(
                Contact.Phase.CONTINUE,
                Contact.Phase.END,
                tick.resource(Contacts.class).of(entity));

        Space space = new Space(tick, "monster", Collider.ROCK);
        Optional<Space.Hit> hit = space.cast(vector, vector, entity);
        List<Entity> inside = space.within(new Box(3, 3, 6, 6));
        consume(hit, inside);
    }

    static void useSweep(BitGrid floor, Vec2 vector) {
        Sweep sweep = new Sweep();
        sweep.begin(floor);
        int box = sweep.add(0, vector, vector, vector, Sweep.Response.BLOCK);
        Sweep.Referee referee = (pairing, initiator, recipient, time, normal) ->
                time > 0 ? Sweep.Response.REPORT : Sweep.Response.IGNORE;
        List<Meeting> meetings = sweep.run(List.of(new Sweep.Pairing(0, 0)), referee);
        consume(meetings, sweep.end(box));
    }

    static void useGrid(Cell from, Cell to) {
        BitGrid floor = BitGrid.of(List.of("#.#"), '#');
        FieldOfView fieldOfView = new FieldOfView(floor).look(from, 12);
        consume(fieldOfView.sees(to), LineOfSight.isClear(floor, from, to), Metric.ORTHOGONAL, Metric.OCTILE);
        Terrain terrain = new Terrain(floor, Metric.KING, (x, y) -> 1);
        DistanceField field = new DistanceField(new Terrain(floor, Metric.KING)).toward(List.of(from, to), 30);
        Direction direction = new DistanceField(terrain).awayFrom(field).downhill(from, next -> true);
        Optional<Route> route = new Pathfinder(terrain).find(from, to);
        consume(
                direction,
                field.nearest(from, cell -> true),
                field.at(to),
                route.map(Route::steps),
                route.map(Route::cost));
    }

    static void useCave() {
        CaveOptions options = CaveOptions.DEFAULT.withFill(48).withPasses(4).withSize(120, 60);
        Cave cave = Cave.generate(new Seed("mossy"), 1, options);
        BitGrid raw = Automaton.grow(new Seed("mossy"), 1, options);
        consume(
                cave.rows(),
                cave.entrance(),
                cave.exit(),
                cave.pathLength(),
                Automaton.smooth(raw, Rule.parse("B3/S12345"), 30));
    }

    static void useView(
            View view, Entity entity, Action action, Position position, DistanceField field, Sprite sprite) {
        Sprites sprites = new Sprites(view.textures(), (world, drawn) -> new Sprites.Pose("idle", false));
        view.add(Standard::view)
                .add(new FogOfWar(8)::view)
                .layer(sprites::draw)
                .layer((world, frame) -> frame.stand(sprite, frame.placeOf(entity), Style.PLAIN))
                .hud((world, hud) -> hud.text(0, 0, "text", Argb.WHITE))
                .afterTick(world -> view.textures().loadAhead())
                .bind(action, "Space")
                .debug("field", (world, frame) -> Layers.field(frame, field))
                .follow(Hero.class, 1)
                .camera((world, frame) ->
                        frame.viewport().lookingAt(position).zoomed(1).withTile(32))
                .pane(
                        hud -> new Area(0, 0, 64, 64),
                        new Pane().camera((world, frame) -> frame.viewport()).layer(sprites::draw));
        consume(view.textures().sheet("bat"), view.bindings().aim());

        view.effects().burst(position, new Particles(8, 30, 1, 0, List.of(Argb.WHITE)));
        view.effects().text(position, view.textures().font("digits"), "3", Argb.WHITE);
        view.effects().flash(entity);
        view.effects().shake(0.5);
        view.effects().show(30, (frame, progress, dice) -> consume(frame.time()));

        view.sounds().load("hit");
        view.sounds().play("hit", position);
        view.sounds().music("deeps");

        Guide guide = view.guide()
                .summary(world -> "summary")
                .sights(world -> List.of(new Guide.Sight("name", "text", position)))
                .page(action, (world, hud) -> {})
                .busyWhile(world -> false);
        consume(guide.keyOf(action));
    }

    static void useViewport(Viewport viewport) {
        consume(viewport.screenX(1), viewport.screenY(1), viewport.toWorld(0, 0));
    }

    static void useLighting(View view, Position position, Box box) {
        Fog fog = new Fog();
        Lighting lighting = new Lighting(view).under(fog);
        view.layer((world, frame) -> {
            fog.look(world, frame, position, 8, 0);
            lighting.add(Light.at(position, 8, 0xFFBE68).cone(90, 60).flickering(0.2, frame.time(), 0));
            lighting.block(box);
            lighting.addEntities(world, frame);
            lighting.draw(world, frame, 0x2C2F50);
            consume(fog.sightAt(position));
        });
    }

    static void useMenus(Screens screens) {
        screens.push(new Page(screens, "Title", 100)
                .add(new Button("label", () -> {}))
                .add(new Slider("label", 0, 9, 1, () -> 0, value -> {}))
                .add(new Toggle("label", () -> true, value -> {}))
                .add(new Choice<>("label", List.of("a"), () -> "a", value -> {}))
                .add(new ScrollList(1, 1, index -> new ScrollList.Row("label", "detail"), index -> {}))
                .add(new TextField("label", 9, text -> {}))
                .add(new Paragraph("text")));
    }

    static void useAssets(Assets assets) {
        Kind<String> kind = new Kind<>() {
            @Override
            public List<String> files(Content content, String name) {
                return List.of(name);
            }

            @Override
            public String decode(List<ContentFile> files) {
                return files.toString();
            }

            @Override
            public void release(String asset) {}
        };
        try (Handle<String> handle = assets.acquire(kind, "name")) {
            consume(handle.get(), handle.weak());
        }
    }

    static void useRasterizer(Sprite sprite, TileLayer tiles, NineSlice panel, LightMap lightMap) {
        try (Jobs jobs = new Jobs();
                Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
            Canvas canvas = new Canvas(640, 360);
            DrawList list = new DrawList(640, 360);
            list.clear(0xFF14111D);
            list.sprite(
                    sprite,
                    100,
                    80,
                    Style.PLAIN
                            .withZoom(3)
                            .withTint(0xFFC080)
                            .withFlip(true, false)
                            .withOpacity(128)
                            .withBlend(Blend.OVER));
            list.text(8, 8, "Hello", Argb.WHITE, 2);
            list.tiles(tiles, 0, 0, Style.PLAIN);
            list.rectangle(0, 0, 8, 8, Argb.WHITE, Blend.COPY);
            list.line(0, 0, 8, 8, Argb.WHITE);
            list.triangle(0, 0, Argb.WHITE, 8, 0, Argb.WHITE, 0, 8, Argb.WHITE, Blend.ADD);
            list.circle(4, 4, 2, Argb.WHITE);
            list.ring(4, 4, 2, 1, Argb.WHITE);
            list.sprite(sprite, new Matrix3x2f(), Style.PLAIN.withBlend(Blend.MULTIPLY));
            list.panel(panel, 0, 0, 32, 32, Style.PLAIN.withBlend(Blend.ERASE));
            list.light(lightMap, 0, 0);
            list.pushClip(0, 0, 8, 8);
            list.popClip();
            list.pushLayer(128);
            list.popLayer();
            rasterizer.render(list, canvas);
            consume(canvas.pixels());
        }
    }
}
