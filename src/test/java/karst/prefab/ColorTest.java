package karst.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests the color notations of content files.
class ColorTest {
    @ParameterizedTest
    @ValueSource(strings = {"#0099ff", "0099FF", " #09f ", "09F", "#FF0099ff"})
    void normalizesEveryNotation(String text) {
        Color color = new Color(text);
        assertThat(color.hex()).isEqualTo("#0099ff");
        assertThat(color.toRgb()).isEqualTo(0x0099FF);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#09", "#ff09f", "#800099ff", "##0099ff", "blue"})
    void rejectsMalformedAndTranslucentColors(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Color(text)).withMessageContaining("'" + text + "'");
    }
}
