package karst.internal.screens;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import karst.input.Action;
import karst.input.Key;
import karst.internal.settings.Controls;
import karst.raster.DrawList;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screen;
import karst.ui.Screens;
import karst.ui.ScrollList;
import karst.view.Hud;

/// The pages on which a player rebinds actions.
final class ControlsPages {
    private static final int MAX_VISIBLE_ROWS = 10;

    /// The number of characters in a row of the action list, for the action's name and its keys together.
    private static final int ROW_LENGTH = 44;

    private static final int KEY_CAPTURE_TIMEOUT_SECONDS = 5;

    private final ScreenHost host;
    private final Screens screens;
    private final Controls controls;

    ControlsPages(ScreenHost host, Controls controls) {
        this.host = host;
        this.controls = controls;
        screens = host.screens;
    }

    void showActionList() {
        List<Action> actions = controls.getActions();
        new Page(screens, "Controls", 50)
                .add(new ScrollList(
                        actions.size(),
                        MAX_VISIBLE_ROWS,
                        rowIndex -> createActionRow(actions.get(rowIndex)),
                        rowIndex -> showActionPage(actions.get(rowIndex))))
                .addButton(
                        "Restore the usual keys",
                        () -> new Page(screens, "Controls", 30)
                                .add(new Paragraph("Undo all your changes to the keys?"))
                                .addButton("Keep them", screens::pop)
                                .addButton("Undo them", () -> {
                                    controls.resetToDefaults();
                                    screens.pop();
                                })
                                .show())
                .addButton("Back", screens::pop)
                .setCloseAction(host.settingsController::saveSettings)
                .show();
    }

    private ScrollList.Row createActionRow(Action action) {
        String name = formatActionName(action);
        return new ScrollList.Row(name, summarizeKeys(controls.getKeys(action), ROW_LENGTH - name.length()));
    }

    /// Returns as many whole labels of `keys` as fit in `maxLength` characters, followed by the number of the others.
    static String summarizeKeys(List<Key> keys, int maxLength) {
        for (int shownCount = keys.size(); shownCount > 0; shownCount--) {
            String summary = keys.stream().limit(shownCount).map(Key::toString).collect(Collectors.joining(", "))
                    + (shownCount < keys.size() ? " +" + (keys.size() - shownCount) + " more" : "");
            if (summary.length() <= maxLength) {
                return summary;
            }
        }
        return keys.isEmpty() ? "no key" : keys.size() + (keys.size() == 1 ? " key" : " keys");
    }

    private void showActionPage(Action action) {
        List<Key> keys = controls.getKeys(action);
        Page page = new Page(screens, formatActionName(action), 34)
                .addButton("Add a key or button", () -> screens.push(new KeyCaptureScreen(action)));
        if (!keys.isEmpty()) {
            page.add(new ScrollList(
                    keys.size(),
                    MAX_VISIBLE_ROWS,
                    rowIndex -> new ScrollList.Row(keys.get(rowIndex).toString(), "remove"),
                    rowIndex -> applyBindingChange(action, () -> controls.removeBinding(action, keys.get(rowIndex)))));
        }
        page.addButton("Back", screens::pop).show();
    }

    /// Runs `change` and rebuilds the page of `action`, which must be the top screen.
    private void applyBindingChange(Action action, Runnable change) {
        change.run();
        screens.pop();
        showActionPage(action);
    }

    private void bindKey(Action action, Key key) {
        List<Action> conflictingActions = controls.findConflictingActions(action, key);
        if (conflictingActions.isEmpty()) {
            applyBindingChange(action, () -> controls.addBinding(action, key));
            return;
        }
        String conflictingNames =
                conflictingActions.stream().map(ControlsPages::formatActionName).collect(Collectors.joining(" and "));
        new Page(screens, "Key in use", 34)
                .add(new Paragraph(key + " is already for " + conflictingNames + "."))
                .addButton(
                        "Use it for " + formatActionName(action) + " instead",
                        () -> resolveConflict(action, key, conflictingActions))
                .addButton("Use it for both", () -> resolveConflict(action, key, List.of()))
                .addButton("Cancel", screens::pop)
                .show();
    }

    private void resolveConflict(Action action, Key key, List<Action> actionsToUnbind) {
        screens.pop();
        actionsToUnbind.forEach(otherAction -> controls.removeBinding(otherAction, key));
        applyBindingChange(action, () -> controls.addBinding(action, key));
    }

    private static String formatActionName(Action action) {
        return action.name().isEmpty()
                ? ""
                : action.name().substring(0, 1).toUpperCase(Locale.ROOT)
                        + action.name().substring(1);
    }

    /// Waits for the key to bind. It times out because every gamepad button is bindable, so none can cancel.
    private final class KeyCaptureScreen implements Screen {
        private final Action action;
        private int remainingTicks = KEY_CAPTURE_TIMEOUT_SECONDS * getTicksPerSecond();

        KeyCaptureScreen(Action action) {
            this.action = action;
        }

        @Override
        public void handleKeyPress(Key key) {
            screens.pop();
            if (key.findBindingError().isEmpty()) {
                // The US label of a Cyrillic or Greek letter matches that key on every layout.
                bindKey(action, key.toUsKey());
            }
        }

        @Override
        public void runTick() {
            if (--remainingTicks == 0) {
                screens.pop();
            }
        }

        @Override
        public void drawFrame(double fraction, DrawList drawList) {
            Hud hud = new Hud(drawList);
            hud.veil(Page.OVERLAY_COLOR);
            String text = "Press a key or button for " + formatActionName(action) + ".\nEsc cancels, or wait "
                    + (remainingTicks / getTicksPerSecond() + 1) + ".";
            screens.getTheme()
                    .drawBanner(
                            hud,
                            hud.height() / 2 - 16,
                            text,
                            screens.getTheme().colors().accent());
        }

        @Override
        public boolean isOpaque() {
            return false;
        }
    }
}
