package karst.cli;

/// Signals that a command failed because of its environment. The message is printed as is, and the exit code is 1.
final class CommandFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CommandFailedException(String message) {
        super(message);
    }
}
