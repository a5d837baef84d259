package karst.shell;

import java.util.function.Consumer;
import karst.app.App;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.dungeon.LevelArchive;
import karst.ecs.snapshot.Snapshot;
import karst.files.BadInput;
import karst.files.Content;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.jobs.Jobs;
import karst.level.Position;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.view.ViewRuntime;

/// A game and the resources that all of its runs share: its content, its assets and the job threads.
public final class Engine implements AutoCloseable {
    private final Game game;
    private final Content rootContent;
    private final Content content;
    private final Jobs jobs;
    private final Assets assets;

    /// Creates an engine that runs `game` with the files in `content` and its own job threads.
    public Engine(Game game, Content content) {
        this(game, content, new Jobs());
    }

    /// Creates an engine that runs `game` with the files in `content`. Closing the engine closes `jobs`.
    public Engine(Game game, Content content, Jobs jobs) {
        this.game = game;
        rootContent = content;
        this.content = game.resolveContent(content);
        this.jobs = jobs;
        assets = new Assets(this.content, jobs);
    }

    /// Returns an engine that reads `bytes` as the file at `contentPath`, so that an unsaved level can be played. The
    /// returned engine shares this engine's jobs and must not be closed.
    public Engine withDraft(String contentPath, byte[] bytes) {
        return new Engine(game, rootContent.withUnsavedFile(contentPath, bytes), jobs);
    }

    public Game getGame() {
        return game;
    }

    public Content getContent() {
        return content;
    }

    public Assets getAssets() {
        return assets;
    }

    public Jobs getJobs() {
        return jobs;
    }

    /// Starts a run with `options` and returns its simulation after tick 0. The caller must close the simulation.
    public Simulation start(RunOptions options) {
        return Simulation.start(createRules(new LevelArchive()), options, content, jobs);
    }

    /// Starts the run of `runFile` again, with the current rules and the levels that the file stores, and returns its
    /// simulation after tick 0. The caller must close the simulation.
    public Simulation startVerification(RunFile runFile) {
        return Simulation.start(
                createRules(LevelArchive.forVerification(runFile.readVisitedLevels())),
                runFile.getHeader().options(),
                content,
                jobs);
    }

    /// Returns a simulation with the current rules and the world that `runFile` recorded after `tick`. The caller must
    /// close the simulation.
    ///
    /// @throws BadInput if the recorded state cannot be loaded under the current rules
    public Simulation restoreSimulation(RunFile runFile, long tick) {
        Simulation simulation = createEmptySimulation(
                runFile.getHeader().options(), LevelArchive.forRestoredRun(runFile.readVisitedLevels(), tick));
        try {
            return runFile.callWithFileContext(() -> {
                simulation.loadSnapshot(runFile.readSnapshot(tick));
                return simulation;
            });
        } catch (BadInput e) {
            try (simulation) {
                throw e;
            }
        }
    }

    /// Returns a simulation for `options` that has the game's rules and an empty world, and has run no system.
    public Simulation createEmptySimulation(RunOptions options) {
        return createEmptySimulation(options, new LevelArchive());
    }

    /// Returns a simulation like [#createEmptySimulation(RunOptions)] that reads the levels in `archive` from there.
    public Simulation createEmptySimulation(RunOptions options, LevelArchive archive) {
        return Simulation.fromSnapshot(createRules(archive), options, content, jobs, Snapshot.EMPTY);
    }

    /// Creates a recorder that writes `simulation` to `recordingTarget`. All later ticks must be run through the
    /// recorder.
    ///
    /// @param onError receives an error message if the recording has to stop
    public Recorder createRecorder(Simulation simulation, RecordingTarget recordingTarget, Consumer<String> onError) {
        return new Recorder(simulation, game.name(), recordingTarget, jobs.queue("recorder", 1), onError);
    }

    /// Creates the game's view of one run, which loads its images from `textures`, and returns its runtime.
    public ViewRuntime createViewRuntime(Textures textures) {
        return new ViewRuntime(textures, jobs.defaultQueue(), game.view());
    }

    /// Renders `drawList` to a new canvas, for example for a screenshot. To render many frames, reuse a [Rasterizer].
    public Canvas renderFrame(DrawList drawList) {
        Canvas canvas = new Canvas(drawList.getWidth(), drawList.getHeight());
        try (Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
            rasterizer.render(drawList, canvas);
        }
        return canvas;
    }

    @Override
    public void close() {
        jobs.close();
    }

    /// Returns a plugin that registers `archive`, the game's generators and rules, and the [Position] component, which
    /// every view queries even if the game never uses it.
    private Consumer<App> createRules(LevelArchive archive) {
        return app -> app.content(archive)
                .content(game.generators())
                .components(Position.class)
                .add(game.rules());
    }
}
