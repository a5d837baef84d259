package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import karst.ContentFixture;
import karst.RunFixtures;
import karst.StarterProjectFixture;
import karst.Subprocess.Result;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.cave.CaveTweaks;
import karst.cli.CliRunner;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.math.Seed;
import karst.raster.Argb;
import karst.shell.Engine;
import karst.shell.Game;
import karst.standard.Standard;
import karst.view.ViewRuntime;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests doors in recipes, vaults and Tiled maps, with the starter project's content.
class DoorPlacementTest {
    private static final Game GAME = new Game("Doors", Standard::rules, Standard::view);

    /// A corridor of floor tiles with a door tile on a second layer at (1, 0). Its west edge leads to the map `%s`.
    private static final String TILED_CORRIDOR = """
            {'orientation': 'orthogonal', 'width': 3, 'height': 1, 'tilewidth': 16, 'tileheight': 16,
             'properties': [{'name': 'west', 'value': '%s'}, {'name': 'east', 'value': '%1$s'}],
             'tilesets': [
              {'firstgid': 1, 'image': '../textures/door.png', 'tilewidth': 16, 'tileheight': 16, 'imagewidth': 32, 'imageheight': 16,
               'columns': 2, 'tilecount': 2, 'tiles': [{'id': 0, 'properties': [{'name': 'terrain', 'value': 'door'}]}]}],
             'layers': [{'type': 'tilelayer', 'width': 3, 'height': 1, 'visible': false, 'data': [2, 2, 2]},
                        {'type': 'tilelayer', 'width': 3, 'height': 1, 'data': [0, 1, 0]},
                        {'type': 'objectgroup', 'objects': [{'type': 'entrance', 'x': 8, 'y': 8}]}]}""";

    @TempDir
    Path directory;

    private ContentFixture content;

    @BeforeEach
    void createProject() {
        StarterProjectFixture.createIn(directory);
        content = new ContentFixture(directory);
        content.writeFile("levels/prefabs/hero.json", "{'components': {'hero': true, 'collider': {'group': 'hero'}}}");
        content.writeFile("levels/prefabs/gem.json", "{'symbol': '*'}");
        content.writeFile("levels/depth-1.json", "{'name': 'Rooms', 'generator': 'rooms'}");
        content.writeFile("levels/a.tmj", TILED_CORRIDOR.formatted("b.tmj"));
        content.writeFile("levels/b.tmj", TILED_CORRIDOR.formatted("a.tmj"));
    }

    @Test
    void doorsReplaceOnlyFloorAndFollowPercent() {
        String withDoors = generateMap("");
        String withSomeDoors = generateMap(", 'doors': {'percent': 50}");
        String withoutDoors = generateMap(", 'doors': null");

        assertThat(countDoors(withSomeDoors)).isBetween(1L, countDoors(withDoors) - 1);
        assertThat(withDoors.replace('+', '.')).isEqualTo(withoutDoors);
        assertThat(generateMap(", 'doors': 'door'")).isEqualTo(withDoors);
    }

    @Test
    void gameWithoutDoorTerrainGetsOpenDoorways() throws IOException {
        String expectedMap = generateMap(", 'doors': null");
        Files.delete(directory.resolve("levels/terrain/door.json"));

        assertThat(generateMap("")).isEqualTo(expectedMap);
    }

    @Test
    void vaultKeepsItsDoorAsTheOnlyOpening() {
        content.writeFile("levels/cell.txt", ".......\n.#####.\n.#.*.#.\n.##+##.\n.......");
        content.writeFile("levels/depth-1.json", "{'name': 'Cave', 'cave': {'fill': 0}, 'vaults': {'cell.txt': 1}}");

        assertThat(runCommand("generate", "--seed", "1", "--furnish").stdout())
                .contains(".#####.", ".#.*.#.", ".##+##.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'dor' | door",
                "'open-door' | not a door",
                "{'percent': 101} | 100",
                "{'percnt': 1} | percent",
                "7 | doors"
            })
    void checkReportsInvalidDoorsKey(String value, String expectedText) {
        content.writeFile("levels/depth-1.json", "{'name': 'Rooms',\n'doors': " + value + "}");

        Result result = runCommand("check");

        assertThat(result.exitCode()).isOne();
        assertThat(result.stdout() + result.stderr()).contains("depth-1.json:2", expectedText);
    }

    @Test
    void openedDoorIsKeptOnInactiveLevelAndRunVerifies() {
        Path runPath = directory.resolve("run.karst");
        try (Engine engine = new Engine(GAME, content.getContent());
                Simulation simulation = engine.start(createOptions());
                Recorder recorder =
                        engine.createRecorder(simulation, RecordingTarget.forNewRun(runPath), Assertions::fail)) {
            createSteps(Direction.EAST, 3).forEach(recorder::runTick);
            assertThat(simulation.world().resource(Level.class).rows()).containsExactly(".+.");

            createSteps(Direction.WEST, 1).forEach(recorder::runTick);
            assertThat(simulation.world().resource(Level.class).rows()).containsExactly(".'.");
        }

        assertThat(runCommand("replay", runPath.toString(), "--verify").stdout())
                .contains("are as recorded");
    }

    @Test
    void openingDoorPlaysItsSoundOnceAndRemovesItsTile() {
        Jobs jobs = new Jobs(0);
        ViewRuntime view = new ViewRuntime(
                new Textures(new Assets(content.getContent(), jobs)), jobs.defaultQueue(), Standard::view);
        List<String> playedSounds = new ArrayList<>();
        try (Engine engine = new Engine(GAME, content.getContent());
                Simulation simulation = engine.start(createOptions())) {
            view.observeTick(simulation.world());
            long closedPixelCount = countWoodPixels(view, simulation);

            for (Input input : createSteps(Direction.EAST, 2)) {
                simulation.tick(input);
                view.observeTick(simulation.world());
                view.getSoundQueue().getPlayRequests().forEach(request -> playedSounds.add(request.name()));
            }

            assertThat(playedSounds).containsExactly("door");
            assertThat(countWoodPixels(view, simulation)).isBetween(1L, closedPixelCount / 2);
        }
    }

    private static long countWoodPixels(ViewRuntime view, Simulation simulation) {
        return IntStream.of(RunFixtures.renderPixels(drawList -> view.drawFrame(simulation.world(), 1, drawList)))
                .filter(pixel -> pixel == (Argb.BLACK | 0x8A5A3A))
                .count();
    }

    private static RunOptions createOptions() {
        return new RunOptions(Seed.of(1), CaveTweaks.NONE, "levels/a.tmj");
    }

    /// Returns the inputs for `stepCount` key presses in `direction`, each followed by enough ticks to complete the
    /// step.
    private static List<Input> createSteps(Direction direction, int stepCount) {
        List<Input> inputs = new ArrayList<>();
        for (int i = 0; i < stepCount; i++) {
            inputs.add(new Input(Action.toward(direction), Action.toward(direction)));
            inputs.addAll(Collections.nCopies(20, Input.NONE));
        }
        return inputs;
    }

    private String generateMap(String extraMembers) {
        content.writeFile("levels/depth-1.json", "{'name': 'Rooms', 'generator': 'rooms'" + extraMembers + "}");
        return runCommand("generate", "--seed", "1", "--furnish").stdout();
    }

    private static long countDoors(String map) {
        return map.chars().filter(symbol -> symbol == '+').count();
    }

    private Result runCommand(String... arguments) {
        return CliRunner.runCommand(GAME, content.getContent(), arguments);
    }
}
