package karst.internal.replay.codec;

import karst.ecs.snapshot.Table;

/// Identifies the value in one `row` of one column across segments.
record ListKey(Table.Kind tableKind, String tableName, String columnName, int row) {
    static ListKey readFrom(BinaryReader reader) {
        return new ListKey(
                WireNames.parseTableKind(reader.readValue(String.class)),
                reader.readValue(String.class),
                reader.readValue(String.class),
                reader.readUnsignedBelow(SegmentCodec.MAX_CELL_COUNT));
    }

    void writeTo(BinaryWriter writer) {
        writer.writeValue(WireNames.getWireName(tableKind))
                .writeValue(tableName)
                .writeValue(columnName);
        writer.writeUnsigned(row);
    }
}
