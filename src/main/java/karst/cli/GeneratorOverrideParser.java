package karst.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import karst.cave.CaveTweaks;
import karst.files.BadInput;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.NameMatcher;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorSelection;
import karst.generator.ParameterText;

/// Validates parameter options against the generators that a command will run.
final class GeneratorOverrideParser {
    /// A parameter as the user gave it.
    ///
    /// @param optionName the option to name in errors, such as `--fill` or `--param loops`
    /// @param name the parameter's name
    /// @param text the value
    record ParameterArgument(String optionName, String name, String text) {
        /// Parses `argument`, which is the value of one `--param` option.
        ///
        /// @throws BadInput if it is not of the form `KEY=VALUE`
        static ParameterArgument parse(String argument) {
            int separatorIndex = argument.indexOf('=');
            String name = argument.substring(0, Math.max(0, separatorIndex)).strip();
            if (name.isEmpty()) {
                throw new BadInput(
                        "--param: expected KEY=VALUE, such as fill=48, got " + BadInput.quote(argument) + ".");
            }
            return new ParameterArgument("--param " + name, name, argument.substring(separatorIndex + 1));
        }
    }

    private final CommandContext context;
    private final Map<String, GeneratorSelection> generatorsByName = new LinkedHashMap<>();

    /// Creates a parser for levels that `generators` create.
    GeneratorOverrideParser(CommandContext context, List<GeneratorSelection> generators) {
        this.context = context;
        generators.forEach(generator -> generatorsByName.putIfAbsent(generator.name(), generator));
    }

    /// Returns `overrides` with the canonical value of `argument`, which must suit each generator that has it.
    ///
    /// @throws BadInput if no generator has the parameter, if `overrides` already sets it, or if its value is
    ///     invalid
    CaveTweaks addParameter(CaveTweaks overrides, ParameterArgument argument) {
        List<GeneratorParameter<?>> parameters = findParameters(argument);
        String name = parameters.getFirst().name();
        if (overrides.parameters().containsKey(name)) {
            throw new BadInput(argument.optionName + ": the parameter " + name + " is given twice. Remove one value.");
        }
        TreeSet<String> canonicalTexts = new TreeSet<>();
        for (GeneratorParameter<?> parameter : parameters) {
            OptionParser.parseOption(
                            argument.optionName,
                            argument.text,
                            text -> ParameterText.resolveText(parameter, text, this::readFile))
                    .ifPresent(canonicalTexts::add);
        }
        // Generators that share a parameter name may read one text differently, and then each must parse the original.
        boolean needsOriginalText = canonicalTexts.size() > 1
                && !(parameters.getFirst().domain() instanceof GeneratorParameter.TextMapSource);
        return overrides.withParameter(name, needsOriginalText ? argument.text : canonicalTexts.getFirst());
    }

    /// Returns the declaration of the parameter that `argument` names in each generator that has it.
    ///
    /// @throws BadInput that lists the available parameters, if no generator has it
    List<GeneratorParameter<?>> findParameters(ParameterArgument argument) {
        List<GeneratorParameter<?>> parameters = generatorsByName.values().stream()
                .flatMap(generator -> generator.findParameter(argument.name).stream())
                .toList();
        if (parameters.isEmpty()) {
            List<String> knownNames = generatorsByName.values().stream()
                    .flatMap(generator -> listParameterNames(generator).stream())
                    .toList();
            throw new BadInput(argument.optionName + ": unknown parameter " + BadInput.quote(argument.name) + "."
                    + (argument.name.equalsIgnoreCase("size")
                            ? " Use --size for the size of the level."
                            : NameMatcher.findTypoMatch(argument.name, knownNames)
                                    .map(name -> " Did you mean " + name + "?")
                                    .orElse(""))
                    + generatorsByName.values().stream()
                            .map(GeneratorOverrideParser::describeParameters)
                            .collect(Collectors.joining()));
        }
        return parameters;
    }

    /// Returns a sentence, with a leading space, that lists the parameters of `generator`.
    static String describeParameters(GeneratorSelection generator) {
        List<String> names = listParameterNames(generator);
        return " The generator " + generator.name() + " has "
                + (names.isEmpty() ? "no parameters" : String.join(", ", names)) + ".";
    }

    private static List<String> listParameterNames(GeneratorSelection generator) {
        return generator.settings().generator().getParameters().stream()
                .map(GeneratorParameter::name)
                .toList();
    }

    private ContentFile readFile(String path) {
        try {
            return new ContentPath(
                            context.content(),
                            Path.of(path).toAbsolutePath().normalize().toString())
                    .readFile();
        } catch (InvalidPathException _) {
            throw new BadInput("expected the path of a text map, got " + BadInput.quote(path) + ".");
        }
    }
}
