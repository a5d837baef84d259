package karst.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.cli.GeneratorOverrideParser.ParameterArgument;
import karst.files.BadInput;
import karst.files.FileNames;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.internal.image.PngCodec;
import karst.internal.tools.lab.ContactSheet;
import karst.internal.tools.lab.SweepAxis;
import karst.raster.Canvas;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `sweep` command, which generates one seed's layout for a grid of parameter values.
@Command(
        description = "Save one seed's level for ranges of one or two parameters, as a contact sheet or CSV metrics.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = {
            "  ${ROOT-COMMAND-NAME} sweep --seed 42 --fill 40..55:5 --passes 1..5 -o sheet.png",
            "  ${ROOT-COMMAND-NAME} sweep --generator maze --param braid=0..100:25 -o mazes.png"
        })
final class SweepCommand implements IntSupplier {
    private static final int MAX_AXIS_COUNT = 2;

    private final CommandContext context;

    @Option(
            names = "--fill",
            paramLabel = "A..B[:STEP]",
            description = "The cave's fill rates, one per column. Default step: 1.")
    @Nullable
    String fillRangeText;

    @Option(names = "--passes", paramLabel = "A..B[:STEP]", description = "The cave's pass counts, one per row.")
    @Nullable
    String passRangeText;

    @Option(
            names = "--param",
            paramLabel = "KEY=VALUES",
            description = "A parameter of the generator: a range A..B[:STEP], a list A,B,C or one value. Repeatable."
                    + " The first range or list gives the columns, and a second gives the rows.")
    List<String> parameterTexts = new ArrayList<>();

    @Mixin
    final SeedArguments seedArguments = new SeedArguments();

    @Mixin
    final DepthArgument depthArgument = new DepthArgument();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png|FILE.csv",
            required = true,
            description = "The file to write.")
    Path outputFile = Path.of("");

    SweepCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        FileArguments.validateOutputFile(outputFile);
        if (!FileNames.getExtension(outputFile).matches("png|csv")) {
            throw new BadInput("-o: expected a .png or .csv file, got '" + outputFile + "'.");
        }
        GeneratorSelection generator = depthArgument.loadRecipe(context).generator();
        RunOptions options =
                seedArguments.parseRunOptions(RunOptions.MAX_LEVEL_SIDE, context, () -> List.of(generator));
        Generators generators = context.game().generators();
        List<SweepAxis> axes = new ArrayList<>();
        CaveTweaks overrides =
                parseParameters(generator.withOverrides(options.cave(), generators), options.cave(), axes);
        int levelCount = ContactSheet.countLevels(axes);
        if (levelCount > ContactSheet.MAX_LEVEL_COUNT) {
            throw new BadInput("The values of " + formatNames(axes) + " produce " + levelCount
                    + " levels, but a sweep supports up to " + ContactSheet.MAX_LEVEL_COUNT + ". Use a larger step.");
        }
        seedArguments.printSeedIfGenerated(options, context);
        try (Engine engine = context.createEngine();
                ProgressBar progress = new ProgressBar(context, levelCount, "levels")) {
            ContactSheet sheet = new ContactSheet(
                    options.seed(),
                    depthArgument.parseDepth(),
                    generator.withOverrides(overrides, generators),
                    axes,
                    engine.getJobs().queue("levels", Runtime.getRuntime().availableProcessors()));
            sheet.awaitCompletion(progress::updateProgress);
            if (FileNames.getExtension(outputFile).equals("csv")) {
                context.getWritePolicy()
                        .writeFile(
                                outputFile, out -> out.write(sheet.formatCsv().getBytes(StandardCharsets.UTF_8)));
            } else {
                Canvas canvas = engine.renderFrame(sheet.buildDrawList());
                context.getWritePolicy().writeFile(outputFile, out -> PngCodec.writeOpaque(canvas, out));
            }
        }
        return 0;
    }

    /// Adds the parameters that vary to `axes`, and returns `baseOverrides` with the first value of every parameter.
    /// `--fill` and `--passes` are axes even with one value, unless other parameters need those axes.
    private CaveTweaks parseParameters(GeneratorSelection generator, CaveTweaks baseOverrides, List<SweepAxis> axes) {
        List<ParameterArgument> arguments = new ArrayList<>();
        if (fillRangeText != null) {
            arguments.add(new ParameterArgument("--fill", "fill", fillRangeText));
        }
        if (passRangeText != null) {
            arguments.add(new ParameterArgument("--passes", "passes", passRangeText));
        }
        int dedicatedOptionCount = arguments.size();
        parameterTexts.forEach(text -> arguments.add(ParameterArgument.parse(text)));
        SweepAxisParser parser = new SweepAxisParser(context, generator);
        CaveTweaks overrides = baseOverrides;
        List<SweepAxis> optionalAxes = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            SweepAxis axis = parser.parseAxis(arguments.get(i), overrides);
            overrides = overrides.withParameter(
                    axis.name(), axis.values().getFirst().text());
            if (axis.values().size() > 1 || parser.isRange(arguments.get(i))) {
                axes.add(axis);
            } else if (i < dedicatedOptionCount) {
                axes.add(axis);
                optionalAxes.add(axis);
            }
        }
        while (axes.size() > MAX_AXIS_COUNT && !optionalAxes.isEmpty()) {
            axes.remove(optionalAxes.removeLast());
        }
        if (axes.isEmpty()) {
            throw new BadInput("sweep needs one or two ranges or lists, such as --param KEY=1..5."
                    + GeneratorOverrideParser.describeParameters(generator));
        }
        if (axes.size() > MAX_AXIS_COUNT) {
            throw new BadInput("expected one or two ranges or lists, got " + formatNames(axes)
                    + ". Give the others a single value.");
        }
        return overrides;
    }

    private static String formatNames(List<SweepAxis> axes) {
        return String.join(" and ", axes.stream().map(SweepAxis::name).toList());
    }
}
