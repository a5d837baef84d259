package karst.internal.tools.lab;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;
import karst.files.NameMatcher;

/// A comparison of a named metric with a constant, such as `pathLength>=150`.
///
/// @param metricName the left side, as the user wrote it
/// @param operator one of `<`, `<=`, `=`, `==`, `!=`, `>=` and `>`
/// @param value the constant on the right side
record Comparison(String metricName, String operator, double value) {
    private static final Pattern SYNTAX = Pattern.compile(
            "([^<>=!]+?)\\h*(<=|>=|!=|==|<|>|=)\\h*([+-]?(?:[0-9]{1,20}[.,]?[0-9]{0,20}|[.,][0-9]{1,20}))\\h*(%?)");

    /// Parses `text` as a metric name, an operator and a number. A floor share also accepts a percentage.
    ///
    /// @throws BadInput if the syntax is invalid
    static Comparison parse(String text) {
        Matcher matcher = SYNTAX.matcher(
                text.strip().replace("≥", ">=").replace("≤", "<=").replace("≠", "!="));
        if (!matcher.matches()) {
            throw new BadInput(
                    BadInput.quote(text)
                            + " is not a valid condition. Write one such as \"pathLength>=150\", in quotes so that the shell does not treat < and > as redirections.");
        }
        double value = new BigDecimal(matcher.group(3).replace(',', '.'))
                .movePointLeft(2 * matcher.group(4).length())
                .doubleValue();
        boolean isShare = NameMatcher.normalizeIdentifier(matcher.group(1))
                .endsWith(NameMatcher.normalizeIdentifier(LayoutMetric.FLOOR_SHARE.key));
        if (isShare ? value > 1 : !matcher.group(4).isEmpty()) {
            throw new BadInput(
                    BadInput.quote(text)
                            + " is out of range. floorShare ranges from 0 to 1, or 0% to 100%. The other metrics do not accept a percentage.");
        }
        return new Comparison(matcher.group(1), matcher.group(2), value);
    }

    boolean isSatisfiedBy(double measuredValue) {
        int order = Double.compare(measuredValue, value);
        return operator.equals("!=") ? order != 0 : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
}
