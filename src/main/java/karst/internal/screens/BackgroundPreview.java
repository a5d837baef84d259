package karst.internal.screens;

import java.util.Optional;
import java.util.function.Function;
import karst.files.BadInput;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.jobs.Jobs;
import org.jspecify.annotations.Nullable;

/// Computes the preview of a screen's latest request. A fast result appears in the frame that requested it. While a
/// slow one is computed, the screen stays responsive and shows the previous result.
///
/// @param <R> the type of a request, which is compared with `equals`
/// @param <V> the type of a result
public final class BackgroundPreview<R, V> {
    /// The maximum time for which a frame waits for a new result.
    private static final long TIMEOUT_MILLIS = 100;

    private final JobQueue queue;
    private final Function<R, V> renderer;
    private @Nullable R submittedRequest;
    private @Nullable Job<V> pendingJob;
    private Optional<V> result = Optional.empty();
    private String errorMessage = "";

    /// Creates a preview whose results `renderer` computes on a thread of `jobs`.
    public BackgroundPreview(Jobs jobs, Function<R, V> renderer) {
        queue = jobs.queue("preview", 1);
        this.renderer = renderer;
    }

    /// Requests the result for `request` and returns the latest result, which is empty if there is none yet or if the
    /// renderer threw [BadInput]. Requests that arrive during a computation are skipped, except for the last.
    public Optional<V> updateResult(R request) {
        collectResult(0);
        if (pendingJob == null && !request.equals(submittedRequest)) {
            submittedRequest = request;
            pendingJob = queue.submit(() -> renderer.apply(request));
            collectResult(TIMEOUT_MILLIS);
        }
        return result;
    }

    /// Returns whether a result is being computed.
    public boolean isPending() {
        return pendingJob != null;
    }

    /// Returns the message of the [BadInput] that the latest computation threw, or an empty string.
    public String getErrorMessage() {
        return errorMessage;
    }

    private void collectResult(long timeoutMillis) {
        Job<V> job = pendingJob;
        if (job != null && job.awaitWithTimeout(timeoutMillis)) {
            pendingJob = null;
            try {
                result = Optional.of(job.await());
                errorMessage = "";
            } catch (BadInput e) {
                result = Optional.empty();
                errorMessage = String.valueOf(e.getMessage());
            }
        }
    }
}
