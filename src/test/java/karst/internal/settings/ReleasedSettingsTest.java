package karst.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import karst.input.Action;
import karst.input.Key;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Opens a settings file that the first release saved.
class ReleasedSettingsTest {
    private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/released");

    @TempDir
    Path tempDirectory;

    @Test
    void settingsKeepEveryValue() throws IOException {
        Path copy = Files.copy(FIXTURE_DIRECTORY.resolve("settings/Delve.json"), tempDirectory.resolve("Delve.json"));

        Settings settings = new SettingsFile(copy, Assertions::fail).settings;

        assertThat(Stream.of(Setting.values()).map(settings::getValue)).startsWith(25, 25, 25, -1, 1, 0, 0, 26);
        assertThat(settings.bindingOverrides)
                .isEqualTo(Map.of(
                        new Action("dash"),
                        List.of(new Key("Q"), new Key("Ж"), new Key("Pad B"), new Key("Mouse Right"))));
    }
}
