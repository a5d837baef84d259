package karst.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests JSON parsing and its error messages.
class JsonTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"n\": 4}",
                "\uFEFF{\r\n\"n\": 4  \r\n}\r\n",
                "// why\n{\"n\": /* so */ 4,}",
                "{\"n\": \"4\"}",
                "{\"n\": 4.0}"
            })
    void acceptsLenientSyntax(String text) {
        assertThat(parseJson(text).getMember("n").asInt(0, 9)).isEqualTo(4);
    }

    @Test
    void parsesUtf16WithByteOrderMark() {
        assertThat(Json.parse("f.json", "{\"n\": \"é\"}".getBytes(UTF_16))
                        .getMember("n")
                        .asString())
                .isEqualTo("é");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                     | f.json:1: the file is empty
                    {~"n": 1,~"n": 2}      | f.json:3: "n" is a duplicate key
                    {~"n": 1~"m": 2}       | f.json:3: invalid JSON
                    {"n": 1}~{}            | f.json:2: '{' follows the end
                    {~"n": 10}             | f.json:2: "n" must be an integer from 0 to 9, not '10'.
                    {~"n": 1e999999999}    | f.json:2: "n" must be an integer
                    {~"n": 1.5}            | f.json:2: "n" must be an integer
                    {~"n": null}           | f.json:2: "n" must be an integer from 0 to 9, not null.
                    {"n": 1,~"m": 2}       | f.json:2: "m" is an unknown key. Did you mean "n"?
                    {}                     | f.json:1: the file has no "n"
                    []                     | f.json:1: the file must be an object
                    """)
    void errorNamesFileLineValueAndFix(String text, String expectedMessage) {
        assertThatThrownBy(() -> parseJson(text.replace('~', '\n'))
                        .requireKnownKeys(List.of("n"))
                        .getMember("n")
                        .asInt(0, 9))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(expectedMessage);
    }

    @Test
    void rejectsExcessiveNesting() {
        assertThatThrownBy(() -> parseJson("[".repeat(100_000)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("nesting depth exceeds the limit of 64");
    }

    private static Json parseJson(String text) {
        return Json.parse("f.json", text.getBytes(UTF_8));
    }
}
