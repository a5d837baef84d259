package karst.app;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.ecs.WorldView;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import karst.files.Content;
import karst.input.Action;
import karst.input.Input;
import karst.jobs.Jobs;
import org.jspecify.annotations.Nullable;

/// One headless run of a game's rules, independent of any clock. The same options and inputs always produce the same
/// world.
public final class Simulation implements AutoCloseable {
    private final App app;

    /// The snapshot that the world holds, or [Snapshot#EMPTY] if a tick has run since it was loaded.
    private Snapshot loadedSnapshot = Snapshot.EMPTY;

    private Simulation(App app) {
        this.app = app;
    }

    /// Applies the plugin `rules`, runs the start-up hooks, and runs tick 0 with no input.
    public static Simulation start(Consumer<App> rules, RunOptions options, Content content, Jobs jobs) {
        return createSimulation(rules, options, content, jobs, simulation -> {
            Tick world = simulation.app.world;
            simulation.app.startUpHooks.forEach(hook -> hook.accept(world));
            simulation.app.storage.applyPendingChanges();
            simulation.tick(Input.NONE);
        });
    }

    /// Applies the plugin `rules` and loads `snapshot`, which must come from a run with `options`. No hook or system
    /// runs.
    public static Simulation fromSnapshot(
            Consumer<App> rules, RunOptions options, Content content, Jobs jobs, Snapshot snapshot) {
        return createSimulation(rules, options, content, jobs, simulation -> simulation.loadSnapshot(snapshot));
    }

    private static Simulation createSimulation(
            Consumer<App> rules, RunOptions options, Content content, Jobs jobs, Consumer<Simulation> initializer) {
        Simulation simulation = new Simulation(new App(options, content.withFingerprinting(), jobs));
        try {
            simulation.app.add(rules);
            initializer.accept(simulation);
            return simulation;
        } catch (RuntimeException | Error failure) {
            try (simulation) {
                throw failure;
            }
        }
    }

    /// Runs one tick with `input`.
    public void tick(Input input) {
        loadedSnapshot = Snapshot.EMPTY;
        app.world.beginTick(input);
        app.schedule.runTick(app.world);
    }

    /// Replaces the world state with `snapshot`, which may come from an earlier version of the game.
    ///
    /// @throws karst.ecs.SchemaMismatchException if a value cannot be assigned to its field
    public void loadSnapshot(Snapshot snapshot) {
        Snapshot baseline = loadedSnapshot;
        Snapshot migrated = migrateSnapshot(snapshot);
        loadedSnapshot = Snapshot.EMPTY;
        app.storage.restoreSnapshot(migrated, baseline);
        loadedSnapshot = migrated;
    }

    /// Returns `snapshot` with the names from earlier versions of the game replaced by the current names.
    public Snapshot migrateSnapshot(Snapshot snapshot) {
        return app.storage.getRenameRegistry().migrateSnapshot(snapshot);
    }

    /// Sets a `runner` that receives the name of each system and must run it, for example to time it. If `runner` is
    /// null, systems run directly.
    public void setSystemRunner(@Nullable BiConsumer<String, Runnable> runner) {
        app.schedule.systemRunner = runner;
    }

    public RunOptions getOptions() {
        return app.getOptions();
    }

    /// Returns the hash of each content file that the rules have read, by file name.
    public Map<String, String> getContentFingerprints() {
        return app.getContent().getFingerprints();
    }

    /// Returns the actions that the game declared with [App#actions].
    public List<Action> getActions() {
        return List.copyOf(app.actions);
    }

    /// Returns whether a press of `action` must wait, according to [App#deferPressesWhile].
    public boolean isPressDeferred(Action action) {
        return app.pressDeferrals.stream().anyMatch(condition -> condition.test(app.world, action));
    }

    /// Returns whether the rules convert each key press into a turn.
    public boolean isTurnBased() {
        return app.world.hasResource(TurnSchedulerState.class);
    }

    /// Makes this new run schedule turns as the run of `recordedSnapshot` did, so that the two can be compared.
    public void matchTurnScheduling(Snapshot recordedSnapshot) {
        if (isTurnBased()
                && recordedSnapshot.findTable(Table.Kind.RESOURCE, TurnSchedulerState.class.getSimpleName()) == null) {
            app.world.setResource(TurnSchedulerState.DISABLED);
        }
    }

    /// Returns the number of the latest tick.
    public long getTickNumber() {
        return app.world.number();
    }

    /// Returns the world, for reading between ticks.
    public WorldView world() {
        return app.world;
    }

    /// Returns the current [RunStatus] resource.
    public RunStatus status() {
        return app.world.resource(RunStatus.class);
    }

    public int getTicksPerSecond() {
        return app.world.tickRate.ticksPerSecond;
    }

    /// Runs each shutdown hook once, in reverse order. If several hooks throw, the later exceptions are added to the
    /// first as suppressed.
    @Override
    public void close() {
        if (!app.shutdownHooks.isEmpty()) {
            Runnable lastHook = app.shutdownHooks.removeLast();
            Simulation remainingHooks = this;
            try (remainingHooks) {
                lastHook.run();
            }
        }
    }
}
