package karst.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.cave.CaveTweaks;
import karst.cave.Fill;
import karst.cli.GeneratorOverrideParser.ParameterArgument;
import karst.files.BadInput;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorSelection;
import karst.internal.tools.lab.ContactSheet;
import karst.internal.tools.lab.SweepAxis;

/// Parses the parameter options of `sweep`, each of which gives a range, a list or a single value.
final class SweepAxisParser {
    private final GeneratorOverrideParser overrideParser;

    /// Creates a parser for the parameters of `generator`.
    SweepAxisParser(CommandContext context, GeneratorSelection generator) {
        overrideParser = new GeneratorOverrideParser(context, List.of(generator));
    }

    /// Returns the values of `argument`.
    ///
    /// @throws BadInput if the parameter is unknown or already in `overrides`, or if a value is invalid
    SweepAxis parseAxis(ParameterArgument argument, CaveTweaks overrides) {
        GeneratorParameter<?> parameter =
                overrideParser.findParameters(argument).getFirst();
        boolean isFill = parameter.defaultValue() instanceof Fill;
        List<String> texts = OptionParser.parseOption(
                        argument.optionName(), argument.text(), text -> splitValues(parameter, text))
                .orElseThrow();
        List<SweepAxis.Value> values = new ArrayList<>();
        for (String text : texts) {
            String canonicalText = overrideParser
                    .addParameter(overrides, new ParameterArgument(argument.optionName(), argument.name(), text))
                    .parameters()
                    .getOrDefault(parameter.name(), text);
            String label = isFill
                    ? Fill.parse(canonicalText).formatPercent()
                    : parameter.domain() instanceof GeneratorParameter.TextMapSource ? text : canonicalText;
            values.add(new SweepAxis.Value(label, canonicalText));
        }
        return new SweepAxis(parameter.name(), isFill ? "%" : "", values);
    }

    /// Returns whether `argument` is written as a range, even if that range has a single value.
    boolean isRange(ParameterArgument argument) {
        return isRange(overrideParser.findParameters(argument).getFirst(), argument.text());
    }

    private static boolean isRange(GeneratorParameter<?> parameter, String text) {
        return parameter.domain() instanceof GeneratorParameter.Range && (text.contains("..") || text.contains("…"));
    }

    private static List<String> splitValues(GeneratorParameter<?> parameter, String text) {
        if (isRange(parameter, text)) {
            return RangeParser.expandRange(parameter, text);
        }
        // A comma separates values only if it is not part of one, as it is in the fill rate 0,45.
        if (!text.contains(",") || isSingleValue(parameter, text)) {
            return List.of(text);
        }
        List<String> texts = Stream.of(text.split(",", -1)).map(String::strip).toList();
        if (texts.size() > ContactSheet.MAX_VALUES_PER_AXIS) {
            throw new BadInput("expected a list of at most " + ContactSheet.MAX_VALUES_PER_AXIS + " values, got "
                    + texts.size() + ".");
        }
        return texts;
    }

    private static boolean isSingleValue(GeneratorParameter<?> parameter, String text) {
        try {
            return !(parameter.domain() instanceof GeneratorParameter.TextMapSource)
                    && !parameter.parser().apply(text).toString().isEmpty();
        } catch (BadInput _) {
            return false;
        }
    }
}
