package karst.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/// An append-only file of compressed blocks, in which a crash can lose at most the last block. Each block's checksum
/// also covers the preceding four bytes, which are the previous block's checksum, so a missing block is detected.
///
/// One process at a time may write the file, while any number read it. An instance is not thread-safe.
public final class Journal implements Closeable {
    /// The size of a block header: payload length, kind and tag.
    private static final int HEADER_BYTES = Integer.BYTES + 1 + Long.BYTES;

    private static final int CHECKSUM_BYTES = Integer.BYTES;

    /// The offset of the locked byte. It lies beyond the end of any file, because Windows blocks reads of a locked
    /// range.
    private static final long LOCK_OFFSET = Long.MAX_VALUE - 1;

    private static final long SYNC_INTERVAL_NANOS = 1_000_000_000;

    private final FileChannel channel;
    private long lastSyncNanos = System.nanoTime();
    private boolean hasUnsyncedWrites;

    private Journal(FileChannel channel) {
        this.channel = channel;
    }

    /// Creates `file` as an empty journal and takes its write lock.
    ///
    /// @throws IOException if `file` exists or cannot be created
    public static Journal createFile(Path file) throws IOException {
        Journal journal = new Journal(FileChannel.open(file, CREATE_NEW, READ, WRITE));
        journal.channel.lock(LOCK_OFFSET, 1, false);
        return journal;
    }

    /// Opens `file` read-only, without locking it.
    public static Journal openForReading(Path file) throws IOException {
        return new Journal(FileChannel.open(file, READ));
    }

    /// Opens `file` for appending, or returns null if another writer holds its lock.
    public static @Nullable Journal tryOpenForAppending(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, READ, WRITE);
        try {
            if (channel.tryLock(LOCK_OFFSET, 1, false) != null) {
                return new Journal(channel);
            }
        } catch (OverlappingFileLockException _) {
            // A lock held by this process also means that the file is in use.
        }
        channel.close();
        return null;
    }

    /// Returns the current file size in bytes.
    public long getSize() throws IOException {
        return channel.size();
    }

    /// Reads `length` raw bytes at `offset`.
    ///
    /// @throws EOFException if the file ends before that range does
    public byte[] readBytes(long offset, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, offset + buffer.position()) < 0) {
                throw new EOFException("unexpected end of file at offset " + (offset + buffer.position()));
            }
        }
        return buffer.array();
    }

    /// Returns the block that starts at `offset`, or null if it is incomplete or fails its checksum.
    public @Nullable JournalBlock readBlock(long offset) throws IOException {
        long maxPayloadLength = Math.min(getSize() - offset - HEADER_BYTES - CHECKSUM_BYTES, JournalBlock.MAX_BYTES);
        if (maxPayloadLength < 0) {
            return null;
        }
        ByteBuffer header = ByteBuffer.wrap(readBytes(offset - CHECKSUM_BYTES, CHECKSUM_BYTES + HEADER_BYTES));
        int length = header.position(CHECKSUM_BYTES).getInt();
        if (length < 0 || length > maxPayloadLength) {
            return null;
        }
        byte[] compressedPayload = readBytes(offset + HEADER_BYTES, length);
        long endOffset = offset + HEADER_BYTES + length + CHECKSUM_BYTES;
        boolean checksumMatches = ByteBuffer.wrap(readBytes(endOffset - CHECKSUM_BYTES, CHECKSUM_BYTES))
                        .getInt()
                == computeChecksum(header.array(), compressedPayload);
        return checksumMatches
                ? new JournalBlock((char) header.get(), header.getLong(), endOffset, compressedPayload)
                : null;
    }

    /// Returns the offset of the block header that has `kind` and whose block ends at `endOffset`, or -1 if the
    /// preceding `maxBlockBytes` bytes contain none. The checksum is verified only by [#readBlock].
    public long findBlockEndingAt(long endOffset, char kind, int maxBlockBytes) throws IOException {
        int length = Math.clamp(endOffset - CHECKSUM_BYTES, 0, maxBlockBytes);
        ByteBuffer tail = ByteBuffer.wrap(readBytes(endOffset - length, length));
        for (int payloadLength = 0; HEADER_BYTES + payloadLength + CHECKSUM_BYTES <= length; payloadLength++) {
            int index = length - CHECKSUM_BYTES - payloadLength - HEADER_BYTES;
            if (tail.getInt(index) == payloadLength && tail.get(index + Integer.BYTES) == kind) {
                return endOffset - length + index;
            }
        }
        return -1;
    }

    /// Appends raw `bytes`. A file needs at least four raw bytes before its first block.
    public void appendBytes(byte[] bytes) throws IOException {
        hasUnsyncedWrites = true;
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            channel.write(buffer, getSize());
        }
    }

    /// Compresses `payload` and appends it as a block with `kind` and `tag`. The block survives a process crash
    /// immediately. It survives a power failure after the next sync, which happens on append at most once per
    /// second, and on [#close].
    public void appendBlock(char kind, long tag, byte[] payload) throws IOException {
        byte[] compressedPayload = JournalBlock.compressPayload(payload);
        byte[] header = ByteBuffer.allocate(CHECKSUM_BYTES + HEADER_BYTES)
                .put(readBytes(getSize() - CHECKSUM_BYTES, CHECKSUM_BYTES))
                .putInt(compressedPayload.length)
                .put((byte) kind)
                .putLong(tag)
                .array();
        appendBytes(ByteBuffer.allocate(HEADER_BYTES + compressedPayload.length + CHECKSUM_BYTES)
                .put(header, CHECKSUM_BYTES, HEADER_BYTES)
                .put(compressedPayload)
                .putInt(computeChecksum(header, compressedPayload))
                .array());
        if (System.nanoTime() - lastSyncNanos > SYNC_INTERVAL_NANOS) {
            syncToDisk();
        }
    }

    /// Appends the first `length` bytes of `source`.
    public void appendPrefix(Journal source, long length) throws IOException {
        int chunkSize = 1 << 16;
        for (long offset = 0; offset < length; offset += chunkSize) {
            appendBytes(source.readBytes(offset, (int) Math.min(chunkSize, length - offset)));
        }
    }

    /// Truncates the file to `length` bytes.
    public void truncateTo(long length) throws IOException {
        channel.truncate(length);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (hasUnsyncedWrites) {
                syncToDisk();
            }
        }
    }

    private void syncToDisk() throws IOException {
        hasUnsyncedWrites = false;
        channel.force(false);
        lastSyncNanos = System.nanoTime();
    }

    private static int computeChecksum(byte[] header, byte[] compressedPayload) {
        CRC32 crc = new CRC32();
        crc.update(header);
        crc.update(compressedPayload);
        return (int) crc.getValue();
    }
}
