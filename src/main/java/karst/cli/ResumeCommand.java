package karst.cli;

import java.nio.file.Path;
import java.util.function.IntSupplier;
import karst.files.BadInput;
import karst.internal.replay.RunFile;
import karst.internal.session.RunRepository;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/// Implements the `resume` command, which continues a recorded run from its last tick.
@Command(
        description = "Continue a run from its last recorded tick, even after a crash, appending to its file.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} resume")
final class ResumeCommand implements IntSupplier {
    private final CommandContext context;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "Default: the latest unfinished run, wherever it was recorded.")
    @Nullable
    Path file;

    @Mixin
    final DisplayArguments displayArguments = new DisplayArguments();

    ResumeCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        try (RunFile runFile = file == null ? claimLatestRunFile() : claimRunFile(file);
                WindowSession session = displayArguments.openSession(context)) {
            runFile.describeDamage().ifPresent(context.err()::println);
            if (file != null) {
                session.linkRunFile(file);
            }
            session.host.playSession(() -> session.runRepository.resumeRun(runFile));
            return session.runUntilClosed();
        }
    }

    private RunFile claimRunFile(Path path) {
        RunFile runFile = RunFile.tryOpenForAppending(path, context.game().name())
                .orElseThrow(() -> new CommandFailedException(
                        path + ": the run file is locked by another game process. Quit that game first."));
        try {
            if (runFile.readStatus(runFile.getLastTick()).isOver()) {
                throw new BadInput(path
                        + ": this run is over. To continue from an earlier tick, open it with replay and take over.");
            }
            return runFile;
        } catch (BadInput e) {
            runFile.close();
            throw e;
        }
    }

    private RunFile claimLatestRunFile() {
        return RunRepository.claimLatestUnfinishedRun(
                        context.userDataDirectory(), context.game().name())
                .orElseThrow(() -> new BadInput("There is no unfinished run in "
                        + context.userDataDirectory().getRunsDirectory() + ". Specify a file, or start a run with: "
                        + context.getLauncherCommand()));
    }
}
