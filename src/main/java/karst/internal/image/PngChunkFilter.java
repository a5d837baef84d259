package karst.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/// Reduces a PNG file to the chunks that determine its pixels. The specification lets a decoder ignore an invalid
/// ancillary chunk, whereas the JDK's decoder rejects the file. The JDK also verifies no checksums.
final class PngChunkFilter {
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
    private static final int HEADER_DATA_LENGTH = 13;
    private static final int BIT_DEPTH_OFFSET = 8;
    private static final int COLOR_TYPE_OFFSET = 9;
    private static final int GREYSCALE = 0;
    private static final int TRUECOLOR = 2;
    private static final int INDEXED = 3;

    /// The length of a chunk without its data: the length, type and CRC fields.
    private static final int CHUNK_OVERHEAD = 12;

    private final ByteBuffer output;
    private int bitDepth;
    private int colorType;
    private boolean hasPalette;
    private boolean acceptsTransparency = true;

    private PngChunkFilter(int inputLength) {
        output = ByteBuffer.allocate(inputLength + CHUNK_OVERHEAD).put(SIGNATURE);
    }

    /// Returns the PNG file `bytes` with only its header, the palette of an indexed image, its first valid `tRNS` chunk
    /// and its image data. Anything after the last complete chunk is dropped.
    /// @throws IOException if the signature is wrong, or a critical chunk is corrupt or unknown
    static byte[] retainPixelChunks(byte[] bytes) throws IOException {
        if (!Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE)) {
            throw new IOException("it has no PNG signature");
        }
        PngChunkFilter filter = new PngChunkFilter(bytes.length);
        ByteBuffer input = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
        while (input.remaining() >= CHUNK_OVERHEAD) {
            int length = input.getInt();
            String type = new String(bytes, input.position(), Integer.BYTES, StandardCharsets.ISO_8859_1);
            input.position(input.position() + Integer.BYTES);
            if (type.equals("IEND") || !type.matches("[A-Za-z]{4}") || length < 0 || length > input.remaining() - 4) {
                break;
            }
            byte[] data = new byte[length];
            boolean hasValidCrc = input.get(data).getInt() == computeCrc(type, data);
            if (hasValidCrc) {
                filter.acceptChunk(type, data);
            } else if (isCritical(type)) {
                throw new IOException("its " + type + " chunk has a wrong CRC");
            }
        }
        filter.writeChunk("IEND", new byte[0]);
        return Arrays.copyOf(filter.output.array(), filter.output.position());
    }

    private void acceptChunk(String type, byte[] data) throws IOException {
        switch (type) {
            case "IHDR" -> {
                if (data.length != HEADER_DATA_LENGTH) {
                    throw new IOException("its IHDR chunk has " + data.length + " bytes, not " + HEADER_DATA_LENGTH);
                }
                bitDepth = data[BIT_DEPTH_OFFSET];
                colorType = data[COLOR_TYPE_OFFSET];
                writeChunk(type, data);
            }
            case "PLTE" -> {
                if (colorType == INDEXED) {
                    hasPalette = true;
                    writeChunk(type, data);
                }
            }
            case "tRNS" -> acceptTransparency(data);
            case "IDAT" -> {
                acceptsTransparency = false;
                writeChunk(type, data);
            }
            default -> {
                if (isCritical(type)) {
                    throw new IOException("it has the unknown critical chunk " + type);
                }
            }
        }
    }

    private void acceptTransparency(byte[] data) {
        boolean isValid = switch (colorType) {
            case GREYSCALE -> data.length == Short.BYTES;
            case TRUECOLOR -> data.length == 3 * Short.BYTES;
            case INDEXED -> hasPalette && data.length > 0;
            default -> false;
        };
        if (isValid && acceptsTransparency) {
            acceptsTransparency = false;
            // The samples of a color key have 16 bits, and a decoder must mask those above the bit depth.
            ByteBuffer samples = ByteBuffer.wrap(data);
            for (int i = 0; colorType != INDEXED && i < data.length; i += Short.BYTES) {
                samples.putShort(i, (short) (samples.getShort(i) & ((1 << bitDepth) - 1)));
            }
            writeChunk("tRNS", data);
        }
    }

    private void writeChunk(String type, byte[] data) {
        output.putInt(data.length)
                .put(type.getBytes(StandardCharsets.ISO_8859_1))
                .put(data)
                .putInt(computeCrc(type, data));
    }

    private static boolean isCritical(String type) {
        return Character.isUpperCase(type.charAt(0));
    }

    private static int computeCrc(String type, byte[] data) {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(StandardCharsets.ISO_8859_1));
        crc.update(data);
        return (int) crc.getValue();
    }
}
