package karst.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import karst.ecs.Entity;
import karst.ecs.WorldStorage;
import karst.ecs.WorldView;
import karst.files.Content;
import karst.input.Action;
import karst.jobs.Jobs;
import org.jspecify.annotations.Nullable;

/// The builder with which plugins register a game's rules. A plugin is any function that takes an `App`, and a system
/// is any function that takes a [Tick]. Systems must be stateless: persistent state belongs in components and
/// resources.
public final class App {
    final WorldStorage storage = new WorldStorage();
    final Tick world;
    final Schedule schedule = new Schedule();
    final List<Consumer<Tick>> startUpHooks = new ArrayList<>();
    final List<Runnable> shutdownHooks = new ArrayList<>();
    final List<Action> actions = new ArrayList<>();
    final List<BiPredicate<WorldView, Action>> pressDeferrals = new ArrayList<>();

    private final RunOptions options;
    private final Content content;
    private final Jobs jobs;

    App(RunOptions options, Content content, Jobs jobs) {
        this.options = options;
        this.content = content;
        this.jobs = jobs;
        world = new Tick(storage, options.seed());
    }

    /// Returns the options of the run that is being built.
    public RunOptions getOptions() {
        return options;
    }

    /// Returns the game's content files. The files that plugins read determine the content fingerprint of the run.
    public Content getContent() {
        return content;
    }

    /// Returns the job system, for work whose result a tick waits for. Job timing must not affect the simulation.
    public Jobs jobs() {
        return jobs;
    }

    /// Applies `plugin` to this app.
    public App add(Consumer<App> plugin) {
        plugin.accept(this);
        return this;
    }

    /// Sets the number of ticks per second. The default is 60.
    ///
    /// @throws IllegalArgumentException if `tickRate` is not from 1 to 1000
    public App ticksPerSecond(int tickRate) {
        if (tickRate < 1 || tickRate > 1000) {
            throw new IllegalArgumentException("tickRate: expected 1 to 1000 ticks per second, got " + tickRate);
        }
        world.tickRate.ticksPerSecond = tickRate;
        return this;
    }

    /// Declares the component `types`. Use `Prefabs.component` for a component that prefab files can specify.
    @SafeVarargs
    public final App components(Class<? extends Record>... types) {
        for (Class<? extends Record> type : types) {
            storage.declareComponent(type);
        }
        return this;
    }

    /// Declares the event `type`. An event sent in one tick is readable in the next.
    public App event(Class<? extends Record> type) {
        storage.declareEvent(type);
        return this;
    }

    /// Declares a resource that is saved with the world and starts as `initialValue`.
    public App saved(Record initialValue) {
        storage.declareSavedResource(initialValue);
        return this;
    }

    /// Declares a resource of `type` that `derive` recomputes after the `source` resource is replaced.
    public <S, T> App derived(Class<T> type, Class<S> source, Function<S, T> derive) {
        return reworked(type, source, (_, sourceValue) -> derive.apply(sourceValue));
    }

    /// Declares a derived resource that is expensive to compute. `derive` receives the previous value, or null, and may
    /// reuse it.
    public <S, T> App reworked(Class<T> type, Class<S> source, BiFunction<@Nullable T, S, T> derive) {
        storage.declareDerivedResource(type, source, derive);
        return this;
    }

    /// Declares `value` as a constant resource, which is not saved.
    public App content(Object value) {
        storage.declareContentResource(value);
        return this;
    }

    /// Returns the content resource of `type`, and first creates it with `factory` if it is not declared. Plugins use
    /// this method to share a registry, or to install a dependency only once.
    public <T> T getOrCreateContent(Class<T> type, Supplier<T> factory) {
        if (!world.hasResource(type)) {
            content(factory.get());
        }
        return world.resource(type);
    }

    /// Declares `gameActions` in addition to the four movement actions. The random bot uses all declared actions.
    public App actions(Action... gameActions) {
        actions.addAll(List.of(gameActions));
        return this;
    }

    /// Keeps a key press of an action in the input queue while `condition` is true, so that a tap is not lost while
    /// the game cannot act on it. The condition is evaluated between ticks. It does not apply to bots or
    /// recordings.
    public App deferPressesWhile(BiPredicate<WorldView, Action> condition) {
        pressDeferrals.add(condition);
        return this;
    }

    /// Uses the fields of `defaultValues` for fields that are missing from a run recorded by an earlier version.
    public App defaults(Record defaultValues) {
        storage.declareDefaults(defaultValues);
        return this;
    }

    /// Registers `oldName` as a former simple name of the component, resource or event `type`, so that older runs load.
    public App renamed(String oldName, Class<? extends Record> type) {
        storage.getRenameRegistry().registerTypeRename(oldName, type);
        return this;
    }

    /// Registers `oldName` as a former name of the record field or enum constant `newName` of `owner`, so that older
    /// runs load.
    ///
    /// @throws IllegalArgumentException if `owner` has no member named `newName`
    public App renamed(Class<?> owner, String oldName, String newName) {
        storage.getRenameRegistry().registerMemberRename(owner, oldName, newName);
        return this;
    }

    /// Adds a `system` that runs in `phase` of every tick.
    public App system(Phase phase, Consumer<Tick> system) {
        schedule.addUpdateSystem(phase, null, system);
        return this;
    }

    /// Adds a `system` that runs once, in the tick in which `state` is entered.
    public App onEnter(State state, Consumer<Tick> system) {
        schedule.addEnterSystem(state, system);
        return this;
    }

    /// Adds a `system` that runs in `phase` of each tick after `state` is entered and before it is exited.
    public App onUpdate(State state, Phase phase, Consumer<Tick> system) {
        schedule.addUpdateSystem(phase, state, system);
        return this;
    }

    /// Adds a `system` that runs once, in the tick in which `state` is exited.
    public App onExit(State state, Consumer<Tick> system) {
        schedule.addExitSystem(state, system);
        return this;
    }

    /// Adds a `reaction` that runs whenever an entity enters `state`.
    public App onEnter(EntityState state, BiConsumer<Tick, Entity> reaction) {
        world.reactions.add(new Tick.EntityStateReaction(state, true, reaction));
        return this;
    }

    /// Adds a `reaction` that runs whenever an entity exits `state`.
    public App onExit(EntityState state, BiConsumer<Tick, Entity> reaction) {
        world.reactions.add(new Tick.EntityStateReaction(state, false, reaction));
        return this;
    }

    /// Adds a `hook` that initializes the world of a new run before tick 0. It does not run for a restored run.
    public App onStartUp(Consumer<Tick> hook) {
        startUpHooks.add(hook);
        return this;
    }

    /// Adds a `hook` that runs at shutdown, including after a failure. Hooks run in reverse order of registration.
    public App onShutdown(Runnable hook) {
        shutdownHooks.add(hook);
        return this;
    }
}
