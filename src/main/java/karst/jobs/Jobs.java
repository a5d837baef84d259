package karst.jobs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;

/// A set of named [JobQueue]s that are shut down together. This class is thread-safe.
public final class Jobs implements AutoCloseable {
    private final Map<String, JobQueue> queues = new LinkedHashMap<>();
    private final JobQueue defaultQueue;
    private final JobQueue fileQueue;
    private int unfinishedCount;
    private boolean isClosed;

    /// Creates a job system whose default queue has one worker fewer than the processor count, and at least one. The
    /// calling thread is expected to use the remaining processor.
    public Jobs() {
        this(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    }

    /// Creates a job system with `workerCount` workers on the default queue. With 0 workers, each job runs inline on
    /// the submitting thread.
    public Jobs(int workerCount) {
        defaultQueue = queue("default", workerCount);
        fileQueue = queue("files", Math.min(workerCount, 1));
    }

    /// Returns the queue for general computation.
    public JobQueue defaultQueue() {
        return defaultQueue;
    }

    /// Returns the queue `name`, and creates it if necessary. Its threads start on demand.
    ///
    /// @throws IllegalArgumentException if the queue exists and does not have `workerCount` workers
    public synchronized JobQueue queue(String name, int workerCount) {
        JobQueue queue = queues.computeIfAbsent(name, _ -> new JobQueue(this, name, workerCount));
        if (queue.getWorkerCount() != workerCount) {
            throw new IllegalArgumentException("workerCount: queue '" + name + "' already has " + queue.getWorkerCount()
                    + " workers, got " + workerCount);
        }
        return queue;
    }

    /// Runs `read` on the `files` queue and then `parse` on the default queue, so that slow I/O does not block
    /// computation. The returned job fails if either step throws.
    public <B, T> Job<T> load(Callable<B> read, Function<B, T> parse) {
        Job<B> readJob = new Job<>(fileQueue, read);
        Job<T> parseJob = new Job<>(defaultQueue, () -> parse.apply(readJob.await()));
        fileQueue.executeTracked(() -> {
            readJob.runIfUnclaimed();
            defaultQueue.executeTracked(parseJob::runIfUnclaimed);
        });
        return parseJob;
    }

    /// Waits for all queued jobs, including those that they submit, and then stops and joins all workers.
    ///
    /// @throws IllegalStateException if called from one of these workers
    @Override
    public void close() {
        List<JobQueue> queuesToStop;
        synchronized (this) {
            if (queues.values().stream().anyMatch(JobQueue::ownsCurrentThread)) {
                throw new IllegalStateException("Cannot close the job system from its own worker thread "
                        + Thread.currentThread().getName());
            }
            while (unfinishedCount > 0) {
                Uninterruptibles.awaitUninterruptibly(this::wait);
            }
            isClosed = true;
            queuesToStop = List.copyOf(queues.values());
        }
        queuesToStop.forEach(JobQueue::shutDownWorkers);
    }

    synchronized void registerJob() {
        if (isClosed) {
            throw new RejectedExecutionException("Cannot submit a job because the job system is closed");
        }
        unfinishedCount++;
    }

    synchronized void unregisterJob() {
        if (--unfinishedCount == 0) {
            notifyAll();
        }
    }
}
