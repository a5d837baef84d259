package karst.jobs;

import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/// A queue of jobs with a fixed number of worker threads. [Jobs] creates the instances.
public final class JobQueue {
    private static final int KEEP_ALIVE_DAYS = 365;

    private final Jobs jobs;
    private final String name;
    private final int workerCount;
    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();

    /// The workers, or null if jobs run inline. A fork-join pool is the only JDK executor that can resubmit a task
    /// without allocating.
    private final @Nullable ForkJoinPool pool;

    JobQueue(Jobs jobs, String name, int workerCount) {
        this.jobs = jobs;
        this.name = name;
        this.workerCount = workerCount;
        this.pool = workerCount == 0
                ? null
                : new ForkJoinPool(
                        workerCount,
                        this::createWorker,
                        null,
                        true,
                        workerCount,
                        workerCount,
                        1,
                        _ -> true,
                        KEEP_ALIVE_DAYS,
                        TimeUnit.DAYS);
    }

    public int getWorkerCount() {
        return workerCount;
    }

    /// Queues `task` and returns its job. A job may submit further jobs and wait for them.
    public <T> Job<T> submit(Callable<T> task) {
        Job<T> job = new Job<>(this, task);
        executeTracked(job::runIfUnclaimed);
        return job;
    }

    /// Returns the single-worker queue `queueName`, for long tasks that must not delay this queue. Returns this queue
    /// if it has no workers.
    public JobQueue getBackgroundQueue(String queueName) {
        return workerCount == 0 ? this : jobs.queue(queueName, 1);
    }

    /// Queues `task`, which has no result, and returns its job.
    public Job<?> submitRunnable(Runnable task) {
        return submit(() -> {
            task.run();
            return true;
        });
    }

    void executeTracked(Runnable task) {
        jobs.registerJob();
        startTask(ForkJoinTask.adapt(() -> {
            try {
                task.run();
            } finally {
                jobs.unregisterJob();
            }
        }));
    }

    void startTask(ForkJoinTask<?> task) {
        if (pool == null) {
            task.invoke();
        } else {
            pool.execute(task);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Pools are compared by identity.
    boolean ownsCurrentThread() {
        return pool != null && ForkJoinTask.getPool() == pool;
    }

    void shutDownWorkers() {
        if (pool != null) {
            pool.shutdown();
            Uninterruptibles.awaitUninterruptibly(() -> pool.awaitTermination(KEEP_ALIVE_DAYS, TimeUnit.DAYS));
            threads.forEach(thread -> Uninterruptibles.awaitUninterruptibly(thread::join));
        }
    }

    private ForkJoinWorkerThread createWorker(ForkJoinPool ownerPool) {
        ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(ownerPool);
        threads.add(thread);
        thread.setName("karst-" + name + "-" + threads.size());
        return thread;
    }
}
