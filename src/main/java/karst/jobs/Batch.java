package karst.jobs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Tracks a group of jobs on any queues. A job in the batch may add further jobs to it. This class is thread-safe.
public final class Batch {
    private final List<Job<?>> jobs = new ArrayList<>();

    /// Adds `job` to the batch and returns it.
    public synchronized <T> Job<T> add(Job<T> job) {
        jobs.add(job);
        return job;
    }

    /// Returns the number of jobs that have not finished.
    public synchronized int getUnfinishedCount() {
        return (int) jobs.stream().filter(job -> !job.isDone()).count();
    }

    /// Waits for all jobs. If any failed, throws the exception of the earliest added one, with the others added as
    /// suppressed.
    public void await() {
        RuntimeException firstFailure = null;
        Job<?> job;
        for (int i = 0; (job = getJobOrNull(i)) != null; i++) {
            try {
                job.await();
            } catch (RuntimeException e) {
                if (firstFailure == null) {
                    firstFailure = e;
                } else if (!firstFailure.equals(e)) {
                    firstFailure.addSuppressed(e);
                }
            }
        }
        if (firstFailure != null) {
            throw firstFailure;
        }
    }

    private synchronized @Nullable Job<?> getJobOrNull(int index) {
        return index < jobs.size() ? jobs.get(index) : null;
    }
}
