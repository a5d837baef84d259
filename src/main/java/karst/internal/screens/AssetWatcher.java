package karst.internal.screens;

import java.util.function.Consumer;
import karst.jobs.Job;
import karst.shell.Engine;
import org.jspecify.annotations.Nullable;

/// Periodically reloads, on a job, the assets whose files have changed.
final class AssetWatcher {
    private static final double POLL_INTERVAL_SECONDS = 0.5;

    /// The interval after a poll that saw a change. A file is reloaded once it is the same in two consecutive polls.
    private static final double CONFIRMATION_INTERVAL_SECONDS = 0.15;

    private final Engine engine;
    private final Consumer<String> onError;
    private @Nullable Job<Boolean> pollJob;
    private double secondsSincePoll;

    /// Creates a watcher of the assets of `engine`. `onError` is called on a job thread if a changed file is invalid.
    AssetWatcher(Engine engine, Consumer<String> onError) {
        this.engine = engine;
        this.onError = onError;
    }

    /// Advances the poll timer by `elapsedSeconds`, and starts a poll if one is due and the previous one has finished.
    void pollIfDue(double elapsedSeconds) {
        secondsSincePoll += elapsedSeconds;
        if (pollJob != null && !pollJob.isDone()) {
            return;
        }
        boolean changePending = pollJob != null && !pollJob.hasFailed() && pollJob.await();
        if (secondsSincePoll >= (changePending ? CONFIRMATION_INTERVAL_SECONDS : POLL_INTERVAL_SECONDS)) {
            secondsSincePoll = 0;
            pollJob = engine.getJobs()
                    .queue("watch", 1)
                    .submit(() -> engine.getAssets().reloadChanged(onError));
        }
    }
}
