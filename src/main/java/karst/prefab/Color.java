package karst.prefab;

import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import karst.files.BadInput;
import karst.files.HexColors;

/// An opaque color in hexadecimal notation, such as `#ff9e3d`. The `#` is optional. The short form `#f93` and Tiled's
/// `#ffff9933` both normalize to `#ff9933`.
public record Color(String hex) {
    private static final Pattern SHORT_FORM = Pattern.compile("^#?(\\p{XDigit})(\\p{XDigit})(\\p{XDigit})$");

    /// Normalizes `hex` to `#rrggbb`.
    ///
    /// @throws IllegalArgumentException if `hex` is not a color
    public Color {
        OptionalInt argb = HexColors.parseArgb(SHORT_FORM.matcher(hex.strip()).replaceFirst("$1$1$2$2$3$3"));
        if (argb.isEmpty() || argb.getAsInt() >>> 24 != 0xFF) {
            throw new IllegalArgumentException("expected an opaque color such as #ff9e3d, got " + BadInput.quote(hex));
        }
        hex = "#" + HexFormat.of().toHexDigits(argb.getAsInt(), 6);
    }

    /// Returns the color as `0xRRGGBB`.
    public int toRgb() {
        return HexFormat.fromHexDigits(hex, 1, hex.length());
    }
}
