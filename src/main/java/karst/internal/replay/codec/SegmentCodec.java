package karst.internal.replay.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// Encodes or decodes a segment, which is a sequence of ticks that depends only on the [SharedLists]. A segment holds
/// the layout of the tables and columns, and then each tick as a delta from the previous one. The first tick is a delta
/// from an empty world and is therefore a full snapshot.
public final class SegmentCodec {
    /// The maximum size of a world: the sum over all tables of the row capacity times (the column count + 1).
    static final int MAX_CELL_COUNT = 1 << 25;

    /// Whether the format version of the segment allows a [ListEdit].
    final boolean hasListEdits;

    private final Map<ListKey, List<?>> sharedLists;
    private final List<TableCodec> tableCodecs = new ArrayList<>();
    private final List<DeltaCodec> codecs = new ArrayList<>();
    private final RowDeltaList deltas = new RowDeltaList();
    private long cellCount;

    /// Creates the codecs for `layout`, which lists the kind, the name and a map from column name to type for each
    /// table.
    private SegmentCodec(List<?> layout, @Nullable SharedLists lists) {
        hasListEdits = lists != null;
        sharedLists = lists == null ? new HashMap<>() : lists.copyListMap();
        for (Object entry : layout) {
            List<?> parts = BinaryReader.castValue(List.class, entry);
            if (parts.size() != 3) {
                throw new RunFormatException("expected 3 values in a table layout, got " + parts.size());
            }
            TableCodec tableCodec = new TableCodec(
                    WireNames.parseTableKind(parts.getFirst()),
                    BinaryReader.castValue(String.class, parts.get(1)),
                    this);
            Map<?, ?> fields = BinaryReader.castValue(Map.class, parts.get(2));
            fields.forEach((name, type) -> tableCodec.addColumn((String) name, WireNames.parseColumnType(type)));
            tableCodecs.add(tableCodec);
            codecs.add(tableCodec);
            codecs.addAll(tableCodec.columnCodecs);
        }
    }

    /// Writes the layout and `firstSnapshot` to `writer`, and returns the codec for the following ticks.
    ///
    /// @param sharedLists the lists that the file stores before this segment, or null for format version 1, which
    ///     has no list edits
    public static SegmentCodec startWriting(
            Snapshot firstSnapshot, @Nullable SharedLists sharedLists, BinaryWriter writer) {
        List<Object> layout = new ArrayList<>();
        for (Table table : firstSnapshot.tables()) {
            Map<String, String> fields = new LinkedHashMap<>();
            table.columns().forEach(column -> fields.put(column.getName(), WireNames.getWireName(column.getType())));
            layout.add(List.of(WireNames.getWireName(table.kind()), table.name(), fields));
        }
        writer.writeValue(layout);
        SegmentCodec segment = new SegmentCodec(layout, sharedLists);
        segment.writeTick(firstSnapshot, writer);
        segment.sharedLists.clear();
        return segment;
    }

    /// Reads the layout and the first tick from `reader`, and returns the codec for the following ticks.
    /// `sharedLists` are the lists that the file stores before this segment.
    public static SegmentCodec startReading(SharedLists sharedLists, BinaryReader reader) {
        SegmentCodec segment = new SegmentCodec(reader.readValue(List.class), sharedLists);
        segment.readTick(reader);
        segment.sharedLists.clear();
        return segment;
    }

    /// Returns whether `snapshot` can be appended. The result is false if its world has declared more types since the
    /// segment started.
    public boolean matchesLayout(Snapshot snapshot) {
        return snapshot.tables().size() == tableCodecs.size();
    }

    /// Writes `snapshot` as the next tick. Each codec that has a delta writes its index distance from the previous such
    /// codec and then the delta. A 0 terminates the tick.
    public void writeTick(Snapshot snapshot, BinaryWriter writer) {
        int tableIndex = -1;
        int lastWrittenIndex = -1;
        for (int i = 0; i < codecs.size(); i++) {
            tableIndex += codecs.get(i) instanceof TableCodec ? 1 : 0;
            deltas.size = 0;
            if (codecs.get(i).computeDelta(snapshot.tables().get(tableIndex), deltas)) {
                writer.writeUnsigned((long) i - lastWrittenIndex);
                codecs.get(i).writeDelta(deltas, writer);
                lastWrittenIndex = i;
            }
        }
        writer.writeUnsigned(0);
    }

    /// Reads the next tick from `reader`.
    public void readTick(BinaryReader reader) {
        int codecIndex = 0;
        for (int gap; (gap = reader.readUnsignedBelow(codecs.size() - codecIndex + 1L)) != 0; ) {
            for (; gap > 1; gap--) {
                codecs.get(codecIndex++).applyPrediction();
            }
            codecs.get(codecIndex++).readDelta(deltas, reader);
        }
        codecs.subList(codecIndex, codecs.size()).forEach(DeltaCodec::applyPrediction);
    }

    /// Returns the snapshot of the tick that was read last.
    public Snapshot getSnapshot() {
        return new Snapshot(tableCodecs.stream().map(TableCodec::getTable).toList());
    }

    /// Returns the shared list of `key`, or an empty list if there is none or the first tick is over. Each list is
    /// returned once, so that a layout with duplicate tables cannot multiply its memory use.
    List<?> takeSharedList(ListKey key) {
        return Objects.requireNonNullElse(sharedLists.remove(key), List.of());
    }

    /// Checks the length of a list that results from an edit, which the size of a block does not bound.
    static void checkListSize(long itemCount) {
        if (itemCount > MAX_CELL_COUNT) {
            throw new RunFormatException(
                    "a list has " + itemCount + " items, which exceeds the limit of " + MAX_CELL_COUNT);
        }
    }

    void reserveCells(long additionalCellCount) {
        cellCount += additionalCellCount;
        if (cellCount > MAX_CELL_COUNT) {
            throw new RunFormatException(
                    "the world has " + cellCount + " values, which exceeds the limit of " + MAX_CELL_COUNT);
        }
    }
}
