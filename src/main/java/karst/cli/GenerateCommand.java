package karst.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.asset.Textures;
import karst.cave.CaveOptions;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDefinition;
import karst.dungeon.Recipe;
import karst.files.AtomicFile;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.FileNames;
import karst.files.Json;
import karst.files.JsonOutput;
import karst.internal.session.ContentCatalog;
import karst.internal.tiled.TileMap;
import karst.internal.tools.convert.TileMapFactory;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `generate` command, which prints or saves the level of one depth.
@Command(
        description = {
            "Print or save the level that the game uses at a depth.",
            "As text: # rock, . floor, < entrance, > exit."
        },
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = {
            "  ${ROOT-COMMAND-NAME} generate --seed 42 --fill 48 --passes 4 -o cave.png",
            "  ${ROOT-COMMAND-NAME} generate --seed 42 --generator rooms --param loops=40"
        })
final class GenerateCommand implements IntSupplier {

    private final CommandContext context;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Mixin
    final DepthArgument depthArgument = new DepthArgument();

    @Option(
            names = "--raw",
            description = "Output the generator's raw plan, with no sealed border, tunnels, entrance or exit.")
    boolean raw;

    @Option(names = "--furnish", description = "Include the recipe's terrain, vaults, exits and entities.")
    boolean populate;

    @Option(
            names = "--format",
            paramLabel = "text|json|png|tmj",
            description = "The output format. Default: from the file extension, or text.")
    @Nullable
    String formatName;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write. Default: standard output.")
    @Nullable
    Path outputFile;

    GenerateCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (raw && populate) {
            throw new BadInput("--raw and --furnish are mutually exclusive. Remove one of the options.");
        }
        Path file = outputFile == null || outputFile.toString().equals("-") ? null : outputFile;
        if (file != null) {
            FileArguments.validateOutputFile(file);
        }
        CaveReport.Format format = OptionParser.parseOption("--format", formatName, CaveReport.Format::fromName)
                .orElseGet(() -> inferFormat(file));
        if (file == null && format == CaveReport.Format.PNG && Terminal.isInteractive()) {
            throw new BadInput("--format: a PNG cannot be shown on a terminal. Add -o cave.png.");
        }
        Recipe recipe = depthArgument.loadRecipe(context);
        RunOptions options = caveArguments.parseRunOptions(
                populate
                        ? RunOptions.MAX_LEVEL_SIDE
                        : format == CaveReport.Format.TMJ ? TileMap.MAX_SIDE : CaveOptions.MAX_SIDE,
                context,
                () -> List.of(recipe.generator()));

        caveArguments.printSeedIfGenerated(options, context);
        CaveReport report = new CaveReport(
                options.seed(),
                depthArgument.parseDepth(),
                recipe.generator().withOverrides(options.cave(), context.game().generators()),
                raw);
        AtomicFile.ContentWriter writer = populate || format == CaveReport.Format.TMJ
                ? createLevelWriter(report, recipe, options, format, file)
                : out -> report.writeTo(format, out);
        if (file == null) {
            context.writeOutput(writer);
        } else {
            context.getWritePolicy().writeFile(file, writer);
            context.printOmissions(file, format == CaveReport.Format.TEXT ? report.getTextOmissions() : List.of());
        }
        return 0;
    }

    /// Returns a writer for output that needs the game's rules. Paths in a Tiled map are relative to `file`, or to the
    /// working directory if `file` is null.
    private AtomicFile.ContentWriter createLevelWriter(
            CaveReport report, Recipe recipe, RunOptions options, CaveReport.Format format, @Nullable Path file) {
        try (Engine engine = context.createEngine();
                Textures textures = new Textures(engine.getAssets())) {
            Dungeon dungeon = ContentCatalog.load(engine, options).requireDungeon();
            LevelDefinition levelDefinition =
                    populate ? dungeon.buildDepth(depthArgument.parseDepth()) : report.createLevelDefinition(recipe);
            if (format == CaveReport.Format.TMJ) {
                ContentPath mapPath = ContentPath.of(engine.getContent(), file == null ? Path.of("cave.tmj") : file);
                Json mapJson = new TileMapFactory(dungeon.getLegend(), textures)
                        .createTileMap(levelDefinition, mapPath)
                        .toJson(mapPath);
                return out -> JsonOutput.writePretty(out, mapJson);
            }
            report.setPopulatedLevel(levelDefinition, dungeon);
            return out -> report.writeTo(format, out);
        }
    }

    private static CaveReport.Format inferFormat(@Nullable Path file) {
        String extension = file == null ? "" : FileNames.getExtension(file);
        try {
            return extension.isEmpty() ? CaveReport.Format.TEXT : CaveReport.Format.fromName(extension);
        } catch (BadInput _) {
            throw new BadInput("-o: expected a .txt, .json, .png or .tmj file, got '" + file
                    + "'. Change the extension or add --format.");
        }
    }
}
