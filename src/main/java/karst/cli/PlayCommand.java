package karst.cli;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.internal.replay.RecordingTarget;
import karst.math.Seed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `play` command, which opens the title screen or starts a run.
@Command(
        description = {
            "Open the game, and print the command that reproduces each dungeon.",
            "--level or a cave option skips the title screen. Cave options apply to every depth. Runs are recorded."
        },
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} --seed 42 --fill 48 --passes 4")
final class PlayCommand implements IntSupplier {
    private final CommandContext context;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Option(
            names = "--seed-hex",
            paramLabel = "HEX",
            description = "A seed that cannot be typed, as hexadecimal UTF-8. Replaces --seed.")
    @Nullable
    String seedHexText;

    @Mixin
    final LevelArgument levelArgument = new LevelArgument();

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Record the run to this new file. Default: a file in the user data directory.")
    @Nullable
    Path recordingFile;

    @Mixin
    final DisplayArguments displayArguments = new DisplayArguments();

    PlayCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        RunOptions options = parseRunOptions();
        RecordingTarget recordingTarget =
                recordingFile == null ? null : FileArguments.createRecordingTarget(recordingFile);
        try (WindowSession session = displayArguments.openSession(context)) {
            if (recordingTarget != null) {
                session.linkRunFile(recordingTarget.getPath());
                session.host.playSession(() -> session.runRepository.startRun(options, recordingTarget));
            } else if (caveArguments.hasAnyOption()
                    || seedHexText != null
                    || levelArgument.file != null
                    || context.isExample()) {
                session.host.playSession(() -> session.runRepository.startRun(options));
            } else {
                session.host.showTitleScreen();
            }
            return session.runUntilClosed();
        }
    }

    RunOptions parseRunOptions() {
        if (seedHexText != null && caveArguments.seedText != null) {
            throw new BadInput("--seed and --seed-hex are mutually exclusive. Specify only one.");
        }
        RunOptions options = caveArguments.parsePlayOptions(levelArgument, context);
        return OptionParser.parseOption("--seed-hex", seedHexText, PlayCommand::parseHexSeed)
                .map(seed -> new RunOptions(seed, options.cave(), options.level()))
                .orElse(options);
    }

    private static Seed parseHexSeed(String text) {
        try {
            return new Seed(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(HexFormat.of().parseHex(text)))
                    .toString());
        } catch (IllegalArgumentException | CharacterCodingException _) {
            throw new BadInput("expected UTF-8 bytes as pairs of hexadecimal digits, such as 3432, got "
                    + BadInput.quote(text) + ".");
        }
    }
}
