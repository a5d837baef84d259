package karst.app;

import karst.ecs.WorldStorage;

/// Gives test fixtures in other packages access to the engine-only state of an [App].
public final class AppInternals {
    private AppInternals() {}

    /// Returns the storage of the world that `app` builds.
    public static WorldStorage getStorage(App app) {
        return app.storage;
    }
}
