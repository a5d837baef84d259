package karst.internal.screens;

import karst.app.RunOptions;
import karst.app.RunStatus;
import karst.internal.session.GameSession;
import karst.math.Seed;
import karst.ui.Page;

/// The menu that shows the outcome of a finished run.
final class EndMenu {
    private static final int COLUMN_COUNT = 60;
    private static final int REPLAY_SECONDS = 10;

    /// How long the menu ignores keys, so that a key meant for the game does not activate a button.
    private static final int INPUT_DELAY_TICKS = 30;

    private final RunMenuBuilder menuBuilder;
    private final ScreenHost host;
    private final GameSession session;

    EndMenu(RunMenuBuilder menuBuilder) {
        this.menuBuilder = menuBuilder;
        host = menuBuilder.host();
        session = menuBuilder.session();
    }

    void showPage() {
        RunStatus status = session.simulation.status();
        RunOptions options = session.simulation.getOptions();
        String heading = (status.outcome() == RunStatus.Outcome.WON ? "You won" : "You died")
                + (session.getPlayMetadata().takeOverTick().isPresent() ? " (taken over)" : "");
        String summary = session.getViewRuntime().getGuideContent().getSummary(session.simulation.world());
        Page page = menuBuilder
                .createPage(heading, status.cause() + "\n" + summary, COLUMN_COUNT)
                .ignoreInputForTicks(INPUT_DELAY_TICKS)
                .setBackAction(() -> {});
        if (!menuBuilder.isPlaytest()) {
            page.addButton("Same seed again", () -> host.startRun(options))
                    .addButton(
                            "New run",
                            () -> host.startRun(new RunOptions(Seed.createRandom(), options.cave(), options.level())));
        }
        menuBuilder
                .findRecordingPath()
                .ifPresent(path ->
                        page.addButton("Watch the last ten seconds", () -> host.openReplay(path, REPLAY_SECONDS)));
        menuBuilder.addExitButtons(menuBuilder.addCopyButton(page)).show();
    }
}
