package karst.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.BadInput;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests seed canonicalization and the distribution of [Dice].
class SeedTest {
    @ParameterizedTest
    @CsvSource({
        "' 42 ', 42",
        "+042, 42",
        "-0, 0",
        "CAFÉ, café",
        "cafe\u0301, café",
        "STRASSE, straße",
        "'\u00A0Moss', moss"
    })
    void equivalentInputsGiveEqualSeeds(String input, String equivalentInput) {
        assertThat(new Seed(input)).isEqualTo(new Seed(equivalentInput));
    }

    @ParameterizedTest
    @ValueSource(ints = {0x200B, 0x200D, 0x200E, 0x202C, 0x2060, 0x2069, 0xAD, 0x85, 0x3164, 0xFE0F, 0xFEFF})
    void typedSeedIgnoresSurroundingInvisibleCharacters(int codePoint) {
        String mark = Character.toString(codePoint);
        assertThat(Seed.fromUserInput(mark + " 042" + mark + " " + mark)).isEqualTo(Seed.of(42));
        assertThat(Seed.fromUserInput("4" + mark + "2").text()).isEqualTo("4" + mark + "2");
        assertThatThrownBy(() -> Seed.fromUserInput(mark)).hasMessageContaining("empty");
    }

    @Test
    void storedSeedAndEmojiKeepTheirInvisibleCharacters() {
        assertThat(new Seed("42\u200B").text()).isEqualTo("42\u200B");
        assertThat(Seed.fromUserInput("\u2764\uFE0F\u200B").text()).isEqualTo("\u2764\uFE0F");
    }

    @Test
    void everyTextOf1000CodeUnitsHasValidCanonicalForm() {
        assertThat(IntStream.range(0xA1, 0x30000)
                        .filter(codePoint -> codePoint != 0xFFFD
                                && Character.isDefined(codePoint)
                                && !Character.isIdeographic(codePoint))
                        .mapToObj(Character::toString)
                        .filter(text -> new Seed("|" + text + "|").text().length() - 2
                                > text.length() * Seed.MAX_LENGTH / 1000))
                .isEmpty();
        assertThatThrownBy(() -> new Seed("ß".repeat(1501))).hasMessageContaining("3000");
    }

    @Test
    void integersBeyond64BitsGiveDistinctKeys() {
        assertThat(Stream.of(
                                "0",
                                "-1",
                                "18446744073709551615",
                                "18446744073709551616",
                                "9007199254740992",
                                "9007199254740993")
                        .map(text -> new Seed(text).deriveKey("cave")))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "1", tries = 2000)
    void canonicalizationIsIdempotent(@ForAll @StringLength(max = 8) String text) {
        Seed seed = new Seed("a" + text.replace('\uFFFD', '?'));
        assertThat(new Seed(seed.text())).isEqualTo(seed);
    }

    @Test
    void rejectsBlankTextAndReplacementCharacter() {
        assertThatThrownBy(() -> new Seed("  ")).isInstanceOf(BadInput.class).hasMessageContaining("empty");
        assertThatThrownBy(() -> new Seed("caf\uFFFD"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("UTF-8");
    }

    @Test
    void randomIntegersAreUniform() {
        Dice random = new Dice(Seed.of(1).deriveKey("test"));
        int[] counts = new int[6];
        IntStream.range(0, 60_000).forEach(_ -> counts[random.between(1, 6) - 1]++);
        assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(9_600, 10_400));
    }
}
