package karst.internal.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.PlayMode;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.internal.replay.RunFileTail;
import karst.shell.Engine;

/// Starts recorded sessions and finds the run files of earlier ones.
///
/// @param engine the engine that runs the game
/// @param userDataDirectory the directory that holds the run files
/// @param onRecordingFailure receives an error message, on any thread, if a recording has to stop
public record RunRepository(Engine engine, UserDataDirectory userDataDirectory, Consumer<String> onRecordingFailure) {
    /// Starts a run with `options` and records it to a new file in the user data directory.
    public GameSession startRun(RunOptions options) {
        return startRun(options, createRecordingTarget(options));
    }

    /// Starts a run with `options` and records it to `recordingTarget`.
    public GameSession startRun(RunOptions options, RecordingTarget recordingTarget) {
        return GameSession.startRun(engine, options)
                .startRecording(recordingTarget, PlayMetadata.DEFAULT, onRecordingFailure);
    }

    /// Resumes `runFile` from its last tick and appends to it, in the stored play mode. Resuming a bot's run counts as
    /// a take-over. The caller must have locked the file.
    public GameSession resumeRun(RunFile runFile) {
        long lastTick = runFile.getLastTick();
        PlayMetadata stored = runFile.getPlayMetadataAfter(lastTick);
        return GameSession.restoreRun(engine, runFile, lastTick)
                .startRecording(
                        RecordingTarget.forResume(runFile),
                        stored.mode() == PlayMode.BOT ? stored.withTakeOverAt(lastTick) : stored,
                        onRecordingFailure);
    }

    /// Locks and returns the most recent unfinished run of `gameName` that no other process has locked. The search
    /// covers the runs that `userDataDirectory` stores or links to, and reads only the end of each finished one.
    public static Optional<RunFile> claimLatestUnfinishedRun(UserDataDirectory userDataDirectory, String gameName) {
        return userDataDirectory.listRunFiles(gameName).stream()
                .filter(path -> !RunFileTail.hasFinalOutcome(path))
                .flatMap(path -> claimIfUnfinished(path, gameName).stream())
                .findFirst();
    }

    /// Restores the run at `path` to `tick` and records its continuation to a new file, marked as taken over.
    public GameSession branchRun(Path path, long tick) {
        RunFile runFile = openRunFile(path);
        return GameSession.restoreRun(engine, runFile, tick)
                .startRecording(
                        RecordingTarget.forBranch(
                                runFile,
                                tick,
                                createRunFilePath(runFile.getHeader().options())),
                        runFile.getPlayMetadataAfter(tick).withTakeOverAt(tick),
                        onRecordingFailure);
    }

    /// Opens the run file at `path` for reading. The caller must close it.
    public RunFile openRunFile(Path path) {
        return RunFile.openForReading(path, engine.getGame().name());
    }

    /// Returns this game's run files, the most recently modified first.
    public List<Path> listRunFiles() {
        return userDataDirectory.listRunFiles(engine.getGame().name());
    }

    private RecordingTarget createRecordingTarget(RunOptions options) {
        return RecordingTarget.forNewRun(createRunFilePath(options));
    }

    private Path createRunFilePath(RunOptions options) {
        return userDataDirectory.createRunFilePath(engine.getGame().name(), options.seed());
    }

    private static Optional<RunFile> claimIfUnfinished(Path path, String gameName) {
        Optional<RunFile> claimed = Optional.empty();
        try {
            claimed = RunFile.tryOpenForAppending(path, gameName);
            if (claimed.filter(runFile ->
                            !runFile.readStatus(runFile.getLastTick()).isOver())
                    .isPresent()) {
                return claimed;
            }
        } catch (BadInput _) {
            // The file is unreadable or belongs to another game, so it is skipped.
        }
        claimed.ifPresent(RunFile::close);
        return Optional.empty();
    }
}
