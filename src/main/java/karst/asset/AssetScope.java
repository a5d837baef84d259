package karst.asset;

import java.util.HashMap;
import java.util.Map;

/// The handles that one owner holds to assets of one kind. Closing the scope closes them all. It is not thread-safe.
public final class AssetScope<T> implements AutoCloseable {
    private final Assets assets;
    private final Kind<T> kind;
    private final Map<String, Handle<T>> handles = new HashMap<>();

    /// Creates an empty scope that acquires assets of `kind` from `assets`.
    public AssetScope(Assets assets, Kind<T> kind) {
        this.assets = assets;
        this.kind = kind;
    }

    /// Returns the handle to the asset `name`, acquiring it and starting its load on the first call.
    public Handle<T> getOrAcquire(String name) {
        return handles.computeIfAbsent(name, _ -> assets.acquire(kind, name));
    }

    @Override
    public void close() {
        handles.values().forEach(Handle::close);
        handles.clear();
    }
}
