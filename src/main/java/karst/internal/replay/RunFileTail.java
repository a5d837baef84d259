package karst.internal.replay;

import java.io.IOException;
import java.nio.file.Path;
import karst.app.RunStatus;
import karst.files.Journal;
import karst.files.JournalBlock;
import karst.internal.replay.codec.RunFormatException;

/// Reads the last two blocks of a run file, at a cost that is independent of the length of the run.
public final class RunFileTail {
    /// An upper bound on the encoded size of an end block or a marker block, in bytes.
    private static final int MAX_BLOCK_BYTES = 256;

    private RunFileTail() {}

    /// Returns whether the file at `path` ends with the marker of a win or a death, followed by an end block. If not,
    /// only [RunFile] can determine the status of the run.
    public static boolean hasFinalOutcome(Path path) {
        try (Journal journal = Journal.openForReading(path)) {
            long endBlockOffset = journal.findBlockEndingAt(journal.getSize(), RunFormat.END_BLOCK, MAX_BLOCK_BYTES);
            long markerOffset = journal.findBlockEndingAt(endBlockOffset, RunFormat.MARKER_BLOCK, MAX_BLOCK_BYTES);
            JournalBlock block = markerOffset < 0 ? null : journal.readBlock(markerOffset);
            return block != null
                    && TimelineMarker.fromBytes(block.getTag(), block.decompressPayload())
                                    .outcome()
                            != RunStatus.Outcome.PLAYING;
        } catch (IOException | RunFormatException _) {
            return false;
        }
    }
}
