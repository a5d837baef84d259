package karst.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.generator.GeneratorSelection;
import karst.internal.session.ContentCatalog;
import karst.internal.tools.lab.LevelFilter;
import karst.internal.tools.lab.SeedSearch;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `find` command, which searches a seed range for levels that satisfy conditions.
@Command(
        description = "Print the seeds whose level satisfies every condition, in order. Uses all cores.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} find --seeds 1..100000 --where \"pathLength>=200\" \"regions<4\" --limit 5")
final class FindCommand implements IntSupplier {
    private final CommandContext context;

    @Option(
            names = "--seeds",
            paramLabel = "A..B",
            required = true,
            description = "The inclusive range to search, of up to a billion seeds.")
    String seedRangeText = "";

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            arity = "1..*",
            required = true,
            description =
                    "A quoted comparison of a metric with a number, using <, <=, =, !=, >= or >. Metrics of the layout:"
                            + " floorShare, regions, carved, pathLength, rooms, doors, entrance.x, entrance.y, exit.x, exit.y."
                            + " Of the furnished level: count.PREFAB, terrain.NAME, furnished.floorShare, furnished.carved,"
                            + " furnished.pathLength.")
    List<String> conditionTexts = new ArrayList<>();

    @Option(names = "--limit", paramLabel = "N", description = "Stop after N matching seeds.")
    @Nullable
    String limitText;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Mixin
    final DepthArgument depthArgument = new DepthArgument();

    FindCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (caveArguments.seedText != null) {
            throw new BadInput("--seed: find takes its seeds from --seeds. Remove --seed.");
        }
        SeedRange seedRange = OptionParser.parseOption("--seeds", seedRangeText, SeedRange::parse)
                .orElseThrow();
        int maxResults = OptionParser.parseInteger("--limit", limitText, 1, Integer.MAX_VALUE)
                .orElse(Integer.MAX_VALUE);
        GeneratorSelection generator = depthArgument.loadRecipe(context).generator();
        RunOptions options =
                caveArguments.parseRunOptions(RunOptions.MAX_LEVEL_SIDE, context, () -> List.of(generator));
        try (Jobs jobs = new Jobs(Runtime.getRuntime().availableProcessors())) {
            // The engine's only resource is jobs, which this statement closes.
            LevelFilter filter = new LevelFilter(
                    generator
                            .withOverrides(options.cave(), context.game().generators())
                            .settings(),
                    depthArgument.parseDepth(),
                    () -> ContentCatalog.load(new Engine(context.game(), context.content(), jobs), options)
                            .requireDungeon());
            conditionTexts.forEach(text -> OptionParser.parseOption("--where", text, filter::addCondition));
            printMatches(new SeedSearch(seedRange::getSeed, filter), seedRange.count(), maxResults, jobs);
        }
        return 0;
    }

    private void printMatches(SeedSearch search, int seedCount, int maxResults, Jobs jobs) {
        try (ProgressBar progress = new ProgressBar(context, seedCount, "seeds")) {
            search.searchInParallel(seedCount, maxResults, jobs.defaultQueue(), (matchingSeeds, testedCount) -> {
                if (!matchingSeeds.isEmpty()) {
                    progress.clearBeforeOutput();
                    context.printLine(matchingSeeds.stream().map(Seed::text).collect(Collectors.joining("\n")));
                }
                progress.updateProgress(testedCount);
            });
        }
    }
}
