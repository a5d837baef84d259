package karst.files;

/// Signals an invalid option or file. The message is shown to the user as is, so it names the location, the value and
/// the fix.
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    /// Creates an exception with a `message` that is ready to show to the user.
    public BadInput(String message) {
        super(message);
    }

    /// Returns `value` in single quotes for use in a message, truncated to 60 characters.
    public static String quote(String value) {
        int maxLength = 60;
        return "'" + (value.length() > maxLength ? value.substring(0, maxLength) + "..." : value) + "'";
    }
}
