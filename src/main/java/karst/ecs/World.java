package karst.ecs;

import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import karst.ecs.snapshot.Snapshot;

/// Read and write access to the entities, components, resources and events of a simulation. This class is not
/// thread-safe.
public class World implements WorldView {
    final EntityAllocator entities;

    private final WorldStorage storage;
    private final Commands commands = new Commands(this);

    /// Creates a world that reads and writes `storage`.
    public World(WorldStorage storage) {
        this.storage = storage;
        entities = storage.entities;
    }

    /// Returns the interface for spawning and despawning entities.
    public final Commands commands() {
        return commands;
    }

    /// Returns the store of the declared type `component`, for loops over many entities.
    @SuppressWarnings("unchecked") // Each store is keyed by its component type.
    public final <T extends Record> Store<T> store(Class<T> component) {
        return (Store<T>) storage.getStore(component);
    }

    /// Adds `component` to `entity`, or replaces the existing one of the same type, immediately.
    @SuppressWarnings("unchecked") // Record classes are final.
    public final void set(Entity entity, Record component) {
        store((Class<Record>) component.getClass()).set(entity, component);
    }

    /// Replaces the existing `component` of `entity` with the result of applying `updater` to it.
    public final <T extends Record> void update(Entity entity, Class<T> component, UnaryOperator<T> updater) {
        Store<T> store = store(component);
        store.replace(entity, updater.apply(store.get(entity)));
    }

    /// Removes `component` from `entity` immediately, if it is present.
    public final void remove(Entity entity, Class<? extends Record> component) {
        store(component).remove(entity);
    }

    /// Replaces the saved resource that has the type of `value`.
    public final void setResource(Record value) {
        storage.getSavedResource(value.getClass()).setValue(value);
    }

    /// Sends `event`, which all systems can read during the next tick.
    public final void send(Record event) {
        storage.getEventChannel(event.getClass()).sendEvent(event);
    }

    /// Returns whether `entity` was despawned in the current tick and will be removed at its end.
    public final boolean isMarkedForDespawn(Entity entity) {
        return entities.isMarkedForDespawn(entity);
    }

    @Override
    public final boolean hasEvents() {
        return storage.hasReadableEvents();
    }

    @Override
    public final boolean hasResource(Class<?> type) {
        return storage.hasResource(type);
    }

    @Override
    public final boolean isAlive(Entity entity) {
        return entities.isAlive(entity);
    }

    @Override
    public final boolean has(Entity entity, Class<? extends Record> component) {
        return store(component).has(entity);
    }

    @Override
    public final <T extends Record> T get(Entity entity, Class<T> component) {
        return store(component).get(entity);
    }

    @Override
    public final Query query(Class<?>... components) {
        return queryAll(components).withDefaultExclusions(storage.getDefaultExclusions());
    }

    @Override
    public final Query queryAll(Class<?>... components) {
        Store<?>[] required = new Store<?>[components.length];
        for (int i = 0; i < required.length; i++) {
            required[i] = storage.getStore(components[i]);
        }
        return new Query(this, required);
    }

    @Override
    public final Entity only(Class<? extends Record> component) {
        Iterator<Entity> matches = queryAll(component).iterator();
        Entity first = matches.hasNext() ? matches.next() : Entity.NONE;
        if (first.equals(Entity.NONE) || matches.hasNext()) {
            throw new IllegalStateException(
                    "Expected exactly one entity with the component " + component.getSimpleName() + ", found "
                            + queryAll(component).count());
        }
        return first;
    }

    @Override
    public final <T> T resource(Class<T> type) {
        return storage.getResource(type);
    }

    @Override
    @SuppressWarnings("unchecked") // Each channel is keyed by its event type.
    public final <T extends Record> List<T> events(Class<T> type) {
        return (List<T>) storage.getEventChannel(type).readableEvents;
    }

    @Override
    public final Snapshot createSnapshot() {
        return storage.createSnapshot();
    }
}
