package karst.internal.screens;

import java.util.List;
import karst.internal.replay.Recorder;
import karst.internal.session.GameSession;
import karst.internal.settings.Controls;
import karst.ui.Page;
import karst.ui.Screens;
import karst.ui.Toggle;
import karst.view.Guide;

/// The menu of a paused run.
final class PauseMenu {
    private static final int COLUMN_COUNT = 52;

    private final RunMenuBuilder menuBuilder;
    private final ScreenHost host;
    private final GameSession session;
    private final Controls controls;

    PauseMenu(RunMenuBuilder menuBuilder, Controls controls) {
        this.menuBuilder = menuBuilder;
        this.controls = controls;
        host = menuBuilder.host();
        session = menuBuilder.session();
    }

    void showPage() {
        Page page = menuBuilder
                .createPage("Paused", "", COLUMN_COUNT)
                .setExtraBackKeys(key -> controls.getKeys(Controls.PAUSE).contains(controls.resolveKey(key)))
                .addButton("Resume", host.screens::pop);
        List<Guide.Sight> sights = session.getViewRuntime().getGuideContent().getSights(session.simulation.world());
        if (!sights.isEmpty()) {
            page.addButton("Look around", host.screens.createPopAction(() -> showInspectScreen(sights)));
        }
        page.add(new Toggle("Take turns", session::isTurnModeEnabled, this::switchTurnMode));
        menuBuilder
                .addCopyButton(page)
                .addButton("Options", () -> OptionsPage.showPage(host))
                .addButton("Controls", () -> new ControlsPages(host, controls).showActionList());
        menuBuilder.addExitButtons(page).show();
    }

    private void switchTurnMode(boolean enabled) {
        host.selectTurnMode(enabled);
        session.setTurnModeEnabled(enabled);
        // A restored run records nothing before its first tick, and the player may quit without running one.
        session.getRecorder().ifPresent(Recorder::startRecording);
    }

    private void showInspectScreen(List<Guide.Sight> sights) {
        Screens screens = host.screens;
        screens.push(
                new InspectScreen(screens, session.getViewRuntime(), sights, screens.createPopAction(this::showPage)));
    }
}
