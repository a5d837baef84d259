package karst.ecs;

import java.util.Arrays;

/// Operations on a column array of any element type. They are several times faster than `java.lang.reflect.Array`.
final class ColumnArrays {
    private ColumnArrays() {}

    static Object copyOf(Object array, int length) {
        return switch (array) {
            case int[] ints -> Arrays.copyOf(ints, length);
            case double[] doubles -> Arrays.copyOf(doubles, length);
            case long[] longs -> Arrays.copyOf(longs, length);
            case float[] floats -> Arrays.copyOf(floats, length);
            case boolean[] booleans -> Arrays.copyOf(booleans, length);
            default -> Arrays.copyOf((Object[]) array, length);
        };
    }

    static void setElement(Object array, int row, Object value) {
        switch (array) {
            case int[] ints -> ints[row] = (Integer) value;
            case double[] doubles -> doubles[row] = (Double) value;
            case long[] longs -> longs[row] = (Long) value;
            case float[] floats -> floats[row] = (Float) value;
            case boolean[] booleans -> booleans[row] = (Boolean) value;
            default -> ((Object[]) array)[row] = value;
        }
    }
}
