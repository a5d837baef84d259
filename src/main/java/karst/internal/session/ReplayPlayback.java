package karst.internal.session;

import karst.app.Simulation;
import karst.ecs.WorldView;
import karst.internal.replay.RunFile;
import karst.raster.DrawList;
import karst.shell.Engine;
import karst.view.Frame;
import karst.view.View;
import karst.view.ViewRuntime;

/// Draws a recorded run at any point in time. No system runs: the world is loaded from the recorded changes.
public final class ReplayPlayback implements AutoCloseable {

    private final RunFile runFile;
    private final Simulation simulation;
    private final ViewManager viewManager;
    private long currentTick = -1;

    /// Creates a playback of `runFile` that uses the rules and view of `engine`. The caller must close `runFile`.
    public ReplayPlayback(Engine engine, RunFile runFile) {

        this.runFile = runFile;
        viewManager = new ViewManager(engine, runFile.getHeader().options());
        simulation = engine.restoreSimulation(runFile, 0);
    }

    /// Adds the frame at `timeInTicks`, from 0 to the last tick, to the empty `drawList`.
    public Frame drawFrame(double timeInTicks, DrawList drawList) {
        double fraction = seekTo(timeInTicks);
        return runFile.callWithFileContext(() -> getViewRuntime().drawFrame(simulation.world(), fraction, drawList));
    }

    /// Adds the whole map at `timeInTicks` to `drawList`, leaving `bottomMargin` free below it.
    public void drawMap(double timeInTicks, DrawList drawList, int bottomMargin) {
        double fraction = seekTo(timeInTicks);
        runFile.callWithFileContext(() -> {
            getViewRuntime().drawOverview(simulation.world(), fraction, drawList, bottomMargin);
            return drawList;
        });
    }

    public ViewRuntime getViewRuntime() {
        return viewManager.getViewRuntime();
    }

    public WorldView getWorld() {
        return simulation.world();
    }

    @Override
    public void close() {
        try (viewManager) {
            simulation.close();
        }
    }

    /// Loads the world at `timeInTicks` and returns the interpolation fraction since the previous tick. After a jump, a
    /// new view observes the last [View#MEMORY_TICKS] ticks, so the frame does not depend on the seek history.
    public double seekTo(double timeInTicks) {
        long tick = (long) Math.ceil(timeInTicks);
        if (viewManager.isOutdated() || tick < currentTick || tick > currentTick + View.MEMORY_TICKS) {
            rebuildView(tick, View.MEMORY_TICKS);
            if (getViewRuntime().isInTransition()) {
                rebuildView(tick, View.MEMORY_TICKS + ViewRuntime.TRANSITION_TICKS + 1);
            }
        }
        advanceTo(tick);
        return 1 - ((double) tick - timeInTicks);
    }

    private void rebuildView(long tick, int historyTickCount) {
        viewManager.recreateView();
        currentTick = Math.max(-1, tick - historyTickCount);
        advanceTo(tick);
    }

    private void advanceTo(long tick) {
        while (currentTick < tick) {
            long nextTick = ++currentTick;
            runFile.callWithFileContext(() -> {
                simulation.loadSnapshot(runFile.readSnapshot(nextTick));
                viewManager.observeTick(simulation.world());
                return nextTick;
            });
        }
    }
}
