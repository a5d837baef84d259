package karst.internal.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import karst.files.BadInput;
import karst.files.Journal;

/// The preamble and the block kinds of a run file. The number of each block is a tick.
final class RunFormat {
    static final int VERSION = 2;

    /// The first version that has blob and level blocks.
    static final int FIRST_VERSION_WITH_LEVELS = 2;

    /// The first version that has list edits and shared list blocks.
    static final int FIRST_VERSION_WITH_LIST_EDITS = 2;

    /// The block holds a [RunHeader]. One starts the file, and another is written at each resume or branch.
    static final char HEADER_BLOCK = 'H';

    /// The block starts a segment and holds the full state of one tick.
    static final char SNAPSHOT_BLOCK = 'S';

    /// The block holds the deltas of the next ticks of the segment, up to the block number.
    static final char DELTA_BLOCK = 'C';

    /// The block updates the lists that the following snapshots share.
    static final char SHARED_LIST_BLOCK = 'A';

    /// The block holds the bytes of a file that one or more levels use.
    static final char BLOB_BLOCK = 'B';

    /// The block lists the files of a level that is first entered in the tick of the block.
    static final char LEVEL_BLOCK = 'L';

    /// The block holds a [TimelineMarker].
    static final char MARKER_BLOCK = 'M';

    /// The block holds a [TickFailure], after which the game closed the file.
    static final char FAILURE_BLOCK = 'F';

    /// The block is empty and shows that the game closed the file.
    static final char END_BLOCK = 'E';

    private static final byte[] SIGNATURE = "KARST\u001A".getBytes(StandardCharsets.US_ASCII);

    /// The offset of the first block, which follows the signature and the version.
    static final int FIRST_BLOCK_OFFSET = SIGNATURE.length + Short.BYTES;

    private RunFormat() {}

    static byte[] createPreamble() {
        return ByteBuffer.allocate(FIRST_BLOCK_OFFSET)
                .put(SIGNATURE)
                .putShort((short) VERSION)
                .array();
    }

    /// Returns the format version of `journal`, or 0 if it is not a run file.
    static int readVersion(Journal journal) throws IOException {
        byte[] preamble = journal.getSize() < FIRST_BLOCK_OFFSET
                ? new byte[FIRST_BLOCK_OFFSET]
                : journal.readBytes(0, FIRST_BLOCK_OFFSET);
        return Arrays.mismatch(preamble, SIGNATURE) < SIGNATURE.length
                ? 0
                : ByteBuffer.wrap(preamble).getChar(SIGNATURE.length);
    }

    static void checkPreamble(Path file, Journal journal) throws IOException {
        int version = readVersion(journal);
        if (version == 0) {
            throw new BadInput(
                    file + ": is not a run file, or its signature is corrupt. Specify a recorded .karst file.");
        }
        if (version > VERSION) {
            throw new BadInput(file + ": has format version " + version + ", and this Karst reads up to version "
                    + VERSION + ". Open it with a newer Karst.");
        }
    }
}
