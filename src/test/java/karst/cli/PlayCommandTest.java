package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.cave.Fill;
import karst.grid.Size;
import karst.internal.session.UserDataDirectory;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import testgame.TestGame;

/// Tests that the command line of a run gives the same options again, for any seed.
class PlayCommandTest {
    @TempDir
    Path directory;

    static Stream<String> listSeeds() {
        return Stream.of("42", "-7", "洞窟", "a".repeat(32), "ß".repeat(600), "42\u200B", "daily", "a\0b");
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void formattedCommandParsesToSameOptions(String seedText) {
        for (String launcher : List.of("run.sh", "run.bat")) {
            for (double fill : new double[] {0.5, 1, 47.5}) {
                RunOptions options = new RunOptions(
                        new Seed(seedText),
                        CaveTweaks.NONE
                                .withParameter("fill", new Fill(fill))
                                .withParameter("passes", 2)
                                .withSize(new Size(32, 20)));
                String arguments = ShellCommand.formatPlayCommand(List.of(launcher), options)
                        .substring(launcher.length() + 1);
                PlayCommand command = new PlayCommand(CommandContext.of(
                        TestGame.GAME,
                        List.of(),
                        TestGame.createContent(),
                        new UserDataDirectory(directory),
                        OutputStream.nullOutputStream(),
                        new PrintWriter(Writer.nullWriter())));

                new CommandLine(command)
                        .parseArgs(arguments.replaceAll("['\"^]", "").split(" "));

                assertThat(command.parseRunOptions()).isEqualTo(options);
            }
        }
    }

    @Test
    void recordingOpensAfterCaseFoldingLengthensSeed() {
        String file = directory.resolve("a.karst").toString();
        CliRunner.runForOutput("bot", "--seed", "ß".repeat(600), "--ticks", "3", "--record", file);

        assertThat(CliRunner.runForJson("replay", file, "--info")
                        .getMember("seed")
                        .asString())
                .isEqualTo("s".repeat(1200));
    }

    @Test
    void rejectsInvalidOrConflictingHexSeed() {
        assertThat(CliRunner.runCommand("play", "--seed-hex", "ff").stderr())
                .contains("--seed-hex: expected UTF-8", "'ff'");
        assertThat(CliRunner.runCommand("play", "--seed-hex", "3").stderr()).contains("--seed-hex: expected UTF-8");
        assertThat(CliRunner.runCommand("play", "--seed-hex", "34", "--seed", "4")
                        .stderr())
                .contains("mutually exclusive");
    }
}
