package karst.internal.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import karst.files.BadInput;
import karst.math.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests the sample formats and chunk layouts of WAV files.
class WavDecoderTest {
    private static final int PCM = 1;
    private static final int ADPCM = 2;
    private static final int IEEE_FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final byte[] DATA_CHUNK = createChunk("data", HexFormat.of().parseHex("004000c0"));

    @ParameterizedTest
    @CsvSource({"32, false", "64, false", "32, true", "64, true"})
    void clampsFloatSamplesAndSilencesNan(int bitDepth, boolean isExtensible) {
        double[] values = {0.5, 1, 1.2, -1.2, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
        ByteBuffer data = ByteBuffer.allocate(values.length * bitDepth / 8).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            if (bitDepth == 32) {
                data.putFloat((float) value);
            } else {
                data.putDouble(value);
            }
        }
        assertThat(decodeChunks(createFormat(IEEE_FLOAT, bitDepth, isExtensible), createChunk("data", data.array())))
                .containsExactly(16384, 32767, 32767, -32768, 32767, -32768, 0);
    }

    @ParameterizedTest
    @CsvSource({"8, ff0080", "16, ff7f00800000", "24, ffff7f000080000000", "32, ffffff7f0000008000000000"})
    void decodesFullScaleIntegersInBothFormats(int bitDepth, String hexData) {
        byte[] data = createChunk("data", HexFormat.of().parseHex(hexData));
        short[] samples = decodeChunks(createFormat(PCM, bitDepth, false), data);
        assertThat(samples).hasSize(3).endsWith(0).isEqualTo(decodeChunks(createFormat(PCM, bitDepth, true), data));
        assertThat(samples[0]).isGreaterThan((short) 32_000);
        assertThat(samples[1]).isLessThan((short) -32_000);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void skipsOddLengthChunks(boolean isExtensible) {
        byte[] oddChunk = createChunk("note", new byte[] {1, 2, 3});
        assertThat(decodeChunks(oddChunk, createFormat(PCM, 16, isExtensible), oddChunk, DATA_CHUNK, oddChunk))
                .containsExactly(16384, -16384);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void readsStreamedFileWithUnknownLength(boolean isExtensible) {
        byte[] bytes = createFile(createFormat(PCM, 16, isExtensible), DATA_CHUNK);
        ByteBuffer.wrap(bytes).putInt(4, -1).putInt(bytes.length - 8, -1);
        assertThat(WavDecoder.decodeSound("a.wav", bytes).samples).containsExactly(16384, -16384);
    }

    @Test
    void rejectsCompressedSamples() {
        assertThatThrownBy(() -> decodeChunks(createFormat(ADPCM, 4, false), DATA_CHUNK))
                .hasMessage("a.wav: is not an uncompressed RIFF WAV file. Encode it as 16-bit PCM.");
    }

    @Test
    void corruptHeaderLoadsOrReportsFileName() {
        Dice random = new Dice(1);
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = createFile(createFormat(i % 2 == 0 ? PCM : IEEE_FLOAT, 32, i % 4 < 2), DATA_CHUNK);
            bytes[random.below(bytes.length)] = (byte) (i % 3 == 0 ? 0 : random.below(256));
            try {
                assertThat(WavDecoder.decodeSound("a.wav", bytes).frameCount).isPositive();
            } catch (BadInput e) {
                assertThat(e).hasMessageStartingWith("a.wav: ");
            }
        }
    }

    private static short[] decodeChunks(byte[]... chunks) {
        return WavDecoder.decodeSound("a.wav", createFile(chunks)).samples;
    }

    private static byte[] createFile(byte[]... chunks) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes("WAVE".getBytes(US_ASCII));
        for (byte[] chunk : chunks) {
            body.writeBytes(chunk);
        }
        return createChunk("RIFF", body.toByteArray());
    }

    /// Returns the format chunk of a mono file at 8 kHz.
    private static byte[] createFormat(int formatTag, int bitDepth, boolean isExtensible) {
        ByteBuffer format = ByteBuffer.allocate(isExtensible ? 40 : 16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) (isExtensible ? EXTENSIBLE : formatTag))
                .putShort((short) 1)
                .putInt(8000)
                .putInt(1000 * bitDepth)
                .putShort((short) (bitDepth / 8))
                .putShort((short) bitDepth);
        if (isExtensible) {
            format.putShort((short) 22).putShort((short) bitDepth).putInt(4).putInt(formatTag);
            format.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
        }
        return createChunk("fmt ", format.array());
    }

    private static byte[] createChunk(String id, byte[] data) {
        return ByteBuffer.allocate(8 + data.length + data.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(id.getBytes(US_ASCII))
                .putInt(data.length)
                .put(data)
                .array();
    }
}
