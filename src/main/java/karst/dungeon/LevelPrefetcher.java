package karst.dungeon;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import karst.files.BadInput;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.level.Level;

/// Builds levels on background jobs before they are entered. Only the simulation's thread may call it.
final class LevelPrefetcher {
    private final JobQueue jobQueue;
    private final Function<String, LevelDefinition> buildLevel;
    private final Map<String, Job<LevelDefinition>> jobsByLevelId = new TreeMap<>();

    /// Creates a prefetcher that calls `buildLevel` with a level ID, usually on a thread of `jobQueue`.
    LevelPrefetcher(JobQueue jobQueue, Function<String, LevelDefinition> buildLevel) {
        this.jobQueue = jobQueue;
        this.buildLevel = buildLevel;
    }

    /// Starts building `levelIds` in the background, and discards every other prefetched level.
    void prefetchLevels(List<String> levelIds) {
        jobsByLevelId.keySet().retainAll(levelIds);
        for (String levelId : levelIds) {
            jobsByLevelId.computeIfAbsent(levelId, _ -> jobQueue.submit(() -> buildLevel.apply(levelId)));
        }
    }

    /// Waits for the prefetch of `levelId`, or builds the level on the calling thread if it was not prefetched.
    /// A failed prefetch is repeated, because the file may have been repaired since.
    LevelDefinition getDefinition(String levelId) {
        Job<LevelDefinition> job = jobsByLevelId.get(levelId);
        if (job != null) {
            try {
                return job.await();
            } catch (BadInput _) {
                // The second attempt reports the current error, if there is one.
            }
        }
        LevelDefinition definition = buildLevel.apply(levelId);
        jobsByLevelId.remove(levelId);
        return definition;
    }

    /// Returns the levels whose jobs have succeeded, without blocking.
    List<Level> getCompletedLevels() {
        return jobsByLevelId.values().stream()
                .filter(job -> job.isDone() && !job.hasFailed())
                .map(job -> job.await().level())
                .toList();
    }
}
