package karst.internal.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import karst.files.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests invalid chunks in 1x1 images. A row lists chunks as `TYPE:hex`, where `!` marks a wrong CRC.
class PngChunkFilterTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
                    6, tRNS:000100020003 IDAT:01020380 IEND:,                     80010203
                    4, tRNS:0001 IDAT:0180 IEND:,                                 80010101
                    2, tRNS:000100020003 IDAT:010203 IEND:,                       00010203
                    2, tRNS:ff01ff02ff03 IDAT:010203 IEND:,                       00010203
                    2, tRNS:0001 IDAT:010203 IEND:,                               ff010203
                    2, !tRNS:000100020003 IDAT:010203 IEND:,                      ff010203
                    2, IDAT:010203 tRNS:000100020003 IEND:,                       ff010203
                    0, tRNS:0001 tRNS:0002 IDAT:01 IEND:,                         00010101
                    0, PLTE:010203 IDAT:07,                                       ff070707
                    3, tRNS:00 PLTE:010203 IDAT:00 IEND:,                         ff010203
                    3, PLTE:010203 tRNS:8000 IDAT:00 IEND:,                       80010203
                    3, gAMA:01 iCCP:00 PLTE:010203 hIST: IDAT:00 zTXt:ff IEND:,   ff010203
                    3, PLTE:010203 prVt:00 IDAT:00 IEND: JUNK:00,                 ff010203
                    """)
    void ignoresInvalidAncillaryChunks(int colorType, String chunks, String expectedArgb) throws IOException {
        assertThat(PngCodec.toArgbPixels(PngCodec.decodeBufferedImage("a.png", createFile(colorType, chunks))))
                .containsExactly(HexFormat.fromHexDigits(expectedArgb));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
                    !PLTE:010203 IDAT:00 IEND:,          PLTE chunk has a wrong CRC
                    PLTE:010203 CgBI:00 IDAT:00 IEND:,   unknown critical chunk CgBI
                    IDAT:00 IEND:,                       is not a valid PNG
                    PLTE:010203 IEND:,                   is not a valid PNG
                    """)
    void rejectsInvalidCriticalChunks(String chunks, String expectedMessage) {
        assertThatThrownBy(() -> PngCodec.readImage("a.png", createFile(3, chunks)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    private static byte[] createFile(int colorType, String chunks) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        for (String chunk : ("IHDR:0000000100000001080" + colorType + "000000 " + chunks).split(" ", -1)) {
            String[] fields = chunk.replace("!", "").split(":", -1);
            byte[] type = fields[0].getBytes(US_ASCII);
            byte[] data = HexFormat.of().parseHex(fields[1]);
            data = fields[0].equals("IDAT") ? compressRow(data) : data;
            CRC32 crc = new CRC32();
            crc.update(type);
            crc.update(data);
            file.write(ByteBuffer.allocate(12 + data.length)
                    .putInt(data.length)
                    .put(type)
                    .put(data)
                    .putInt(chunk.startsWith("!") ? 0 : (int) crc.getValue())
                    .array());
        }
        return file.toByteArray();
    }

    private static byte[] compressRow(byte[] samples) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(compressed)) {
            out.write(0);
            out.write(samples);
        }
        return compressed.toByteArray();
    }
}
