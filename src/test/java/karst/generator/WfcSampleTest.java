package karst.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.grid.Size;
import karst.math.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WfcSampleTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "#####/#...#/#.###/#####",
                "#####\n#...#\n#.###\n#####\n",
                "\uFEFF#####\r\n#...#\r\n#.###\r\n#####\r\n\r\n  \r\n",
                "#####\r#...#\r#.###\r#####",
                "\n\n#####  \n#...#\t\n#.###\n#####",
                "#####\n ...\n#.\n#",
                "#####\n#<.>#\n#.###\n#####"
            })
    void parsesEverySpellingOfAMapToOneValue(String text) {
        WfcSample sample = WfcSample.parse(text);

        assertThat(sample).hasToString("#####/#...#/#.###/#####").isEqualTo(WfcSample.parse(sample.toString()));
    }

    @Test
    void ignoresTheCaseOfABuiltInName() {
        assertThat(WfcSample.parse(" Halls ")).hasToString("halls");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "cript | expected one of the samples crypt, halls, warrens, or a text map of '#' and '.', got 'cript'.",
                "/###/#.x | line 3, column 3 of the sample: unknown symbol 'x' (U+0078). Use '#' for rock",
                "#.\uD83D\uDC09/### | line 1, column 3 of the sample: unknown symbol '\uD83D\uDC09' (U+1F409)",
                "// | the sample is empty",
                "###/### | the sample is all rock. Draw its floor with '.'.",
                ".../... | the sample is all floor. Draw its walls with '#'.",
                "######/#....#/###### | 6x3 cells is too small for patternSize 4. Draw at least 5x5 cells, or reduce",
                "#..../##.../#..../...../...#. | cannot tile a level with patternSize 4 and symmetry all"
            })
    void namesTheCauseOfAnUnusableSample(String text, String expectedMessage) {
        assertThatThrownBy(() -> createSettings(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void rejectsASampleThatExceedsALimit() {
        Dice random = new Dice(1);
        String noise = Stream.generate(() -> Stream.generate(() -> random.rollPercent(50) ? "#" : ".")
                        .limit(30)
                        .collect(Collectors.joining()))
                .limit(30)
                .collect(Collectors.joining("/"));

        assertThatThrownBy(() -> createSettings(noise))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("and the limit is 2048. Reduce patternSize");
        assertThatThrownBy(() -> createSettings("#./".repeat(257)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("at most 256 cells per side, got 2x257");
    }

    private static void createSettings(String sampleText) {
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS.withText(WfcGenerator.SAMPLE, sampleText);
        new GeneratorSettings(new WfcGenerator(), new Size(16, 16), parameters, List.of());
    }
}
