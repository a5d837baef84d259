package karst.asset;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/// A thread-safe, reference-counted handle to an asset. The asset is released when its last handle is closed.
public final class Handle<T> implements AutoCloseable {
    final SharedAsset<T> asset;
    private final AtomicBoolean closed = new AtomicBoolean();

    /// A weak reference to an asset, which does not prevent its release.
    public static final class Weak<T> {
        private final SharedAsset<T> asset;

        private Weak(SharedAsset<T> asset) {
            this.asset = asset;
        }

        /// Returns a new handle, or an empty optional if the asset has been released.
        public Optional<Handle<T>> upgrade() {
            return asset.tryAddReference() ? Optional.of(new Handle<>(asset)) : Optional.empty();
        }
    }

    Handle(SharedAsset<T> asset) {
        this.asset = asset;
    }

    /// Returns whether loading has finished, so that [#get] will not block.
    public boolean isReady() {
        return asset.getLoadJob().isDone();
    }

    /// Returns the current value of the asset, blocking until it has loaded.
    /// @throws karst.files.BadInput if a file is missing or invalid; the message names the file
    /// @throws IllegalStateException if this handle is closed
    public T get() {
        if (closed.get()) {
            throw new IllegalStateException("Cannot get an asset through a closed handle");
        }
        return asset.getLoadJob().await();
    }

    /// Returns a weak reference to the same asset.
    public Weak<T> weak() {
        return new Weak<>(asset);
    }

    /// Releases this handle's reference. Further calls have no effect.
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            asset.removeReference();
        }
    }
}
