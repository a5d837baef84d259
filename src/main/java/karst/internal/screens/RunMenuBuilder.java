package karst.internal.screens;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import karst.app.RunOptions;
import karst.app.RunStatus;
import karst.internal.replay.Recorder;
import karst.internal.session.GameSession;
import karst.ui.Page;
import karst.ui.Paragraph;

/// Builds the parts that [PauseMenu] and [EndMenu] share.
///
/// @param host the host of the play screen
/// @param session the run that is being played
/// @param isPlaytest whether leaving the run returns to the lab or the editor
record RunMenuBuilder(ScreenHost host, GameSession session, boolean isPlaytest) {
    private static final int MAX_VALUE_LENGTH = 24;

    /// Creates a page with `heading` that shows `textPrefix`, followed by the run's depth, seed, generator options,
    /// take-over time and file name.
    Page createPage(String heading, String textPrefix, int columnCount) {
        RunStatus status = session.simulation.status();
        RunOptions options = session.simulation.getOptions();
        StringBuilder optionsText = new StringBuilder(", seed " + options.seed().toDisplayText());
        options.cave().toOptionMap().forEach((name, value) -> optionsText.append(", " + name + " " + value));
        // A text map's rows would fill the page, so a long value is shown only as changed.
        options.cave()
                .getOtherParameters()
                .forEach((name, value) -> optionsText.append(
                        ", " + name + " " + (value.length() > MAX_VALUE_LENGTH ? "(custom)" : value)));
        String takeOverText = session.getPlayMetadata()
                .takeOverTick()
                .map(tick -> "\nTaken over from a replay at "
                        + ReplayTimeline.formatTime(tick, session.simulation.getTicksPerSecond()))
                .orElse("");
        String fileText = findRecordingPath()
                .map(path -> "\nSaved in " + path.getFileName())
                .orElse("");
        return new Page(host.screens, heading, columnCount)
                .add(new Paragraph(textPrefix + "Depth " + status.depth() + optionsText + takeOverText + fileText));
    }

    /// Adds the button that copies the command line of this run to `page`, and returns that page. An unrecorded
    /// playtest has no such command, because it runs an unsaved map.
    Page addCopyButton(Page page) {
        Function<RunOptions, String> formatter = host.playCommandFormatter;
        if (formatter == null || (isPlaytest && session.getRecorder().isEmpty())) {
            return page;
        }
        return page.addButton("Copy the command line", () -> {
            host.platform.copyToClipboard(
                    formatter.apply(session.simulation.getOptions()) + (session.isTurnModeEnabled() ? " --turns" : ""));
            host.screens.showNotice("The command that starts this run again is on the clipboard.");
        });
    }

    /// Adds the buttons that leave the run to `page`, and returns that page.
    Page addExitButtons(Page page) {
        if (isPlaytest) {
            return page.addButton("Stop playing", host.screens.createPopAction(host.screens::pop));
        }
        return page.addButton("Title screen", this::exitToTitleScreen).addButton("Quit", host.screens::close);
    }

    /// Returns the path of the run file, or empty if the run is not recorded or its recording has failed.
    Optional<Path> findRecordingPath() {
        return session.getRecorder()
                .filter(recorder -> recorder.getErrorMessage().isEmpty())
                .map(Recorder::getPath);
    }

    /// Closes the session before the title screen loads, so that the title screen can offer to continue the run.
    private void exitToTitleScreen() {
        host.screens.close();
        host.showTitleScreen();
    }
}
