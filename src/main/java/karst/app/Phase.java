package karst.app;

/// The phases of a tick, in execution order. Within a phase, systems run in registration order.
public enum Phase {
    /// Player input and AI select actions.
    DECIDE,
    /// Entities move.
    MOVE,
    /// Contact handlers run.
    COLLIDE,
    /// The consequences of movement are applied, such as damage, level exits and item pickups.
    REACT
}
