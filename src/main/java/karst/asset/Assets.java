package karst.asset;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import karst.files.BadInput;
import karst.files.Content;
import karst.jobs.Jobs;

/// A thread-safe cache of assets by kind and name. Each asset is read and decoded once, on jobs, and shared by its
/// owners.
public final class Assets {
    /// The cache key of an asset. `name` is in lower case.
    private record AssetKey(Kind<?> kind, String name) {}

    final Content content;
    private final Jobs jobs;
    private final Map<AssetKey, Handle.Weak<?>> weakHandles = new HashMap<>();
    private final AtomicInteger reloadCount = new AtomicInteger();

    /// Creates a cache that reads from `content` and loads on `jobs`.
    public Assets(Content content, Jobs jobs) {
        this.content = content;
        this.jobs = jobs;
    }

    /// Returns a new handle to the asset `name` of `kind` without blocking. Loading starts unless the asset is already
    /// in use.
    // The key includes the kind, so the stored handle has type T.
    @SuppressWarnings("unchecked")
    public synchronized <T> Handle<T> acquire(Kind<T> kind, String name) {
        AssetKey key = new AssetKey(kind, name.toLowerCase(Locale.ROOT));
        Handle<T> handle = Optional.ofNullable((Handle.Weak<T>) weakHandles.get(key))
                .flatMap(Handle.Weak::upgrade)
                .orElseGet(() -> new Handle<>(new SharedAsset<>(kind, name, content, jobs)));
        weakHandles.put(key, handle.weak());
        return handle;
    }

    /// Returns the fraction of the assets in use that have finished loading, from 0 to 1.
    public double getLoadProgress() {
        int[] readyAndTotalCounts = new int[2];
        forEachInUse(handle -> {
            readyAndTotalCounts[0] += handle.isReady() ? 1 : 0;
            readyAndTotalCounts[1]++;
        });
        return (double) readyAndTotalCounts[0] / Math.max(1, readyAndTotalCounts[1]);
    }

    /// Reloads the assets whose files were modified before the previous call and not since. An incomplete or invalid
    /// file is reported once to `onError`, and its asset keeps the old value. Call this method periodically, on a
    /// job.
    /// @return whether a file has changed that a later call is expected to reload
    public boolean reloadChanged(Consumer<String> onError) {
        AtomicBoolean changePending = new AtomicBoolean();
        forEachInUse(handle -> {
            try {
                reloadCount.addAndGet(handle.asset.reloadIfChanged() ? 1 : 0);
                changePending.compareAndSet(false, handle.asset.hasPendingChange());
            } catch (BadInput error) {
                onError.accept(String.valueOf(error.getMessage()));
            }
        });
        return changePending.get();
    }

    /// Returns the number of reloads so far. Code that caches parts of an asset must fetch them again when this
    /// changes.
    public int getReloadCount() {
        return reloadCount.get();
    }

    private void forEachInUse(Consumer<Handle<?>> visitor) {
        List<Handle.Weak<?>> snapshot;
        synchronized (this) {
            snapshot = List.copyOf(weakHandles.values());
        }
        for (Handle.Weak<?> weak : snapshot) {
            weak.upgrade().ifPresent(handle -> {
                try (handle) {
                    visitor.accept(handle);
                }
            });
        }
    }
}
