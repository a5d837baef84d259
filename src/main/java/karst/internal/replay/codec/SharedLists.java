package karst.internal.replay.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// The long lists that a run file stores outside its snapshots, so that a snapshot holds only an edit of each. The
/// writer and the reader keep identical contents by applying the same chain of updates.
///
/// The writer starts a new chain when the current one has more than twice as many items as the lists that are in use.
/// Reading a chain therefore takes time proportional to the size of the world, and a list that only grows is written
/// once.
public final class SharedLists {
    /// A list is shared once it keeps this many items from one snapshot to the next, and is updated once it has this
    /// many new items. Fewer items cost less to repeat in a snapshot than to read from another block.
    private static final int MIN_ITEM_COUNT = 16;

    private static final int MAX_CHAIN_ITEMS_PER_USED_ITEM = 2;

    private final Map<ListKey, List<Object>> listsByKey = new HashMap<>();

    /// The long lists of the previous snapshot that was passed to [#encodeUpdate].
    private Map<ListKey, List<?>> previousLists = Map.of();

    /// The number of items that the updates of the current chain have inserted.
    private long chainItemCount;

    /// Updates the lists for a segment that starts with `snapshot`. Returns the encoded update, which must be stored
    /// before the snapshot, or null if no update is needed.
    public byte @Nullable [] encodeUpdate(Snapshot snapshot) {
        Map<ListKey, List<?>> stableLists = selectStableLists(findLongLists(snapshot));
        Map<ListKey, ListEdit> edits = computeEdits(stableLists);
        long usedItemCount = stableLists.values().stream().mapToLong(List::size).sum();
        boolean isChainTooLong =
                chainItemCount + countInsertedItems(edits) > MAX_CHAIN_ITEMS_PER_USED_ITEM * usedItemCount;
        if (isChainTooLong) {
            listsByKey.clear();
            chainItemCount = 0;
            edits = computeEdits(stableLists);
        } else if (edits.isEmpty()) {
            return null;
        }
        BinaryWriter writer = new BinaryWriter().writeValue(listsByKey.isEmpty());
        edits.forEach((key, edit) -> {
            key.writeTo(writer);
            writer.writeListEdit(edit);
            applyEdit(key, edit);
        });
        chainItemCount += countInsertedItems(edits);
        return writer.drainBytes();
    }

    /// Returns whether the encoded `update` starts a chain, in which case it depends on no earlier update.
    public static boolean startsChain(byte[] update) {
        return new BinaryReader(update).readValue(Boolean.class);
    }

    /// Applies an `update` that [#encodeUpdate] returned.
    ///
    /// @throws RunFormatException if `update` is malformed or does not match the current lists
    public void applyUpdate(byte[] update) {
        BinaryReader reader = new BinaryReader(update);
        if (reader.readValue(Boolean.class)) {
            listsByKey.clear();
        }
        while (reader.hasRemaining()) {
            applyEdit(ListKey.readFrom(reader), BinaryReader.castValue(ListEdit.class, reader.readValueOrListEdit()));
        }
    }

    /// Returns a modifiable map of the lists. The lists themselves are valid until the next update.
    Map<ListKey, List<?>> copyListMap() {
        return new HashMap<>(listsByKey);
    }

    private void applyEdit(ListKey key, ListEdit edit) {
        edit.applyTo(listsByKey.computeIfAbsent(key, _ -> new ArrayList<>()));
    }

    /// Returns those `longLists` that kept enough items since the previous snapshot, and remembers all of them.
    private Map<ListKey, List<?>> selectStableLists(Map<ListKey, List<?>> longLists) {
        Map<ListKey, List<?>> stableLists = new LinkedHashMap<>();
        longLists.forEach((key, list) -> {
            if (ListEdit.between(previousLists.getOrDefault(key, List.of()), list)
                            .getReusedCount()
                    >= MIN_ITEM_COUNT) {
                stableLists.put(key, list);
            }
        });
        previousLists = longLists;
        return stableLists;
    }

    private Map<ListKey, ListEdit> computeEdits(Map<ListKey, List<?>> lists) {
        Map<ListKey, ListEdit> edits = new LinkedHashMap<>();
        lists.forEach((key, list) -> {
            ListEdit edit = ListEdit.between(listsByKey.getOrDefault(key, List.of()), list);
            if (edit.insertedItems().size() >= MIN_ITEM_COUNT) {
                edits.put(key, edit);
            }
        });
        return edits;
    }

    private static long countInsertedItems(Map<ListKey, ListEdit> edits) {
        return edits.values().stream()
                .mapToLong(edit -> edit.insertedItems().size())
                .sum();
    }

    private static Map<ListKey, List<?>> findLongLists(Snapshot snapshot) {
        Map<ListKey, List<?>> lists = new LinkedHashMap<>();
        for (Table table : snapshot.tables()) {
            for (Column column : table.columns()) {
                if (column.getType() == Column.Type.OBJECT) {
                    table.rows().stream().forEach(row -> {
                        if (column.getPlainValue(row) instanceof List<?> list && list.size() >= MIN_ITEM_COUNT) {
                            lists.put(new ListKey(table.kind(), table.name(), column.getName(), row), list);
                        }
                    });
                }
            }
        }
        return lists;
    }
}
