package karst.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.dungeon.Recipe;
import karst.files.AtomicFile;
import karst.files.Content;
import karst.files.IoErrorMessages;
import karst.generator.GeneratorSelection;
import karst.internal.replay.RunFile;
import karst.internal.session.UserDataDirectory;
import karst.internal.session.WritePolicy;
import karst.shell.Engine;
import karst.shell.Game;

/// Holds what every command needs: the game, its content, the user data directory and the output streams.
///
/// @param launcherArguments the command-line prefix that starts this game
record CommandContext(
        Game game,
        List<Example> examples,
        List<String> launcherArguments,
        Content content,
        UserDataDirectory userDataDirectory,
        OutputStream out,
        PrintWriter err) {
    /// Creates a context whose launcher command is the `karst.launcher` system property, which the launcher scripts
    /// set.
    static CommandContext of(
            Game game,
            List<Example> examples,
            Content content,
            UserDataDirectory userDataDirectory,
            OutputStream out,
            PrintWriter err) {
        List<String> launcherArguments = List.of(System.getProperty("karst.launcher", "./run.sh"));
        return new CommandContext(
                game, examples, launcherArguments, content.withWarningSink(err::println), userDataDirectory, out, err);
    }

    CommandContext withExample(Example example) {
        List<String> arguments = new ArrayList<>(launcherArguments);
        arguments.addAll(List.of("example", example.name()));
        return new CommandContext(example.game().get(), List.of(), arguments, content, userDataDirectory, out, err);
    }

    boolean isExample() {
        return launcherArguments.size() > 1;
    }

    /// Returns the command that starts this game, for use in messages.
    String getLauncherCommand() {
        return String.join(" ", launcherArguments);
    }

    /// Prints `lines` and returns the exit code for `passed`, even if standard output is a closed pipe.
    int printCheckResult(boolean passed, List<String> lines) {
        try {
            printLine(String.join("\n", lines));
        } catch (StandardOutput.BrokenPipeException _) {
            // The exit code must still report the result.
        }
        return passed ? 0 : CommandDispatcher.EXIT_FAILURE;
    }

    Engine createEngine() {
        return new Engine(game, content);
    }

    /// Loads the game's recipe for `depth`.
    Recipe loadRecipe(int depth) {
        return Recipe.loadForDepth(depth, game.resolveContent(content), game.generators());
    }

    /// Returns the generator of each depth's recipe.
    ///
    /// @throws karst.files.BadInput if the game has no recipe or an invalid one
    List<GeneratorSelection> listDepthGenerators() {
        return IntStream.rangeClosed(1, Math.max(1, Recipe.countDepths(game.resolveContent(content))))
                .mapToObj(depth -> loadRecipe(depth).generator())
                .toList();
    }

    /// Opens `file` as a run file of this game, and prints a warning if it is truncated.
    RunFile openRunFile(Path file) {
        RunFile runFile = RunFile.openForReading(file, game.name());
        runFile.describeDamage().ifPresent(err::println);
        return runFile;
    }

    /// Returns the policy through which every output file is written.
    WritePolicy getWritePolicy() {
        return new WritePolicy(game.resolveContent(content));
    }

    /// Prints `omissions`, the data that the text map `file` could not represent, to standard error.
    void printOmissions(Path file, List<String> omissions) {
        if (!omissions.isEmpty()) {
            err.println(file + ": a text map cannot hold the following data. Write a .tmj file to keep it.");
            omissions.forEach(omission -> err.println("  " + omission));
        }
    }

    void printLine(String line) {
        writeOutput(stream -> stream.write((line + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    void writeOutput(AtomicFile.ContentWriter writer) {
        try {
            OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
            writer.writeTo(buffered);
            buffered.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot write to standard output: " + IoErrorMessages.describeError(e) + ".", e);
        }
    }
}
