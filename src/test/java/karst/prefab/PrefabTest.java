package karst.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import karst.WorldFixture;
import karst.app.App;
import karst.app.EntityState;
import karst.app.Paused;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.ecs.Entity;
import karst.files.BadInput;
import karst.files.Content;
import karst.grid.Direction;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Position;
import karst.math.Seed;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Physics;
import karst.standard.Standard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests prefab parsing, inheritance and entity creation.
class PrefabTest {
    /// A test component with one field of each JSON-mapped type.
    record Stats(int speed, float luck, boolean flies, Direction facing, Vec2 home, List<Vec2> route, String cry) {}

    private static final Stats DEFAULTS = new Stats(1, 0, false, Direction.NONE, new Vec2(7, 7), List.of(), "");

    @TempDir
    Path tempDirectory;

    private final List<String> log = new ArrayList<>();

    @Test
    void inheritsFieldsFromParentPrefab() {
        writePrefab(
                "base",
                "{'name': 'Base', 'position': [1, 2], 'components': {'stats': {'speed': 5, 'home': {'x': 1}}, 'body': true, 'paused': true}}");
        writePrefab(
                "bat",
                "{'extends': 'base', 'components': {'body': null, 'states': ['burning'], 'stats': "
                        + "{'luck': 0.5, 'flies': true, 'facing': 'north-east', 'route': [[1, 2], {'x': 3, 'y': 4}], 'cry': 'eek'}}}");
        WorldFixture fixture = createFixture(app -> app.onEnter(new EntityState("burning"), (_, _) -> log.add("lit")));

        Entity bat = Prefabs.create(fixture.world, "bat");

        assertThat(fixture.world.get(bat, Stats.class))
                .isEqualTo(new Stats(
                        5,
                        0.5f,
                        true,
                        Direction.NORTH_EAST,
                        new Vec2(1, 7),
                        List.of(new Vec2(1, 2), new Vec2(3, 4)),
                        "eek"));
        assertThat(fixture.world.get(bat, Position.class)).isEqualTo(new Position(1, 2));
        assertThat(fixture.world.get(bat, Name.class).text()).isEqualTo("bat");
        assertThat(fixture.world.has(bat, Paused.class) && !fixture.world.has(bat, Body.class))
                .isTrue();
        assertThat(log).containsExactly("lit");
        assertThat(fixture.world
                        .get(Prefabs.create(fixture.world, "base", new Position(9, 9)), Position.class)
                        .x())
                .isEqualTo(9);
    }

    @Test
    void appliesRecipeOverridesAndRequiredComponents() throws IOException {
        writePrefab("bat", "{'components': {'stats': {'speed': 5, 'cry': 'eek'}}}");
        Files.writeString(tempDirectory.resolve("levels/depth-1.json"), """
                {"name": "A", "spawns": {"bat": {"count": 9, "name": "fast bat", "components": {"stats": {"speed": 8}}}}}""");
        writePrefab("hero", "{}");
        WorldFixture fixture =
                createFixture(app -> app.add(Standard::rules).add(Prefabs.requires(Stats.class, "body")));

        assertThat(fixture.world.query(Stats.class)).hasSizeGreaterThan(5).allSatisfy(bat -> {
            assertThat(fixture.world.get(bat, Stats.class))
                    .extracting(Stats::speed, Stats::cry)
                    .containsExactly(8, "eek");
            assertThat(fixture.world.get(bat, Name.class).text()).isEqualTo("fast bat");
            assertThat(fixture.world.has(bat, Body.class)).isTrue();
        });
    }

    @Test
    void recipeKeyOrderDoesNotAffectStateHash() throws IOException {
        writePrefab("bat", "{}");
        writePrefab("rat", "{}");
        writePrefab("hero", "{}");
        List<Long> hashes = new ArrayList<>();
        for (String spawns : List.of("\"bat\": 5, \"rat\": 9", "\"rat\": 9, \"bat\": 5")) {
            Files.writeString(
                    tempDirectory.resolve("levels/depth-1.json"), "{\"name\": \"A\", \"spawns\": {" + spawns + "}}");
            hashes.add(createFixture(Standard::rules).runTicks(1).world.hash());
        }

        assertThat(hashes.get(0)).isEqualTo(hashes.get(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF{\r\n'components': {'stats': {'speed': 5}}  \r\n}\r\n",
                "// a bat\n{'components': {'stats': {'speed': 5.0,},},}"
            })
    void acceptsLenientSyntaxAndMixedCaseFileName(String text) throws IOException {
        Files.move(writePrefab("bat", text), tempDirectory.resolve("levels/prefabs/Bat.JSON"));
        writePrefab("._bat", "\0\5 junk that macOS leaves");
        WorldFixture fixture = createFixture(_ -> {});

        assertThat(fixture.world
                        .get(Prefabs.create(fixture.world, "bat"), Stats.class)
                        .speed())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'components': {~'stast': {}}}                 | bat.json:2: "stast" is not a component. Did you mean "stats"?
            {'components': {~'Colider': {}}}               | bat.json:2: "Colider" is not a component. Did you mean "collider"?
            {'components': {'stats': {~'sped': 1}}}        | bat.json:2: "sped" is an unknown key. Did you mean "speed"?
            {~'component': {}}                             | bat.json:2: "component" is an unknown key. Did you mean "components"?
            {'components': {'stats': {~'speed': 'fast'}}}  | bat.json:2: "speed" must be an integer, not 'fast'.
            {'components': {'stats': {~'speed': 3e9}}}     | bat.json:2: "speed" must be an integer from -2147483648 to 2147483647
            {'components': {'stats': {~'luck': 1e99}}}     | bat.json:2: "luck" must be a number within the finite range of float
            {'components': {'stats': {~'flies': 1}}}       | bat.json:2: "flies" must be true or false, not '1'.
            {'components': {'stats': {~'facing': 'nort'}}} | bat.json:2: "facing" cannot be 'nort'. Did you mean "north"?
            {'components': {'stats': {~'home': [1]}}}      | bat.json:2: "home" must be an object in { }, or an array of x, y, not an array.
            {'components': {'stats': {~'route': [{'x': 1}]}}} | bat.json:2: "route" has no "y".
            {'components': {~'body': {'mass': 0}}}         | bat.json:2: "body" is invalid: mass must be from 1e-12
            {'components': {'body': true,~'body': true}}   | bat.json:2: "body" is a duplicate key
            {~'position': [1e30, 0]}                       | bat.json:2: "position" is invalid: x and y must be from -1e9
            {~'extends': 'lop'}                            | Did you mean "loop"?
            {'extends': 'loop'}                            | loop.json:2: "extends" forms an inheritance cycle: bat extends loop extends bat.
            """)
    void errorNamesFileLineAndSuggestion(String text, String expectedMessage) {
        writePrefab("bat", text.replace('~', '\n'));
        writePrefab("loop", "{\n'extends': 'bat'}");

        assertThatThrownBy(() -> Prefabs.create(createFixture(_ -> {}).world, "bat"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void skipsUnknownComponentWithOneWarning() {
        writePrefab("base", "{'components': {\n'sound': {'anything': [1]}, 'stats': true}}");
        writePrefab("bat", "{'extends': 'base'}");
        WorldFixture fixture = createFixture(_ -> {});

        assertThat(List.of("base", "bat", "bat"))
                .allMatch(name -> fixture.world.has(Prefabs.create(fixture.world, name), Stats.class));
        assertThat(log).singleElement().asString().contains("base.json:2: \"sound\" is skipped");
    }

    @Test
    void createLaterSpawnsOnDueTickDespiteSlowJobOrRestore() {
        writePrefab("bat", "{}");
        Consumer<App> rules = app -> app.add(Prefabs.callback(
                        "done",
                        (tick, entity) -> log.add(tick.number() + " "
                                + tick.get(entity, Name.class).text())))
                .onStartUp(tick -> Prefabs.createLater(tick, "bat", 6, "done"));
        RunOptions options = new RunOptions(Seed.of(1));
        for (int delayMillis : new int[] {0, 300}) {
            try (Jobs jobs = new Jobs(1)) {
                jobs.defaultQueue().submit(() -> new CountDownLatch(1).await(delayMillis, TimeUnit.MILLISECONDS));
                Simulation original = Simulation.start(rules, options, Content.in(tempDirectory), jobs);
                Simulation restored = Simulation.fromSnapshot(
                        rules,
                        options,
                        Content.in(tempDirectory),
                        jobs,
                        original.world().createSnapshot());
                for (int tick = 0; tick < 20; tick++) {
                    original.tick(Input.NONE);
                    restored.tick(Input.NONE);
                }
            }
        }

        assertThat(log).containsExactly("5 bat", "5 bat", "5 bat", "5 bat");
    }

    private WorldFixture createFixture(Consumer<App> extraPlugin) {
        return new WorldFixture(
                app -> app.add(Physics::plugin)
                        .add(Prefabs.component("stats", DEFAULTS))
                        .add(extraPlugin),
                Content.in(tempDirectory).withWarningSink(log::add));
    }

    private Path writePrefab(String name, String text) {
        try {
            return Files.writeString(
                    Files.createDirectories(tempDirectory.resolve("levels/prefabs"))
                            .resolve(name + ".json"),
                    text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
