package karst.internal.replay;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableSet;
import karst.files.Journal;
import karst.internal.replay.codec.SharedLists;

/// Reads the shared lists at any offset of a run file. It keeps the last result, so playing forward reads each block
/// once.
final class SharedListReader {
    private static final long NO_BLOCK = -1;

    private final Journal journal;
    private final NavigableSet<Long> blockOffsets;
    private SharedLists lists = new SharedLists();
    private long lastAppliedOffset = NO_BLOCK;

    /// Creates a reader of the shared list blocks at `blockOffsets` in `journal`.
    SharedListReader(Journal journal, NavigableSet<Long> blockOffsets) {
        this.journal = journal;
        this.blockOffsets = blockOffsets;
    }

    /// Returns the lists that result from the blocks before `endOffset`. They are valid until the next call.
    SharedLists readListsBefore(long endOffset) throws IOException {
        NavigableSet<Long> earlierOffsets = blockOffsets.headSet(endOffset, false);
        Deque<byte[]> updates = new ArrayDeque<>();
        SharedLists result = new SharedLists();
        for (long offset : earlierOffsets.reversed()) {
            if (offset == lastAppliedOffset) {
                result = lists;
                break;
            }
            updates.addFirst(RunIndex.readIndexedBlock(journal, offset).decompressPayload());
            if (SharedLists.startsChain(updates.getFirst())) {
                break;
            }
        }
        // An invalid update leaves the lists partly changed, so they are reusable only after the last one.
        lastAppliedOffset = NO_BLOCK;
        updates.forEach(result::applyUpdate);
        lists = result;
        lastAppliedOffset = earlierOffsets.isEmpty() ? NO_BLOCK : earlierOffsets.last();
        return result;
    }
}
