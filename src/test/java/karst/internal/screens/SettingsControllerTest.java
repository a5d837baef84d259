package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.internal.settings.Setting;
import karst.internal.settings.SettingsFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsControllerTest {
    @TempDir
    Path directory;

    private final List<String> errorMessages = new ArrayList<>();
    private Consumer<Boolean> fullscreenKeyListener = _ -> {};

    private final SettingsController controller = new SettingsController(new PlatformServices() {
        @Override
        public void setFullscreenKeyListener(Consumer<Boolean> listener) {
            fullscreenKeyListener = listener;
        }
    });

    @Test
    void fullscreenKeyIsSaved() {
        Path path = directory.resolve("settings.json");
        controller.loadSettings(path, errorMessages::add);
        fullscreenKeyListener.accept(true);
        assertThat(new SettingsFile(path, errorMessages::add).settings.isEnabled(Setting.FULLSCREEN))
                .isTrue();
    }

    @Test
    void unknownKeyIsReportedAndOtherSettingsApply() throws IOException {
        Path path = Files.writeString(
                directory.resolve("settings.json"),
                "{\"version\": 1, \"volume\": 5,\n\"keys\": {\"up\": [\"Spcae\"]}}");
        controller.loadSettings(path, errorMessages::add);
        assertThat(errorMessages).singleElement().asString().contains("settings.json:2", "Spcae", "Space");
        assertThat(controller.getSettings().getValue(Setting.VOLUME)).isEqualTo(5);
    }
}
