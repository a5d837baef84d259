package karst.internal.replay;

import java.io.IOException;
import karst.ecs.snapshot.Snapshot;
import karst.files.Journal;
import karst.files.JournalBlock;
import karst.internal.replay.codec.BinaryReader;
import karst.internal.replay.codec.RunFormatException;
import karst.internal.replay.codec.SegmentCodec;
import karst.internal.replay.codec.SharedLists;

/// Reads forward through one segment of a run file, with one block in memory at a time.
final class SegmentCursor {
    private final Journal journal;
    private final BinaryReader reader;
    private final SegmentCodec segment;
    private long nextBlockOffset;
    private long tick;

    /// Creates a cursor at the snapshot block that starts at `offset`, where the file has `sharedLists`.
    SegmentCursor(Journal journal, long offset, SharedLists sharedLists) throws IOException {
        this.journal = journal;
        nextBlockOffset = offset;
        JournalBlock snapshotBlock = readNextBlock(RunFormat.SNAPSHOT_BLOCK);
        tick = snapshotBlock.getTag();
        reader = new BinaryReader(snapshotBlock.decompressPayload());
        segment = SegmentCodec.startReading(sharedLists, reader);
    }

    long getTick() {
        return tick;
    }

    Snapshot advanceToTick(long targetTick) throws IOException {
        for (; tick < targetTick; tick++) {
            if (!reader.hasRemaining()) {
                reader.setNextBuffer(readNextBlock(RunFormat.DELTA_BLOCK).decompressPayload());
            }
            segment.readTick(reader);
        }
        return segment.getSnapshot();
    }

    private JournalBlock readNextBlock(char kind) throws IOException {
        while (true) {
            JournalBlock block = journal.readBlock(nextBlockOffset);
            if (block == null) {
                throw new RunFormatException("expected a block of kind " + kind + " at offset " + nextBlockOffset);
            }
            nextBlockOffset = block.getEndOffset();
            if (block.getKind() == kind) {
                return block;
            }
        }
    }
}
