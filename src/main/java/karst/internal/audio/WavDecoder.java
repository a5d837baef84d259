package karst.internal.audio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import karst.files.BadInput;

/// Decodes WAV files with integer, floating-point, A-law or µ-law samples, using the JDK's codec.
public final class WavDecoder {
    private WavDecoder() {}

    /// Decodes `bytes`, the contents of the file `fileName`.
    /// @throws BadInput naming `fileName`, if the data is invalid or unsupported
    public static Sound decodeSound(String fileName, byte[] bytes) {
        try (AudioInputStream input = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            int channelCount = input.getFormat().getChannels();
            int sampleRate = Math.round(input.getFormat().getSampleRate());
            Sound.validateFormat(fileName, channelCount, sampleRate, 1);
            validateFrameSize(fileName, input.getFormat());
            short[] samples = input.getFormat().getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT)
                    ? readFloatSamples(input)
                    : readIntegerSamples(input);
            Sound.validateFormat(fileName, channelCount, sampleRate, samples.length / channelCount);
            return new Sound(samples, channelCount, sampleRate);
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException | ArithmeticException _) {
            throw new BadInput(fileName + ": is not an uncompressed RIFF WAV file. Encode it as 16-bit PCM.");
        }
    }

    /// Rejects an inconsistent header, on which the JDK's stream would never reach its end.
    private static void validateFrameSize(String fileName, AudioFormat format) {
        int bitDepth = format.getSampleSizeInBits();
        if (bitDepth < 1
                || bitDepth > Long.SIZE
                || format.getFrameSize() != format.getChannels() * Math.ceilDiv(bitDepth, Byte.SIZE)) {
            throw new BadInput(fileName + ": has an invalid header: " + format.getChannels() + " channels of "
                    + bitDepth + " bits in frames of " + format.getFrameSize() + " bytes. Export the sound again.");
        }
    }

    private static short[] readIntegerSamples(AudioInputStream input) throws IOException {
        AudioFormat source = input.getFormat();
        AudioFormat target = new AudioFormat(source.getSampleRate(), Short.SIZE, source.getChannels(), true, true);
        byte[] bytes = AudioSystem.getAudioInputStream(target, input).readAllBytes();
        short[] samples = new short[bytes.length / Short.BYTES];
        ByteBuffer.wrap(bytes).asShortBuffer().get(samples);
        return samples;
    }

    /// Reads samples that may exceed full scale, which the JDK's converter would wrap to the opposite sign. They are
    /// clamped, and NaN becomes 0.
    private static short[] readFloatSamples(AudioInputStream input) throws IOException, UnsupportedAudioFileException {
        int bitDepth = input.getFormat().getSampleSizeInBits();
        if (bitDepth != Float.SIZE && bitDepth != Double.SIZE) {
            throw new UnsupportedAudioFileException(
                    "Expected 32 or 64 bits per floating-point sample, got " + bitDepth);
        }
        ByteBuffer buffer = ByteBuffer.wrap(input.readAllBytes())
                .order(input.getFormat().isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        short[] samples = new short[buffer.remaining() / (bitDepth / Byte.SIZE)];
        for (int i = 0; i < samples.length; i++) {
            double sample = bitDepth == Float.SIZE ? buffer.getFloat() : buffer.getDouble();
            samples[i] = (short) Math.clamp(Math.round(sample * -Short.MIN_VALUE), Short.MIN_VALUE, Short.MAX_VALUE);
        }
        return samples;
    }
}
