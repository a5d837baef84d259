package karst.internal.tools.lab;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.math.Seed;

/// Searches for seeds whose levels pass a filter. Matches are reported in index order for any number of threads.
///
/// @param seedAtIndex maps an index to the seed to test
/// @param filter the conditions that a seed's level must satisfy
public record SeedSearch(IntFunction<Seed> seedAtIndex, LevelFilter filter) {
    /// The total [LevelFilter#estimateCost] of a batch, chosen so that a batch takes milliseconds at any level size.
    private static final int COST_PER_BATCH = 1 << 20;

    private static final int QUEUED_BATCHES_PER_WORKER = 4;

    /// Tests the indices below `seedCount` on `queue`, and stops after `maxMatches` matches. `listener` receives the
    /// matches of each batch and the number of seeds tested so far.
    public void searchInParallel(int seedCount, int maxMatches, JobQueue queue, ObjIntConsumer<List<Seed>> listener) {
        int remainingMatches = maxMatches;
        int batchSize = (int) Math.max(1, COST_PER_BATCH / filter.estimateCost());
        Queue<Job<List<Seed>>> pendingBatches = new ArrayDeque<>();
        for (long nextIndex = 0, testedCount = 0;
                testedCount < seedCount && remainingMatches > 0;
                testedCount += batchSize) {
            for (;
                    nextIndex < seedCount
                            && pendingBatches.size() <= QUEUED_BATCHES_PER_WORKER * queue.getWorkerCount();
                    nextIndex += batchSize) {
                int fromIndex = (int) nextIndex;
                pendingBatches.add(queue.submit(
                        () -> findMatches(fromIndex, fromIndex + Math.min(batchSize, seedCount - fromIndex))));
            }
            List<Seed> matches = pendingBatches.remove().await().stream()
                    .limit(remainingMatches)
                    .toList();
            remainingMatches -= matches.size();
            listener.accept(matches, (int) Math.min(seedCount, testedCount + batchSize));
        }
    }

    /// Returns the matching seeds from `fromIndex` (inclusive) to `toIndex` (exclusive), tested on the calling thread.
    public List<Seed> findMatches(int fromIndex, int toIndex) {
        List<Seed> matches = new ArrayList<>();
        for (int index = fromIndex; index < toIndex; index++) {
            Seed seed = seedAtIndex.apply(index);
            if (filter.test(seed)) {
                matches.add(seed);
            }
        }
        return matches;
    }
}
