package karst.jobs;

import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/// A parallel for loop that runs on the calling thread and the workers of a queue. It is designed to run in every
/// frame: it does not allocate, and it never waits for a worker that is busy with another job. Only one thread may run
/// it at a time.
public final class ParallelLoop {
    /// The body of the loop.
    @FunctionalInterface
    public interface Body {
        /// Runs iteration `index`. Concurrent iterations have distinct values of `threadIndex`, each less than
        /// [ParallelLoop#getThreadCount].
        void runIteration(int index, int threadIndex);
    }

    private static final int MAX_SPIN_COUNT = 4000;

    private final JobQueue queue;
    private final Body body;
    private final WorkerTask[] workerTasks;

    /// The unclaimed iterations, with the start index in the low 32 bits and the end index in the high 32 bits. The
    /// caller claims from the front and workers claim from the back, so each core tends to get the same iterations
    /// in every run, which improves cache locality.
    private final AtomicLong remainingRange = new AtomicLong();

    private final AtomicInteger unfinishedCount = new AtomicInteger();
    private final AtomicReference<Throwable> firstFailure = new AtomicReference<>();

    /// Creates a loop that runs `body` on the calling thread and the workers of `queue`.
    public ParallelLoop(JobQueue queue, Body body) {
        this.queue = queue;
        this.body = body;
        workerTasks = new WorkerTask[queue.getWorkerCount()];
        for (int i = 0; i < workerTasks.length; i++) {
            workerTasks[i] = new WorkerTask(i + 1);
        }
    }

    /// Returns the number of workers plus one for the calling thread.
    public int getThreadCount() {
        return workerTasks.length + 1;
    }

    /// Runs iterations 0 to `iterationCount - 1` and waits for all of them. If any iteration throws, the first
    /// exception is rethrown.
    public void runIterations(int iterationCount) {
        unfinishedCount.set(iterationCount);
        remainingRange.set((long) iterationCount << 32);
        for (int i = 0; i < Math.min(workerTasks.length, iterationCount - 1); i++) {
            // A task that is still queued from an earlier run also serves this run.
            if (workerTasks[i].isDone()) {
                workerTasks[i].reinitialize();
                queue.startTask(workerTasks[i]);
            }
        }
        runRemainingIterations(0);
        // At most one iteration per worker remains, so spinning is usually faster than parking.
        for (int spinCount = 0; unfinishedCount.get() > 0; spinCount++) {
            if (spinCount < MAX_SPIN_COUNT) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1);
            }
        }
        Throwable exception = firstFailure.getAndSet(null);
        if (exception != null) {
            throw Job.toUnchecked(exception);
        }
    }

    private void runRemainingIterations(int threadIndex) {
        while (true) {
            long range = remainingRange.get();
            int startIndex = (int) range;
            int endIndex = (int) (range >>> 32);
            if (startIndex == endIndex) {
                return;
            }
            boolean takesFromFront = threadIndex == 0;
            if (remainingRange.compareAndSet(range, takesFromFront ? range + 1 : range - (1L << 32))) {
                try {
                    body.runIteration(takesFromFront ? startIndex : endIndex - 1, threadIndex);
                } catch (Throwable e) {
                    firstFailure.compareAndSet(null, e);
                }
                unfinishedCount.decrementAndGet();
            }
        }
    }

    /// A reusable task that runs iterations on one worker.
    private final class WorkerTask extends RecursiveAction {
        private static final long serialVersionUID = 1;

        private final int threadIndex;

        WorkerTask(int threadIndex) {
            this.threadIndex = threadIndex;
            quietlyComplete();
        }

        @Override
        protected void compute() {
            runRemainingIterations(threadIndex);
        }
    }
}
