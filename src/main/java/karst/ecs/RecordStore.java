package karst.ecs;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/// The template implementation of [Store]. [HiddenClassFactory] defines one copy for each component type. The method
/// handles are constants in each copy, so the JIT compiler reduces `get` and `set` to array accesses and does not
/// allocate the record.
final class RecordStore<T extends Record> extends Store<T> {
    private static final RecordAccessors ACCESSORS =
            HiddenClassFactory.getClassData(MethodHandles.lookup(), RecordAccessors.class);
    private static final MethodHandle READER = ACCESSORS.reader();
    private static final MethodHandle WRITER = ACCESSORS.writer();

    RecordStore(Schema schema, EntityAllocator entities) {
        super(schema, entities);
    }

    @Override
    @SuppressWarnings("unchecked") // READER calls the constructor of T.
    public T get(Entity entity) {
        int row = getExistingRow(entity);
        try {
            return (T) (Record) READER.invokeExact(columns, row);
        } catch (Throwable e) {
            throw RecordAccessors.toUnchecked(e);
        }
    }

    @Override
    public void set(Entity entity, T component) {
        writeRow(getOrAddRow(entity), component);
    }

    @Override
    public void replace(Entity entity, T component) {
        writeRow(getExistingRow(entity), component);
    }

    private void writeRow(int row, T component) {
        try {
            WRITER.invokeExact(columns, row, (Record) component);
        } catch (Throwable e) {
            throw RecordAccessors.toUnchecked(e);
        }
    }
}
