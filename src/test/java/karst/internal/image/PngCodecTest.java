package karst.internal.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.TestData;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import testgame.TestGame;

/// Tests the decoding of valid and corrupt PNG files.
class PngCodecTest {
    @Test
    void decodesPngSuiteToReferencePixels() throws IOException {
        Path suiteDirectory = TestData.requireDirectory("pngsuite");
        List<String> index = Files.readAllLines(suiteDirectory.resolve("index.tsv"));
        assertThat(index).hasSize(162);
        SoftAssertions softly = new SoftAssertions();
        for (String line : index.subList(1, index.size())) {
            String[] fields = line.split("\t", -1);
            double maxSample = fields[4].equals("16") ? 65535 : 255;
            List<Json> rgba = Json.parse("", Files.readAllBytes(suiteDirectory.resolve("rgba/" + fields[0] + ".json")))
                    .asList();
            int[] expected = new int[rgba.size() / 4];
            for (int i = 0; i < rgba.size(); i++) {
                expected[i / 4] |=
                        (int) Math.round(rgba.get(i).asInt(0, 65535) * 255 / maxSample) << (16 - 8 * (i % 4));
            }
            softly.assertThat(Arrays.mismatch(
                            PngCodec.toArgbPixels(PngCodec.decodeBufferedImage(
                                    "", Files.readAllBytes(suiteDirectory.resolve("png/" + fields[0] + ".png")))),
                            expected))
                    .as(fields[0])
                    .isEqualTo(-1);
        }
        softly.assertAll();
    }

    @Test
    void corruptPngLoadsOrReportsFileName() throws IOException {
        byte[] original = Files.readAllBytes(TestGame.CONTENT_DIRECTORY.resolve("textures/miner.png"));
        assertThatThrownBy(() -> PngCodec.readImage("a.png", Arrays.copyOf(original, original.length / 2)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("a.png: is not a valid PNG");
        Dice random = new Dice(1);
        for (int i = 0; i < 500; i++) {
            byte[] corrupted = original.clone();
            corrupted[random.below(i % 2 == 0 ? 60 : corrupted.length)] = (byte) random.below(256);
            try {
                assertThat(PngCodec.readImage("a.png", corrupted).getWidth()).isPositive();
            } catch (BadInput e) {
                assertThat(e).hasMessageStartingWith("a.png: ");
            }
        }
    }
}
