package karst.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.Subprocess.Result;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.Json;
import karst.generator.FloorPlan;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorParameters;
import karst.generator.LevelGenerator;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Seed;
import karst.shell.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import testgame.TestGame;

class GeneratorOptionsTest {
    /// Draws one room of a given height, and stamps a text map into its top left corner.
    private static final class HallGenerator implements LevelGenerator {
        static final GeneratorParameter<Integer> HEIGHT =
                GeneratorParameter.ofInteger("hallHeight", "The rows of floor.", 4, 12, 6);
        static final GeneratorParameter<String> STAMP = new GeneratorParameter<>(
                "stamp",
                "The corner.",
                "plain",
                HallGenerator::parseStamp,
                new GeneratorParameter.TextMapSource(List.of("plain")));

        static String parseStamp(String text) {
            if (!text.matches("plain|[#./\n]+")) {
                throw new BadInput("expected only # and . in the map.");
            }
            return text.strip().replace('\n', '/');
        }

        @Override
        public List<GeneratorParameter<?>> getParameters() {
            return List.of(HEIGHT, STAMP);
        }

        @Override
        public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
            BitGrid floor = new BitGrid(size.width(), size.height());
            Room hall = new Room(1, 1, size.width() - 2, parameters.getValue(HEIGHT));
            List<String> stamp = List.of(parameters.getValue(STAMP).split("/"));
            for (int y = 0; y < hall.height(); y++) {
                for (int x = 0; x < hall.width(); x++) {
                    floor.setOpen(
                            x + 1, y + 1, y >= stamp.size() || !stamp.get(y).startsWith("#", x));
                }
            }
            return new FloorPlan(floor, List.of(hall), List.of());
        }
    }

    private static final Game GAME = TestGame.GAME.withGenerator("hall", new HallGenerator());

    @TempDir
    Path directory;

    static List<String> listGeneratorNames() {
        return GAME.generators().getNames();
    }

    @BeforeEach
    void copyContent() throws IOException {
        try (Stream<Path> paths = Files.walk(TestGame.CONTENT_DIRECTORY)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                Path target = directory.resolve(TestGame.CONTENT_DIRECTORY.relativize(path));
                Files.createDirectories(target.getParent());
                Files.copy(path, target);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("listGeneratorNames")
    void everyCommandUsesGenerator(String name) {
        String options = " --seed 3 --size 40x30 --generator " + name;
        Json level = runForJson("generate --format json" + options);
        Json furnished = runForJson("generate --furnish --format json" + options);

        assertThat(level.getMember("generator").asString()).isEqualTo(name);
        assertThat(level.getMember("parameters").asObject().keySet())
                .containsExactlyElementsOf(GAME.generators().getGenerator(name).getParameters().stream()
                        .map(GeneratorParameter::name)
                        .toList());
        assertThat(furnished.getMember("entrance"))
                .hasToString(level.getMember("entrance").toString());
        assertThat(runForOutput("generate --raw" + options)).matches("([#.]{40}\n){30}");
        assertThat(runForJson("generate --format tmj" + options)
                        .getMember("width")
                        .asInt(0, 99))
                .isEqualTo(40);

        runForOutput("screenshot --window 320x200 -o @frame.png" + options);
        runForOutput("bot --ticks 30 --record @run.karst" + options);
        runForOutput("replay @run.karst --verify");
        assertThat(runForJson("replay @run.karst --info").getMember("generator").asString())
                .isEqualTo(name);
    }

    @Test
    void caveOptionsAreParametersOfCave() {
        assertThat(runForOutput("generate --seed 1 --generator CAVE --param fill=0.48 --param Passes=2"))
                .isEqualTo(runForOutput("generate --seed 1 --fill 48 --passes 2"))
                .isNotEqualTo(runForOutput("generate --seed 1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        generate --generator hal                       | --generator: expected one of the generators cave, rooms
        generate --generator hall --fill 40            | The generator hall has hallHeight, stamp.
        bot --generator hall --param hallHieght=5      | Did you mean hallHeight?
        bot --param hallHeight=5                       | The generator cave has fill, passes, rule.
        generate --generator hall --param hallHeight=3 | --param hallHeight: expected an integer from 4 to 12
        generate --param fill                          | --param: expected KEY=VALUE
        generate --param size=20x20                    | Use --size
        generate --fill 40 --param fill=41             | the parameter fill is given twice
        generate --generator hall --param stamp=plane  | The built-in maps are plain.
        """)
    void invalidOptionIsRejected(String commandLine, String expectedMessage) {
        assertRejected(runCommand(commandLine), expectedMessage);
    }

    @Test
    void replacedGeneratorKeepsOnlySize() throws IOException {
        writeRecipe(1, "'generator': {'name': 'maze', 'size': '30x20'}");
        String expected = runForOutput("generate --seed 1");
        writeRecipe(1, "'cave': {'fill': 60, 'size': '30x20'}, 'stages': [{'passes': 3}]");

        assertThat(runForOutput("generate --seed 1 --generator maze")).isEqualTo(expected);
        assertThat(runForOutput("generate --seed 1 --generator cave")).isEqualTo(runForOutput("generate --seed 1"));
    }

    @Test
    void stagesSmoothAnyGeneratorAndKeepItsRooms() throws IOException {
        writeRecipe(1, "'generator': 'rooms'");
        Json plain = runForJson("generate --seed 1 --format json");
        writeRecipe(1, "'generator': 'rooms', 'stages': [{'passes': 2}]");
        Json smoothed = runForJson("generate --seed 1 --format json");

        assertThat(smoothed.getMember("rows").toString())
                .isNotEqualTo(plain.getMember("rows").toString());
        assertThat(smoothed.getList("rooms"))
                .isNotEmpty()
                .hasToString(plain.getList("rooms").toString());
    }

    @Test
    void parameterAppliesToDepthsWhoseGeneratorHasIt() throws IOException {
        writeRecipe(1, "'generator': 'hall'");
        writeRecipe(2, "'cave': {'fill': 40}");
        String bot = "bot --seed 1 --ticks 0 --json";

        assertThat(runForOutput(bot + " --fill 50")).isEqualTo(runForOutput(bot));
        assertThat(runForOutput(bot + " --fill 50 --param hallHeight=9")).isNotEqualTo(runForOutput(bot));
        assertRejected(runCommand(bot + " --param loops=1"), "hall has hallHeight, stamp.", "cave has fill");
        assertRejected(runCommand("generate --fill 50"), "hall has hallHeight, stamp.");
    }

    @Test
    void runFileHoldsRowsOfTextMapFile() throws IOException {
        Path stamp = Files.writeString(directory.resolve("stamp.txt"), "##.\r\n#..\r\n");
        runForOutput("bot --seed 1 --ticks 30 --record @run.karst --generator hall --param stamp=@stamp.txt");
        Files.delete(stamp);

        runForOutput("replay @run.karst --verify");
        assertThat(runForJson("replay @run.karst --info")
                        .getMember("parameters")
                        .getString("stamp", ""))
                .isEqualTo("##./#..");
    }

    @Test
    void textMapIsEqualAsFileRowsAndArray() throws IOException {
        String expected = runForOutput("generate --seed 1 --generator hall --param stamp=##./#..");
        Files.writeString(directory.resolve("levels/stamp.txt"), "##.\n#..\n");

        assertThat(expected).isNotEqualTo(runForOutput("generate --seed 1 --generator hall"));
        for (String stamp : List.of("'stamp.txt'", "['##.', '#..']", "'##./#..'")) {
            writeRecipe(1, "'generator': {'name': 'hall', 'stamp': " + stamp + "}");
            assertThat(runForOutput("generate --seed 1")).isEqualTo(expected);
        }
    }

    @Test
    void invalidTextMapIsNamed() throws IOException {
        Files.writeString(directory.resolve("levels/stamp.txt"), "#x\n");

        assertRejected(
                runCommand("generate --generator hall --param stamp=@levels/stamp.txt"), "stamp.txt: expected only");
        writeRecipe(2, "'generator': {'name': 'hall', 'stamp': 'stamp.txt'}");
        Result result = runCommand("check");
        assertThat(result.stdout() + result.stderr()).contains("depth-2.json:1", "stamp.txt: expected only");
    }

    @Test
    void outputNeverReplacesTextMapFile() throws IOException {
        Path stamp = Files.writeString(directory.resolve("stamp.txt"), "#.\n..\n");

        assertRejected(
                runCommand("generate --seed 1 --generator hall --param stamp=@stamp.txt -o @stamp.txt"), "stamp.txt");
        assertThat(stamp).hasContent("#.\n..\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'generator': 'hal'                              | expected one of the generators
        'generator': ['hall']                           | the name of a generator
        'generator': {'hallHeight': 5}                  | "name"
        'generator': {'name': 'hall', 'fill': 40}       | hallHeight, stamp
        'generator': {'name': 'hall', 'hallHeight': 99} | 4 to 12
        'generator': {'name': 'hall', 'size': '8x8'}    | 8x8
        'generator': {'name': 'wfc', 'sample': '#./.#'} | too small for patternSize 4
        'generator': 'hall', 'cave': {'fill': 40}       | cannot be combined
        """)
    void checkReportsInvalidGeneratorKey(String members, String expectedMessage) throws IOException {
        writeRecipe(2, members);
        Result result = runCommand("check");

        assertThat(result.exitCode()).isOne();
        assertThat(result.stdout() + result.stderr()).contains("depth-2.json:1", expectedMessage);
    }

    @Test
    void gameWithoutRecipesRejectsGeneratorOptions() {
        Game game = new Game("Empty", _ -> {}, _ -> {});

        assertRejected(
                CliRunner.runCommand(game, Content.in(directory), "bot", "--ticks", "1", "--size", "20x20"),
                "Empty generates no level from a recipe");
    }

    @Test
    void unusableSampleIsNamedWithItsOptions() throws IOException {
        Files.writeString(directory.resolve("tiny.txt"), "###\n#.#\n###\n");

        assertRejected(
                runCommand("bot --generator wfc --param sample=@tiny.txt --param patternSize=4"),
                "tiny.txt",
                "patternSize=4");
    }

    @Test
    void generatorNameMustBeUsableAsOption() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GAME.withGenerator("long hall", new HallGenerator()))
                .withMessageContaining("'long hall'");
    }

    @Test
    void helpListsDeclaredParameters() {
        assertThat(runForOutput("help generate"))
                .containsPattern("hall\\s+hallHeight +The rows of floor. From 4 to 12. Default: 6.");
    }

    @Test
    void playCommandHoldsGeneratorAndParameters() {
        RunOptions options = new RunOptions(
                Seed.of(1),
                CaveTweaks.NONE
                        .withGenerator("hall")
                        .withParameter("stamp", "#./..")
                        .withParameter("hallHeight", 5));

        assertThat(ShellCommand.formatPlayCommand(List.of("./run.sh"), options))
                .isEqualTo("./run.sh --seed 1 --generator hall --param hallHeight=5 --param 'stamp=#./..'");
        assertThat(ShellCommand.formatPlayCommand(List.of("run.bat"), options))
                .isEqualTo("run.bat --seed 1 --generator hall --param \"hallHeight=5\" --param \"stamp=#./..\"");
    }

    /// Writes the recipe of `depth` with the JSON `members`, in which single quotes stand for double quotes.
    private void writeRecipe(int depth, String members) throws IOException {
        Files.writeString(
                directory.resolve("levels/depth-" + depth + ".json"),
                ("{'name': 'Test', " + members + "}").replace('\'', '"'));
    }

    /// Runs `commandLine`, in which `@` stands for the content directory.
    private Result runCommand(String commandLine) {
        return CliRunner.runCommand(
                GAME,
                Content.in(directory),
                Stream.of(commandLine.split(" "))
                        .map(argument -> argument.replace("@", directory + "/"))
                        .toArray(String[]::new));
    }

    private String runForOutput(String commandLine) {
        return CliRunner.assertSuccess(runCommand(commandLine));
    }

    private Json runForJson(String commandLine) {
        return Json.parse("output", runForOutput(commandLine).getBytes(UTF_8));
    }

    private static void assertRejected(Result result, String... expectedMessages) {
        assertThat(result.stderr()).contains(expectedMessages);
        assertThat(result.exitCode()).isEqualTo(2);
    }
}
