package karst.cli;

import java.nio.file.Path;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import karst.app.Simulation;
import karst.files.BadInput;
import karst.grid.Size;
import karst.internal.replay.RunFile;
import karst.internal.replay.VerificationResult;
import karst.internal.session.GifExporter;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Implements the `replay` command, which shows, verifies, describes or exports a run file.
@Command(
        description = "Watch a run file. With --verify, --info or --gif, it needs no display.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} replay run.karst --gif fight.gif --from 600 --to 900")
final class ReplayCommand implements IntSupplier {
    private static final Size DEFAULT_GIF_SIZE = new Size(480, 270);
    private static final int MAX_GIF_MINUTES = 30;

    private final CommandContext context;

    @Parameters(paramLabel = "FILE", description = "A .karst file.")
    Path file = Path.of("");

    @Option(
            names = "--verify",
            description =
                    "Re-run the recorded inputs with the current rules and report the first difference (exit code 1).")
    boolean verifyRequested;

    @Option(names = "--info", description = "Print the run's metadata as JSON.")
    boolean infoRequested;

    @Option(
            names = "--gif",
            paramLabel = "OUT",
            description = "Export the run as an animated GIF, 480x270 unless --window is given.")
    @Nullable
    Path gifFile;

    @Option(names = "--from", paramLabel = "TICK", description = "The GIF's first tick. Default: 0.")
    @Nullable
    String firstTickText;

    @Option(names = "--to", paramLabel = "TICK", description = "The GIF's last tick. Default: the run's last.")
    @Nullable
    String lastTickText;

    @Mixin
    final DisplayArguments displayArguments = new DisplayArguments();

    ReplayCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (Stream.of(verifyRequested, infoRequested, gifFile != null)
                        .filter(isSet -> isSet)
                        .count()
                > 1) {
            throw new BadInput("--verify, --info and --gif are mutually exclusive. Specify only one.");
        }
        if (gifFile == null && (firstTickText != null || lastTickText != null)) {
            throw new BadInput("--from and --to require --gif. Add --gif OUT.gif, or remove them.");
        }
        try (RunFile runFile = context.openRunFile(file)) {
            if (infoRequested) {
                context.writeOutput(out -> RunReport.writeInfo(runFile, out));
                return 0;
            }
            return verifyRequested
                    ? verifyRun(runFile)
                    : gifFile != null ? saveGif(runFile, gifFile) : openViewer(runFile);
        }
    }

    private int verifyRun(RunFile runFile) {
        try (Engine engine = context.createEngine();
                Simulation simulation = engine.startVerification(runFile)) {
            VerificationResult result = VerificationResult.verifyRun(runFile, simulation);
            return context.printCheckResult(result.isMatch(), result.report());
        }
    }

    private int saveGif(RunFile runFile, Path outputFile) {
        FileArguments.validateOutputFile(outputFile, "--gif", "gif");
        long firstTick =
                OptionParser.parseTick("--from", firstTickText, 0, runFile).orElse(0L);
        long lastTick =
                OptionParser.parseTick("--to", lastTickText, firstTick, runFile).orElse(runFile.getLastTick());
        long maxTicks = MAX_GIF_MINUTES * 60L * runFile.getHeader().ticksPerSecond();
        if (lastTick - firstTick > maxTicks) {
            throw new BadInput("--gif: expected at most " + maxTicks + " ticks (" + MAX_GIF_MINUTES + " minutes), got "
                    + (lastTick - firstTick) + ". Select a shorter range with --from and --to.");
        }
        GifExporter exporter = new GifExporter(
                runFile,
                firstTick,
                lastTick,
                displayArguments.windowSizeArgument.parseSize().orElse(DEFAULT_GIF_SIZE));
        try (Engine engine = context.createEngine();
                ProgressBar progress = new ProgressBar(context, exporter.getFrameCount(), "frames")) {
            context.getWritePolicy()
                    .writeFile(outputFile, out -> exporter.writeGif(engine, out, progress::updateProgress));
        }
        return 0;
    }

    private int openViewer(RunFile runFile) {
        try (WindowSession session = displayArguments.openSession(context)) {
            session.host.openReplay(runFile);
            return session.runUntilClosed();
        }
    }
}
