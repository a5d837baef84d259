package karst.internal.replay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import karst.app.RunStatus;
import karst.dungeon.LevelArchive;
import karst.ecs.SchemaMismatchException;
import karst.ecs.WorldStorage;
import karst.ecs.snapshot.Snapshot;
import karst.files.AtomicFile;
import karst.files.BadInput;
import karst.files.IoErrorMessages;
import karst.files.Journal;
import karst.internal.replay.codec.RunFormatException;
import org.jspecify.annotations.Nullable;

/// A recorded run that is readable up to its last valid block. Reading does not need the game's rules. Every error in
/// the file is thrown as a [BadInput] that names the file. This class is not thread-safe.
public final class RunFile implements AutoCloseable {
    /// A supplier that may throw [IOException].
    private interface IoSupplier<T> {
        T get() throws IOException;
    }

    final Journal journal;
    final RunIndex index;

    private final Path path;
    private final SharedListReader sharedListReader;
    private @Nullable SegmentCursor cursor;

    private RunFile(Path path, String gameName, Journal journal) {
        this.path = path;
        this.journal = journal;
        try {
            index = translateReadErrors(path, () -> {
                RunFormat.checkPreamble(path, journal);
                return new RunIndex(journal);
            });
            sharedListReader = new SharedListReader(journal, index.sharedListBlockOffsets);
            validateRun(gameName);
        } catch (BadInput e) {
            close();
            throw e;
        }
    }

    /// Opens the run at `path`, which must belong to the game `gameName`. Another process may still be recording to it.
    public static RunFile openForReading(Path path, String gameName) {
        return new RunFile(
                path, gameName, translateReadErrors(path, () -> Journal.openForReading(requireRegularFile(path))));
    }

    /// Opens and locks the run at `path` for use with [RecordingTarget#forResume]. Returns an empty result if a running
    /// game is recording to it.
    public static Optional<RunFile> tryOpenForAppending(Path path, String gameName) {
        if (Files.isRegularFile(path) && translateReadErrors(path, () -> AtomicFile.isReadOnly(path))) {
            throw new BadInput(path + ": is read-only, so the run cannot be appended to. Resume a copy.");
        }
        return translateReadErrors(
                        path, () -> Optional.ofNullable(Journal.tryOpenForAppending(requireRegularFile(path))))
                .map(journal -> new RunFile(path, gameName, journal));
    }

    /// Returns whether `path` is a readable file that starts with the run file signature.
    public static boolean isRunFile(Path path) throws IOException {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            return false;
        }
        try (Journal journal = Journal.openForReading(path)) {
            return RunFormat.readVersion(journal) > 0;
        }
    }

    public Path getPath() {
        return path;
    }

    /// Returns the first header, which describes the start of the run.
    public RunHeader getHeader() {
        return index.headers.getFirst();
    }

    /// Returns the number of the last readable tick. The first tick is 0.
    public long getLastTick() {
        return index.lastTick;
    }

    /// Returns how the run was being played after `tick`, including a change of mode that no tick has followed.
    public PlayMetadata getPlayMetadataAfter(long tick) {
        return Objects.requireNonNull(index.playMetadataByFirstTick.floorEntry(tick + 1))
                .getValue();
    }

    /// Returns the depth changes and the end of the run, in tick order.
    public List<TimelineMarker> getMarkers() {
        return List.copyOf(index.markers);
    }

    /// Returns the exception that ended the recording, unless the run has been continued since.
    public Optional<TickFailure> getFailure() {
        return Optional.ofNullable(index.failure);
    }

    /// Returns a message that describes the missing data, or an empty result if the file is complete.
    public Optional<String> describeDamage() {
        String suffix = " The run is readable up to tick " + getLastTick() + ", and later ticks are missing.";
        if (index.validLength < index.fileLength) {
            return Optional.of(path + ": is truncated or corrupt at byte " + index.validLength + " of "
                    + index.fileLength + "." + suffix);
        }
        return index.hasEndBlock
                ? Optional.empty()
                : Optional.of(
                        path + ": has no end block. The recording process was killed or is still running, or the file"
                                + " is truncated." + suffix);
    }

    /// Returns the world state after `tick`. The cost depends on the size of that world but not on the length of the
    /// run, and is lowest for sequential access.
    public Snapshot readSnapshot(long tick) {
        Objects.checkIndex(tick, getLastTick() + 1);
        Map.Entry<Long, Long> segmentStart = findSegmentStart(tick);
        return translateReadErrors(path, () -> {
            SegmentCursor activeCursor =
                    cursor != null && cursor.getTick() <= tick && cursor.getTick() >= segmentStart.getKey()
                            ? cursor
                            : new SegmentCursor(
                                    journal,
                                    segmentStart.getValue(),
                                    sharedListReader.readListsBefore(segmentStart.getValue()));
            cursor = null;
            Snapshot snapshot = activeCursor.advanceToTick(tick);
            cursor = activeCursor;
            return snapshot;
        });
    }

    /// Reads the stored files of the visited levels. A file of format version 1 has none.
    public List<LevelArchive.VisitedLevel> readVisitedLevels() {
        return translateReadErrors(path, () -> new LevelBlocks(journal, index.levelBlockOffsets).getLevels());
    }

    /// Returns the run status after `tick`.
    public RunStatus readStatus(long tick) {
        Snapshot snapshot = readSnapshot(tick);
        return callWithFileContext(() -> WorldStorage.readResource(snapshot, RunStatus.class));
    }

    /// Calls `action`, which uses values from this file, and converts its exceptions to a [BadInput] that names the
    /// file. Unexpected runtime exceptions are converted too, because a valid file can hold a world that
    /// the game does not expect, such as one with no player.
    public <T> T callWithFileContext(Supplier<T> action) {
        try {
            return action.get();
        } catch (SchemaMismatchException e) {
            throw new BadInput(path + ": " + e.getMessage());
        } catch (BadInput | UncheckedIOException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadInput(path + ": holds a world that this version of the game cannot use ("
                    + TickFailure.describeException(e) + "). Open it with the version that recorded it.");
        }
    }

    @Override
    public void close() {
        try {
            journal.close();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot close '" + path + "': " + IoErrorMessages.describeError(e) + ".", e);
        }
    }

    /// Returns the tick and the file offset of the last snapshot block at or before `tick`.
    Map.Entry<Long, Long> findSegmentStart(long tick) {
        return Objects.requireNonNull(index.snapshotOffsetsByTick.floorEntry(tick));
    }

    private void validateRun(String gameName) {
        if (!index.headers.isEmpty() && !getHeader().gameName().equals(gameName)) {
            throw new BadInput(path + ": is a run of "
                    + BadInput.quote(getHeader().gameName()) + ", not of " + gameName + ". Open it with that game.");
        }
        if (getLastTick() < 0) {
            throw new BadInput(path + ": is truncated or corrupt at byte " + index.validLength
                    + ", before its first tick. Use another copy of it.");
        }
    }

    private static Path requireRegularFile(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInput(path + ": is not a regular file. Specify a .karst file.");
        }
        return path;
    }

    private static <T> T translateReadErrors(Path path, IoSupplier<T> readOperation) {
        try {
            return readOperation.get();
        } catch (IOException e) {
            throw new BadInput(path + ": cannot be read (" + IoErrorMessages.describeError(e)
                    + "). Check the path, or use another copy.");
        } catch (RunFormatException e) {
            throw new BadInput(path + ": is corrupt (" + e.getMessage() + "). Use another copy of it.");
        }
    }
}
