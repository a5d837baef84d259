package karst.files;

import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Parses the hexadecimal colors of content files and Tiled maps.
public final class HexColors {
    private static final Pattern COLOR_PATTERN = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{8})");

    private HexColors() {}

    /// Parses `text` as `#AARRGGBB`, or as the opaque color `#RRGGBB`. The `#` is optional.
    ///
    /// @return the color as `0xAARRGGBB`, or an empty optional if `text` has another format
    public static OptionalInt parseArgb(String text) {
        Matcher matcher = COLOR_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            return OptionalInt.empty();
        }
        String digits = matcher.group(1);
        return OptionalInt.of(HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits));
    }
}
