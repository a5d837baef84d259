package karst.app;

/// A named state of a run, such as being on one level. Several states can be active at once. An entity that has a
/// `State` as a component is despawned when that state is exited.
public record State(String name) {}
