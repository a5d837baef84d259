package karst.internal.session;

import java.util.Optional;
import java.util.function.Consumer;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.input.Input;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.PlayMode;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.jobs.Job;
import karst.shell.Engine;
import karst.view.ViewRuntime;
import org.jspecify.annotations.Nullable;

/// A run that is being played and displayed: its simulation, its view and its recorder.
public final class GameSession implements AutoCloseable {
    public final Simulation simulation;

    private final Engine engine;
    private final ViewManager viewManager;
    private final @Nullable RunFile sourceFile;
    private @Nullable Recorder recorder;
    private PlayMetadata playMetadata = PlayMetadata.DEFAULT;

    private GameSession(Engine engine, ViewManager viewManager, Simulation simulation, @Nullable RunFile sourceFile) {
        this.engine = engine;
        this.viewManager = viewManager;
        this.simulation = simulation;
        this.sourceFile = sourceFile;
        viewManager.observeTick(simulation.world());
    }

    /// Starts an unrecorded run of `engine` with `options`.
    public static GameSession startRun(Engine engine, RunOptions options) {
        // The view waits for its textures, so the simulation starts concurrently.
        Job<Simulation> simulationJob = engine.getJobs().queue("start", 1).submit(() -> engine.start(options));
        ViewManager viewManager;
        try {
            viewManager = new ViewManager(engine, options);
        } catch (RuntimeException e) {
            try (Simulation _ = simulationJob.await()) {
                throw e;
            }
        }
        return new GameSession(engine, viewManager, simulationJob.await(), null);
    }

    /// Restores the run in `runFile` to `tick`. Closing the session closes `runFile`.
    static GameSession restoreRun(Engine engine, RunFile runFile, long tick) {
        ViewManager viewManager = new ViewManager(engine, runFile.getHeader().options());
        Simulation simulation = engine.restoreSimulation(runFile, tick);
        return runFile.callWithFileContext(() -> new GameSession(engine, viewManager, simulation, runFile));
    }

    GameSession startRecording(RecordingTarget recordingTarget, PlayMetadata metadata, Consumer<String> onError) {
        recorder = engine.createRecorder(simulation, recordingTarget, onError);
        setPlayMetadata(metadata);
        return this;
    }

    /// Returns the play mode and the take-over tick of this run.
    public PlayMetadata getPlayMetadata() {
        return playMetadata;
    }

    /// Returns whether the simulation advances only while the player acts or waits.
    public boolean isTurnModeEnabled() {
        return playMetadata.mode() == PlayMode.TURN_BASED;
    }

    /// Switches to turn-based play if `enabled` is true, and to real time otherwise. The recording stores the mode.
    public void setTurnModeEnabled(boolean enabled) {
        setPlayMetadata(playMetadata.withMode(enabled ? PlayMode.TURN_BASED : PlayMode.REAL_TIME));
    }

    /// Returns whether this session continues a recorded run.
    public boolean isRestored() {
        return sourceFile != null;
    }

    /// Returns the recorder, or empty if the run is not recorded.
    public Optional<Recorder> getRecorder() {
        return Optional.ofNullable(recorder);
    }

    /// Returns the current view, which is first recreated if an asset has been reloaded.
    public ViewRuntime getViewRuntime() {
        if (viewManager.isOutdated()) {
            viewManager.recreateView();
            viewManager.observeTick(simulation.world());
        }
        return viewManager.getViewRuntime();
    }

    /// Runs one tick with `input`, records it if there is a recorder, and updates the view.
    public void runTick(Input input) {
        getViewRuntime();
        if (recorder == null) {
            simulation.tick(input);
        } else {
            recorder.runTick(input);
        }
        viewManager.observeTick(simulation.world());
    }

    @Override
    public void close() {
        try (viewManager;
                sourceFile;
                simulation) {
            getRecorder().ifPresent(Recorder::close);
        }
    }

    private void setPlayMetadata(PlayMetadata metadata) {
        playMetadata = metadata;
        getRecorder().ifPresent(activeRecorder -> activeRecorder.setPlayMetadata(metadata));
    }
}
