package karst.cave;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;

/// The proportion of cells that start as rock.
///
/// @param percent the percentage, from 0 to 100
public record Fill(double percent) {
    private static final Pattern FILL_PATTERN =
            Pattern.compile("\\+?([0-9]{1,20}[.,]?[0-9]{0,400}|[.,][0-9]{1,20})\\h*(%?)");

    /// Validates the percentage.
    ///
    /// @throws BadInput if `percent` is not from 0 to 100
    public Fill {
        if (!(percent >= 0 && percent <= 100)) {
            throw createInvalidFillError(String.valueOf(percent));
        }
    }

    /// Parses `text` as a percentage (`45`, `45%`, `47.5`) or as a fraction below 1 (`0.45`, `0,45`).
    ///
    /// @throws BadInput if `text` is malformed, out of range, or the ambiguous value `1`
    public static Fill parse(String text) {
        Matcher matcher = FILL_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw createInvalidFillError(text);
        }
        BigDecimal number = new BigDecimal(matcher.group(1).replace(',', '.'));
        boolean lacksPercentSign = matcher.group(2).isEmpty();
        int comparisonToOne = number.compareTo(BigDecimal.ONE);
        if (lacksPercentSign && comparisonToOne == 0) {
            throw new BadInput(BadInput.quote(text) + " is ambiguous. Write 1% or 100%.");
        }
        double percent = (lacksPercentSign && comparisonToOne < 0 ? number.movePointRight(2) : number).doubleValue();
        if (percent > 100) {
            throw createInvalidFillError(text);
        }
        return new Fill(percent);
    }

    /// Returns the percentage without trailing zeros, such as `45` or `47.5`.
    public String formatPercent() {
        return BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString();
    }

    /// Returns text that [#parse] converts back to this fill.
    @Override
    public String toString() {
        return percent > 0 && percent <= 1 ? formatPercent() + "%" : formatPercent();
    }

    private static BadInput createInvalidFillError(String text) {
        return new BadInput(
                "expected a fill rate from 0 to 100, such as 45, 45% or 0.45, got " + BadInput.quote(text) + ".");
    }
}
