package karst.ecs;

/// Spawns and despawns entities. Both take effect at the end of the tick, so all systems of a tick see the same
/// entities.
public final class Commands {
    private final World world;

    Commands(World world) {
        this.world = world;
    }

    /// Creates an entity with `components`. The returned handle is valid immediately, and queries match the entity from
    /// the next tick on.
    public Entity spawn(Record... components) {
        Entity entity = world.entities.allocateEntity();
        for (Record component : components) {
            world.set(entity, component);
        }
        return entity;
    }

    /// Marks `entity` for removal at the end of the tick.
    ///
    /// @return false if `entity` is not alive or is already marked, so only one of several callers in a tick gets
    ///     true
    public boolean despawn(Entity entity) {
        return world.entities.markForDespawn(entity);
    }
}
