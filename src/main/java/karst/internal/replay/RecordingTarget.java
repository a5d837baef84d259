package karst.internal.replay;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import karst.files.Journal;

/// The destination of a [Recorder]. No file is created or modified until the recorder first writes.
public final class RecordingTarget {
    /// Opens the file of a target.
    interface WriterFactory {
        RunWriter openWriter() throws IOException;
    }

    final WriterFactory writerFactory;

    private final Path path;

    private RecordingTarget(Path path, WriterFactory writerFactory) {
        this.path = path;
        this.writerFactory = writerFactory;
    }

    /// Returns a target that creates `path` for a run at tick 0. An existing file is never overwritten.
    public static RecordingTarget forNewRun(Path path) {
        return new RecordingTarget(path, () -> {
            Journal journal = createJournal(path);
            journal.appendBytes(RunFormat.createPreamble());
            return new RunWriter(journal, -1, List.of());
        });
    }

    /// Returns a target that appends to `run`, for a simulation restored from its last tick. `run` must come from
    /// [RunFile#tryOpenForAppending]. A damaged file is first copied in full to `NAME.damaged`.
    public static RecordingTarget forResume(RunFile run) {
        return new RecordingTarget(run.getPath(), () -> {
            if (run.index.validLength < run.index.fileLength) {
                backUpDamagedFile(run);
                run.journal.truncateTo(run.index.validLength);
            }
            return new RunWriter(run.journal, run.getLastTick(), run.index.levelBlockOffsets);
        });
    }

    /// Returns a target that creates `path` with the ticks of `run` up to `tick`, for a simulation restored from that
    /// tick. The caller must not use `run` afterwards, because the recorder reads it on another thread.
    public static RecordingTarget forBranch(RunFile run, long tick, Path path) {
        return new RecordingTarget(path, () -> {
            Map.Entry<Long, Long> segmentStart = run.findSegmentStart(tick);
            Journal journal = createJournal(path);
            journal.appendPrefix(run.journal, segmentStart.getValue());
            RunWriter writer = new RunWriter(
                    journal,
                    segmentStart.getKey() - 1,
                    run.index.levelBlockOffsets.stream()
                            .filter(offset -> offset < segmentStart.getValue())
                            .toList());
            writer.appendLevels(run.readVisitedLevels().stream()
                    .filter(level -> level.tick() <= tick)
                    .toList());
            while (writer.getLastTick() < tick) {
                writer.appendSnapshot(run.readSnapshot(writer.getLastTick() + 1));
            }
            return writer;
        });
    }

    public Path getPath() {
        return path;
    }

    private static Journal createJournal(Path path) throws IOException {
        Path directory = path.toAbsolutePath().getParent();
        if (directory != null && !Files.isDirectory(directory)) {
            Files.createDirectories(directory);
        }
        return Journal.createFile(path);
    }

    private static void backUpDamagedFile(RunFile run) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try (Journal backup =
                    Journal.createFile(Path.of(run.getPath() + ".damaged" + (attempt == 1 ? "" : "-" + attempt)))) {
                backup.appendPrefix(run.journal, run.index.fileLength);
                return;
            } catch (FileAlreadyExistsException _) {
                // The name is in use, so the loop tries the next suffix.
            }
        }
    }
}
