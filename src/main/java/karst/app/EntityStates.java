package karst.app;

import java.util.List;
import karst.ecs.Entity;
import karst.ecs.WorldView;

/// A component that lists the states of an entity. Change it with `tick.enter` and `tick.exit`.
///
/// @param all the current states, oldest first
public record EntityStates(List<EntityState> all) {
    /// The value for an entity that is in no state.
    public static final EntityStates NONE = new EntityStates(List.of());

    /// Returns the states of `entity`, or [#NONE] if it has none or is not alive.
    public static EntityStates of(WorldView world, Entity entity) {
        return world.has(entity, EntityStates.class) ? world.get(entity, EntityStates.class) : NONE;
    }

    /// Returns whether the entity is in `state`.
    public boolean has(EntityState state) {
        return all.contains(state);
    }
}
