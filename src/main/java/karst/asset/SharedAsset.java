package karst.asset;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.jobs.Job;
import karst.jobs.Jobs;

/// The state that all handles to one asset share: its value, its reference count and the modification stamps of its
/// files.
final class SharedAsset<T> {
    private final Kind<T> kind;
    private final String name;
    private final Content content;
    private final Jobs jobs;
    private final AtomicInteger referenceCount = new AtomicInteger(1);
    private volatile Job<T> loadJob;

    /// The modification stamps of the files when they were last loaded.
    private volatile List<Long> loadedStamps = List.of();

    /// The modification stamps of the files at the last call of [#reloadIfChanged].
    private List<Long> polledStamps = List.of();

    SharedAsset(Kind<T> kind, String name, Content content, Jobs jobs) {
        this.kind = kind;
        this.name = name;
        this.content = content;
        this.jobs = jobs;
        loadJob = jobs.load(this::readFiles, kind::decode);
    }

    Job<T> getLoadJob() {
        return loadJob;
    }

    /// Increments the reference count. Returns false if the count has reached 0, after which it never increases.
    boolean tryAddReference() {
        return referenceCount.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    void removeReference() {
        if (referenceCount.decrementAndGet() == 0) {
            Job<T> finalJob = loadJob;
            if (finalJob.isDone()) {
                releaseValue(finalJob);
            } else {
                jobs.defaultQueue().submitRunnable(() -> releaseValue(finalJob));
            }
        }
    }

    /// Reloads the files if they changed since the last load but not since the previous call. The caller must hold a
    /// reference.
    /// @return whether the value was replaced
    /// @throws BadInput if the new files are invalid, in which case the old value is kept
    synchronized boolean reloadIfChanged() {
        List<Long> previousStamps = polledStamps;
        polledStamps = readFileStamps();
        if (!loadJob.isDone() || polledStamps.equals(loadedStamps) || !polledStamps.equals(previousStamps)) {
            return false;
        }
        Job<T> oldJob = loadJob;
        Job<T> newJob = jobs.load(this::readFiles, kind::decode);
        T replacement = newJob.await();
        try {
            if (!oldJob.hasFailed()) {
                kind.checkReplacement(oldJob.await(), replacement);
            }
        } catch (BadInput incompatible) {
            releaseValue(newJob);
            throw incompatible;
        }
        loadJob = newJob;
        releaseValue(oldJob);
        return true;
    }

    /// Returns whether the last call of [#reloadIfChanged] saw a change that it did not load yet.
    synchronized boolean hasPendingChange() {
        return !polledStamps.equals(loadedStamps);
    }

    private List<ContentFile> readFiles() {
        loadedStamps = readFileStamps();
        return kind.files(content, name).stream().map(content::readFile).toList();
    }

    private List<Long> readFileStamps() {
        return kind.files(content, name).stream()
                .map(file -> new ContentPath(content, file).getModificationStamp())
                .toList();
    }

    private void releaseValue(Job<T> job) {
        if (!job.hasFailed()) {
            kind.release(job.await());
        }
    }
}
