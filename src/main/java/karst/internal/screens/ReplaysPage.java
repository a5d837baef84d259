package karst.internal.screens;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.app.RunStatus;
import karst.files.BadInput;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.PlayMode;
import karst.internal.replay.RunFile;
import karst.jobs.Job;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.ScrollList;
import karst.ui.TextWrapper;

/// The page that lists recorded runs. Each file is read on a job when its row first becomes visible.
final class ReplaysPage {
    private static final int MAX_VISIBLE_ROWS = 11;
    private static final int MAX_SEED_LENGTH = 14;

    private final ScreenHost host;
    private final List<Path> files;
    private final Map<Path, Job<ScrollList.Row>> rowJobs = new HashMap<>();

    ReplaysPage(ScreenHost host) {
        this.host = host;
        files = host.runRepository.listRunFiles();
    }

    void showPage() {
        new Page(host.screens, "Replays", 60)
                .add(
                        files.isEmpty()
                                ? new Paragraph("Every run that you play is recorded, and will be listed here.")
                                : new ScrollList(
                                        files.size(),
                                        MAX_VISIBLE_ROWS,
                                        this::getRow,
                                        rowIndex -> host.openReplay(files.get(rowIndex), Integer.MAX_VALUE)))
                .addButton("Back", host.screens::pop)
                .show();
    }

    private ScrollList.Row getRow(int index) {
        Job<ScrollList.Row> job = rowJobs.computeIfAbsent(
                files.get(index),
                file -> host.engine.getJobs().queue("loading", 1).submit(() -> loadRow(file)));
        return job.isDone() ? job.await() : new ScrollList.Row("…", "");
    }

    private ScrollList.Row loadRow(Path file) {
        String date = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(Instant.ofEpochMilli(file.toFile().lastModified()).atZone(ZoneId.systemDefault()));
        try (RunFile runFile = host.runRepository.openRunFile(file)) {
            return new ScrollList.Row(
                    date + "  "
                            + TextWrapper.truncateText(
                                    runFile.getHeader().options().seed().text(), MAX_SEED_LENGTH),
                    describeResult(runFile) + "  " + ReplayTimeline.formatTime(runFile, runFile.getLastTick()));
        } catch (BadInput _) {
            return new ScrollList.Row(date, "unreadable");
        }
    }

    /// Returns the outcome and depth of `runFile`. A run that one person did not play throughout has a prefix, which
    /// replaces the depth of a finished run.
    static String describeResult(RunFile runFile) {
        RunStatus status = runFile.readStatus(runFile.getLastTick());
        PlayMetadata metadata = runFile.getPlayMetadataAfter(runFile.getLastTick());
        String prefix =
                metadata.takeOverTick().isPresent() ? "taken over: " : metadata.mode() == PlayMode.BOT ? "bot: " : "";
        String depth = "depth " + status.depth();
        return prefix
                + (status.isOver()
                        ? status.outcome().name().toLowerCase(Locale.ROOT) + (prefix.isEmpty() ? " on " + depth : "")
                        : depth);
    }
}
