package karst.internal.replay.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import karst.ecs.snapshot.Column;
import karst.files.BadInput;
import org.jspecify.annotations.Nullable;

/// The delta codec of a column of strings, enum constants or lists. It predicts that each value stays constant, and
/// stores a changed list as an edit if that is shorter.
final class ObjectColumnCodec extends ColumnCodec {
    /// An edit has three more numbers than a list, so it must reuse at least this many items.
    private static final int MIN_REUSED_ITEM_COUNT = 3;

    private final SegmentCodec segment;

    /// The value that each row of the pending delta had before, or null where the row is new.
    private final List<@Nullable Object> replacedValues = new ArrayList<>();

    private @Nullable Object[] values = {};

    ObjectColumnCodec(SegmentCodec segment, TableCodec tableCodec, String name) {
        super(tableCodec, name);
        this.segment = segment;
    }

    @Override
    void resetRows(RowDeltaList toggledRows, int capacity) {
        if (values.length < capacity) {
            values = Arrays.copyOf(values, computeGrownLength(values.length, capacity));
        }
        for (int i = 0; i < toggledRows.size; i++) {
            values[toggledRows.rows[i]] = null;
        }
    }

    @Override
    boolean computeColumnDelta(Column next, @Nullable Column previous, RowDeltaList deltas) {
        if (previous != null && previous.sharesArrayWith(next)) {
            return false;
        }
        BitSet rows = getPresentRows();
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            if (previous == null || !previous.hasIdenticalValue(next, row)) {
                Object plainValue = next.getPlainValue(row);
                if (!plainValue.equals(values[row])) {
                    deltas.addRow(row, 0);
                    replacedValues.add(values[row]);
                    values[row] = plainValue;
                }
            }
        }
        return deltas.size > 0;
    }

    @Override
    public void writeDelta(RowDeltaList deltas, BinaryWriter writer) {
        deltas.writeRows(writer);
        for (int i = 0; i < deltas.size; i++) {
            Object value = Objects.requireNonNull(values[deltas.rows[i]]);
            ListEdit edit = segment.hasListEdits && value instanceof List<?> list
                    ? ListEdit.between(takeBaseList(deltas.rows[i], replacedValues.get(i)), list)
                    : null;
            if (edit != null && edit.getReusedCount() >= MIN_REUSED_ITEM_COUNT) {
                SegmentCodec.checkListSize(((List<?>) value).size());
                writer.writeListEdit(edit);
            } else {
                writer.writeValue(value);
            }
        }
        replacedValues.clear();
    }

    @Override
    public void readDelta(RowDeltaList deltas, BinaryReader reader) {
        readPresentRows(deltas, reader);
        for (int i = 0; i < deltas.size; i++) {
            int row = deltas.rows[i];
            Object value = reader.readValueOrListEdit();
            if (value instanceof ListEdit edit) {
                List<Object> list = new ArrayList<>(takeBaseList(row, values[row]));
                edit.applyTo(list);
                value = list;
            }
            values[row] = value;
        }
        invalidateCache();
    }

    @Override
    Column createColumn() {
        if (getPresentRows().stream().anyMatch(row -> values[row] == null)) {
            throw new RunFormatException("column " + BadInput.quote(name) + " has a row with no value");
        }
        return new Column(name, Column.Type.OBJECT, values.clone(), plainValue -> plainValue);
    }

    /// Returns the list that an edit of `row` applies to, given the `currentValue` of that row.
    private List<?> takeBaseList(int row, @Nullable Object currentValue) {
        return currentValue instanceof List<?> list ? list : segment.takeSharedList(createListKey(row));
    }
}
