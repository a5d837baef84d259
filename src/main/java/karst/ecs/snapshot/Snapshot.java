package karst.ecs.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// The saved state of a world at the end of one tick. It is immutable and therefore thread-safe. Consecutive snapshots
/// share their unchanged tables and columns, so a comparison can skip those.
public record Snapshot(List<Table> tables) {
    /// The snapshot with no tables.
    public static final Snapshot EMPTY = new Snapshot(List.of());

    /// Returns the table with `kind` and `name`, or null if there is none.
    public @Nullable Table findTable(Table.Kind kind, String name) {
        for (Table table : tables) {
            if (table.kind() == kind && table.name().equals(name)) {
                return table;
            }
        }
        return null;
    }

    /// Returns a hash of the names and values that is independent of the order of tables and columns.
    public long computeHash() {
        return SnapshotHasher.hashSnapshot(this);
    }
}
