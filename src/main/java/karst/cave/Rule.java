package karst.cave;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;

/// A birth/survival rule that decides whether a cell is rock after a smoothing pass, from the number of rock cells
/// among its 8 neighbours.
///
/// @param birth a mask whose bit n is set if floor with n rock neighbours becomes rock
/// @param survival a mask whose bit n is set if rock with n rock neighbours stays rock
public record Rule(int birth, int survival) {
    private static final int MASK_BITS = 9;
    private static final Pattern RULE_PATTERN = Pattern.compile(
            "B(?<b1>[0-8]*)[\\h/]*S(?<s1>[0-8]*)|S(?<s2>[0-8]*)[\\h/]*B(?<b2>[0-8]*)", Pattern.CASE_INSENSITIVE);

    /// The rule B5678/S45678, under which a cell takes the majority state of its 3x3 block.
    public static final Rule MAJORITY = parse("B5678/S45678");

    /// Validates the masks.
    ///
    /// @throws IllegalArgumentException if `birth` or `survival` has a bit above bit 8 set
    public Rule {
        if ((birth | survival) >>> MASK_BITS != 0) {
            throw new IllegalArgumentException(
                    "birth and survival must be 9-bit masks, got " + birth + " and " + survival);
        }
    }

    /// Parses `text` in the form `B5678/S45678`, in any case and with the two parts in either order.
    ///
    /// @throws BadInput if `text` is malformed
    public static Rule parse(String text) {
        Matcher matcher = RULE_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInput("expected a rule such as B5678/S45678, got " + BadInput.quote(text)
                    + ". B lists the rock neighbour counts (0 to 8) that turn floor into rock,"
                    + " and S those that keep rock.");
        }
        String groupSuffix = matcher.group("b1") != null ? "1" : "2";
        return new Rule(
                parseCountMask(matcher.group("b" + groupSuffix)), parseCountMask(matcher.group("s" + groupSuffix)));
    }

    /// Returns whether a cell with the state `isRock` and `rockNeighbourCount` rock neighbours is rock after one pass.
    public boolean isRockAfterPass(boolean isRock, int rockNeighbourCount) {
        return ((isRock ? survival : birth) >>> rockNeighbourCount & 1) != 0;
    }

    @Override
    public String toString() {
        return "B" + formatCountMask(birth) + "/S" + formatCountMask(survival);
    }

    private static int parseCountMask(String digits) {
        int mask = 0;
        for (int i = 0; i < digits.length(); i++) {
            mask |= 1 << (digits.charAt(i) - '0');
        }
        return mask;
    }

    private static String formatCountMask(int mask) {
        StringBuilder digits = new StringBuilder();
        for (int count = 0; count < MASK_BITS; count++) {
            if ((mask >>> count & 1) != 0) {
                digits.append(count);
            }
        }
        return digits.toString();
    }
}
