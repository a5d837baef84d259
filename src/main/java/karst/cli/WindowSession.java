package karst.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import karst.app.RunOptions;
import karst.dungeon.Recipe;
import karst.files.ContentPath;
import karst.files.IoErrorMessages;
import karst.internal.desktop.DesktopPlatform;
import karst.internal.desktop.WindowOptions;
import karst.internal.screens.ScreenHost;
import karst.internal.session.RunRepository;
import karst.internal.tools.editor.EditorLauncher;
import karst.internal.tools.lab.CaveLabScreen;
import karst.math.Seed;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;

/// Manages the lifecycle of one window, in which every run is recorded. JavaFX starts in the background while the
/// command prepares its first screen.
final class WindowSession implements AutoCloseable {
    final RunRepository runRepository;
    final ScreenHost host;

    private final CommandContext context;
    private final Engine engine;
    private final DesktopPlatform desktop;
    private final TerminationSignals signals;
    private @Nullable RunOptions lastPrintedOptions;
    private volatile boolean recordingFailed;

    WindowSession(CommandContext context, WindowOptions windowOptions) {
        this.context = context;
        engine = context.createEngine();
        desktop = new DesktopPlatform(engine.getJobs(), windowOptions);
        runRepository = new RunRepository(engine, context.userDataDirectory(), this::reportRecordingError);
        host = new ScreenHost(runRepository, desktop, context.err()::println);
        host.setRunStartListener(this::printPlayCommand);
        host.setPlayCommandFormatter(this::formatPlayCommand);
        host.loadSettings();
        host.enableHotReload();
        if (Recipe.countDepths(engine.getContent()) > 0) {
            host.extraTitleButtons.put("Cave lab", () -> openLab(new RunOptions(Seed.createRandom()), 1));
            host.extraTitleButtons.put("Editor", new EditorLauncher(host)::showStartMenu);
        }
        signals = new TerminationSignals(host.screens::requestFinish);
    }

    void openLab(RunOptions options, int depth) {
        host.openScreen(() -> new CaveLabScreen(host, options, depth, this::formatPlayCommand));
    }

    /// Lets Continue, `resume` and the Replays page find the run in `file`. A failure is only a warning, because the
    /// run itself is unaffected.
    void linkRunFile(Path file) {
        try {
            context.userDataDirectory().linkRunFile(context.game().name(), file);
        } catch (IOException e) {
            context.err()
                    .println("Cannot write to '" + context.userDataDirectory().path() + "': "
                            + IoErrorMessages.describeError(e) + ". To continue this run later, pass '" + file
                            + "' to resume.");
        }
    }

    /// Shows the host's screens until the window closes or a termination signal arrives, and returns the exit code.
    int runUntilClosed() {
        desktop.showWindow(host.screens, System::nanoTime);
        // Closing the screens flushes the end of the recording, which can also set recordingFailed.
        host.screens.close();
        return recordingFailed
                ? CommandDispatcher.EXIT_FAILURE
                : signals.getExitCode().orElse(0);
    }

    @Override
    public void close() {
        try (signals;
                engine;
                desktop) {
            host.close();
        }
    }

    /// Prints the command that reproduces `options`, unless they equal the last options printed.
    private void printPlayCommand(RunOptions options) {
        try {
            if (!options.equals(lastPrintedOptions)) {
                lastPrintedOptions = options;
                context.printLine(formatPlayCommand(options));
            }
        } catch (StandardOutput.BrokenPipeException | UncheckedIOException _) {
            // An output failure must not end the game. The seed is also shown on screen.
        }
    }

    private String formatPlayCommand(RunOptions options) {
        ContentPath levelPath = new ContentPath(engine.getContent(), options.level());
        return ShellCommand.formatPlayCommand(
                context.launcherArguments(),
                options.level().isEmpty()
                        ? options
                        : new RunOptions(options.seed(), options.cave(), levelPath.toString()));
    }

    private void reportRecordingError(String message) {
        recordingFailed = true;
        context.err().println(message);
    }
}
