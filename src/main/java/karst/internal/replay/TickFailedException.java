package karst.internal.replay;

/// Wraps an exception that a system threw. The message gives the path of the recording.
public final class TickFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /// Creates an exception with `message` and the exception `cause` that the system threw.
    public TickFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
