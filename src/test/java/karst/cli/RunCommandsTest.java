package karst.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import karst.Subprocess.Result;
import karst.bot.Bot;
import karst.ecs.WorldView;
import karst.files.Json;
import karst.input.Input;
import karst.internal.session.UserDataDirectory;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests the commands that record, inspect and resume runs.
class RunCommandsTest {
    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @ValueSource(
            strings = {"0", "-1", "9223372036854775807", "-9223372036854775808", "9007199254740993", "höhle \"é\""})
    void replayInfoMatchesBotResultAndPreservesOptions(String seed) {
        Json botJson = CliRunner.runForJson(
                "bot",
                "--seed=" + seed,
                "--fill",
                "0.5%",
                "--passes",
                "2",
                "--size",
                "40x30",
                "--rule",
                "B678/S345678",
                "--ticks",
                "99",
                "--style",
                "Random",
                "--record",
                resolveTempFile("a"),
                "--json");
        Json infoJson = CliRunner.runForJson("replay", resolveTempFile("a"), "--info");

        assertThat(List.of("seed", "ticks", "depth", "outcome"))
                .map(key -> infoJson.getMember(key).asString())
                .containsExactly(seed, "99", "1", "stopped");
        assertThat(botJson.asObject())
                .allSatisfy((key, value) ->
                        assertThat(infoJson.getMember(key).asString()).isEqualTo(value.asString()));
        assertThat(CliRunner.runForOutput("replay", resolveTempFile("a"), "--verify"))
                .contains("as recorded");
    }

    @Test
    void seedRangeOutputMatchesSequentialRuns() {
        String sequentialOutput = IntStream.rangeClosed(-2, 40)
                .mapToObj(seed ->
                        CliRunner.runForOutput("bot", "--seed=" + seed, "--size", "24x24", "--ticks", "1500", "--json"))
                .collect(Collectors.joining());

        assertThat(CliRunner.runForOutput("bot", "--seeds=-2..40", "--size", "24x24", "--ticks", "1500", "--json"))
                .isEqualTo(sequentialOutput)
                .contains("\"depth\":5", "\"depth\":6");
        assertThat(CliRunner.runForOutput("bot", "--seeds", "1 .. 3", "--ticks", "5"))
                .contains("3 runs of 5 ticks", "3 stopped");
    }

    @Test
    void reportsStuckOutcome() {
        Bot stuckBot = new Bot() {
            @Override
            public Input next(WorldView world) {
                return Input.NONE;
            }

            @Override
            public boolean isStuck() {
                return true;
            }
        };
        Result result = CliRunner.runCommand(
                TestGame.GAME.withBot("quitter", () -> stuckBot),
                TestGame.createContent(),
                "bot",
                "--seed",
                "1",
                "--style",
                "quitter",
                "--json");

        assertThat(Json.parse("", result.stdout().getBytes(UTF_8))
                        .getMember("outcome")
                        .asString())
                .isEqualTo("stuck");
    }

    @Test
    void lastGifFrameMatchesScreenshot() throws IOException {
        CliRunner.runForOutput("bot", "--seed", "1", "--ticks", "400", "--record", resolveTempFile("a"));
        CliRunner.runForOutput(
                "replay", resolveTempFile("a"), "--gif", resolveTempFile("a.GIF"), "--from", "300", "--to", "361");
        CliRunner.runForOutput(
                "screenshot",
                "--run",
                resolveTempFile("a"),
                "--tick",
                "361",
                "--window",
                "480x270",
                "-o",
                resolveTempFile("a.png"));

        BufferedImage compositedImage = new BufferedImage(480, 270, BufferedImage.TYPE_INT_RGB);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(tempDirectory.resolve("a.GIF").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(22);
            for (int frameIndex = 0; frameIndex < 22; frameIndex++) {
                BufferedImage frameImage = reader.read(frameIndex);
                IntStream.range(0, 480 * 270)
                        .filter(i -> frameImage.getRGB(i % 480, i / 480) >>> 24 != 0)
                        .forEach(i -> compositedImage.setRGB(i % 480, i / 480, frameImage.getRGB(i % 480, i / 480)));
            }
        }
        BufferedImage screenshot = ImageIO.read(tempDirectory.resolve("a.png").toFile());
        assertThat(IntStream.range(0, 480 * 270)
                        .map(i -> Math.abs((compositedImage.getRGB(i % 480, i / 480) >> 8 & 0xFF)
                                - (screenshot.getRGB(i % 480, i / 480) >> 8 & 0xFF)))
                        .average()
                        .orElseThrow())
                .isLessThan(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bot --record RUN                      | already exists, and a recording never overwrites
            play --record RUN                     | already exists, and a recording never overwrites
            generate --seed 1 -o RUN              | is a run file, which is never overwritten
            replay RUN --gif RUN                  | is a run file, which is never overwritten
            bot --style careless                  | (rush, random), got 'careless'.
            bot --seeds 9..1                      | smaller number first
            bot --seeds 1-9                       | such as 1..100
            bot --seeds 1..9 --seed 1             | --seeds cannot be combined with
            bot --seeds 1..9 --record new.karst   | --seeds cannot be combined with
            bot --ticks -1                        | --ticks: expected an integer from 0 to 2147483647, got '-1'.
            replay                                | Missing required parameter
            replay nothing.karst --info           | nothing.karst: cannot be read (no such file
            replay pom.xml --info                 | pom.xml: is not a run file
            replay src --info                     | src: is not a regular file
            replay RUN --info --verify            | mutually exclusive
            replay RUN --from 3                   | Add --gif
            replay RUN --gif a.png                | expected a .gif file, got 'a.png'
            replay RUN --gif a.gif --from 9 --to 8 | --to: expected an integer from 9 to
            screenshot --run RUN --tick 99999 -o a.png | got '99999'
            screenshot --run RUN --seed 1 -o a.png | has its own seed
            resume RUN                            | this run is over
            resume                                | There is no unfinished run
            """)
    void invalidArgumentsPrintOneLineAndLeaveRunFileUnchanged(String command, String expectedMessage)
            throws IOException {
        CliRunner.runForOutput("bot", "--seed", "1", "--size", "16x16", "--record", resolveTempFile("run"));
        byte[] originalBytes = Files.readAllBytes(tempDirectory.resolve("run"));

        Result result = CliRunner.runCommand(Arrays.stream(command.split(" ", -1))
                .map(argument -> argument.replace("RUN", resolveTempFile("run")))
                .toArray(String[]::new));

        assertThat(result.stderr()).contains(expectedMessage).hasLineCount(1);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(tempDirectory.resolve("run")).hasBinaryContent(originalBytes);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, HOME, /x/.local/share/karst",
        "Linux, XDG_DATA_HOME, /x/karst",
        "Mac OS X, HOME, /x/Library/Application Support/Karst",
        "Windows 11, APPDATA, /x/Karst",
        "Windows 11, KARST_HOME, /x"
    })
    void userDataDirectoryFollowsPlatformConvention(String osName, String environmentVariable, Path expected) {
        assertThat(UserDataDirectory.of(Map.of(environmentVariable, "/x"), osName)
                        .path())
                .isEqualTo(expected);
    }

    @Test
    void ignoresRelativeXdgDataHome() {
        assertThat(UserDataDirectory.of(Map.of("HOME", "/x", "XDG_DATA_HOME", "data"), "Linux")
                        .path())
                .isEqualTo(Path.of("/x/.local/share/karst"));
    }

    @Test
    void sanitizesSeedInRunFileName() {
        UserDataDirectory userDataDirectory = new UserDataDirectory(tempDirectory);
        Path file = userDataDirectory.createRunFilePath(TestGame.NAME, new Seed("../../Höhle: $(x)/*"));

        assertThat(file)
                .hasParentRaw(userDataDirectory.getRunsDirectory())
                .isNotEqualTo(userDataDirectory.createRunFilePath(TestGame.NAME, new Seed("../../Höhle: $(x)/*")));
        assertThat(file.getFileName().toString()).matches("crawl-\\d{4}-\\d\\d-\\d\\d-\\d{6}-hohlex-\\w{5}\\.karst");
    }

    private String resolveTempFile(String name) {
        return tempDirectory.resolve(name).toString();
    }
}
