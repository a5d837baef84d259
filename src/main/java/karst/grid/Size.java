package karst.grid;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;

/// A width and a height, measured in cells or pixels.
public record Size(int width, int height) {
    private static final Pattern SIZE_PATTERN = Pattern.compile("0*([0-9]{1,9})\\h*[xX×]\\h*0*([0-9]{1,9})");

    /// Parses `text` in the format `80x50`.
    /// @throws BadInput if `text` is malformed or a side is not between `min` and `max`
    public static Size parse(String text, int min, int max) {
        Matcher matcher = SIZE_PATTERN.matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInput("expected WIDTHxHEIGHT, such as 80x50, with a width and height from " + min + " to "
                    + max + ", got " + BadInput.quote(text) + ".");
        }
        return new Size(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)))
                .requireSidesInRange(min, max);
    }

    /// Returns this size after validating it.
    /// @throws BadInput if a side is not between `min` and `max`
    public Size requireSidesInRange(int min, int max) {
        if (Math.min(width, height) < min || Math.max(width, height) > max) {
            throw new BadInput("expected a width and height from " + min + " to " + max + ", got '" + this + "'.");
        }
        return this;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
