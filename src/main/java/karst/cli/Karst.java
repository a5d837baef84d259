package karst.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import karst.files.Content;
import karst.internal.session.UserDataDirectory;
import karst.shell.Game;

/// The entry point that gives a game the engine's command line.
public final class Karst {
    private Karst() {}

    /// Runs the command in `args` for `game`, then exits the JVM with the command's exit code.
    public static void launch(Game game, String... args) {
        launch(game, List.of(), args);
    }

    /// Runs the command in `args` for `game`, then exits the JVM with the command's exit code. If `examples` is not
    /// empty, the `example` and `new` commands are also available.
    public static void launch(Game game, List<Example> examples, String... args) {
        Thread.ofPlatform().daemon().name("preload").start(Karst::preloadJdkClasses);
        // No option has a type from these packages, whose converters picocli would otherwise create by reflection.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        // Only AWT's image codecs are used. On macOS, non-headless AWT would compete with JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        PrintWriter err =
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, Terminal.getStandardErrorCharset());
        Charset outputCharset = Terminal.getStandardOutputCharset();
        OutputStream out = outputCharset.equals(StandardCharsets.UTF_8)
                ? new StandardOutput()
                : new TranscodingOutputStream(new StandardOutput(), outputCharset);
        UserDataDirectory userDataDirectory = UserDataDirectory.of(System.getenv(), System.getProperty("os.name"));
        CommandContext context =
                CommandContext.of(game, examples, Content.createDefault(), userDataDirectory, out, err);
        String trainingDirectory = System.getProperty("karst.trainingDirectory");
        if (trainingDirectory != null) {
            TrainingRun.runWorkload(
                    context, System.getProperty("karst.trainingProfile", ""), Path.of(trainingDirectory));
            System.exit(0);
        }
        System.exit(CommandDispatcher.runCommand(context, args));
    }

    /// Initializes, while picocli starts, two slow parts of the JDK that every command reaches later: the tables of
    /// [BigDecimal], which Jackson initializes, and the logger that [System#exit] queries.
    private static void preloadJdkClasses() {
        var _ = BigDecimal.ONE;
        var _ = System.getLogger(Runtime.class.getName()).isLoggable(System.Logger.Level.DEBUG);
    }
}
