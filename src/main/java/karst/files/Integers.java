package karst.files;

/// Parses integers that users type.
public final class Integers {
    private Integers() {}

    /// Parses `text` as an integer from `min` to `max`, inclusive. Surrounding whitespace is ignored.
    ///
    /// @throws BadInput if `text` is not such an integer
    public static int parseInRange(String text, int min, int max) {
        try {
            int number = Integer.parseInt(text.strip());
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException _) {
            // The error thrown below states the valid range.
        }
        throw new BadInput("expected an integer from " + min + " to " + max + ", got " + BadInput.quote(text) + ".");
    }
}
