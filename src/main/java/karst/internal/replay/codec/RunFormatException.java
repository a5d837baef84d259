package karst.internal.replay.codec;

/// Thrown when run data is malformed or a world exceeds the limits of the format. The message is a phrase that callers
/// embed in a sentence.
public final class RunFormatException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /// Creates an exception with `message`.
    public RunFormatException(String message) {
        super(message);
    }
}
