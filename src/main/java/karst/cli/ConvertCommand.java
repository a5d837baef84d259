package karst.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.asset.Textures;
import karst.dungeon.Dungeon;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.dungeon.TextLevelWriter;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.FileNames;
import karst.files.NameMatcher;
import karst.internal.image.PngCodec;
import karst.internal.session.ContentCatalog;
import karst.internal.session.WritePolicy;
import karst.internal.tiled.TileMap;
import karst.internal.tools.convert.TileMapFactory;
import karst.level.Level;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.shell.Engine;
import karst.view.MapImageRenderer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Implements the `convert` command, which converts a level between file formats.
@Command(
        description = {
            "Convert a level. Reads .txt, .tmx, .tmj and .json. Writes .txt, .tmj and .json,",
            "and .png: the visible tile layers, unlit. Needs no display."
        },
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} convert cave.txt cave.tmj")
final class ConvertCommand implements IntSupplier {
    private final CommandContext context;

    @Parameters(index = "0", paramLabel = "IN", description = "The level file to read.")
    Path inputFile = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write. Its extension selects the format.")
    Path outputFile = Path.of("");

    @Option(names = "--all-layers", description = "For .png: also draw image layers and tile objects.")
    boolean includesAllLayers;

    ConvertCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        FileArguments.validateOutputFile(outputFile);
        try (Engine engine = context.createEngine()) {
            ContentPath inputPath = FileArguments.resolveLevelFile(engine.getContent(), inputFile);
            ContentPath outputPath = ContentPath.of(engine.getContent(), outputFile);
            if (!outputPath.getExtension().matches("txt|tmj|json|png")) {
                throw new BadInput("OUT: expected a .txt, .tmj, .json or .png file, got '" + outputFile + "'.");
            }
            boolean isInPlace = isInPlace(inputPath, outputPath);
            WritePolicy policy =
                    isInPlace ? context.getWritePolicy().withOwnMapFile(inputPath) : context.getWritePolicy();
            switch (outputPath.getExtension()) {
                case "txt" -> writeTextMap(inputPath, policy);
                case "png" -> {
                    Canvas canvas = engine.renderFrame(
                            MapImageRenderer.createDrawList(readTileMap(engine, inputPath), includesAllLayers));
                    policy.writeFile(outputFile, out -> PngCodec.writeWithAlpha(canvas, out));
                }
                default ->
                    policy.writeJson(
                            outputFile,
                            readTileMap(engine, inputPath).toJson(isInPlace ? inputPath : outputPath),
                            inputPath.readComments());
            }
        }
        return 0;
    }

    /// Returns whether the output is the input file, possibly through symbolic links, and has the same format.
    private boolean isInPlace(ContentPath inputPath, ContentPath outputPath) {
        try {
            return (inputPath.getExtension().equals(outputPath.getExtension())
                            || (inputPath.hasJsonExtension() && outputPath.hasJsonExtension()))
                    && inputPath.findDiskPath().orElse(inputFile).toRealPath().equals(outputFile.toRealPath());
        } catch (IOException _) {
            return false;
        }
    }

    private void writeTextMap(ContentPath inputPath, WritePolicy policy) {
        Legend legend = new Legend(inputPath.content());
        LevelDefinition definition = LevelDefinition.readMapFile(inputPath, legend);
        TextLevelWriter writer = new TextLevelWriter(definition, legend);
        String text = String.join("\n", writer.getRows()) + "\n";
        List<String> omissions = new ArrayList<>(writer.listOmissions());
        Level level = definition.level();
        if (!level.name().equals(NameMatcher.normalizeToNfc(inputPath.getBaseName()))
                && !level.name().equals(FileNames.getBaseName(outputFile))) {
            omissions.add("the level name " + BadInput.quote(level.name()));
        }
        if (!level.texturePrefix().isEmpty()) {
            omissions.add("the texture prefix " + BadInput.quote(level.texturePrefix()));
        }
        if (level.rockDrawnByTiles()) {
            omissions.add("the layers and their tile images");
        }
        if (!inputPath.readComments().isEmpty()) {
            omissions.add("the comments");
        }
        policy.writeFile(outputFile, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        context.printOmissions(outputFile, omissions);
    }

    /// Reads the level at `path`. It starts the game's rules only for formats other than Tiled's.
    private static TileMap readTileMap(Engine engine, ContentPath path) {
        if (LevelDefinition.isTiledMap(path)) {
            return TileMap.readFile(path);
        }
        Dungeon dungeon =
                ContentCatalog.load(engine, new RunOptions(Seed.createRandom())).requireDungeon();
        try (Textures textures = new Textures(engine.getAssets())) {
            return new TileMapFactory(dungeon.getLegend(), textures).readMap(path);
        }
    }
}
