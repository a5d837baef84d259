package karst.internal.replay.codec;

import java.util.BitSet;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;
import karst.files.BadInput;
import org.jspecify.annotations.Nullable;

/// The delta codec of one column.
abstract class ColumnCodec implements DeltaCodec {
    final String name;

    private final TableCodec tableCodec;
    private final int columnIndex;

    /// A column with the current values of this codec, or null if it has to be rebuilt.
    private @Nullable Column cachedColumn;

    ColumnCodec(TableCodec tableCodec, String name) {
        this.tableCodec = tableCodec;
        this.name = name;
        columnIndex = tableCodec.columnCodecs.size();
    }

    /// Clears the values of `toggledRows`, which were added or removed, and ensures space for `capacity` rows.
    abstract void resetRows(RowDeltaList toggledRows, int capacity);

    /// Advances to `next`, adds the mispredicted rows to `deltas`, and returns whether an entry must be written.
    /// `previous` is the column of the previous tick, or null if the set of rows has changed.
    abstract boolean computeColumnDelta(Column next, @Nullable Column previous, RowDeltaList deltas);

    abstract Column createColumn();

    @Override
    public final boolean computeDelta(Table table, RowDeltaList deltas) {
        Column next = table.columns().get(columnIndex);
        boolean hasDelta = computeColumnDelta(next, cachedColumn, deltas);
        cachedColumn = next;
        return hasDelta;
    }

    final Column getColumn() {
        if (cachedColumn == null) {
            cachedColumn = createColumn();
        }
        return cachedColumn;
    }

    final void invalidateCache() {
        cachedColumn = null;
        tableCodec.invalidateCache();
    }

    final BitSet getPresentRows() {
        return tableCodec.presentRows;
    }

    final ListKey createListKey(int row) {
        return new ListKey(tableCodec.kind, tableCodec.name, name, row);
    }

    final void readPresentRows(RowDeltaList destination, BinaryReader reader) {
        destination.readRows(reader);
        for (int i = 0; i < destination.size; i++) {
            if (!tableCodec.presentRows.get(destination.rows[i])) {
                throw new RunFormatException(
                        "column " + BadInput.quote(name) + " has a delta for the absent row " + destination.rows[i]);
            }
        }
    }

    /// Returns an array length of at least `capacity` and at least twice `length`, so that growth takes amortized
    /// constant time.
    static int computeGrownLength(int length, int capacity) {
        return Math.max(capacity, 2 * length);
    }
}
