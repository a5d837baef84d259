package karst.ecs;

/// A handle to an entity. A reused slot gets a new generation, so the handle of a despawned entity never becomes valid
/// again.
///
/// @param index the slot of the entity, which is also its row in each component column
/// @param generation the generation of the slot when the entity was spawned
public record Entity(int index, int generation) {
    /// A handle that is never alive, for use as a null reference in component fields.
    public static final Entity NONE = new Entity(0, 0);
}
