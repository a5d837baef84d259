package delve.rules;

import java.math.BigDecimal;
import java.util.List;

/// Validates the values that content files assign to component fields.
public final class FieldValidator {
    /// The longest duration that a content file can specify: one minute.
    public static final int MAX_TICKS = 3600;

    /// The highest damage that a content file can specify.
    public static final int MAX_DAMAGE = 100;

    private FieldValidator() {}

    /// Throws an [IllegalArgumentException] that names `fieldName` if `names` contains an empty string.
    public static void requireNonEmptyNames(String fieldName, List<String> names) {
        if (names.contains("")) {
            throw new IllegalArgumentException(fieldName + ": expected prefab names, got an empty string");
        }
    }

    /// Throws an [IllegalArgumentException] that names `fieldName` unless `value` is from `min` to `max`, inclusive.
    public static void requireInRange(String fieldName, double value, int min, int max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(fieldName + ": expected a number from " + min + " to " + max + ", got "
                    + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
        }
    }
}
