package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.files.FileBundle;

/// A content resource that holds the files of each level that a run has loaded. The rules and the view read a level
/// only from these copies, and the recorder stores those of the visited levels in the run file. It is thread-safe.
public final class LevelArchive {
    /// The `files` of the level `levelId`, which was first entered in `tick`.
    public record VisitedLevel(String levelId, long tick, FileBundle files) {}

    private final Map<String, FileBundle> bundlesByLevelId = new TreeMap<>();
    private final List<VisitedLevel> visitedLevels = new ArrayList<>();
    private List<String> recordedLevelIds = List.of();
    private boolean isVerifying;
    private volatile boolean areExitsRefused;

    /// Returns an archive of `recordedLevels` for a run that is restored to `tick`. A level that was first entered
    /// after `tick` is available, but does not count as visited.
    public static LevelArchive forRestoredRun(List<VisitedLevel> recordedLevels, long tick) {
        LevelArchive archive = new LevelArchive();
        archive.recordedLevelIds =
                recordedLevels.stream().map(VisitedLevel::levelId).toList();
        for (VisitedLevel level : recordedLevels) {
            archive.addBundle(level.levelId(), level.files());
            if (level.tick() <= tick) {
                archive.markVisited(level.levelId(), level.tick());
            }
        }
        return archive;
    }

    /// Returns an archive for running a recording's inputs again. Depth recipes are part of the rules under test, so
    /// they are read from the game's content. Any other level comes from `recordedLevels`, unless that list is
    /// empty.
    public static LevelArchive forVerification(List<VisitedLevel> recordedLevels) {
        LevelArchive archive = forRestoredRun(
                recordedLevels.stream()
                        .filter(level -> LevelIds.parseDepth(level.levelId()).isEmpty())
                        .toList(),
                -1);
        archive.isVerifying = !recordedLevels.isEmpty();
        return archive;
    }

    /// Returns the visited levels in the order of their first visits.
    public synchronized List<VisitedLevel> getVisitedLevels() {
        return List.copyOf(visitedLevels);
    }

    /// Makes every exit fail while `refused` is true, to repeat a tick in which the next level could not be loaded.
    public void setExitsRefused(boolean refused) {
        areExitsRefused = refused;
    }

    boolean areExitsRefused() {
        return areExitsRefused;
    }

    /// Returns the IDs of the levels that this archive took from a run file.
    public List<String> getRecordedLevelIds() {
        return recordedLevelIds;
    }

    /// Returns whether a recording with stored levels is being verified.
    public boolean isVerifying() {
        return isVerifying;
    }

    /// Checks that `levelId`, which has no bundle, may be read from its file.
    /// @throws BadInput if the level must come from the recording that is being verified
    void checkCanReadFromDisk(String levelId) {
        if (isVerifying && LevelIds.parseDepth(levelId).isEmpty()) {
            throw new BadInput(levelId + ": is not stored in the run file, because the recorded run never entered it.");
        }
    }

    synchronized Optional<FileBundle> findBundle(String levelId) {
        return Optional.ofNullable(bundlesByLevelId.get(levelId));
    }

    /// Adds the sealed `bundle` for `levelId`. Returns false, and keeps the earlier bundle, if there is one.
    synchronized boolean addBundle(String levelId, FileBundle bundle) {
        return bundlesByLevelId.putIfAbsent(levelId, bundle) == null;
    }

    /// Notes that `levelId` was entered in `tick`, unless it has no bundle or was entered before.
    synchronized void markVisited(String levelId, long tick) {
        if (visitedLevels.stream().noneMatch(level -> level.levelId().equals(levelId))) {
            findBundle(levelId).ifPresent(bundle -> visitedLevels.add(new VisitedLevel(levelId, tick, bundle)));
        }
    }
}
