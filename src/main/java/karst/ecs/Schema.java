package karst.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import karst.ecs.snapshot.Column;

/// The cached structure of a record type. Storage, serialization and hashing are all derived from it.
final class Schema {
    /// A field that is stored in its own column.
    ///
    /// @param name the column name, such as `tile.x` for a field of a nested record
    /// @param path the members that lead from the root record to the field
    /// @param columnType the type of the field's column in a snapshot
    /// @param plainConverter converts a value of the field to plain data
    record Field(
            String name, List<FieldType.Member> path, Column.Type columnType, UnaryOperator<Object> plainConverter) {
        Column createColumn(Object array) {
            return new Column(name, columnType, array, plainConverter);
        }

        FieldType getFieldType() {
            return path.getLast().fieldType();
        }

        Object readValue(Record record) {
            Object value = record;
            for (FieldType.Member member : path) {
                value = member.readValue(value);
            }
            return value;
        }
    }

    private static final ClassValue<Schema> CACHE = new ClassValue<>() {
        @Override
        protected Schema computeValue(Class<?> type) {
            return new Schema(type);
        }
    };

    final String name;
    final FieldType.RecordType recordType;
    final List<Field> fields = new ArrayList<>();

    private Schema(Class<?> type) {
        name = type.getSimpleName();
        recordType = FieldType.of(type);
        flattenFields(recordType, "", List.of());
    }

    static Schema of(Class<? extends Record> type) {
        return CACHE.get(type);
    }

    private void flattenFields(FieldType.RecordType parentType, String prefix, List<FieldType.Member> parentPath) {
        for (FieldType.Member member : parentType.members()) {
            List<FieldType.Member> path = new ArrayList<>(parentPath);
            path.add(member);
            if (member.fieldType() instanceof FieldType.RecordType nested) {
                flattenFields(nested, prefix + member.getName() + ".", path);
            } else {
                fields.add(new Field(
                        prefix + member.getName(),
                        path,
                        Column.getTypeForElementClass(member.fieldType().type()),
                        member.fieldType()::toPlainValue));
            }
        }
    }
}
