package released;

import static org.assertj.core.api.Assertions.assertThat;
import static released.ReleasedRunsTest.runDelve;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Opens a level that the first release saved.
class ReleasedLevelTest {
    private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/released");

    @TempDir
    Path tempDirectory;

    @Test
    void savedLevelKeepsEveryCellAndObjectAndIsPlayable() {
        String level = FIXTURE_DIRECTORY.resolve("levels/saved.tmj").toString();
        Path textMap = tempDirectory.resolve("saved.txt");

        assertThat(runDelve("convert", level, textMap.toString()).exitCode()).isZero();
        assertThat(textMap).hasSameTextualContentAs(FIXTURE_DIRECTORY.resolve("levels/saved.txt"));
        assertThat(runDelve("bot", "--seed", "1", "--level", level, "--ticks", "120")
                        .stdout())
                .contains("at tick 120");
    }
}
