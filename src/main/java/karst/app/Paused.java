package karst.app;

/// A marker component for an entity that is drawn but not updated. See [Activity].
public record Paused() {}
