package karst.internal.tools.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.JsonComments;
import karst.internal.session.WritePolicy;
import karst.internal.tiled.TileMap;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import org.jspecify.annotations.Nullable;

/// Autosaves unsaved work to a separate file, from which it can be recovered after a crash.
final class RecoveryStore {
    private static final int AUTOSAVE_INTERVAL_TICKS = 60;
    private static final String METADATA_KEY = "karstRecovery";

    /// A recovery file that an editor left behind, with its parsed contents.
    record RecoveryFile(Path file, Json json) {
        String getMapPathName() {
            return json.getMember(METADATA_KEY).getMember("place").asString();
        }

        MapFile createMapFile(Content content) {
            Json metadata = json.getMember(METADATA_KEY);
            return new MapFile(
                    new ContentPath(content, getMapPathName()),
                    metadata.getMember("stamp").asLong(Long.MIN_VALUE, Long.MAX_VALUE),
                    metadata.getMember("named").asBoolean(),
                    null);
        }

        TileMap parseMap(Content content) {
            return TileMap.of(json.withoutMember(METADATA_KEY), new ContentPath(content, getMapPathName()));
        }
    }

    private final Path file;
    private final JobQueue queue;
    private @Nullable TileMap lastWrittenMap;
    private @Nullable Job<?> writeJob;
    private int tickCount;

    /// Creates a store in `directory`. If `recoveryFile` is present, it is renamed with this process's ID and reused.
    RecoveryStore(Path directory, Optional<RecoveryFile> recoveryFile, JobQueue queue) {
        this.queue = queue;
        file = directory.resolve(ProcessHandle.current().pid() + "-" + Long.toHexString(System.nanoTime()) + ".tmj");
        recoveryFile.ifPresent(existing -> existing.file.toFile().renameTo(file.toFile()));
    }

    /// Returns the recovery files in `directory` whose editors are no longer running, newest first.
    static Stream<RecoveryFile> findOrphanedFiles(Path directory) {
        File[] files = directory.toFile().listFiles((_, name) -> name.matches("[0-9]{1,18}-\\p{XDigit}+\\.tmj"));
        return Stream.of(files == null ? new File[0] : files)
                .filter(file -> !isOwnerRunning(Long.parseLong(file.getName().replaceFirst("-.*", "")), file))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(file -> new ErrorCollector()
                                .tryCompute(() -> new RecoveryFile(
                                        file.toPath(),
                                        ContentPath.of(Content.in(directory), file.toPath())
                                                .readFile()
                                                .parseJson()))
                                .stream())
                .filter(recoveryFile ->
                        recoveryFile.json.findMember(METADATA_KEY).isPresent());
    }

    /// Counts a tick and autosaves `map` when the interval has elapsed. Call it on every tick.
    /// @throws karst.files.BadInput if the previous write failed
    void autosaveIfDue(TileMap map, MapFile mapFile) {
        if (++tickCount % AUTOSAVE_INTERVAL_TICKS == 0 && (writeJob == null || writeJob.isDone())) {
            Job<?> previousJob = writeJob;
            writeJob = null;
            saveRecoveryCopy(map, mapFile);
            if (previousJob != null) {
                previousJob.await();
            }
        }
    }

    /// Writes `map` to the recovery file on a job, or deletes that file if `map` is already saved in `mapFile`.
    void saveRecoveryCopy(TileMap map, MapFile mapFile) {
        ContentPath path = mapFile.path;
        Json metadata =
                Json.ofMembers("place", path.name(), "stamp", mapFile.fileStamp, "named", mapFile.hasUserChosenPath);
        if (mapFile.isSaved(map)) {
            deleteRecoveryCopy();
        } else if (!map.equals(lastWrittenMap)) {
            lastWrittenMap = map;
            writeJob = queue.submitRunnable(() -> MapFile.writeJson(
                    new WritePolicy(path.content()),
                    file,
                    map.toJson(path).withMember(METADATA_KEY, metadata),
                    JsonComments.NONE));
        }
    }

    void deleteRecoveryCopy() {
        lastWrittenMap = null;
        writeJob = queue.submitRunnable(() -> file.toFile().delete());
    }

    /// Returns whether process `pid` owns `file`. A process that started after the last write has only reused the ID.
    private static boolean isOwnerRunning(long pid, File file) {
        return pid != ProcessHandle.current().pid()
                && ProcessHandle.of(pid)
                        .flatMap(process -> process.info().startInstant())
                        .filter(start -> start.toEpochMilli() <= file.lastModified())
                        .isPresent();
    }
}
