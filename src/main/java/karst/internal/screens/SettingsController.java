package karst.internal.screens;

import java.nio.file.Path;
import java.util.function.Consumer;
import karst.internal.settings.Setting;
import karst.internal.settings.Settings;
import karst.internal.settings.SettingsFile;
import org.jspecify.annotations.Nullable;

/// Loads and saves the settings of one window, and applies them to the platform.
final class SettingsController {
    private final PlatformServices platform;
    private Settings settings = new Settings();
    private @Nullable SettingsFile settingsFile;

    SettingsController(PlatformServices platform) {
        this.platform = platform;
    }

    /// Returns the loaded settings, or the defaults before [#loadSettings] is called.
    Settings getSettings() {
        return settings;
    }

    /// Loads the settings from `path` and applies their fullscreen mode. `onError` receives load and save errors.
    void loadSettings(Path path, Consumer<String> onError) {
        settingsFile = new SettingsFile(path, onError);
        settings = settingsFile.settings;
        if (settings.isEnabled(Setting.FULLSCREEN)) {
            platform.setFullscreen(true);
        }
        platform.setFullscreenKeyListener(fullscreen -> {
            settings.setValue(Setting.FULLSCREEN, fullscreen ? 1 : 0);
            saveSettings();
        });
    }

    /// Saves the settings if they were loaded from a file and have changed.
    void saveSettings() {
        if (settingsFile != null) {
            settingsFile.saveIfChanged();
        }
    }

    void applyStickDeadZone() {
        platform.setStickDeadZone(settings.getValue(Setting.DEAD_ZONE) / 100.0);
    }
}
