package delve.rules;

import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;

/// A component of a thrown, fired or dropped entity that holds the `direction` in which it was sent and the `owner`
/// that spawned it.
public record SpawnOrigin(Direction direction, Entity owner) {
    /// The origin of an entity that has no direction and no owner.
    public static final SpawnOrigin NONE = new SpawnOrigin(Direction.NONE, Entity.NONE);

    /// Returns the origin of `entity`, or [#NONE] if it has none.
    public static SpawnOrigin of(WorldView world, Entity entity) {
        return world.has(entity, SpawnOrigin.class) ? world.get(entity, SpawnOrigin.class) : NONE;
    }
}
