package karst.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.cave.CaveTweaks;
import karst.cli.GeneratorOverrideParser.ParameterArgument;
import karst.files.BadInput;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.grid.Size;
import karst.math.Seed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// Holds the generator options that take a single value in every command, including `sweep`.
class SeedArguments {
    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Any integer or text; daily is today's UTC date. Default: random.")
    @Nullable
    String seedText;

    @Option(
            names = "--generator",
            paramLabel = "NAME",
            description = "The level generator of every depth; help generate lists them. Default: the recipe's.")
    @Nullable
    String generatorName;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Level size: 16 to 1024 cells per side, or up to 8192 for generate. Default: 80x50.")
    @Nullable
    String sizeText;

    @Option(
            names = "--rule",
            paramLabel = "R",
            description = "Rock neighbour counts that create (B) and keep (S) rock. Default: B5678/S45678.")
    @Nullable
    String ruleText;

    /// Parses and validates every option, allowing sizes up to `maxSide` cells per side. Without `--seed`, the seed is
    /// random.
    ///
    /// @param recipeGenerators supplies the generators of the levels that the command will create. It is called
    ///     only if an option overrides them.
    final RunOptions parseRunOptions(
            int maxSide, CommandContext context, Supplier<List<GeneratorSelection>> recipeGenerators) {
        Generators generators = context.game().generators();
        Optional<GeneratorSelection> replacement = OptionParser.parseOption(
                "--generator",
                generatorName,
                name -> GeneratorSelection.of(name, CaveOptions.DEFAULT.size(), generators));
        CaveTweaks overrides = new CaveTweaks(
                replacement.map(GeneratorSelection::name),
                OptionParser.parseOption("--size", sizeText, text -> Size.parse(text, CaveOptions.MIN_SIDE, maxSide)),
                Map.of());
        List<ParameterArgument> arguments = listParameterArguments();
        if (!overrides.isEmpty() || !arguments.isEmpty()) {
            List<GeneratorSelection> replacedGenerators = recipeGenerators.get();
            GeneratorOverrideParser parser = new GeneratorOverrideParser(
                    context, replacement.map(List::of).orElse(replacedGenerators));
            for (ParameterArgument argument : arguments) {
                overrides = parser.addParameter(overrides, argument);
            }
            try {
                for (GeneratorSelection generator : replacedGenerators) {
                    generator.withOverrides(overrides, generators);
                }
            } catch (BadInput e) {
                // Each value is valid alone, so the error is in their combination with each other or with the recipe's.
                throw new BadInput(arguments.stream()
                                .map(argument -> argument.optionName() + "=" + argument.text())
                                .collect(Collectors.joining(", "))
                        + ": " + e.getMessage());
            }
        }
        return new RunOptions(
                OptionParser.parseOption("--seed", seedText, Seed::fromUserInput)
                        .orElseGet(Seed::createRandom),
                overrides);
    }

    /// Prints the seed of `options` to standard error if it differs from the `--seed` text, as a random or daily seed
    /// does.
    final void printSeedIfGenerated(RunOptions options, CommandContext context) {
        // Comparing the texts avoids the bootstrap of a record's equals method, which takes a tenth of a short command.
        if (!OptionParser.parseOption("--seed", seedText, Seed::new)
                .map(Seed::text)
                .equals(Optional.of(options.seed().text()))) {
            context.err().println("Seed: " + options.seed());
        }
    }

    /// Returns the options that set a parameter to a single value, in a mutable list.
    List<ParameterArgument> listParameterArguments() {
        List<ParameterArgument> arguments = new ArrayList<>();
        if (ruleText != null) {
            arguments.add(new ParameterArgument("--rule", "rule", ruleText));
        }
        return arguments;
    }
}
