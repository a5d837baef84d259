package karst.ecs;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// Builds the snapshots of one world. It is fast enough to run on every tick, because it copies only the arrays that
/// changed since the previous snapshot. Conversion to plain data is deferred to the reader of the snapshot, which may
/// run on any thread.
final class SnapshotBuilder {
    static final String ENTITY_TABLE_NAME = "Entity";
    static final String GENERATION_COLUMN_NAME = "generation";
    static final String EVENTS_COLUMN_NAME = "events";

    private static final BitSet SINGLE_ROW = BitSet.valueOf(new long[] {1});

    /// A table and the value that it was built from: a resource, an event list, or a [StoreCopy].
    private record CachedTable(Table table, Object source) {}

    /// The copies of the arrays of a store.
    private static final class StoreCopy {
        final long[] presenceBits;
        final Object[] columns;

        StoreCopy(long[] presenceBits, Object[] columns) {
            this.presenceBits = presenceBits;
            this.columns = columns;
        }
    }

    private final List<CachedTable> componentCache = new ArrayList<>();
    private final List<CachedTable> resourceCache = new ArrayList<>();
    private final List<CachedTable> eventCache = new ArrayList<>();
    private int[] generations = {};
    private Table entityTable = buildEntityTable(generations);

    Snapshot buildSnapshot(WorldStorage storage) {
        List<Store<?>> stores = storage.entities.stores;
        List<Table> tables =
                new ArrayList<>(stores.size() + 1 + storage.savedResources.size() + storage.eventChannels.size());
        for (int i = 0; i < stores.size(); i++) {
            CachedTable cached = i < componentCache.size() ? componentCache.get(i) : null;
            tables.add(putInCache(componentCache, i, buildComponentTable(stores.get(i), cached)));
        }
        if (!Arrays.equals(generations, storage.entities.generations)) {
            generations = storage.entities.generations.clone();
            entityTable = buildEntityTable(generations);
        }
        tables.add(entityTable);
        for (int i = 0; i < storage.savedResources.size(); i++) {
            SavedResource resource = storage.savedResources.get(i);
            Table table = isCached(resourceCache, i, resource.value)
                    ? resourceCache.get(i).table
                    : putInCache(resourceCache, i, buildResourceTable(resource));
            if (resource.absentValue == null || !resource.absentValue.equals(resource.value)) {
                tables.add(table);
            }
        }
        for (int i = 0; i < storage.eventChannels.size(); i++) {
            EventChannel channel = storage.eventChannels.get(i);
            tables.add(
                    isCached(eventCache, i, channel.readableEvents)
                            ? eventCache.get(i).table
                            : putInCache(eventCache, i, buildEventTable(channel)));
        }
        return new Snapshot(tables);
    }

    /// Returns whether `cache` holds a table built from `value` at `index`. Resources and event lists are immutable, so
    /// an identity comparison is sufficient.
    @SuppressWarnings("ReferenceEquality") // The identity check avoids comparing the contents.
    private static boolean isCached(List<CachedTable> cache, int index, Object value) {
        return index < cache.size() && cache.get(index).source == value;
    }

    private static Table putInCache(List<CachedTable> cache, int index, CachedTable entry) {
        if (index < cache.size()) {
            cache.set(index, entry);
        } else {
            cache.add(entry);
        }
        return entry.table;
    }

    private static CachedTable buildComponentTable(Store<?> store, @Nullable CachedTable previous) {
        if (previous != null && isUnchanged(store, previous)) {
            return previous;
        }
        Object[] arrayCopies =
                previous == null ? new Object[store.columns.length] : ((StoreCopy) previous.source).columns;
        Column[] columns = new Column[arrayCopies.length];
        for (int i = 0; i < columns.length; i++) {
            if (previous != null && Objects.deepEquals(arrayCopies[i], store.columns[i])) {
                columns[i] = previous.table.columns().get(i);
            } else {
                arrayCopies[i] = ColumnArrays.copyOf(store.columns[i], Array.getLength(store.columns[i]));
                columns[i] = store.schema.fields.get(i).createColumn(arrayCopies[i]);
            }
        }
        return new CachedTable(
                new Table(
                        Table.Kind.COMPONENT,
                        store.schema.name,
                        BitSet.valueOf(store.presenceBits),
                        Arrays.asList(columns)),
                new StoreCopy(store.presenceBits.clone(), arrayCopies));
    }

    private static boolean isUnchanged(Store<?> store, CachedTable cached) {
        StoreCopy copy = (StoreCopy) cached.source;
        boolean isUnchanged = Arrays.equals(copy.presenceBits, store.presenceBits);
        for (int i = 0; isUnchanged && i < copy.columns.length; i++) {
            isUnchanged = Objects.deepEquals(copy.columns[i], store.columns[i]);
        }
        return isUnchanged;
    }

    /// Builds the table of entity generations. Allocation always takes the lowest free slot, so the slots that have
    /// ever been used form a prefix of `generations`.
    private static Table buildEntityTable(int[] generations) {
        BitSet usedSlots = new BitSet();
        usedSlots.set(0, (int) Arrays.stream(generations)
                .takeWhile(generation -> generation != 0)
                .count());
        Column column = new Column(GENERATION_COLUMN_NAME, Column.Type.INTEGER, generations, UnaryOperator.identity());
        return new Table(Table.Kind.ENTITIES, ENTITY_TABLE_NAME, usedSlots, List.of(column));
    }

    private static CachedTable buildResourceTable(SavedResource resource) {
        List<Column> columns = new ArrayList<>(resource.schema.fields.size());
        for (Schema.Field field : resource.schema.fields) {
            Object array = Array.newInstance(field.getFieldType().type(), 1);
            ColumnArrays.setElement(array, 0, field.readValue(resource.value));
            columns.add(field.createColumn(array));
        }
        return new CachedTable(
                new Table(Table.Kind.RESOURCE, resource.schema.name, SINGLE_ROW, columns), resource.value);
    }

    private static CachedTable buildEventTable(EventChannel channel) {
        Column column = new Column(
                EVENTS_COLUMN_NAME,
                Column.Type.OBJECT,
                new Object[] {channel.readableEvents},
                channel.listType::toPlainValue);
        return new CachedTable(
                new Table(Table.Kind.EVENTS, channel.schema.name, SINGLE_ROW, List.of(column)), channel.readableEvents);
    }
}
