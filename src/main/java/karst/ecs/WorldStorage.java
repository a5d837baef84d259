package karst.ecs;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// Owns the data of a [World] and provides the operations that only the engine may call: declaring types, ending a
/// tick and restoring a snapshot. A [World] does not expose its storage, so systems cannot call them.
public final class WorldStorage {
    private static final ClassValue<Constructor<?>> STORE_CONSTRUCTORS = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            return HiddenClassFactory.defineCopy(
                    RecordStore.class, RecordAccessors.of(Schema.of(type.asSubclass(Record.class))));
        }
    };

    final EntityAllocator entities = new EntityAllocator();
    final List<SavedResource> savedResources = new ArrayList<>();
    final List<EventChannel> eventChannels = new ArrayList<>();

    private final Map<Class<?>, Store<?>> storesByType = new HashMap<>();
    private final Map<Class<?>, Supplier<?>> resourcesByType = new HashMap<>();
    private final Map<Class<?>, EventChannel> channelsByType = new HashMap<>();
    private final Map<String, Schema> schemasByName = new HashMap<>();
    private final SnapshotBuilder snapshotBuilder = new SnapshotBuilder();
    private final RecordDeserializer deserializer = new RecordDeserializer();
    private final RenameRegistry renameRegistry = new RenameRegistry(schemasByName);

    private Store<?>[] defaultExclusions = {};

    /// Declares the component `type`. A repeated declaration has no effect.
    public void declareComponent(Class<? extends Record> type) {
        if (!storesByType.containsKey(type)) {
            Store<?> store = (Store<?>)
                    HiddenClassFactory.createInstance(STORE_CONSTRUCTORS.get(type), registerSchema(type), entities);
            storesByType.put(type, store);
            entities.stores.add(store);
        }
    }

    /// Declares the event `type`. A repeated declaration has no effect.
    public void declareEvent(Class<? extends Record> type) {
        if (!channelsByType.containsKey(type)) {
            EventChannel channel = new EventChannel(registerSchema(type));
            channelsByType.put(type, channel);
            eventChannels.add(channel);
        }
    }

    /// Declares a resource that is included in snapshots. `initialValue` also supplies its field defaults.
    public void declareSavedResource(Record initialValue) {
        SavedResource resource = new SavedResource(registerSchema(initialValue.getClass()), initialValue);
        declareResource(initialValue.getClass(), resource);
        savedResources.add(resource);
        declareDefaults(initialValue);
    }

    /// Declares a saved resource that snapshots omit while it equals `absentValue`, which is also its initial value.
    /// A run that was recorded without the resource therefore keeps its snapshots and their hashes.
    public void declareOptionalSavedResource(Record absentValue) {
        declareSavedResource(absentValue);
        savedResources.getLast().absentValue = absentValue;
    }

    boolean hasReadableEvents() {
        return eventChannels.stream().anyMatch(channel -> !channel.readableEvents.isEmpty());
    }

    /// Uses the fields of `defaults` for fields that are missing from an older snapshot. Without a declaration, a
    /// missing field is 0, false, empty or the first enum constant.
    public void declareDefaults(Record defaults) {
        deserializer.setDefaults(defaults);
    }

    /// Returns the registry of the former names of the declared types.
    public RenameRegistry getRenameRegistry() {
        return renameRegistry;
    }

    /// Declares an unsaved resource of `type` that is recomputed after the `source` resource is replaced. `derive`
    /// receives the previous value, or null, and the source.
    public <S, T> void declareDerivedResource(Class<T> type, Class<S> source, BiFunction<@Nullable T, S, T> derive) {
        declareResource(type, new DerivedResource<>(() -> getResource(source), derive));
    }

    /// Declares `content` as a constant, unsaved resource, such as a table read from a file.
    public void declareContentResource(Object content) {
        declareResource(content.getClass(), () -> content);
    }

    /// Ends a tick. Pending spawns and despawns take effect, and the events sent in the tick become the readable
    /// events.
    public void applyPendingChanges() {
        entities.applyPendingChanges();
        eventChannels.forEach(EventChannel::swapBuffers);
    }

    /// Makes each later [World#query] exclude the entities that have a component in `markers`, unless the query
    /// requires one of them.
    public void setDefaultExclusions(Store<?>... markers) {
        defaultExclusions = markers;
    }

    Store<?>[] getDefaultExclusions() {
        return defaultExclusions;
    }

    Store<?> getStore(Class<?> component) {
        return getDeclared(storesByType, component, "component");
    }

    boolean hasResource(Class<?> type) {
        return resourcesByType.containsKey(type);
    }

    <T> T getResource(Class<T> type) {
        return type.cast(getDeclared(resourcesByType, type, "resource").get());
    }

    SavedResource getSavedResource(Class<?> type) {
        if (getDeclared(resourcesByType, type, "resource") instanceof SavedResource resource) {
            return resource;
        }
        throw new IllegalArgumentException("Cannot set the resource " + type.getSimpleName()
                + " because it is not a saved resource. Declare it with App.saved.");
    }

    EventChannel getEventChannel(Class<?> type) {
        return getDeclared(channelsByType, type, "event");
    }

    Snapshot createSnapshot() {
        return snapshotBuilder.buildSnapshot(this);
    }

    /// Replaces the entire state with `snapshot`. Types and fields that this world does not declare are ignored.
    ///
    /// @param snapshot a snapshot with current names, as returned by [RenameRegistry#migrateSnapshot]
    /// @param baseline the previously restored snapshot if the world has not changed since, which skips most of the
    ///     work, or else [Snapshot#EMPTY]
    /// @throws SchemaMismatchException if a value cannot be assigned to its field
    public void restoreSnapshot(Snapshot snapshot, Snapshot baseline) {
        new SnapshotRestorer(deserializer, snapshot, baseline).restoreWorld(this);
    }

    /// Reads the resource of `type` from `snapshot` without a world. Renames and declared defaults are not applied, so
    /// either the run format must fix the names of `type` or `snapshot` must already be migrated.
    public static <T extends Record> T readResource(Snapshot snapshot, Class<T> type) {
        Schema schema = Schema.of(type);
        return type.cast(new RecordDeserializer()
                .deserializeResource(schema, snapshot.findTable(Table.Kind.RESOURCE, schema.name)));
    }

    private void declareResource(Class<?> type, Supplier<?> resource) {
        if (resourcesByType.putIfAbsent(type, resource) != null) {
            throw new IllegalArgumentException(
                    "The resource " + type.getSimpleName() + " is declared twice. Remove one declaration.");
        }
    }

    /// Registers the schema of `type`. Records are serialized under their simple names, so a type can change package
    /// but two types cannot share a simple name.
    private Schema registerSchema(Class<? extends Record> type) {
        Schema schema = Schema.of(type);
        Schema existing = schemasByName.putIfAbsent(schema.name, schema);
        if (existing != null) {
            throw new IllegalArgumentException("The simple name " + type.getSimpleName() + " is declared twice, for "
                    + existing.recordType.type().getName() + " and " + type.getName() + ". Rename one.");
        }
        return schema;
    }

    private static <V> V getDeclared(Map<Class<?>, V> byType, Class<?> type, String kind) {
        V value = byType.get(type);
        if (value == null) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is not a declared " + kind + ". Declare it in a plugin.");
        }
        return value;
    }
}
