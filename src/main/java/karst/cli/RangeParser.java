package karst.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.cave.Fill;
import karst.files.BadInput;
import karst.generator.GeneratorParameter;
import karst.internal.tools.lab.ContactSheet;

/// Parses the range options of `sweep`: `A..B` or `A..B:STEP`.
final class RangeParser {
    private static final Pattern RANGE_PATTERN =
            Pattern.compile("(.+?)(?:\\h*(?:\\.\\.\\.?|…)\\h*(.+?)(?:\\h*:\\h*([0-9]{0,9}[.,]?[0-9]{1,9})\\h*(%?))?)?");

    private RangeParser() {}

    /// Returns the text of each value of `parameter` in the range `text`. If `text` gives fill rates as fractions, its
    /// step is also read as a fraction.
    static List<String> expandRange(GeneratorParameter<?> parameter, String text) {
        if (parameter.defaultValue() instanceof Fill) {
            boolean usesFractions = text.strip().matches("[^%]*(\\.\\.|…)\\h*0?[.,][0-9][^%]*");
            return expandNumbers(
                            text,
                            endpoint -> BigDecimal.valueOf(Fill.parse(endpoint).percent()),
                            usesFractions ? 2 : 0)
                    .stream()
                    .map(percent -> new Fill(percent.doubleValue()).toString())
                    .toList();
        }
        return expandNumbers(
                        text,
                        endpoint -> new BigDecimal(
                                parameter.parser().apply(endpoint).toString()),
                        0)
                .stream()
                .map(value -> value.stripTrailingZeros().toPlainString())
                .toList();
    }

    private static List<BigDecimal> expandNumbers(
            String text, Function<String, BigDecimal> parser, int stepDecimalShift) {
        Matcher matcher = RANGE_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInput("expected a range such as 40..55 or 40..55:5, got " + BadInput.quote(text) + ".");
        }
        BigDecimal first = parser.apply(matcher.group(1));
        BigDecimal last = matcher.group(2) == null ? first : parser.apply(matcher.group(2));
        BigDecimal step = matcher.group(3) == null
                ? BigDecimal.ONE
                : new BigDecimal(matcher.group(3).replace(',', '.')).movePointRight(stepDecimalShift);
        List<BigDecimal> values = Stream.iterate(first, value -> value.compareTo(last) <= 0, step::add)
                .limit(ContactSheet.MAX_VALUES_PER_AXIS + 1)
                .toList();
        if (values.isEmpty() || values.size() > ContactSheet.MAX_VALUES_PER_AXIS) {
            throw new BadInput("expected a range of 1 to " + ContactSheet.MAX_VALUES_PER_AXIS + " values, got "
                    + BadInput.quote(text) + ". Put the smaller number first, and give a step that is large enough.");
        }
        return values;
    }
}
