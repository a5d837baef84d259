package karst.ecs;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A resource that is included in the snapshots of the world.
final class SavedResource implements Supplier<Record> {
    final Schema schema;
    Record value;

    /// The value at which snapshots omit this resource, or null if they always include it.
    @Nullable
    Record absentValue;

    SavedResource(Schema schema, Record initialValue) {
        this.schema = schema;
        value = (Record) schema.recordType.toImmutable(initialValue);
    }

    void setValue(Record newValue) {
        value = (Record) schema.recordType.toImmutable(newValue);
    }

    @Override
    public Record get() {
        return value;
    }
}
