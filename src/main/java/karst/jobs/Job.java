package karst.jobs;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/// A submitted task and its future result.
public final class Job<T> {
    private final JobQueue queue;
    private final Callable<T> task;
    private final AtomicBoolean isClaimed = new AtomicBoolean();
    private final CountDownLatch completionLatch = new CountDownLatch(1);
    private @Nullable T result;
    private @Nullable Throwable failure;

    Job(JobQueue queue, Callable<T> task) {
        this.queue = queue;
        this.task = task;
    }

    /// Returns whether the job has finished, in which case [#await] does not block.
    public boolean isDone() {
        return completionLatch.getCount() == 0;
    }

    /// Waits for the job and returns its result. If the job failed, this rethrows its exception. A checked exception is
    /// wrapped in a [CompletionException].
    public T await() {
        awaitCompletion();
        if (failure != null) {
            throw toUnchecked(failure);
        }
        return Objects.requireNonNull(result, "The task returned null. Use submitRunnable for a task with no result.");
    }

    /// Waits for the job and returns whether it threw an exception.
    public boolean hasFailed() {
        awaitCompletion();
        return failure != null;
    }

    /// Waits for at most `timeoutMillis` milliseconds and returns whether the job has finished.
    public boolean awaitWithTimeout(long timeoutMillis) {
        Uninterruptibles.awaitUninterruptibly(() -> completionLatch.await(timeoutMillis, TimeUnit.MILLISECONDS));
        return isDone();
    }

    private void awaitCompletion() {
        if (queue.ownsCurrentThread()) {
            // Blocking could deadlock if the job is queued behind this worker.
            runIfUnclaimed();
        }
        Uninterruptibles.awaitUninterruptibly(completionLatch::await);
    }

    void runIfUnclaimed() {
        if (isClaimed.compareAndSet(false, true)) {
            try {
                result = task.call();
            } catch (Throwable e) {
                failure = e;
            }
            completionLatch.countDown();
        }
    }

    static RuntimeException toUnchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException e ? e : new CompletionException(failure);
    }
}
