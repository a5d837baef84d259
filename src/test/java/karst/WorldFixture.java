package karst;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.app.App;
import karst.app.AppInternals;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldStorage;
import karst.files.Content;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.math.Seed;
import testgame.TestGame;

/// A simulation with a writable world, which a test can modify between ticks as a system would.
public final class WorldFixture {
    public final Simulation simulation;
    public final Tick world;

    private final WorldStorage storage;

    /// Starts a simulation of `rules` with seed 1 and the test game's content.
    public WorldFixture(Consumer<App> rules) {
        this(rules, TestGame.createContent());
    }

    /// Starts a simulation of `rules` with seed 1 and `content`.
    public WorldFixture(Consumer<App> rules, Content content) {
        List<App> apps = new ArrayList<>();
        List<Tick> startupTicks = new ArrayList<>();
        simulation = Simulation.start(
                app -> app.add(rules).add(apps::add).onStartUp(startupTicks::add),
                new RunOptions(Seed.of(1)),
                content,
                new Jobs(0));
        world = startupTicks.getFirst();
        storage = AppInternals.getStorage(apps.getFirst());
    }

    /// Spawns an entity with `components`. Systems process it from the next tick on.
    public Entity spawnEntity(Record... components) {
        Entity entity = world.commands().spawn(components);
        storage.applyPendingChanges();
        return entity;
    }

    /// Runs `tickCount` ticks with no input.
    public WorldFixture runTicks(int tickCount) {
        return runTicks(tickCount, () -> {});
    }

    /// Runs `tickCount` ticks with no input, and calls `beforeEachTick` before each of them.
    public WorldFixture runTicks(int tickCount, Runnable beforeEachTick) {
        for (int i = 0; i < tickCount; i++) {
            beforeEachTick.run();
            simulation.tick(Input.NONE);
        }
        return this;
    }
}
