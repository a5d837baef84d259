package karst.ecs;

import java.util.List;
import karst.ecs.snapshot.Snapshot;

/// Read-only access to a [World]. Views and bots receive only this interface.
public interface WorldView {
    /// Returns whether `entity` exists. The result is false from the end of the tick in which it is despawned.
    boolean isAlive(Entity entity);

    /// Returns whether `entity` is alive and has `component`.
    boolean has(Entity entity, Class<? extends Record> component);

    /// Returns the `component` of `entity`.
    ///
    /// @throws IllegalStateException if `entity` is not alive or lacks the component
    <T extends Record> T get(Entity entity, Class<T> component);

    /// Returns the entities that have all `components`. Hidden entities are excluded, and so are paused entities during
    /// a tick.
    Query query(Class<?>... components);

    /// Returns the entities that have all `components`, including paused and hidden entities.
    Query queryAll(Class<?>... components);

    /// Returns the only entity that has `component`.
    ///
    /// @throws IllegalStateException unless exactly one entity has it
    Entity only(Class<? extends Record> component);

    /// Returns the `component` of the only entity that has it.
    ///
    /// @throws IllegalStateException unless exactly one entity has it
    default <T extends Record> T single(Class<T> component) {
        return get(only(component), component);
    }

    /// Returns whether an event of any type is readable.
    boolean hasEvents();

    /// Returns whether a resource of `type` is declared.
    boolean hasResource(Class<?> type);

    /// Returns the saved, derived or content resource of `type`.
    <T> T resource(Class<T> type);

    /// Returns the events of `type` that the previous tick sent, in order. Between ticks, these are the events of the
    /// tick that just ended.
    <T extends Record> List<T> events(Class<T> type);

    /// Returns all saved state: entities, components, saved resources and readable events. Call it only between ticks.
    Snapshot createSnapshot();

    /// Returns the hash of the current snapshot.
    default long hash() {
        return createSnapshot().computeHash();
    }
}
