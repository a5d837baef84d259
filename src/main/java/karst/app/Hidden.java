package karst.app;

/// A marker component for an entity that is neither drawn nor updated. See [Activity].
public record Hidden() {}
