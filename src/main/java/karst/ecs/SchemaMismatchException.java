package karst.ecs;

/// Thrown when a snapshot value cannot be assigned to its field. The message names the field, the value and the fix.
public final class SchemaMismatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SchemaMismatchException(String message) {
        super(message);
    }
}
