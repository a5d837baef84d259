package karst.cli;

import java.nio.file.Path;
import java.util.List;
import karst.app.RunOptions;
import karst.dungeon.Dungeon;
import karst.dungeon.Recipe;
import karst.files.BadInput;
import karst.generator.GeneratorSelection;
import karst.internal.session.ContentCatalog;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// Holds the `--level` option, which names the level file that a run starts on.
final class LevelArgument {
    private static final String GENERATOR_OPTIONS = "--generator, --param, --size, --fill, --passes and --rule";

    @Option(
            names = "--level",
            paramLabel = "FILE",
            description = "Start on this map (.tmj, .json, .tmx or .txt) or recipe instead of depth 1.")
    @Nullable
    Path file;

    RunOptions applyTo(RunOptions options, CommandContext context) {
        return file == null
                ? options
                : new RunOptions(
                        options.seed(),
                        options.cave(),
                        FileArguments.resolveLevelFile(context.game().resolveContent(context.content()), file)
                                .name());
    }

    /// Returns the generators that a run from this level can use. If the level is a map that leads to no recipe, prints
    /// a warning and returns the generators of the game's depths.
    ///
    /// @throws BadInput if the game generates no level from a recipe, so that generator options would have no
    ///     effect
    List<GeneratorSelection> listReachableGenerators(CommandContext context) {
        // The run that follows reads the same files and reports their warnings.
        try (Engine engine = new Engine(context.game(), context.content().withWarningSink(_ -> {}), new Jobs(0))) {
            Dungeon dungeon = ContentCatalog.load(engine, applyTo(new RunOptions(Seed.of(0)), context))
                    .dungeon()
                    .orElse(null);
            List<GeneratorSelection> generators = dungeon == null ? List.of() : dungeon.listReachableGenerators();
            if (!generators.isEmpty()) {
                return generators;
            }
            if (dungeon == null || Recipe.countDepths(engine.getContent()) == 0) {
                throw new BadInput(context.game().name() + " generates no level from a recipe, so " + GENERATOR_OPTIONS
                        + " would have no effect. Remove them.");
            }
            context.err().println(file + " leads to no generated level, so " + GENERATOR_OPTIONS + " have no effect.");
            return context.listDepthGenerators();
        }
    }
}
