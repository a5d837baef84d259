package karst.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;
import karst.files.BadInput;
import org.jspecify.annotations.Nullable;

/// Converts plain data to the values of a game. A field that is missing from the data takes its default value.
final class RecordDeserializer {
    private final Map<Class<?>, Object> plainDefaultsByType = new HashMap<>();

    void setDefaults(Record record) {
        plainDefaultsByType.put(
                record.getClass(), Schema.of(record.getClass()).recordType.toPlainValue(record));
    }

    /// Returns the record in row 0 of `table`, or the default record if `table` is null.
    Record deserializeResource(Schema schema, @Nullable Table table) {
        Object plainValue = unflattenRow(schema.recordType, "", table, getPlainDefault(schema.recordType));
        return (Record) deserializeValue(schema.recordType, plainValue, schema.name);
    }

    Object getFieldDefault(Schema schema, Schema.Field field) {
        Object plainValue = getPlainDefault(schema.recordType);
        for (FieldType.Member member : field.path()) {
            plainValue = getMemberValue(plainValue, member);
        }
        return deserializeValue(field.getFieldType(), plainValue, schema.name);
    }

    /// Converts `plainValue` to a value of `fieldType`.
    ///
    /// @throws SchemaMismatchException if the conversion is impossible; the message names `fieldPath`
    Object deserializeValue(FieldType fieldType, Object plainValue, String fieldPath) {
        if (fieldType instanceof FieldType.ListType listType && plainValue instanceof List<?> items) {
            List<Object> values = new ArrayList<>(items.size());
            items.forEach(item -> values.add(deserializeValue(listType.elementType(), item, fieldPath)));
            return List.copyOf(values);
        }
        if (fieldType instanceof FieldType.RecordType recordType && plainValue instanceof Map<?, ?> valuesByName) {
            return deserializeRecord(recordType, valuesByName, fieldPath);
        }
        Object value =
                fieldType instanceof FieldType.ScalarType scalarType ? scalarType.fromPlainValue(plainValue) : null;
        if (value == null) {
            throw new SchemaMismatchException(fieldPath + " holds " + BadInput.quote(plainValue.toString())
                    + ", which is not a valid "
                    + fieldType.type().getSimpleName() + " in this version of the game. Open it with the version that"
                    + " recorded it, or declare the change with App.renamed.");
        }
        return value;
    }

    private Object deserializeRecord(FieldType.RecordType recordType, Map<?, ?> valuesByName, String fieldPath) {
        Object[] fieldValues = new Object[recordType.members().size()];
        for (int i = 0; i < fieldValues.length; i++) {
            FieldType.Member member = recordType.members().get(i);
            Object plainValue = valuesByName.get(member.getName());
            fieldValues[i] = deserializeValue(
                    member.fieldType(),
                    plainValue == null ? getMemberValue(getPlainDefault(recordType), member) : plainValue,
                    fieldPath);
        }
        try {
            return recordType.createInstance(fieldValues);
        } catch (IllegalArgumentException e) {
            throw new SchemaMismatchException(fieldPath + " holds values that this version of the game rejects ("
                    + e.getMessage() + "). Open it with the version that recorded it.");
        }
    }

    /// Rebuilds the nested plain value at `path` from the flattened columns in row 0 of `table`. Missing columns take
    /// their values from `fallback`.
    private static Object unflattenRow(FieldType fieldType, String path, @Nullable Table table, Object fallback) {
        if (fieldType instanceof FieldType.RecordType recordType) {
            Map<String, Object> valuesByName = new HashMap<>();
            for (FieldType.Member member : recordType.members()) {
                String memberPath = path.isEmpty() ? member.getName() : path + "." + member.getName();
                valuesByName.put(
                        member.getName(),
                        unflattenRow(member.fieldType(), memberPath, table, getMemberValue(fallback, member)));
            }
            return valuesByName;
        }
        Column column = table == null || !table.rows().get(0) ? null : table.findColumn(path);
        return column == null ? fallback : column.getPlainValue(0);
    }

    private Object getPlainDefault(FieldType fieldType) {
        if (fieldType instanceof FieldType.RecordType recordType) {
            Object declaredDefault = plainDefaultsByType.get(recordType.type());
            if (declaredDefault != null) {
                return declaredDefault;
            }
            Map<String, Object> valuesByName = new HashMap<>();
            recordType
                    .members()
                    .forEach(member -> valuesByName.put(member.getName(), getPlainDefault(member.fieldType())));
            return valuesByName;
        }
        return fieldType instanceof FieldType.ScalarType scalarType ? scalarType.getPlainDefault() : List.of();
    }

    private static Object getMemberValue(Object plainRecord, FieldType.Member member) {
        return Objects.requireNonNull(((Map<?, ?>) plainRecord).get(member.getName()));
    }
}
