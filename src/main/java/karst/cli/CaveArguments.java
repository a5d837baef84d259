package karst.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.cli.GeneratorOverrideParser.ParameterArgument;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// Holds the generator options that several commands share.
final class CaveArguments extends SeedArguments {
    @Option(
            names = "--fill",
            paramLabel = "F",
            description = "Percentage of cells that start as rock, 0 to 100: 45, 45%% or 0.45. Default: 45.")
    @Nullable
    String fillText;

    @Option(names = "--passes", paramLabel = "N", description = "Smoothing passes, 0 to 1000. Default: 5.")
    @Nullable
    String passesText;

    @Option(
            names = "--param",
            paramLabel = "KEY=VALUE",
            description = "A parameter of the generator; help generate lists them. Repeatable.")
    List<String> parameterTexts = new ArrayList<>();

    boolean hasAnyOption() {
        return !parameterTexts.isEmpty()
                || Stream.of(seedText, generatorName, fillText, passesText, sizeText, ruleText)
                        .anyMatch(Objects::nonNull);
    }

    /// Parses the options of a run that starts on the level of `levelArgument`.
    RunOptions parsePlayOptions(LevelArgument levelArgument, CommandContext context) {
        return levelArgument.applyTo(
                parseRunOptions(
                        RunOptions.MAX_LEVEL_SIDE, context, () -> levelArgument.listReachableGenerators(context)),
                context);
    }

    @Override
    List<ParameterArgument> listParameterArguments() {
        List<ParameterArgument> arguments = super.listParameterArguments();
        if (passesText != null) {
            arguments.addFirst(new ParameterArgument("--passes", "passes", passesText));
        }
        if (fillText != null) {
            arguments.addFirst(new ParameterArgument("--fill", "fill", fillText));
        }
        parameterTexts.forEach(text -> arguments.add(ParameterArgument.parse(text)));
        return arguments;
    }
}
