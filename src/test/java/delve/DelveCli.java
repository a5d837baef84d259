package delve;

import karst.Subprocess.Result;
import karst.cli.CliRunner;
import karst.files.Content;

/// Runs commands for Delve and the examples with the bundled content, in the test JVM.
public final class DelveCli {
    private DelveCli() {}

    /// Runs the command in `args`.
    public static Result runCommand(String... args) {
        return CliRunner.runCommand(Delve.GAME, Content.createDefault(), args);
    }

    /// Runs the command in `args`, asserts that it succeeds with empty standard error, and returns its standard output.
    public static String runForOutput(String... args) {
        return CliRunner.assertSuccess(runCommand(args));
    }
}
