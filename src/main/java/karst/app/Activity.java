package karst.app;

/// Whether an entity is updated and drawn. Queries exclude inactive entities automatically, so systems and views need
/// no check. `queryAll` includes them, and so does a query that requires [Paused] or [Hidden].
public enum Activity {
    /// The entity is updated and drawn.
    ACTIVE,
    /// The entity is drawn and acts as a static obstacle, but is not updated.
    PAUSED,
    /// The entity is not drawn or updated, and has no collisions.
    HIDDEN
}
