package karst.ecs;

import java.util.BitSet;
import java.util.List;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// Loads a snapshot into a world. Data that the snapshot shares with the baseline, which is the snapshot that the world
/// currently holds, is skipped.
final class SnapshotRestorer {
    private final RecordDeserializer deserializer;
    private final Snapshot snapshot;
    private final Snapshot baseline;

    SnapshotRestorer(RecordDeserializer deserializer, Snapshot snapshot, Snapshot baseline) {
        this.deserializer = deserializer;
        this.snapshot = snapshot;
        this.baseline = baseline;
    }

    void restoreWorld(WorldStorage storage) {
        if (hasTableChanged(Table.Kind.ENTITIES, SnapshotBuilder.ENTITY_TABLE_NAME)) {
            storage.entities.restoreGenerations(readGenerations());
        }
        storage.entities.stores.forEach(this::restoreComponents);
        storage.entities.modificationCount++;
        for (SavedResource resource : storage.savedResources) {
            if (hasTableChanged(Table.Kind.RESOURCE, resource.schema.name)) {
                resource.value = deserializer.deserializeResource(
                        resource.schema, snapshot.findTable(Table.Kind.RESOURCE, resource.schema.name));
            }
        }
        storage.eventChannels.forEach(this::restoreEvents);
    }

    private int[] readGenerations() {
        Table table = snapshot.findTable(Table.Kind.ENTITIES, SnapshotBuilder.ENTITY_TABLE_NAME);
        Column column = table == null ? null : table.findColumn(SnapshotBuilder.GENERATION_COLUMN_NAME);
        if (table == null || column == null) {
            return new int[0];
        }
        int[] generations = new int[table.rows().length()];
        table.rows().stream().forEach(row -> generations[row] = (int) column.getBits(row));
        return generations;
    }

    private void restoreComponents(Store<?> store) {
        Table table = snapshot.findTable(Table.Kind.COMPONENT, store.schema.name);
        store.restorePresence(table == null ? new BitSet() : table.rows());
        if (table == null) {
            return;
        }
        Table baselineTable = baseline.findTable(Table.Kind.COMPONENT, store.schema.name);
        for (int i = 0; i < store.columns.length; i++) {
            Schema.Field field = store.schema.fields.get(i);
            Object array = store.columns[i];
            Column column = table.findColumn(field.name());
            if (column == null) {
                Object value = deserializer.getFieldDefault(store.schema, field);
                table.rows().stream().forEach(row -> ColumnArrays.setElement(array, row, value));
            } else {
                restoreColumn(array, field.getFieldType(), table, column, baselineTable);
            }
        }
    }

    private void restoreColumn(
            Object array, FieldType fieldType, Table table, Column column, @Nullable Table baselineTable) {
        Column baselineColumn = baselineTable == null ? null : baselineTable.findColumn(column.getName());
        BitSet baselineRows = baselineTable == null ? new BitSet() : baselineTable.rows();
        BitSet rows = table.rows();
        if (baselineColumn != null && baselineColumn.sharesArrayWith(column) && baselineRows.equals(rows)) {
            return;
        }
        String fieldPath = table.name() + "." + column.getName();
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            if (baselineColumn == null || !baselineRows.get(row) || !baselineColumn.hasIdenticalValue(column, row)) {
                ColumnArrays.setElement(
                        array, row, deserializer.deserializeValue(fieldType, column.getPlainValue(row), fieldPath));
            }
        }
    }

    @SuppressWarnings("unchecked") // The field type is a list of records.
    private void restoreEvents(EventChannel channel) {
        Table table = snapshot.findTable(Table.Kind.EVENTS, channel.schema.name);
        Column column =
                table == null || !table.rows().get(0) ? null : table.findColumn(SnapshotBuilder.EVENTS_COLUMN_NAME);
        channel.restoreEvents(
                column == null
                        ? List.of()
                        : (List<Record>) deserializer.deserializeValue(
                                channel.listType, column.getPlainValue(0), channel.schema.name));
    }

    private boolean hasTableChanged(Table.Kind kind, String name) {
        Table table = snapshot.findTable(kind, name);
        Table baselineTable = baseline.findTable(kind, name);
        if (table == null
                || baselineTable == null
                || table.columns().size() != baselineTable.columns().size()) {
            return true;
        }
        for (int i = 0; i < table.columns().size(); i++) {
            if (!table.columns().get(i).sharesArrayWith(baselineTable.columns().get(i))) {
                return true;
            }
        }
        return false;
    }
}
