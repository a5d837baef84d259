package karst.internal.replay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import karst.files.Journal;
import karst.files.JournalBlock;
import karst.internal.replay.codec.RunFormatException;
import org.jspecify.annotations.Nullable;

/// An index built by one scan of the valid blocks of a run file, without decoding any tick.
final class RunIndex {
    final List<RunHeader> headers = new ArrayList<>();
    final List<TimelineMarker> markers = new ArrayList<>();

    final NavigableMap<Long, Long> snapshotOffsetsByTick = new TreeMap<>();

    /// The metadata of the last header that was written before each tick that has a header.
    final NavigableMap<Long, PlayMetadata> playMetadataByFirstTick = new TreeMap<>();

    /// The offsets of the blob and level blocks, in file order.
    final List<Long> levelBlockOffsets = new ArrayList<>();

    final NavigableSet<Long> sharedListBlockOffsets = new TreeSet<>();

    final long fileLength;
    long validLength = RunFormat.FIRST_BLOCK_OFFSET;
    long lastTick = -1;
    boolean hasEndBlock;

    @Nullable
    TickFailure failure;

    RunIndex(Journal journal) throws IOException {
        fileLength = journal.getSize();
        for (JournalBlock block;
                validLength < fileLength && (block = journal.readBlock(validLength)) != null;
                validLength = block.getEndOffset()) {
            indexBlock(block);
            hasEndBlock = block.getKind() == RunFormat.END_BLOCK || block.getKind() == RunFormat.FAILURE_BLOCK;
        }
    }

    /// Reads the block of `journal` at an `offset` that an index has found.
    static JournalBlock readIndexedBlock(Journal journal, long offset) throws IOException {
        JournalBlock block = journal.readBlock(offset);
        if (block == null) {
            throw new RunFormatException("the block at offset " + offset + " changed after the file was opened");
        }
        return block;
    }

    private void indexBlock(JournalBlock block) throws IOException {
        switch (block.getKind()) {
            case RunFormat.HEADER_BLOCK -> {
                headers.add(RunHeader.fromBytes(block.decompressPayload()));
                playMetadataByFirstTick.put(lastTick + 1, headers.getLast().playMetadata());
            }
            case RunFormat.SNAPSHOT_BLOCK -> {
                if (headers.isEmpty()) {
                    throw new RunFormatException("the first snapshot block precedes the header");
                }
                if (block.getTag() != lastTick + 1) {
                    throw new RunFormatException(
                            "expected a snapshot block for tick " + (lastTick + 1) + ", got tick " + block.getTag());
                }
                snapshotOffsetsByTick.put(++lastTick, validLength);
                failure = null;
            }
            case RunFormat.DELTA_BLOCK -> {
                if (lastTick < 0 || block.getTag() <= lastTick) {
                    throw new RunFormatException(
                            "the delta block for tick " + block.getTag() + " is out of order after tick " + lastTick);
                }
                lastTick = block.getTag();
            }
            case RunFormat.MARKER_BLOCK -> {
                TimelineMarker marker = TimelineMarker.fromBytes(block.getTag(), block.decompressPayload());
                if (markers.isEmpty() || !marker.hasSameStatus(markers.getLast())) {
                    markers.add(marker);
                }
            }
            case RunFormat.FAILURE_BLOCK -> failure = TickFailure.fromBytes(block.getTag(), block.decompressPayload());
            case RunFormat.BLOB_BLOCK, RunFormat.LEVEL_BLOCK -> levelBlockOffsets.add(validLength);
            case RunFormat.SHARED_LIST_BLOCK -> sharedListBlockOffsets.add(validLength);
            case RunFormat.END_BLOCK -> {}
            default ->
                throw new RunFormatException(
                        "unknown block kind " + (int) block.getKind() + " at offset " + validLength);
        }
    }
}
