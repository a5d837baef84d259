package karst.internal.replay.codec;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// The delta codec of the set of rows in a table. It also owns the codecs of the columns.
final class TableCodec implements DeltaCodec {
    final List<ColumnCodec> columnCodecs = new ArrayList<>();

    /// The rows that are present. The set is copied on write because the returned tables share it.
    BitSet presentRows = new BitSet();

    final Table.Kind kind;
    final String name;

    private final SegmentCodec segment;
    private int capacity;
    private @Nullable Table cachedTable;

    TableCodec(Table.Kind kind, String name, SegmentCodec segment) {
        this.kind = kind;
        this.name = name;
        this.segment = segment;
    }

    void addColumn(String columnName, Column.Type type) {
        columnCodecs.add(
                type == Column.Type.OBJECT
                        ? new ObjectColumnCodec(segment, this, columnName)
                        : new NumericColumnCodec(this, columnName, type));
    }

    @Override
    public boolean computeDelta(Table next, RowDeltaList toggledRows) {
        if (!presentRows.equals(next.rows())) {
            BitSet differingRows = (BitSet) presentRows.clone();
            differingRows.xor(next.rows());
            differingRows.stream().forEach(row -> toggledRows.addRow(row, 0));
            toggleRows(toggledRows);
        }
        return toggledRows.size > 0;
    }

    @Override
    public void writeDelta(RowDeltaList toggledRows, BinaryWriter writer) {
        toggledRows.writeRows(writer);
    }

    @Override
    public void readDelta(RowDeltaList toggledRows, BinaryReader reader) {
        toggledRows.readRows(reader);
        toggleRows(toggledRows);
    }

    /// Returns the current table, which is the same instance until a row or value changes.
    Table getTable() {
        if (cachedTable == null) {
            cachedTable = new Table(
                    kind,
                    name,
                    presentRows,
                    columnCodecs.stream().map(ColumnCodec::getColumn).toList());
        }
        return cachedTable;
    }

    void invalidateCache() {
        cachedTable = null;
    }

    private void toggleRows(RowDeltaList toggledRows) {
        int requiredCapacity = toggledRows.size == 0 ? 0 : toggledRows.rows[toggledRows.size - 1] + 1;
        if (requiredCapacity > capacity) {
            segment.reserveCells((long) (requiredCapacity - capacity) * (columnCodecs.size() + 1));
            capacity = requiredCapacity;
        }
        presentRows = (BitSet) presentRows.clone();
        for (int i = 0; i < toggledRows.size; i++) {
            presentRows.flip(toggledRows.rows[i]);
        }
        for (ColumnCodec columnCodec : columnCodecs) {
            columnCodec.resetRows(toggledRows, capacity);
            columnCodec.invalidateCache();
        }
        invalidateCache();
    }
}
