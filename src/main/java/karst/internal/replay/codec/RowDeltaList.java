package karst.internal.replay.codec;

import java.util.Arrays;

/// Row indices in ascending order, each with a residual. One instance is reused by all codecs of a segment.
final class RowDeltaList {
    int[] rows = new int[16];
    long[] residuals = new long[16];
    int size;

    void addRow(int row, long residual) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
            residuals = Arrays.copyOf(residuals, 2 * size);
        }
        rows[size] = row;
        residuals[size++] = residual;
    }

    /// Writes the row count and then the gap before each row. Most gaps are 0, which compresses well.
    void writeRows(BinaryWriter writer) {
        writer.writeUnsigned(size);
        for (int i = 0, nextRow = 0; i < size; nextRow = rows[i++] + 1) {
            writer.writeUnsigned((long) rows[i] - nextRow);
        }
    }

    /// Reads the row indices. By the end of a tick, each slot below an entity's slot has taken at least one byte of the
    /// segment, so the segment length bounds the indices.
    void readRows(BinaryReader reader) {
        size = 0;
        long bound = Math.min(SegmentCodec.MAX_CELL_COUNT, reader.getTotalByteCount());
        for (int remaining = reader.readCount(), nextRow = 0; remaining > 0; remaining--) {
            addRow(nextRow + reader.readUnsignedBelow(bound - nextRow), 0);
            nextRow = rows[size - 1] + 1;
        }
    }
}
