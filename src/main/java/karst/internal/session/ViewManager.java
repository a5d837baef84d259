package karst.internal.session;

import karst.app.Now;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.asset.Textures;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelArchive;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.ecs.snapshot.Snapshot;
import karst.files.ErrorCollector;
import karst.jobs.Job;
import karst.shell.Engine;
import karst.view.ViewRuntime;
import org.jspecify.annotations.Nullable;

/// Owns the textures and the view of one run. It creates a new view for each level that the run enters.
public final class ViewManager implements AutoCloseable {
    private final Engine engine;
    private final RunOptions options;
    private final Textures textures;
    private ViewRuntime view;
    private int assetReloadCount;

    /// The job that loads a second simulation, which holds the last tick of a level while that level fades out.
    private @Nullable Job<Simulation> transitionSimulationJob;

    /// The view of the level that the next tick enters. It is created one tick early to spread the work over two
    /// frames.
    private @Nullable ViewRuntime nextView;

    /// Creates the textures and the first view for a run of `engine` that started with `options`.
    public ViewManager(Engine engine, RunOptions options) {
        this.engine = engine;
        this.options = options;
        textures = new Textures(engine.getAssets());
        assetReloadCount = engine.getAssets().getReloadCount();
        view = engine.createViewRuntime(textures);
    }

    public ViewRuntime getViewRuntime() {
        return view;
    }

    /// Passes `world` to the view and replaces the view if the level has changed. Call this method after every tick.
    public void observeTick(WorldView world) {
        // The exit may have been cancelled, because its level could not be loaded.
        if (nextView != null
                && transitionSimulationJob != null
                && world.resource(LevelLocation.class).arrivalTick()
                        == world.resource(Now.class).tick()) {
            nextView.beginTransition(
                    view, transitionSimulationJob.await().world(), world.resource(LevelLocation.class));
            replaceView(nextView);
        }
        view.observeTick(world);
        if (!world.hasResource(LevelLocation.class)) {
            return;
        }
        if (world.resource(LevelLocation.class).hasPendingExit()) {
            view.endTransition();
            loadTransitionSimulation(world);
            nextView = nextView == null ? engine.createViewRuntime(textures) : nextView;
        } else if (transitionSimulationJob == null
                && !world.resource(Dungeon.class).getPrefetchedLevels().isEmpty()) {
            // Create the second simulation early and warm it up with a first load.
            loadTransitionSimulation(world);
        }
    }

    /// Returns whether an asset has been reloaded since the view was created.
    boolean isOutdated() {
        return assetReloadCount != engine.getAssets().getReloadCount();
    }

    /// Replaces the view with one that has observed no tick.
    void recreateView() {
        assetReloadCount = engine.getAssets().getReloadCount();
        replaceView(engine.createViewRuntime(textures));
    }

    @Override
    public void close() {
        try (textures) {
            if (transitionSimulationJob != null && !transitionSimulationJob.hasFailed()) {
                transitionSimulationJob.await().close();
            }
        }
    }

    private void replaceView(ViewRuntime newView) {
        newView.setDisplaySettings(view.getView().getDisplaySettings());
        view = newView;
        nextView = null;
    }

    private void loadTransitionSimulation(WorldView world) {
        Snapshot snapshot = world.createSnapshot();
        LevelArchive archive = world.resource(LevelArchive.class);
        Job<Simulation> previousJob = transitionSimulationJob;
        transitionSimulationJob = engine.getJobs().defaultQueue().submit(() -> {
            Simulation simulation =
                    previousJob == null ? engine.createEmptySimulation(options, archive) : previousJob.await();
            simulation.loadSnapshot(snapshot);
            // Load the legend now, or the first frame of the transition would read the terrain files.
            new ErrorCollector().runCollecting(simulation.world().resource(Dungeon.class)::getLegend);
            return simulation;
        });
    }
}
