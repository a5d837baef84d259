package delve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.ContentFixture;
import karst.RunFixtures;
import karst.Subprocess.Result;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cli.CliRunner;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDependencies;
import karst.dungeon.LevelValidator;
import karst.files.ErrorCollector;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests Delve's bundled content, and the validation of its prefab components.
class ContentTest {
    @TempDir
    static Path root;

    private static ContentFixture contentDirectory;

    @BeforeAll
    static void copyBundledContent() throws IOException {
        contentDirectory = ContentFixture.copyOf(Path.of(""), root);
    }

    @Test
    void bundledContentIsValid() {
        assertThat(DelveCli.runForOutput("check")).isEqualTo("No problems.\n");
        assertThat(DelveCli.runForOutput("check", "levels", "textures/bat.png", "."))
                .isEqualTo("No problems.\n");
    }

    @Test
    void bundledMapsAreLinkedBidirectionally() {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME);
                Simulation simulation = engine.createEmptySimulation(new RunOptions(Seed.of(1)))) {
            ErrorCollector errors = new ErrorCollector();
            List<LevelDependencies> levels = LevelValidator.validateReachableLevels(
                    simulation.world().resource(Dungeon.class), "levels/maps/gate.tmj", errors);
            assertThat(errors.getMessages()).isEmpty();
            assertThat(levels).map(level -> level.targetLevelIds().size()).containsExactly(1, 3, 1, 1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'health': {'wounds': 2147483647}|wounds: expected a number from 0 to 100, got 2147483647",
                "'triggers': [['end', ['']]]|makes: expected prefab names, got an empty string",
                "'offers': {'from': ['']}|from: expected prefab names, got an empty string",
                "'launch': 1e999|must be a number"
            })
    void rejectsInvalidComponentValueAtStartUp(String components, String expectedMessage) {
        Result result = runBotWithComponents(components);

        assertThat(result.stderr()).contains("odd.json:1:", expectedMessage).hasLineCount(1);
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'fuse': 0, 'triggers': [['end', ['odd', 'odd']]]",
                "'golem': true, 'monster': true",
                "'offers': {'from': ['odd', 'odd']}"
            })
    void runsPrefabWithSelfReferenceOrTwoAiComponents(String components) {
        Result result = runBotWithComponents(components);

        assertThat(result.stderr()).isEmpty();
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void checkReportsInvalidTransitiveReferences() {
        contentDirectory.writeFile(
                "levels/prefabs/egg.json", "{'components': {'triggers': [{'when': 'end', 'makes': ['yolk']}]}}");
        contentDirectory.writeFile(
                "levels/prefabs/yolk.json",
                "{'components': {\n'spill': {'ground': 'oyl'},\n'shoots': {'shot': 'spitt'}}}");
        Path file = contentDirectory.writeFile("levels/nest.json", "{'name': 'A', 'spawns': {'egg': 1}}");
        assertThat(CliRunner.runCommand(Delve.GAME, contentDirectory.getContent(), "check", file.toString())
                        .stdout())
                .contains("yolk.json:2:", "\"oil\"", "yolk.json:3: \"spitt\"", "\"spit\"");
    }

    private static Result runBotWithComponents(String components) {
        contentDirectory.writeFile("levels/prefabs/odd.json", "{'symbol': 'Ж', 'components': {" + components + "}}");
        Path room = contentDirectory.writeFile("levels/room.txt", "########\n#<Ж..b.#\n#...Ж..#\n########");
        return CliRunner.runCommand(
                Delve.GAME,
                contentDirectory.getContent(),
                "bot",
                "--seed",
                "1",
                "--style",
                "random",
                "--ticks",
                "120",
                "--json",
                "--level",
                room.toString());
    }
}
