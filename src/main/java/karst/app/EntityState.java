package karst.app;

/// A named state of a single entity, such as `on_ground` or `burning`. An entity can be in several states at once.
public record EntityState(String name) {}
