package karst.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import karst.input.Action;
import karst.input.Key;
import karst.view.DisplaySettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests loading and saving the settings file.
class SettingsTest {
    @TempDir
    Path directory;

    private final List<String> errorMessages = new ArrayList<>();

    @Test
    void writesOnlyAfterChangeAndRoundTrips() {
        Path path = directory.resolve("settings/game.json");
        SettingsFile file = new SettingsFile(path, errorMessages::add);
        file.saveIfChanged();
        assertThat(directory).isEmptyDirectory();
        file.settings.setValue(Setting.SHAKE, 0);
        file.settings.bindingOverrides.put(
                new Action("say \"hi\""), List.of(new Key("ж"), new Key("Pad Left Trigger"), new Key("\\")));
        file.saveIfChanged();
        Settings reloaded = new SettingsFile(path, errorMessages::add).settings;
        assertThat(reloaded.toDisplaySettings()).isEqualTo(new DisplaySettings(0, false, true));
        assertThat(reloaded.bindingOverrides).isEqualTo(file.settings.bindingOverrides);
        assertThat(errorMessages).isEmpty();
    }

    @Test
    void keepsCommentsAndRejectsReadOnlyFile() throws IOException {
        Path path = Files.writeString(directory.resolve("a.json"), "// For the laptop.\n{\"version\": 1}");
        SettingsFile file = new SettingsFile(path, errorMessages::add);
        file.settings.setValue(Setting.SHAKE, 0);
        file.saveIfChanged();
        assertThat(path.toFile().setReadOnly()).isTrue();
        file.settings.setValue(Setting.SHAKE, 1);
        file.saveIfChanged();
        assertThat(path).content().startsWith("// For the laptop.").contains("\"shake\": false");
        assertThat(errorMessages).singleElement().asString().contains("read-only");
    }

    /// Users keep their settings files across releases, so this JSON must never be changed.
    @Test
    void readsVersion1() throws IOException {
        Path path = Files.writeString(directory.resolve("a.json"), """
                {"version": 1, "volume": 85, "music": 0, "effects": 95, "zoom": -1, "fullscreen": true, "shake": false,
                 "flashes": false, "deadZone": 40, "keys": {"swing": ["Mouse Left", "F"]}}""");
        Settings settings = new SettingsFile(path, errorMessages::add).settings;
        assertThat(Stream.of(Setting.values()).map(settings::getValue)).containsExactly(85, 0, 95, -1, 1, 0, 0, 40);
        assertThat(settings.bindingOverrides)
                .isEqualTo(Map.of(new Action("swing"), List.of(Key.MOUSE_LEFT, new Key("f"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\": 1, \"vol",
                "{\"version\": 1, \"volume\": 900}",
                "{\"version\": 1, \"volme\": 9}",
                "[]"
            })
    void reportsAndRenamesInvalidFileWithoutOverwritingBackups(String text) throws IOException {
        Files.writeString(directory.resolve("a.json.broken"), "earlier");
        SettingsFile file = new SettingsFile(Files.writeString(directory.resolve("a.json"), text), errorMessages::add);
        file.settings.setValue(Setting.ZOOM, 1);
        file.saveIfChanged();
        assertThat(errorMessages).singleElement().asString().contains("a.json:", "a.json.broken-2");
        assertThat(directory.resolve("a.json.broken")).hasContent("earlier");
        assertThat(directory.resolve("a.json.broken-2")).hasContent(text);
        assertThat(directory.resolve("a.json")).content().contains("\"zoom\": 1");
    }

    @Test
    void doesNotModifyFileOfNewerVersion() throws IOException {
        Path path = Files.writeString(directory.resolve("a.json"), "{\"version\": 2, \"smell\": 3}");
        SettingsFile file = new SettingsFile(path, errorMessages::add);
        file.settings.setValue(Setting.ZOOM, 1);
        file.saveIfChanged();
        assertThat(errorMessages).singleElement().asString().contains("newer release");
        assertThat(path).hasContent("{\"version\": 2, \"smell\": 3}");
    }
}
