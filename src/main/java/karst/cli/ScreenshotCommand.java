package karst.cli;

import java.nio.file.Path;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.grid.Size;
import karst.internal.desktop.WindowOptions;
import karst.internal.image.PngCodec;
import karst.internal.replay.RunFile;
import karst.internal.screens.PlatformServices;
import karst.internal.screens.ScreenHost;
import karst.internal.session.GameSession;
import karst.internal.session.ReplayPlayback;
import karst.internal.session.RunRepository;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `screenshot` command, which renders one frame to a PNG file.
@Command(
        description = "Save the exact frame that the window would show. Needs no display.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} screenshot --seed 42 --tick 120 --window 1920x1080 -o frame.png")
final class ScreenshotCommand implements IntSupplier {
    /// The largest `--tick` of a new run: about one day at 60 ticks per second.
    private static final int MAX_TICK = 5_000_000;

    private final CommandContext context;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Mixin
    final LevelArgument levelArgument = new LevelArgument();

    @Option(names = "--run", paramLabel = "FILE", description = "A run file to show, instead of a new run.")
    @Nullable
    Path runPath;

    @Option(
            names = "--tick",
            paramLabel = "N",
            description = "Render the state after this tick. A new run receives no input. Default: 0.")
    @Nullable
    String tickText;

    @Mixin
    final WindowSizeArgument windowSizeArgument = new WindowSizeArgument();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            required = true,
            description = "The file to write.")
    Path outputFile = Path.of("");

    ScreenshotCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (runPath != null && (caveArguments.hasAnyOption() || levelArgument.file != null)) {
            throw new BadInput("--run: a run file has its own seed, level and cave options. Remove those options.");
        }
        Size size = windowSizeArgument.parseSize().orElse(WindowOptions.DEFAULT_SIZE);
        FileArguments.validateOutputFile(outputFile, "-o", "png");

        DrawList drawList = new DrawList(size.width(), size.height());
        try (Engine engine = context.createEngine()) {
            if (runPath == null) {
                drawNewRun(engine, drawList);
            } else {
                drawRecordedRun(engine, runPath, drawList);
            }
            Canvas canvas = engine.renderFrame(drawList);
            context.getWritePolicy().writeFile(outputFile, out -> PngCodec.writeOpaque(canvas, out));
        }
        return 0;
    }

    private void drawNewRun(Engine engine, DrawList drawList) {
        RunOptions options = caveArguments.parsePlayOptions(levelArgument, context);
        int tickCount =
                OptionParser.parseInteger("--tick", tickText, 0, MAX_TICK).orElse(0);
        try (ScreenHost host = new ScreenHost(
                new RunRepository(engine, context.userDataDirectory(), context.err()::println),
                PlatformServices.HEADLESS,
                context.err()::println)) {
            host.playSession(GameSession.startRun(engine, options));
            caveArguments.printSeedIfGenerated(options, context);
            for (int i = 0; i < tickCount; i++) {
                host.screens.runTick();
            }
            host.screens.drawFrame(1, drawList);
        }
    }

    private void drawRecordedRun(Engine engine, Path path, DrawList drawList) {
        try (RunFile runFile = context.openRunFile(path);
                ReplayPlayback playback = new ReplayPlayback(engine, runFile)) {
            playback.drawFrame(
                    OptionParser.parseTick("--tick", tickText, 0, runFile)
                            .orElse(0L)
                            .doubleValue(),
                    drawList);
        }
    }
}
