package karst.prefab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.app.App;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.Hidden;
import karst.app.Paused;
import karst.app.Phase;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.files.Json;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.level.Position;

/// The content resource that creates entities from prefabs. It knows only the component types that plugins register.
public final class Prefabs {
    /// The content directory that holds the prefab files.
    public static final String DIRECTORY = "levels/prefabs";

    /// The saved resource that holds the pending [#createLater] requests.
    record PendingPrefabSpawns(List<PrefabSpawnRequest> requests) {}

    /// A request to create the prefab `prefabName` on `dueTick` and then invoke the callback `callbackName`.
    record PrefabSpawnRequest(String prefabName, String callbackName, long dueTick) {}

    private final PrefabReader reader;
    private final JobQueue jobQueue;
    private final Map<String, Job<Prefab>> parseJobs = Collections.synchronizedMap(new HashMap<>());
    private final Map<String, BiConsumer<Tick, Entity>> callbacks = new HashMap<>();
    private final Map<Class<?>, List<String>> requiredKeysByComponent = new HashMap<>();
    private final List<BiConsumer<Tick, Entity>> creationHooks = new ArrayList<>();

    private Prefabs(App app) {
        reader = new PrefabReader(app.getContent());
        jobQueue = app.jobs().defaultQueue();
    }

    /// Returns a plugin that declares the component type of `defaults` and registers it under the prefab key `key`.
    /// Fields that a prefab omits take their values from `defaults`.
    public static Consumer<App> component(String key, Record defaults) {
        return app -> of(app).registerComponent(app, key, defaults);
    }

    /// Returns a plugin that adds the components named by `requiredKeys`, with their defaults, to each new entity that
    /// has `componentType` and lacks them.
    public static Consumer<App> requires(Class<? extends Record> componentType, String... requiredKeys) {
        return app -> of(app).requiredKeysByComponent.put(componentType, List.of(requiredKeys));
    }

    /// Returns a plugin that calls `hook` for each new entity after its components are added.
    public static Consumer<App> onCreate(BiConsumer<Tick, Entity> hook) {
        return app -> of(app).creationHooks.add(hook);
    }

    /// Returns a plugin that registers `callback` under `name` for [#createLater]. Callbacks are named because a run
    /// file can store a name but not a function.
    public static Consumer<App> callback(String name, BiConsumer<Tick, Entity> callback) {
        return app -> {
            if (of(app).callbacks.putIfAbsent(name, callback) != null) {
                throw new IllegalArgumentException("Prefab callback '" + name + "' is already registered");
            }
        };
    }

    /// Creates an entity from the prefab `name` immediately. The `components`, such as a [Position], replace or add to
    /// those of the prefab.
    public static Entity create(Tick tick, String name, Record... components) {
        Prefabs prefabs = tick.resource(Prefabs.class);
        return prefabs.create(tick, prefabs.getPrefab(name), components);
    }

    /// Parses the prefab `name` in a background job. Exactly `delayTicks` ticks later, however long the job takes, it
    /// creates the entity and invokes the callback `callbackName`. The request is saved with the world.
    ///
    /// @throws IllegalArgumentException if `delayTicks` is less than 1 or `callbackName` is not registered
    public static void createLater(Tick tick, String name, int delayTicks, String callbackName) {
        Prefabs prefabs = tick.resource(Prefabs.class);
        if (delayTicks < 1) {
            throw new IllegalArgumentException("delayTicks must be at least 1, got " + delayTicks);
        }
        if (!prefabs.callbacks.containsKey(callbackName)) {
            throw new IllegalArgumentException(
                    "callbackName '" + callbackName + "' is not registered with Prefabs.callback");
        }
        prefabs.getOrSubmitParseJob(name);
        List<PrefabSpawnRequest> requests = new ArrayList<>(tick.resource(PendingPrefabSpawns.class).requests);
        requests.add(new PrefabSpawnRequest(name, callbackName, tick.number() + delayTicks));
        tick.setResource(new PendingPrefabSpawns(requests));
    }

    /// Returns the prefab in `levels/prefabs/NAME.json`, where NAME is `name`.
    ///
    /// @throws karst.files.BadInput with one line for each error in the file
    public Prefab getPrefab(String name) {
        return getOrSubmitParseJob(name).await();
    }

    /// Returns the prefab `name` that `source` refers to. If `source` is an object, its members override those of the
    /// prefab.
    ///
    /// @throws karst.files.BadInput if the prefab does not exist or an override is invalid
    public Prefab getPrefab(String name, Json source) {
        Prefab prefab = getPrefab(reader.requireExistingName(name, source, "is not a prefab in"));
        return source.isObject() ? reader.applyOverrides(prefab, source) : prefab;
    }

    /// Creates an entity from `prefab`. The `components` replace or add to those of the prefab.
    public Entity create(Tick tick, Prefab prefab, Record... components) {
        Entity entity = tick.commands().spawn(new Name(prefab.name()));
        prefab.position().ifPresent(position -> tick.set(entity, position));
        prefab.components().values().forEach(entry -> addComponentWithDependencies(tick, entity, entry.value()));
        for (Record component : components) {
            addComponentWithDependencies(tick, entity, component);
        }
        creationHooks.forEach(hook -> hook.accept(tick, entity));
        List<EntityState> states = EntityStates.of(tick, entity).all();
        tick.remove(entity, EntityStates.class);
        states.forEach(state -> tick.enter(entity, state));
        return entity;
    }

    /// Returns the instance of `app`, creating and registering it on first use.
    public static Prefabs of(App app) {
        return app.getOrCreateContent(Prefabs.class, () -> {
            Prefabs prefabs = new Prefabs(app);
            app.components(Name.class, Position.class)
                    .saved(new PendingPrefabSpawns(List.of()))
                    .system(Phase.DECIDE, prefabs::spawnDueEntities);
            declareMigrations(app);
            prefabs.registerComponent(app, "appearance", new Appearance(""));
            prefabs.registerComponent(app, "states", EntityStates.NONE);
            prefabs.registerComponent(app, "paused", new Paused());
            prefabs.registerComponent(app, "hidden", new Hidden());
            return prefabs;
        });
    }

    /// Maps the names that run files of version 0.1.0 use to the current names.
    private static void declareMigrations(App app) {
        app.renamed("PrefabOrders", PendingPrefabSpawns.class)
                .renamed(PendingPrefabSpawns.class, "all", "requests")
                .renamed(PrefabSpawnRequest.class, "prefab", "prefabName")
                .renamed(PrefabSpawnRequest.class, "callback", "callbackName")
                .renamed(PrefabSpawnRequest.class, "tick", "dueTick");
    }

    private void registerComponent(App app, String key, Record defaults) {
        if (reader.defaultsByKey.putIfAbsent(key, defaults) != null) {
            throw new IllegalArgumentException("Prefab key '" + key + "' is already registered");
        }
        app.components(defaults.getClass()).defaults(defaults);
    }

    private void addComponentWithDependencies(Tick tick, Entity entity, Record component) {
        tick.set(entity, component);
        for (String key : requiredKeysByComponent.getOrDefault(component.getClass(), List.of())) {
            Record dependency = Objects.requireNonNull(
                    reader.defaultsByKey.get(key),
                    () -> "Required prefab key '" + key + "' is not registered by any plugin");
            if (!tick.has(entity, dependency.getClass())) {
                addComponentWithDependencies(tick, entity, dependency);
            }
        }
    }

    private Job<Prefab> getOrSubmitParseJob(String name) {
        return parseJobs.computeIfAbsent(
                name, _ -> jobQueue.submit(() -> reader.readPrefab(PrefabReader.normalizeName(name))));
    }

    private void spawnDueEntities(Tick tick) {
        List<PrefabSpawnRequest> requests = tick.resource(PendingPrefabSpawns.class).requests;
        if (requests.stream().anyMatch(request -> request.dueTick <= tick.number())) {
            tick.setResource(new PendingPrefabSpawns(requests.stream()
                    .filter(request -> request.dueTick > tick.number())
                    .toList()));
            for (PrefabSpawnRequest request : requests) {
                if (request.dueTick <= tick.number()) {
                    Entity entity = create(tick, getPrefab(request.prefabName));
                    callbacks.getOrDefault(request.callbackName, (_, _) -> {}).accept(tick, entity);
                }
            }
        }
    }

    /// Parses the prefab keys of `json`, such as `name` and `components`, for a file that is not a prefab file. `name`
    /// is the default display name.
    public Prefab parseInlinePrefab(String name, Json json) {
        return reader.applyOverrides(new Prefab(name, Optional.empty(), false, Map.of()), json);
    }
}
