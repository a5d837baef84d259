package karst.math;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import karst.ecs.RecordJson;
import karst.files.BadInput;
import karst.files.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceExpressionTest {
    record Weapon(DiceExpression damage) {}

    @ParameterizedTest
    @CsvSource({
        "2d6+1, 2d6+1, 3, 13, 8",
        "' 2 D 6\u00a0+  1 ', 2d6+1, 3, 13, 8",
        "２ｄ６\u22121, 2d6-1, 1, 11, 6",
        "d20, d20, 1, 20, 10.5",
        "d%, d%, 1, 100, 50.5",
        "1d8+1d4-1d6, 1d8+1d4-1d6, -4, 11, 3.5",
        "4d6k3, 4d6k3, 3, 18, 12.24",
        "2d20kh, 2d20kh, 1, 20, 13.82",
        "2d20KL1, 2d20kl1, 1, 20, 7.17",
        "2d6 x 10, 2d6*10, 20, 120, 70",
        "-d4×2, -d4*2, -8, -2, -5",
        "3d1, 3d1, 3, 3, 3",
        "0, 0, 0, 0, 0",
        "-1000000000, -1000000000, -1000000000, -1000000000, -1000000000"
    })
    void rollsCoverTheRangeWithTheExpectedMean(String text, String normalized, int min, int max, double mean) {
        DiceExpression expression = DiceExpression.parse(text);
        Dice dice = new Dice(Hash.of(0, text));
        IntSummaryStatistics rolls =
                IntStream.generate(() -> expression.roll(dice)).limit(10_000).summaryStatistics();

        assertThat(expression).hasToString(normalized).isEqualTo(new DiceExpression(normalized));
        assertThat(rolls.getMin()).isEqualTo(expression.getMin()).isEqualTo(min);
        assertThat(rolls.getMax()).isEqualTo(expression.getMax()).isEqualTo(max);
        assertThat(rolls.getAverage()).isCloseTo(mean, within((max - min) / 100.0));
    }

    @Test
    void drawsOneNumberForEachDieFromLeftToRight() {
        Dice reference = new Dice(7);
        assertThat(new DiceExpression("d1000+5-2d6").roll(new Dice(7)))
                .isEqualTo(reference.between(1, 1000) + 5 - reference.between(1, 6) - reference.between(1, 6));
    }

    @ParameterizedTest
    @CsvSource({
        "'', dice notation such as",
        "2d, dice notation such as",
        "2d6+, dice notation such as",
        "2d6 1, dice notation such as",
        "2d6   1, dice notation such as",
        "d6d6, dice notation such as",
        "1.5d6, dice notation such as",
        "2-5, dice notation instead of a range",
        "0d6, a dice count from 1 to 1000",
        "99999999999999999999d6, a dice count from 1 to 1000",
        "d0, a side count from 1 to 1000000",
        "2d6kh3, a count of kept dice from 1 to 2",
        "1000d1000000+1, dice with results from",
        "-1000d1000000*1000000000, dice with results from"
    })
    void errorNamesTheExpectedFormAndTheText(String text, String expectedDescription) {
        assertThatThrownBy(() -> DiceExpression.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("expected " + expectedDescription)
                .hasMessageEndingWith("got '" + text + "'.");
    }

    @Test
    void rejectsLongText() {
        assertThatThrownBy(() -> DiceExpression.parse("1+".repeat(50) + "1")).hasMessageContaining("at most 100");
    }

    @Test
    void componentFieldIsReadFromStringOrInteger() {
        assertThat(readWeapon("{\"damage\": \"2D6 + 1\"}").damage()).hasToString("2d6+1");
        assertThat(readWeapon("{\"damage\": 4}").damage()).hasToString("4");
        assertThatThrownBy(() -> readWeapon("{\n\"damage\": \"2d\"}"))
                .hasMessage(
                        "sword.json:2: \"damage\" is invalid: expected dice notation such as 2d6+1, d20, 4d6kh3 or 5,"
                                + " got '2d'.");
    }

    private static Weapon readWeapon(String json) {
        return RecordJson.readRecord(
                Json.parse("sword.json", json.getBytes(UTF_8)), new Weapon(new DiceExpression("1")));
    }
}
