package karst.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JobsTest {
    private final Jobs jobs = new Jobs(1);

    @AfterEach
    void closeJobs() {
        jobs.close();
    }

    @Test
    void namedQueueUsesExactWorkerCountAndCloseJoinsWorkers() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CyclicBarrier barrier = new CyclicBarrier(3);
        for (int i = 0; i < 30; i++) {
            jobs.queue("trio", 3).submit(() -> barrier.await() >= 0 && threads.add(Thread.currentThread()));
        }
        jobs.close();
        assertThat(threads)
                .hasSize(3)
                .noneMatch(Thread::isAlive)
                .allMatch(thread -> thread.getName().startsWith("karst-trio"));
        assertThatThrownBy(() -> jobs.defaultQueue().submitRunnable(() -> {}))
                .isInstanceOf(RejectedExecutionException.class);
        assertThatThrownBy(() -> jobs.queue("trio", 2)).hasMessageContaining("already has 3");
    }

    @Test
    void batchAwaitsNestedJobs() {
        Batch batch = new Batch();
        AtomicInteger leafCount = new AtomicInteger();
        CountDownLatch startLatch = new CountDownLatch(1);
        batch.add(jobs.defaultQueue().submit(() -> {
            startLatch.await();
            submitJobTree(batch, 6, leafCount);
            return true;
        }));
        assertThat(batch.getUnfinishedCount()).isOne();
        startLatch.countDown();
        batch.await();
        assertThat(leafCount).hasValue(64);
        assertThat(batch.getUnfinishedCount()).isZero();
    }

    @Test
    void closeAwaitsNestedJobs() {
        AtomicInteger leafCount = new AtomicInteger();
        submitJobTree(new Batch(), 8, leafCount);
        jobs.close();
        assertThat(leafCount).hasValue(256);
    }

    @Test
    void singleWorkerAwaitsJobOnOwnQueueWithoutDeadlock() {
        JobQueue queue = jobs.defaultQueue();
        assertThat(queue.submit(() -> queue.submit(() -> 6).await() * 7).await())
                .isEqualTo(42);
    }

    @Test
    void loadReadsAndParsesOnDifferentQueues(@TempDir Path tempDirectory) throws Exception {
        Path file = Files.writeString(tempDirectory.resolve("a"), "text ");
        Job<String> job = jobs.load(
                () -> (Files.readString(file) + Thread.currentThread().getName()).getBytes(UTF_8),
                bytes -> new String(bytes, UTF_8) + " " + Thread.currentThread().getName());
        assertThat(job.await()).isEqualTo("text karst-files-1 karst-default-1");
        assertThatThrownBy(jobs.load(() -> Files.readAllBytes(tempDirectory.resolve("b")), _ -> 1)::await)
                .hasCauseInstanceOf(NoSuchFileException.class);
    }

    @Test
    void propagatesFailuresAndKeepsWorkerAlive() {
        Batch batch = new Batch();
        batch.add(jobs.defaultQueue().submit(() -> Integer.parseInt("first")));
        batch.add(jobs.defaultQueue().submit(() -> Integer.parseInt("second")));
        Job<Integer> successfulJob = batch.add(jobs.defaultQueue().submit(() -> 3));
        assertThatThrownBy(batch::await)
                .isInstanceOf(NumberFormatException.class)
                .hasMessageContaining("first")
                .satisfies(e -> assertThat(e.getSuppressed()).hasSize(1));
        assertThat(successfulJob.await()).isEqualTo(3);
    }

    @Test
    void runsJobsInlineWithZeroWorkers() {
        try (Jobs inline = new Jobs(0)) {
            assertThat(inline.defaultQueue().submit(Thread::currentThread).await())
                    .isSameAs(Thread.currentThread());
        }
    }

    @Test
    void parallelLoopRunsEachIterationOnceAndPropagatesFailures() {
        AtomicIntegerArray runCounts = new AtomicIntegerArray(9);
        ParallelLoop loop = new ParallelLoop(jobs.queue("four", 4), (index, _) -> runCounts.incrementAndGet(index));
        for (int round = 1; round <= 5000; round++) {
            loop.runIterations(9);
            for (int index = 0; index < 9; index++) {
                assertThat(runCounts.get(index)).isEqualTo(round);
            }
        }
        assertThatThrownBy(() -> loop.runIterations(10)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void parallelLoopDoesNotWaitForBusyWorker() {
        CountDownLatch iterationLatch = new CountDownLatch(4);
        Job<Boolean> blockingJob = jobs.defaultQueue().submit(() -> {
            iterationLatch.await();
            return true;
        });
        new ParallelLoop(jobs.defaultQueue(), (_, _) -> iterationLatch.countDown()).runIterations(4);
        assertThat(blockingJob.await()).isTrue();
    }

    private void submitJobTree(Batch batch, int depth, AtomicInteger leafCount) {
        if (depth == 0) {
            leafCount.incrementAndGet();
            return;
        }
        batch.add(jobs.defaultQueue().submitRunnable(() -> submitJobTree(batch, depth - 1, leafCount)));
        batch.add(jobs.queue("other", 2).submitRunnable(() -> submitJobTree(batch, depth - 1, leafCount)));
    }
}
