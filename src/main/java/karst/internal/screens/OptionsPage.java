package karst.internal.screens;

import karst.internal.settings.Setting;
import karst.internal.settings.Settings;
import karst.ui.Page;
import karst.ui.Slider;
import karst.ui.Toggle;
import karst.ui.Widget;

/// The settings page. Changes take effect immediately and are saved when the page closes.
final class OptionsPage {
    private OptionsPage() {}

    static void showPage(ScreenHost host) {
        Page page = new Page(host.screens, "Options", 38).setCloseAction(host.settingsController::saveSettings);
        for (Setting setting : Setting.values()) {
            page.add(createWidget(host, setting));
        }
        page.addButton("Back", host.screens::pop).show();
    }

    private static Widget createWidget(ScreenHost host, Setting setting) {
        Settings settings = host.getSettings();
        if (setting == Setting.FULLSCREEN) {
            return new Toggle(setting.label, host.platform::isFullscreen, enabled -> {
                settings.setValue(setting, enabled ? 1 : 0);
                host.platform.setFullscreen(enabled);
            });
        }
        return setting.isBoolean()
                ? new Toggle(
                        setting.label,
                        () -> settings.isEnabled(setting),
                        enabled -> settings.setValue(setting, enabled ? 1 : 0))
                : new Slider(
                        setting.label,
                        setting.min,
                        setting.max,
                        setting.step,
                        () -> settings.getValue(setting),
                        value -> settings.setValue(setting, value));
    }
}
