package karst.ecs.snapshot;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import karst.math.Hash;

/// Hashes a snapshot. Each part is hashed with its name and the results are summed, so their order is irrelevant. The
/// algorithm must stay stable because users' scripts compare the hashes.
final class SnapshotHasher {
    private SnapshotHasher() {}

    static long hashSnapshot(Snapshot snapshot) {
        long sum = 0;
        for (Table table : snapshot.tables()) {
            long tableKey = Hash.of(0, table.name());
            BitSet rows = table.rows();
            for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
                long rowKey = Hash.of(tableKey, row);
                sum += rowKey;
                for (Column column : table.columns()) {
                    sum += hashPlainValue(Hash.of(rowKey, column.getName()), column.getPlainValue(row));
                }
            }
        }
        return sum;
    }

    private static long hashPlainValue(long key, Object value) {
        return switch (value) {
            case List<?> items -> {
                long hash = key;
                for (Object item : items) {
                    hash = hashPlainValue(Hash.mixBits(hash + 1), item);
                }
                yield hash;
            }
            case Map<?, ?> valuesByName -> {
                long hash = key;
                for (Map.Entry<?, ?> member : valuesByName.entrySet()) {
                    hash += hashPlainValue(Hash.of(key, (String) member.getKey()), member.getValue());
                }
                yield hash;
            }
            case Double doubleValue -> Hash.of(key, Double.doubleToLongBits(doubleValue));
            case Long longValue -> Hash.of(key, longValue);
            default -> Hash.of(key, value.toString());
        };
    }
}
