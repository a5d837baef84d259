package karst.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import karst.cave.Fill;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests that every notation of a JSON number has the same value in every accessor.
class JsonNumberTest {
    @ParameterizedTest
    @CsvSource({"40, 40", "40.0, 40", "4e1, 40", "4E+01, 40", "400e-1, 40", "0.04E3, 40", "-0, 0", "-0.0e5, 0"})
    void readsIntegerInAnyNotation(String literal, int expected) {
        assertThat(parseJson(literal).asInt(0, 100)).isEqualTo(expected);
        assertThat(parseJson(literal).asDouble()).isEqualTo(expected);
        assertThat(parseJson("[1, " + literal + "]").asIntArray()).containsExactly(1, expected);
        assertThat(parseJson(literal).parseWith(Fill::parse)).isEqualTo(new Fill(expected));
    }

    @ParameterizedTest
    @CsvSource({"4.75E+01, 47.5", "475e-3, 47.5", "47.500000000000000000000000001, 47.5", "1e-30, 1e-28"})
    void readsFillInAnyNotation(String literal, double expectedPercent) {
        assertThat(parseJson(literal).parseWith(Fill::parse)).isEqualTo(new Fill(expectedPercent));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e3", "-4e1", "1e999999999"})
    void rejectsFillOutOfRange(String literal) {
        assertThatThrownBy(() -> parseJson(literal).parseWith(Fill::parse))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("f.json:1: ");
    }

    private static Json parseJson(String text) {
        return Json.parse("f.json", text.getBytes(UTF_8));
    }
}
