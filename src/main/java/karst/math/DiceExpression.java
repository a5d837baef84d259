package karst.math;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;

/// A random integer in dice notation, such as `2d6+1`. It is a sum of constants and dice terms. A dice term is `NdS`,
/// where `N` defaults to 1 and an `S` of `%` is 100. It may continue with `khK` or `klK`, which keeps the `K` highest
/// or lowest dice, and then with a multiplier such as `*10` or `x10`. Case and spaces between tokens are ignored.
///
/// Its only field is text, so a component may contain it and a prefab may give it as a JSON string or integer.
///
/// @param text the expression in lowercase without spaces
public record DiceExpression(String text) {
    private static final int MAX_LENGTH = 100;
    private static final int MAX_DICE_COUNT = 1000;
    private static final int MAX_SIDE_COUNT = 1_000_000;
    private static final int MAX_MAGNITUDE = 1_000_000_000;
    private static final int PERCENTILE_SIDE_COUNT = 100;

    private static final Pattern TERM = Pattern.compile("(?<sign>[+-]|^)(?:(?<count>[0-9]+)?d(?<sides>[0-9]+|%)"
            + "(?<keep>k[hl]?(?<kept>[0-9]+)?)?(?:\\*(?<multiplier>[0-9]+))?|(?<constant>[0-9]+))");

    /// Matches whitespace, unless it separates two digits, as in the mistyped `2d6 1`.
    private static final Pattern IGNORED_WHITESPACE = Pattern.compile("(?<![0-9\\s])\\s+|\\s++(?![0-9])");

    /// Matches the Unicode minus sign and the dashes that word processors substitute for a hyphen.
    private static final Pattern MINUS_VARIANT = Pattern.compile("[\\u2010-\\u2015\\u2212]");

    private static final Pattern INTEGER_RANGE = Pattern.compile("[0-9]+-[0-9]+");

    /// Normalizes `text`.
    ///
    /// @throws IllegalArgumentException if `text` is malformed, or has more than 100 characters, 1,000 dice in a
    ///     term or 1,000,000 sides, or if a result could exceed 1,000,000,000 in magnitude
    public DiceExpression {
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        if (folded.length() > MAX_LENGTH) {
            throw createError("at most " + MAX_LENGTH + " characters of dice notation", text);
        }
        String normalized = MINUS_VARIANT
                .matcher(IGNORED_WHITESPACE.matcher(folded).replaceAll(""))
                .replaceAll("-")
                .replace('x', '*')
                .replace('×', '*');
        if (INTEGER_RANGE.matcher(normalized).matches()) {
            throw createError("dice notation instead of a range, such as 1d4+1 for 2 to 5", text);
        }
        List<DiceTerm> terms = parseTerms(normalized, text);
        // Each term is at most 10^18 and takes over 20 characters at that size, so the sums cannot overflow.
        if (terms.stream().mapToLong(DiceTerm::getMin).sum() < -MAX_MAGNITUDE
                || terms.stream().mapToLong(DiceTerm::getMax).sum() > MAX_MAGNITUDE) {
            throw createError("dice with results from " + -MAX_MAGNITUDE + " to " + MAX_MAGNITUDE, text);
        }
        text = normalized;
    }

    /// Returns the expression for `text`, which a user supplied.
    ///
    /// @throws BadInput if the constructor rejects `text`
    public static DiceExpression parse(String text) {
        try {
            return new DiceExpression(text);
        } catch (IllegalArgumentException e) {
            throw new BadInput(e.getMessage() + ".");
        }
    }

    /// Returns a random result. The terms draw from `dice` from left to right, and constants draw nothing.
    public int roll(Dice dice) {
        long sum = 0;
        for (DiceTerm term : parseTerms(text, text)) {
            sum += term.rollValue(dice);
        }
        return (int) sum;
    }

    /// Returns the smallest possible result.
    public int getMin() {
        return (int) parseTerms(text, text).stream().mapToLong(DiceTerm::getMin).sum();
    }

    /// Returns the largest possible result.
    public int getMax() {
        return (int) parseTerms(text, text).stream().mapToLong(DiceTerm::getMax).sum();
    }

    @Override
    public String toString() {
        return text;
    }

    /// Parses `normalized`. Errors quote `source`.
    private static List<DiceTerm> parseTerms(String normalized, String source) {
        List<DiceTerm> terms = new ArrayList<>();
        Matcher matcher = TERM.matcher(normalized).useAnchoringBounds(false);
        int offset = 0;
        do {
            if (!matcher.region(offset, normalized.length()).lookingAt()) {
                throw createError("dice notation such as 2d6+1, d20, 4d6kh3 or 5", source);
            }
            terms.add(parseTerm(matcher, source));
            offset = matcher.end();
        } while (offset < normalized.length());
        return terms;
    }

    private static DiceTerm parseTerm(Matcher match, String source) {
        long sign = "-".equals(match.group("sign")) ? -1 : 1;
        if (match.group("constant") != null) {
            return new DiceTerm(
                    1, 1, 1, false, sign * parseGroup(match, "constant", "a constant", 0, MAX_MAGNITUDE, source));
        }
        int diceCount = parseGroup(match, "count", "a dice count", 1, MAX_DICE_COUNT, source);
        String keep = match.group("keep");
        return new DiceTerm(
                diceCount,
                "%".equals(match.group("sides"))
                        ? PERCENTILE_SIDE_COUNT
                        : parseGroup(match, "sides", "a side count", 1, MAX_SIDE_COUNT, source),
                keep == null ? diceCount : parseGroup(match, "kept", "a count of kept dice", 1, diceCount, source),
                keep != null && keep.startsWith("kl"),
                sign * parseGroup(match, "multiplier", "a multiplier", 1, MAX_MAGNITUDE, source));
    }

    /// Returns the integer in the group `groupName` of `match`, or 1 if that group is absent.
    private static int parseGroup(
            Matcher match, String groupName, String description, int min, int max, String source) {
        String digits = match.group(groupName);
        double number = digits == null ? 1 : Double.parseDouble(digits);
        if (number < min || number > max) {
            throw createError(description + " from " + min + " to " + max, source);
        }
        return (int) number;
    }

    private static IllegalArgumentException createError(String expectedDescription, String source) {
        return new IllegalArgumentException("expected " + expectedDescription + ", got " + BadInput.quote(source));
    }
}
