package karst.cli;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;
import karst.math.Seed;

/// A range of `count` consecutive integer seeds that starts at `first`.
record SeedRange(BigInteger first, int count) {
    private static final int MAX_COUNT = 1_000_000_000;
    private static final Pattern RANGE_PATTERN =
            Pattern.compile("([+-]?[0-9]{1,100})(?:\\h*(?:\\.\\.\\.?|…)\\h*([+-]?[0-9]{1,100}))?");

    /// Parses an inclusive range such as `1..100`, or a single integer.
    static SeedRange parse(String text) {
        Matcher matcher = RANGE_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInput("expected an integer range such as 1..100, got " + BadInput.quote(text) + ".");
        }
        BigInteger first = new BigInteger(matcher.group(1));
        BigInteger span = new BigInteger(matcher.group(matcher.group(2) == null ? 1 : 2)).subtract(first);
        if (span.signum() < 0 || span.compareTo(BigInteger.valueOf(MAX_COUNT)) >= 0) {
            throw new BadInput("expected 1 to " + MAX_COUNT + " seeds with the smaller number first, got "
                    + BadInput.quote(text) + ".");
        }
        return new SeedRange(first, span.intValueExact() + 1);
    }

    Seed getSeed(int index) {
        return new Seed(first.add(BigInteger.valueOf(index)).toString());
    }
}
