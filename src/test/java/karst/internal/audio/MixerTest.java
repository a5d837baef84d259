package karst.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import karst.files.BadInput;
import karst.math.Angle;
import karst.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixerTest {
    private final Mixer mixer = new Mixer();

    @ParameterizedTest
    @CsvSource({
        "8000, 8, PCM_UNSIGNED",
        "11025, 16, PCM_SIGNED",
        "22050, 24, PCM_SIGNED",
        "44100, 32, PCM_FLOAT",
        "96000, 32, PCM_SIGNED"
    })
    void wavKeepsPitchAndDurationAtAnySampleRateAndBitDepth(int sampleRate, int bitDepth, String encoding)
            throws IOException {
        short[] samples = createTone(440, sampleRate, 0.5).samples;
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
        bytes.asShortBuffer().put(samples);
        AudioInputStream pcmStream = new AudioInputStream(
                new ByteArrayInputStream(bytes.array()),
                new AudioFormat(sampleRate, 16, 1, true, true),
                samples.length);
        AudioFormat fileFormat = new AudioFormat(
                new AudioFormat.Encoding(encoding), sampleRate, bitDepth, 1, bitDepth / 8, sampleRate, false);
        ByteArrayOutputStream wavBytes = new ByteArrayOutputStream();
        AudioSystem.write(AudioSystem.getAudioInputStream(fileFormat, pcmStream), AudioFileFormat.Type.WAVE, wavBytes);
        mixer.playEffect(WavDecoder.decodeSound("a.wav", wavBytes.toByteArray()), 1, 0, 1);
        assertThat(measureAmplitude(mixSamples(0.48), 0, 440)).isCloseTo(16_000, within(400.0));
        mixSamples(0.04);
        assertThat(mixSamples(0.1)).containsOnly((short) 0);
    }

    @Test
    void oggPreservesStereoSeparation() throws IOException {
        mixer.playEffect(
                OggDecoder.decodeSound(
                        "a.ogg", Files.readAllBytes(Path.of("src/test/resources/karst/audio/440-left-880-right.ogg"))),
                1,
                0,
                1);
        short[] output = mixSamples(0.24);
        assertThat(List.of(measureAmplitude(output, 0, 440), measureAmplitude(output, 1, 880)))
                .allMatch(amplitude -> amplitude > 15_000);
        assertThat(List.of(measureAmplitude(output, 0, 880), measureAmplitude(output, 1, 440)))
                .allMatch(amplitude -> amplitude < 300);
    }

    @Test
    void decodingErrorIncludesFileName() {
        for (byte[] invalidBytes : List.of(new byte[0], "RIFF....WAVEfmt OggS".getBytes(StandardCharsets.UTF_8))) {
            assertThatThrownBy(() -> WavDecoder.decodeSound("a.wav", invalidBytes))
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith("a.wav: is not");
            assertThatThrownBy(() -> OggDecoder.decodeSound("a.ogg", invalidBytes))
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith("a.ogg: is not");
        }
    }

    @Test
    void panAndBusVolumesAreIndependent() {
        mixer.setVolumes(0.5, 0.25);
        mixer.playEffect(createTone(440, 22_050, 1), 1, -1, 1);
        mixer.playMusic(createTone(200, 22_050, 1), 0);
        mixSamples(0.1);
        short[] output = mixSamples(0.5);
        assertThat(measureAmplitude(output, 0, 440)).isCloseTo(8000 * Math.sqrt(2), within(100.0));
        assertThat(measureAmplitude(output, 1, 440)).isLessThan(50);
        assertThat(measureAmplitude(output, 1, 200)).isCloseTo(4000, within(100.0));
    }

    @Test
    void limitsHundredsOfVoicesWithoutClippingOrClicks() {
        Sound loudTone = createTone(100, 8000, 0.4);
        ShortBuffer outputBuffer = ShortBuffer.allocate(1 << 18);
        for (int block = 0; block < 300; block++) {
            for (int i = 0; i < (block < 150 ? 3 : 0); i++) {
                mixer.playEffect(loudTone, 1, 0, 1);
            }
            mixer.setVolumes(block % 50 < 40 ? 1 : 0.1, 1);
            outputBuffer.put(mixSamples(0));
        }
        short[] output = outputBuffer.array();
        assertThat(IntStream.range(0, output.length)
                        .map(i -> Math.abs(output[i]))
                        .max()
                        .orElseThrow())
                .isBetween(25_000, 31_200);
        assertThat(getMaxSampleDelta(output)).isLessThan(1500);
    }

    @Test
    void fadesAbruptStartAndEnd() {
        short[] constantSamples = new short[2000];
        Arrays.fill(constantSamples, (short) 20_000);
        mixer.playEffect(new Sound(constantSamples, 1, 44_100), 1, 0, 1);
        short[] output = mixSamples(0.2);
        assertThat(output).contains((short) 20_000).endsWith((short) 0);
        assertThat(getMaxSampleDelta(output)).isLessThan(450);
    }

    @Test
    void musicLoopsWithoutDiscontinuityAndCrossFades() {
        mixer.playMusic(createTone(200, 22_050, 0.1), 0.2);
        short[] firstTrackOutput = mixSamples(1);
        Sound secondTrack = createTone(300, 22_050, 0.1);
        mixer.playMusic(secondTrack, 1);
        mixSamples(0.4);
        short[] crossFadeOutput = mixSamples(0.2);
        mixer.playMusic(secondTrack, 1);
        mixSamples(0.5);
        short[] secondTrackOutput = mixSamples(0.5);
        assertThat(getMaxSampleDelta(firstTrackOutput)).isLessThan(430);
        assertThat(List.of(measureAmplitude(crossFadeOutput, 0, 200), measureAmplitude(crossFadeOutput, 0, 300)))
                .allMatch(amplitude -> amplitude > 10_000 && amplitude < 12_500);
        assertThat(measureAmplitude(secondTrackOutput, 0, 200)).isLessThan(100);
        assertThat(measureAmplitude(secondTrackOutput, 0, 300)).isGreaterThan(15_800);
        mixer.stopSound(secondTrack);
        mixSamples(0.02);
        assertThat(mixSamples(0.1)).containsOnly((short) 0);
    }

    /// Returns about `seconds` of mixer output, and at least one block.
    private short[] mixSamples(double seconds) {
        short[] block = new short[2 * Mixer.FRAMES_PER_BLOCK];
        ShortBuffer output = ShortBuffer.allocate(
                block.length * Math.max(1, (int) (seconds * Mixer.SAMPLE_RATE / Mixer.FRAMES_PER_BLOCK)));
        while (output.hasRemaining()) {
            mixer.mixBlock(block);
            output.put(block);
        }
        return output.array();
    }

    private static Sound createTone(double frequencyHz, int sampleRate, double seconds) {
        short[] samples = new short[(int) Math.round(seconds * sampleRate)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (16_000 * Math.cos(2 * Math.PI * frequencyHz * i / sampleRate));
        }
        return new Sound(samples, 1, sampleRate);
    }

    /// Returns the amplitude of `frequencyHz` in `channel` of `stereoSamples`.
    private static double measureAmplitude(short[] stereoSamples, int channel, double frequencyHz) {
        Vec2 sum = Vec2.ZERO;
        for (int frame = 0; 2 * frame < stereoSamples.length; frame++) {
            sum = sum.plus(new Angle(2 * Math.PI * frequencyHz * frame / Mixer.SAMPLE_RATE)
                    .vector(stereoSamples[2 * frame + channel]));
        }
        return 4 * sum.length() / stereoSamples.length;
    }

    private static int getMaxSampleDelta(short[] stereoSamples) {
        return IntStream.range(2, stereoSamples.length)
                .map(i -> Math.abs(stereoSamples[i] - stereoSamples[i - 2]))
                .max()
                .orElseThrow();
    }
}
