package karst.ecs.snapshot;

import java.util.function.UnaryOperator;

/// The values of one field in all rows of a [Table]. Values are plain data: a `Long`, `Double`, `Boolean` or `String`,
/// or a list or string-keyed map of plain data. Only the rows that are present in the table may be read.
public final class Column {
    /// The storage type of a column.
    public enum Type {
        /// An `int` or `long`.
        INTEGER,
        /// A `float` or `double`.
        FLOATING_POINT,
        /// A `boolean`.
        BOOLEAN,
        /// Any plain data. This is the only type that does not support [Column#getBits].
        OBJECT
    }

    private final String name;
    private final Type type;
    private final Object array;
    private final UnaryOperator<Object> plainConverter;

    /// Creates a column backed by `array`, which must not be modified afterwards.
    ///
    /// @param array a primitive array that matches `type`, a `long[]` in the encoding of [#getBits], or an object
    ///     array for [Type#OBJECT]
    /// @param plainConverter converts an element of an object array to plain data
    public Column(String name, Type type, Object array, UnaryOperator<Object> plainConverter) {
        this.name = name;
        this.type = type;
        this.array = array;
        this.plainConverter = plainConverter;
    }

    /// Returns the type of a column whose array has elements of `elementClass`.
    public static Type getTypeForElementClass(Class<?> elementClass) {
        if (elementClass == int.class || elementClass == long.class) {
            return Type.INTEGER;
        }
        if (elementClass == float.class || elementClass == double.class) {
            return Type.FLOATING_POINT;
        }
        return elementClass == boolean.class ? Type.BOOLEAN : Type.OBJECT;
    }

    public String getName() {
        return name;
    }

    public Type getType() {
        return type;
    }

    /// Returns the value in `row` as 64 bits: an integer unchanged, a floating-point number as the bits of a double,
    /// and a boolean as 0 or 1.
    public long getBits(int row) {
        if (array instanceof long[] longs) {
            return longs[row];
        }
        if (array instanceof int[] ints) {
            return ints[row];
        }
        if (array instanceof boolean[] booleans) {
            return booleans[row] ? 1 : 0;
        }
        return Double.doubleToLongBits(array instanceof float[] floats ? floats[row] : ((double[]) array)[row]);
    }

    /// Returns the value in `row` as plain data.
    public Object getPlainValue(int row) {
        return switch (type) {
            case INTEGER -> Long.valueOf(getBits(row));
            case FLOATING_POINT -> Double.valueOf(Double.longBitsToDouble(getBits(row)));
            case BOOLEAN -> Boolean.valueOf(getBits(row) != 0);
            case OBJECT -> plainConverter.apply(((Object[]) array)[row]);
        };
    }

    /// Returns whether `other` has the same backing array, which implies equal values in all rows that both tables
    /// have.
    @SuppressWarnings("ReferenceEquality") // The identity check avoids comparing the contents.
    public boolean sharesArrayWith(Column other) {
        return array == other.array;
    }

    /// Returns whether `other` has the same bits or the same object in `row`. True implies equal values, but false does
    /// not imply different values.
    @SuppressWarnings("ReferenceEquality") // The identity check avoids comparing the contents.
    public boolean hasIdenticalValue(Column other, int row) {
        return type == other.type
                && (type == Type.OBJECT
                        ? ((Object[]) array)[row] == ((Object[]) other.array)[row]
                        : getBits(row) == other.getBits(row));
    }

    /// Returns a column named `newName` with the same backing array. `mapper` is applied to each plain value of a
    /// [Type#OBJECT] column.
    public Column withNameAndMapping(String newName, UnaryOperator<Object> mapper) {
        return new Column(newName, type, array, element -> mapper.apply(plainConverter.apply(element)));
    }
}
