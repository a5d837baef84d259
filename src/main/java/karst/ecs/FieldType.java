package karst.ecs;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The type of a record field, with conversions to plain data. Plain data is a `Long`, `Double`, `Boolean` or `String`,
/// or a list or string-keyed map of plain data.
sealed interface FieldType {
    /// Returns the Java class of the values.
    Class<?> type();

    /// Converts `value` to plain data.
    Object toPlainValue(Object value);

    /// Returns a deeply immutable value equal to `value`. The result is `value` itself unless it contains a mutable
    /// list.
    Object toImmutable(Object value);

    /// Returns whether this type is a list or has a list at any depth.
    default boolean containsList() {
        return switch (this) {
            case ScalarType _ -> false;
            case ListType _ -> true;
            case RecordType recordType ->
                recordType.members().stream()
                        .anyMatch(member -> member.fieldType().containsList());
        };
    }

    /// Returns the type of `recordClass`.
    ///
    /// @throws IllegalArgumentException if a field has an unsupported type; the message names the field
    static RecordType of(Class<?> recordClass) {
        return (RecordType) of(recordClass, recordClass.getSimpleName(), List.of());
    }

    private static FieldType of(Type type, String path, List<Class<?>> enclosingRecords) {
        if (type instanceof ParameterizedType generic && generic.getRawType().equals(List.class)) {
            return new ListType(of(generic.getActualTypeArguments()[0], path, enclosingRecords));
        }
        if (type instanceof Class<?> scalarClass
                && (ScalarType.SUPPORTED_CLASSES.contains(scalarClass) || scalarClass.isEnum())) {
            return new ScalarType(scalarClass);
        }
        if (type instanceof Class<?> recordClass && recordClass.isRecord() && !enclosingRecords.contains(recordClass)) {
            List<Class<?>> enclosingWithCurrent = new ArrayList<>(enclosingRecords);
            enclosingWithCurrent.add(recordClass);
            List<Member> members = new ArrayList<>();
            for (RecordComponent component : recordClass.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                members.add(new Member(
                        accessor,
                        of(component.getGenericType(), path + "." + component.getName(), enclosingWithCurrent)));
            }
            return new RecordType(recordClass, members);
        }
        throw new IllegalArgumentException("Field " + path + " has the type " + type.getTypeName()
                + ", which cannot be saved. Use boolean, int, long, float, double, String, an enum, a record that does"
                + " not contain itself, or a List of those.");
    }

    /// A number, boolean, string or enum type.
    record ScalarType(Class<?> type, Map<String, Object> constants) implements FieldType {
        private static final Set<Class<?>> SUPPORTED_CLASSES = Set.of(
                boolean.class,
                int.class,
                long.class,
                float.class,
                double.class,
                Boolean.class,
                Integer.class,
                Long.class,
                Float.class,
                Double.class,
                String.class);

        ScalarType(Class<?> type) {
            this(type, new LinkedHashMap<>());
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                constants.put(((Enum<?>) constant).name(), constant);
            }
        }

        @Override
        public Object toImmutable(Object value) {
            return value;
        }

        /// Returns the default value as plain data: 0, false, the empty string or the first enum constant.
        Object getPlainDefault() {
            if (type.isEnum() || type == String.class) {
                return constants.keySet().stream().findFirst().orElse("");
            }
            return type == boolean.class || type == Boolean.class ? (Object) false : (Object) 0L;
        }

        /// Converts `plainValue` to this type, or returns null if that is impossible. Conversion to an integer type
        /// must be exact.
        @Nullable
        Object fromPlainValue(Object plainValue) {
            if (plainValue instanceof Number number) {
                return convertNumber(number);
            }
            if (plainValue instanceof Boolean) {
                return type == boolean.class || type == Boolean.class ? plainValue : null;
            }
            return plainValue instanceof String && type == String.class
                    ? plainValue
                    : constants.get(plainValue.toString());
        }

        private @Nullable Object convertNumber(Number number) {
            if (type == double.class || type == Double.class) {
                return number.doubleValue();
            }
            if (type == float.class || type == Float.class) {
                return number.floatValue();
            }
            long longValue = number.longValue();
            if (number instanceof Double doubleValue && doubleValue != (double) longValue) {
                return null;
            }
            if (type == int.class || type == Integer.class) {
                return longValue == (int) longValue ? Integer.valueOf((int) longValue) : null;
            }
            return type == long.class || type == Long.class ? Long.valueOf(longValue) : null;
        }

        @Override
        public Object toPlainValue(Object value) {
            if (value instanceof Integer intValue) {
                return intValue.longValue();
            }
            if (value instanceof Float floatValue) {
                return floatValue.doubleValue();
            }
            return value instanceof Enum<?> constant ? constant.name() : value;
        }
    }

    /// A list type.
    record ListType(FieldType elementType, boolean hasNestedLists) implements FieldType {
        ListType(FieldType elementType) {
            this(elementType, elementType.containsList());
        }

        @Override
        public Class<?> type() {
            return List.class;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal copy differs from the mutable original only by identity.
        public Object toImmutable(Object value) {
            List<?> elements = List.copyOf((List<?>) value);
            if (!hasNestedLists) {
                return elements;
            }
            Object[] immutableValues = elements.toArray();
            boolean isUnchanged = true;
            for (int i = 0; i < immutableValues.length; i++) {
                immutableValues[i] = elementType.toImmutable(immutableValues[i]);
                isUnchanged &= immutableValues[i] == elements.get(i);
            }
            return isUnchanged ? elements : List.of(immutableValues);
        }

        @Override
        public Object toPlainValue(Object value) {
            List<Object> elements = new ArrayList<>(((List<?>) value).size());
            for (Object element : (List<?>) value) {
                elements.add(elementType.toPlainValue(element));
            }
            return elements;
        }
    }

    /// A record type.
    record RecordType(Class<?> type, List<Member> members) implements FieldType {
        @Override
        public Object toPlainValue(Object value) {
            Map<String, Object> valuesByName = new LinkedHashMap<>();
            for (Member member : members) {
                valuesByName.put(member.getName(), member.fieldType().toPlainValue(member.readValue(value)));
            }
            return valuesByName;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal copy differs from the mutable original only by identity.
        public Object toImmutable(Object value) {
            Object[] immutableValues = new Object[members.size()];
            boolean isUnchanged = true;
            for (int i = 0; i < immutableValues.length; i++) {
                Object fieldValue = members.get(i).readValue(value);
                immutableValues[i] = members.get(i).fieldType().toImmutable(fieldValue);
                isUnchanged &= immutableValues[i] == fieldValue;
            }
            return isUnchanged ? value : createInstance(immutableValues);
        }

        @Nullable
        Member findMember(String name) {
            return members.stream()
                    .filter(member -> member.getName().equals(name))
                    .findAny()
                    .orElse(null);
        }

        /// Calls the canonical constructor with `fieldValues`.
        ///
        /// @throws IllegalArgumentException if the constructor rejects the values
        Object createInstance(Object[] fieldValues) {
            try {
                return getCanonicalConstructor().newInstance(fieldValues);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(
                        e.getCause() == null ? e.toString() : e.getCause().getMessage(), e);
            }
        }

        Constructor<?> getCanonicalConstructor() {
            Class<?>[] parameterTypes = new Class<?>[members.size()];
            for (int i = 0; i < parameterTypes.length; i++) {
                parameterTypes[i] = members.get(i).fieldType().type();
            }
            try {
                Constructor<?> canonical = type.getDeclaredConstructor(parameterTypes);
                canonical.setAccessible(true);
                return canonical;
            } catch (NoSuchMethodException e) {
                throw new LinkageError("Cannot find the canonical constructor of " + type.getName(), e);
            }
        }
    }

    /// A component of a record type.
    record Member(Method accessor, FieldType fieldType) {
        String getName() {
            return accessor.getName();
        }

        Object readValue(Object record) {
            try {
                Object value = accessor.invoke(record);
                return value != null
                        ? value
                        : requireNonNullField(null, record.getClass().getSimpleName() + "." + getName());
            } catch (IllegalAccessException | InvocationTargetException e) {
                throw new IllegalStateException("Cannot invoke the record accessor " + accessor, e);
            }
        }

        static Object requireNonNullField(@Nullable Object value, String fieldPath) {
            if (value == null) {
                throw new IllegalArgumentException("Field " + fieldPath
                        + " is null. Fields of components, resources and events must be non-null.");
            }
            return value;
        }
    }
}
