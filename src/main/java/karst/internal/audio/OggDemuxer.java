package karst.internal.audio;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import karst.files.BadInput;

/// Extracts the Vorbis streams from an Ogg container (RFC 3533). A file is a chain of links that play in sequence, and
/// each link can interleave the pages of several streams. stb_vorbis reads only a file with exactly one stream.
final class OggDemuxer {
    private static final String CAPTURE_PATTERN = "OggS";
    private static final int FLAGS_OFFSET = 5;
    private static final int SERIAL_NUMBER_OFFSET = 14;
    private static final int SEQUENCE_NUMBER_OFFSET = 18;
    private static final int CHECKSUM_OFFSET = 22;
    private static final int HEADER_LENGTH = 27;
    private static final int FIRST_PAGE_FLAG = 2;
    private static final int LAST_PAGE_FLAG = 4;
    private static final int CRC_POLYNOMIAL = 0x04C11DB7;
    private static final int[] CRC_TABLE =
            IntStream.range(0, 256).map(OggDemuxer::computeCrcTableEntry).toArray();

    private static final String VORBIS_SIGNATURE = "\u0001vorbis";
    private static final Map<String, String> UNSUPPORTED_CODECS_BY_SIGNATURE =
            Map.of("OpusHead", "Opus", "\u007FFLAC", "FLAC", "Speex   ", "Speex");

    private final String fileName;
    private final ByteBuffer buffer;
    private final List<ByteArrayOutputStream> streams = new ArrayList<>();
    private boolean isStreamOpen;
    private int serialNumber;
    private int expectedSequenceNumber;

    private OggDemuxer(String fileName, byte[] bytes) {
        this.fileName = fileName;
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /// Returns the pages of the Vorbis stream of each link in `bytes`, in playing order. Other streams, such as
    /// Skeleton metadata, and ID3 tags before or after the pages are skipped.
    /// @throws BadInput naming `fileName`, if there is no Vorbis stream or any of the audio would be missing
    static List<byte[]> extractVorbisStreams(String fileName, byte[] bytes) {
        return new OggDemuxer(fileName, bytes).readStreams();
    }

    private List<byte[]> readStreams() {
        int offset = findNextPage(0);
        boolean isInLinkHeader = false;
        while (hasSignature(offset, CAPTURE_PATTERN)) {
            int endOffset = findValidPageEnd(offset);
            boolean isFirstPage = (buffer.get(offset + FLAGS_OFFSET) & FIRST_PAGE_FLAG) != 0;
            if (isFirstPage) {
                isStreamOpen &= isInLinkHeader;
                beginStream(offset);
            }
            isInLinkHeader = isFirstPage;
            appendPageIfVorbis(offset, endOffset);
            offset = isStreamOpen ? endOffset : findNextPage(endOffset);
        }
        // Some encoders omit the last page's flag, so an open stream is complete if at most an ID3v1 tag follows it.
        if (isStreamOpen && offset < buffer.limit() && !hasSignature(offset, "TAG")) {
            throw createDamageError(offset);
        }
        if (streams.isEmpty()) {
            throw new BadInput(fileName + ": is not an Ogg Vorbis file. Encode it with Vorbis.");
        }
        return streams.stream().map(ByteArrayOutputStream::toByteArray).toList();
    }

    /// Returns the offset of the first capture pattern at or after `startOffset`, or else the length of the file.
    private int findNextPage(int startOffset) {
        return IntStream.range(startOffset, buffer.limit())
                .filter(offset -> hasSignature(offset, CAPTURE_PATTERN))
                .findFirst()
                .orElse(buffer.limit());
    }

    private void beginStream(int pageOffset) {
        int bodyOffset = getBodyOffset(pageOffset);
        UNSUPPORTED_CODECS_BY_SIGNATURE.forEach((signature, codecName) -> {
            if (hasSignature(bodyOffset, signature)) {
                throw new BadInput(fileName + ": contains " + codecName + " audio. Encode it with Vorbis.");
            }
        });
        if (hasSignature(bodyOffset, VORBIS_SIGNATURE)) {
            if (isStreamOpen) {
                throw new BadInput(fileName + ": contains simultaneous Vorbis streams. Export a single audio track.");
            }
            streams.add(new ByteArrayOutputStream());
            isStreamOpen = true;
            serialNumber = buffer.getInt(pageOffset + SERIAL_NUMBER_OFFSET);
            expectedSequenceNumber = buffer.getInt(pageOffset + SEQUENCE_NUMBER_OFFSET);
        }
    }

    private void appendPageIfVorbis(int offset, int endOffset) {
        if (isStreamOpen && buffer.getInt(offset + SERIAL_NUMBER_OFFSET) == serialNumber) {
            if (buffer.getInt(offset + SEQUENCE_NUMBER_OFFSET) != expectedSequenceNumber++) {
                throw createDamageError(offset);
            }
            streams.getLast().write(buffer.array(), offset, endOffset - offset);
            isStreamOpen = (buffer.get(offset + FLAGS_OFFSET) & LAST_PAGE_FLAG) == 0;
        }
    }

    /// Returns the offset after the page at `offset`.
    /// @throws BadInput if the page is incomplete or its checksum is wrong
    private int findValidPageEnd(int offset) {
        try {
            int bodyOffset = getBodyOffset(offset);
            int endOffset = bodyOffset;
            for (int i = offset + HEADER_LENGTH; i < bodyOffset; i++) {
                endOffset += Byte.toUnsignedInt(buffer.get(i));
            }
            if (computeChecksum(offset, endOffset) == buffer.getInt(offset + CHECKSUM_OFFSET)) {
                return endOffset;
            }
        } catch (IndexOutOfBoundsException _) {
            // The error thrown below also covers a page that extends past the end of the file.
        }
        throw createDamageError(offset);
    }

    private int getBodyOffset(int pageOffset) {
        int segmentCount = Byte.toUnsignedInt(buffer.get(pageOffset + HEADER_LENGTH - 1));
        return pageOffset + HEADER_LENGTH + segmentCount;
    }

    /// Returns the CRC of the page from `offset` to `endOffset`, with the checksum field read as zero.
    private int computeChecksum(int offset, int endOffset) {
        int checksum = 0;
        for (int i = offset; i < endOffset; i++) {
            boolean isChecksumField = i >= offset + CHECKSUM_OFFSET && i < offset + CHECKSUM_OFFSET + Integer.BYTES;
            int value = isChecksumField ? 0 : Byte.toUnsignedInt(buffer.get(i));
            checksum = (checksum << 8) ^ CRC_TABLE[(checksum >>> 24) ^ value];
        }
        return checksum;
    }

    private static int computeCrcTableEntry(int index) {
        int remainder = index << 24;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            remainder = (remainder << 1) ^ (remainder < 0 ? CRC_POLYNOMIAL : 0);
        }
        return remainder;
    }

    private boolean hasSignature(int offset, String signature) {
        return offset + signature.length() <= buffer.limit()
                && buffer.get(offset) == signature.charAt(0)
                && new String(buffer.array(), offset, signature.length(), StandardCharsets.ISO_8859_1)
                        .equals(signature);
    }

    private BadInput createDamageError(int offset) {
        return new BadInput(fileName + ": is not a valid Ogg file: the page at byte " + offset
                + " is corrupt, truncated or out of sequence. Export the sound again.");
    }
}
