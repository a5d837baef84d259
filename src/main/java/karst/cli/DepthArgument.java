package karst.cli;

import karst.dungeon.Recipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// Holds the `--depth` option, which selects the recipe that a command generates levels from.
final class DepthArgument {
    private static final int MAX_DEPTH = 1_000_000;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "The depth whose recipe supplies the generator and its options. Default: 1.")
    @Nullable
    String depthText;

    int parseDepth() {
        return OptionParser.parseInteger("--depth", depthText, 1, MAX_DEPTH).orElse(1);
    }

    Recipe loadRecipe(CommandContext context) {
        return context.loadRecipe(parseDepth());
    }
}
