package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import javax.imageio.ImageIO;
import karst.Subprocess;
import karst.Subprocess.Result;
import karst.app.RunOptions;
import karst.files.Content;
import karst.files.Json;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests option parsing, help, and the `generate` and `screenshot` commands.
class CommandLineTest {
    @TempDir
    Path tempDirectory;

    @Test
    void textOutputContainsOnlyRows() {
        assertThat(CliRunner.runForOutput("generate", "--seed", "1"))
                .matches("([#.<>]{80}\n){50}")
                .contains("<", ">");
        assertThat(CliRunner.runForOutput("generate", "--seed", "1", "--raw", "--size", "17X16"))
                .matches("([#.]{17}\n){16}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fill|45%",
                "--fill|0.45",
                "--fill|0,45",
                "--fill|' 45,0 % '",
                "--size|80×50",
                "--size|80 x 50",
                "--rule|s87654/b5678",
                "--passes|05",
                "--depth|1"
            })
    void equivalentOptionFormatsGenerateSameCave(String option, String value) {
        assertThat(CliRunner.runForOutput("generate", "--seed", "1", option, value))
                .isEqualTo(CliRunner.runForOutput("generate", "--seed=1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    generate --fill 1            | --fill: '1' is ambiguous. Write 1% or 100%.
                    generate --fill 101          | --fill: expected a fill rate from 0 to 100, such as 45, 45% or 0.45, got '101'.
                    generate --fill NaN          | --fill: expected a fill rate from 0 to 100, such as 45, 45% or 0.45, got 'NaN'.
                    generate --fill -5           | --fill: expected a fill rate from 0 to 100, such as 45, 45% or 0.45, got '-5'.
                    generate --passes 1001       | from 0 to 1000
                    generate --passes 2.5        | --passes: expected an integer from 0 to 1000, got '2.5'.
                    generate --size 15x50        | width and height from 16 to 8192
                    generate --size 99999999999x5 | --size: expected WIDTHxHEIGHT, such as 80x50, with a width and height from 16 to 8192, got '99999999999x5'.
                    --size 1025x50               | width and height from 16 to 1024
                    generate --rule B9/S1        | --rule: expected a rule such as B5678/S45678, got 'B9/S1'.
                    generate --depth 0           | --depth: expected an integer from 1 to 1000000, got '0'.
                    generate --format gif        | expected text, json, png or tmj
                    generate -o cave.jpg         | expected a .txt, .json, .png or .tmj
                    generate -o missing/cave.txt | missing does not exist
                    generate --seed=             | the seed is empty
                    generate --sede 4            | Unknown options: '--sede', '4'. See: ./run.sh help generate
                    genrate                      | 'genrate'
                    screenshot --seed 1          | Missing required option
                    screenshot -o a.png --window 0x0 | width and height from 1 to 8192
                    help nothing                 | 'nothing'
                    """)
    void invalidOptionPrintsOneLineAndExitsWithCode2(String command, String expectedMessage) {
        Result result = CliRunner.runCommand(command.split(" ", -1));
        assertThat(result.stderr()).contains(expectedMessage).hasLineCount(1);
        assertThat(result).extracting(Result::exitCode, Result::stdout).containsExactly(2, "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-1",
                "9223372036854775807",
                "-9223372036854775808",
                "9007199254740993",
                "höhle \"é\" \\",
                "@file"
            })
    void seedRoundTripsThroughJson(String seed) {
        Json json = CliRunner.runForJson("generate", "--seed", seed, "--format", "json");
        assertThat(json.getMember("seed").asString()).isEqualTo(seed);
        assertThat(json.getMember("rows").asList().stream().map(Json::asString))
                .isEqualTo(CliRunner.runForOutput("generate", "--seed", seed)
                        .lines()
                        .toList());
    }

    @Test
    void jsonOutputContainsMetrics() {
        Json json =
                CliRunner.runForJson("generate", "--seed", "1", "--fill", "57.5", "--passes", "3", "--format", "JSON");
        long floorCellCount = json.getMember("rows").asList().stream()
                .mapToLong(row -> row.asString().replace("#", "").length())
                .sum();
        assertThat(List.of("fill", "passes", "width", "height"))
                .map(key -> json.getMember(key).asString())
                .containsExactly("57.5", "3", "80", "50");
        assertThat(Double.parseDouble(json.getMember("floorShare").asString())).isEqualTo(floorCellCount / 4000.0);
        assertThat(List.of("regions", "carved", "pathLength"))
                .allMatch(key -> json.getMember(key).asInt(0, 4000) > 1);
    }

    @Test
    void printsGeneratedSeed() {
        Result randomSeedResult = CliRunner.runCommand("generate");
        assertThat(randomSeedResult.stderr()).matches("Seed: \\d+\\R");
        assertThat(CliRunner.runForOutput(
                        "generate", "--seed", randomSeedResult.stderr().substring(6)))
                .isEqualTo(randomSeedResult.stdout());
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        assertThat(CliRunner.runCommand("generate", "--seed", "Daily").stderr().strip())
                .isIn("Seed: " + today, "Seed: " + today.plusDays(1));
    }

    @Test
    void infersFormatFromExtension() throws IOException {
        Path pngFile = Files.writeString(tempDirectory.resolve("a cave.PNG"), "old");
        assertThat(CliRunner.runForOutput("generate", "--seed", "1", "-o", pngFile.toString()))
                .isEmpty();
        BufferedImage image = ImageIO.read(pngFile.toFile());
        List<String> rows =
                CliRunner.runForOutput("generate", "--seed", "1").lines().toList();
        for (int i = 0; i < 4000; i++) {
            assertThat(image.getRGB(i % 80 * 8, i / 80 * 8) == image.getRGB(0, 0))
                    .isEqualTo(rows.get(i / 80).charAt(i % 80) == '#');
        }
        CliRunner.runForOutput(
                "generate",
                "--seed",
                "1",
                "-o",
                tempDirectory.resolve("cave.json").toString());
        assertThat(tempDirectory.resolve("cave.json")).content().startsWith("{");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "333, 777", "1921, 1079"})
    void screenshotHasRequestedSize(int width, int height) throws IOException {
        Path pngFile = tempDirectory.resolve("frame.png");
        CliRunner.runForOutput(
                "screenshot", "--seed", "1", "--tick", "5", "--window", width + "x" + height, "-o", pngFile.toString());
        assertThat(ImageIO.read(pngFile.toFile()))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(width, height);
    }

    @Test
    void reportsInvalidRecipeWithFileAndLine() throws IOException {
        Path recipeFile = Files.createDirectory(tempDirectory.resolve("levels")).resolve("depth-1.json");
        Files.writeString(recipeFile, "{\"name\": \"x\",\n\"cave\": {\"fill\": 1}}");
        assertThat(CliRunner.runCommand(TestGame.GAME, Content.in(tempDirectory), "generate")
                        .stderr()
                        .strip())
                .isEqualTo(recipeFile + ":2: \"fill\" is invalid: '1' is ambiguous. Write 1% or 100%.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play",
                "resume",
                "replay",
                "bot",
                "generate",
                "screenshot",
                "lab",
                "sweep",
                "find",
                "edit",
                "convert",
                "check",
                "example"
            })
    void helpIncludesExampleForEachCommand(String command) {
        assertThat(CliRunner.runForOutput("--help")).contains(command);
        assertThat(CliRunner.runForOutput("help", command))
                .contains("Example:", "./run.sh ")
                .isEqualTo(CliRunner.runForOutput(command, "--help"));
    }

    @Test
    void outputIsLocaleIndependent() throws Exception {
        String expected = CliRunner.runForOutput("generate", "--seed", "ILIK", "--fill", "47,5", "--format", "JSON");
        for (String language : List.of("tr", "de")) {
            assertThat(Subprocess.runToCompletion(Subprocess.createJavaProcessBuilder(
                            "-Duser.language=" + language,
                            TestGame.class.getName(),
                            "generate",
                            "--seed",
                            "ILIK",
                            "--fill",
                            "47,5",
                            "--format",
                            "JSON")))
                    .isEqualTo(new Result(0, expected, ""));
        }
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"42", "-7", "it's $(echo a) `b` \"c\"; * !", "two\nlines"})
    void playCommandQuotesSeedForShell(String seedText) throws Exception {
        String command = ShellCommand.formatPlayCommand(List.of("print_arguments"), new RunOptions(new Seed(seedText)));
        assertThat(Subprocess.runToCompletion(
                                new ProcessBuilder("sh", "-c", "print_arguments() { printf %s \"$@\"; }; " + command))
                        .stdout())
                .isIn("--seed" + seedText, "--seed=" + seedText);
    }
}
