package karst.ecs;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;

/// Method handles that copy a record to and from one row of its columns.
///
/// @param reader a handle of type `(Object[] columns, int row) -> Record`
/// @param writer a handle of type `(Object[] columns, int row, Record component) -> void`
record RecordAccessors(MethodHandle reader, MethodHandle writer) {
    static RecordAccessors of(Schema schema) {
        try {
            RecordAccessors typed = new Builder().buildRecordAccessors(schema.recordType, schema.name);
            return new RecordAccessors(
                    typed.reader.asType(methodType(Record.class, Object[].class, int.class)),
                    typed.writer.asType(methodType(void.class, Object[].class, int.class, Record.class)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot create method handles for the record " + schema.name, e);
        }
    }

    /// Casts `failure` to an unchecked exception, or throws it if it is an [Error]. The cast is safe because the
    /// handles run only array accesses and record methods, which throw no checked exceptions.
    static RuntimeException toUnchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }

    /// Visits the fields in the order of [Schema#fields] and assigns the next column to each.
    private static final class Builder {
        private final MethodHandles.Lookup lookup = MethodHandles.lookup();
        private int nextColumnIndex;

        RecordAccessors buildRecordAccessors(FieldType.RecordType recordType, String path)
                throws ReflectiveOperationException {
            List<FieldType.Member> members = recordType.members();
            // The reader starts with the parameters (fields..., columns, row). Folding in the field readers in reverse
            // order reduces them to (columns, row).
            MethodHandle reader = MethodHandles.dropArguments(
                    lookup.unreflectConstructor(recordType.getCanonicalConstructor()),
                    members.size(),
                    Object[].class,
                    int.class);
            MethodHandle writer =
                    MethodHandles.empty(methodType(void.class, Object[].class, int.class, recordType.type()));
            RecordAccessors[] memberAccessors = new RecordAccessors[members.size()];
            for (int i = 0; i < memberAccessors.length; i++) {
                FieldType.Member member = members.get(i);
                String memberPath = path + "." + member.getName();
                memberAccessors[i] = member.fieldType() instanceof FieldType.RecordType nested
                        ? buildRecordAccessors(nested, memberPath)
                        : buildFieldAccessors(member.fieldType(), memberPath);
                writer = MethodHandles.foldArguments(
                        writer,
                        MethodHandles.filterArguments(
                                memberAccessors[i].writer, 2, lookup.unreflect(member.accessor())));
            }
            for (int i = memberAccessors.length - 1; i >= 0; i--) {
                reader = MethodHandles.foldArguments(reader, i, memberAccessors[i].reader);
            }
            return new RecordAccessors(reader, writer);
        }

        private RecordAccessors buildFieldAccessors(FieldType fieldType, String fieldPath)
                throws ReflectiveOperationException {
            Class<?> type = fieldType.type();
            MethodHandle arrayGetter = MethodHandles.insertArguments(
                            MethodHandles.arrayElementGetter(Object[].class), 1, nextColumnIndex++)
                    .asType(methodType(type.arrayType(), Object[].class));
            MethodHandle writer = MethodHandles.arrayElementSetter(type.arrayType());
            if (!type.isPrimitive()) {
                writer = MethodHandles.filterArguments(writer, 2, buildWriteFilter(fieldType, fieldPath));
            }
            return new RecordAccessors(
                    MethodHandles.filterArguments(MethodHandles.arrayElementGetter(type.arrayType()), 0, arrayGetter),
                    MethodHandles.filterArguments(writer, 0, arrayGetter));
        }

        /// Returns a filter that rejects null and copies lists, so that the caller cannot mutate a stored value.
        private MethodHandle buildWriteFilter(FieldType fieldType, String fieldPath)
                throws ReflectiveOperationException {
            Class<?> type = fieldType.type();
            MethodHandle nullCheck = MethodHandles.insertArguments(
                            lookup.findStatic(
                                    FieldType.Member.class,
                                    "requireNonNullField",
                                    methodType(Object.class, Object.class, String.class)),
                            1,
                            fieldPath)
                    .asType(methodType(type, type));
            if (type != List.class) {
                return nullCheck;
            }
            MethodHandle listCopier = lookup.bind(fieldType, "toImmutable", methodType(Object.class, Object.class));
            return MethodHandles.filterReturnValue(nullCheck, listCopier.asType(methodType(type, type)));
        }
    }
}
