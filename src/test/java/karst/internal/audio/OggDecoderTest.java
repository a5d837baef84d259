package karst.internal.audio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.files.BadInput;
import org.junit.jupiter.api.Test;

/// Tests chained, multiplexed and damaged Ogg files. Their bytes are held in Latin-1 strings, for easy splicing.
class OggDecoderTest {
    private static final int FRAMES_PER_LINK = 5512;

    @Test
    void concatenatesChainedStreams() throws IOException {
        short[] samples = decodeSamples(readFixture("chained.ogg"));
        assertThat(samples).hasSize(2 * FRAMES_PER_LINK);
        assertThat(Arrays.copyOfRange(samples, FRAMES_PER_LINK, samples.length))
                .isEqualTo(Arrays.copyOf(samples, FRAMES_PER_LINK));
    }

    @Test
    void skipsSkeletonStreamAndId3Tags() throws IOException {
        String file = readFixture("skeleton.ogg");
        assertThat(decodeSamples(file))
                .isEqualTo(Arrays.copyOf(decodeSamples(readFixture("chained.ogg")), FRAMES_PER_LINK))
                .isEqualTo(decodeSamples("ID3 tag" + file + "TAG title"));
    }

    @Test
    void concatenatesLinksThatShareSerialNumber() throws IOException {
        assertThat(decodeSamples(readFixture("skeleton.ogg").repeat(3))).hasSize(3 * FRAMES_PER_LINK);
    }

    @Test
    void namesCauseOfUnsupportedFile() throws IOException {
        String stereoFile = readFixture("440-left-880-right.ogg");
        assertRejected(readFixture("chained.ogg") + stereoFile, "chains streams of different formats");
        assertRejected(splitPages(readFixture("chained.ogg")).getFirst() + stereoFile, "simultaneous Vorbis streams");
        assertRejected(readFixture("flac.ogg"), "contains FLAC audio");
    }

    @Test
    void rejectsDamageInsteadOfDroppingAudio() throws IOException {
        String file = readFixture("chained.ogg");
        List<String> pages = splitPages(file);
        String expectedMessage =
                "page at byte " + (file.length() - pages.getLast().length());
        assertRejected(file.substring(0, file.length() - 1), expectedMessage);
        assertRejected(file.substring(0, file.length() - 4) + "flip", expectedMessage);
        pages.remove(1);
        assertRejected(
                String.join("", pages), "page at byte " + pages.getFirst().length());
    }

    private static void assertRejected(String file, String expectedMessage) {
        assertThatThrownBy(() -> decodeSamples(file))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("a.ogg: ")
                .hasMessageContaining(expectedMessage);
    }

    private static List<String> splitPages(String file) {
        return new ArrayList<>(List.of(file.split("(?=OggS)", -1)));
    }

    private static short[] decodeSamples(String file) {
        return OggDecoder.decodeSound("a.ogg", file.getBytes(ISO_8859_1)).samples;
    }

    private static String readFixture(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/karst/audio", name), ISO_8859_1);
    }
}
