package karst.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import examples.Examples;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import karst.Subprocess.Result;
import karst.files.Content;
import karst.files.Json;
import karst.internal.session.UserDataDirectory;
import karst.shell.Game;
import testgame.TestGame;

/// Runs commands in the test JVM and captures their output.
public final class CliRunner {
    private CliRunner() {}

    /// Runs the command in `args` for the test game.
    public static Result runCommand(String... args) {
        return runCommand(TestGame.GAME, TestGame.createContent(), args);
    }

    /// Runs the command in `args` for `game` with `content`. The test game has its own examples, and any other game has
    /// the bundled ones.
    public static Result runCommand(Game game, Content content, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int exitCode = CommandDispatcher.runCommand(
                CommandContext.of(
                        game,
                        game.name().equals(TestGame.NAME) ? TestGame.EXAMPLES : Examples.getAll(),
                        content,
                        new UserDataDirectory(Path.of("target", "no-home")),
                        out,
                        new PrintWriter(err, true)),
                args);
        return new Result(exitCode, out.toString(UTF_8), err.toString());
    }

    /// Runs the command in `args`, asserts that it succeeds with empty standard error, and returns its standard output.
    public static String runForOutput(String... args) {
        return assertSuccess(runCommand(args));
    }

    /// Asserts that `result` has exit code 0 and empty standard error, and returns its standard output.
    public static String assertSuccess(Result result) {
        assertThat(result.stderr()).isEmpty();
        assertThat(result.exitCode()).isZero();
        return result.stdout();
    }

    /// Runs the command in `args` as [#runForOutput] does, and parses its output as JSON.
    public static Json runForJson(String... args) {
        return Json.parse("output", runForOutput(args).getBytes(UTF_8));
    }
}
