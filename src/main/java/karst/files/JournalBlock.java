package karst.files;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/// One block of a [Journal] whose checksum has been verified.
public final class JournalBlock {
    /// The maximum payload size in bytes, both compressed and uncompressed.
    static final int MAX_BYTES = 128 << 20;

    private final char kind;
    private final long tag;
    private final long endOffset;
    private final byte[] compressedPayload;

    JournalBlock(char kind, long tag, long endOffset, byte[] compressedPayload) {
        this.kind = kind;
        this.tag = tag;
        this.endOffset = endOffset;
        this.compressedPayload = compressedPayload;
    }

    public char getKind() {
        return kind;
    }

    /// Returns the writer-defined number in the block header, which is readable without decompressing the payload.
    public long getTag() {
        return tag;
    }

    /// Returns the file offset of the next block.
    public long getEndOffset() {
        return endOffset;
    }

    /// Returns the decompressed payload.
    ///
    /// @throws IOException if the payload is corrupt or exceeds the size limit
    public byte[] decompressPayload() throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(compressedPayload))) {
            return checkSizeLimit(in.readNBytes(MAX_BYTES + 1));
        }
    }

    static byte[] compressPayload(byte[] payload) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(checkSizeLimit(payload));
        }
        return checkSizeLimit(bytes.toByteArray());
    }

    private static byte[] checkSizeLimit(byte[] bytes) throws IOException {
        if (bytes.length > MAX_BYTES) {
            throw new IOException("a block exceeds the size limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }
}
