package karst;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.ecs.WorldStorage;
import karst.files.Content;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Assertions;
import testgame.TestGame;

/// Test helpers that record runs, read run files and render frames.
public final class RunFixtures {
    /// A bot that never presses a key.
    public static final Bot IDLE_BOT = _ -> Input.NONE;

    private RunFixtures() {}

    /// Returns the test game's content if `game` has its name, and otherwise the bundled content.
    public static Content selectContent(Game game) {
        return game.name().equals(TestGame.NAME) ? TestGame.createContent() : Content.createDefault();
    }

    /// Creates an engine for `game` with the content from [#selectContent] and no worker threads.
    public static Engine createEngine(Game game) {
        return new Engine(game, selectContent(game), new Jobs(0));
    }

    /// Records up to `maxTicks` ticks of `bot` playing `game` with seed 1 to `file`. Returns the hash of the live world
    /// after each tick, starting with tick 0.
    public static List<Long> recordRun(Game game, Bot bot, int maxTicks, Path file) {
        try (Engine engine = createEngine(game);
                Simulation simulation = engine.start(new RunOptions(Seed.of(1)))) {
            return recordTicks(engine, simulation, RecordingTarget.forNewRun(file), bot, maxTicks);
        }
    }

    /// Appends up to `maxTicks` ticks of `bot` playing `game` to `file`. Returns the world hashes, starting with that
    /// of the file's previous last tick.
    public static List<Long> resumeRun(Game game, Bot bot, int maxTicks, Path file) {
        try (Engine engine = createEngine(game);
                RunFile runFile = RunFile.tryOpenForAppending(file, game.name()).orElseThrow();
                Simulation simulation = engine.restoreSimulation(runFile, runFile.getLastTick())) {
            return recordTicks(engine, simulation, RecordingTarget.forResume(runFile), bot, maxTicks);
        }
    }

    /// Records up to `maxTicks` ticks of `bot` playing `simulation` to `recordingTarget`. Returns the initial world
    /// hash and the hash after each tick.
    public static List<Long> recordTicks(
            Engine engine, Simulation simulation, RecordingTarget recordingTarget, Bot bot, int maxTicks) {
        List<Long> hashes = new ArrayList<>(List.of(simulation.world().hash()));
        try (Recorder recorder = engine.createRecorder(simulation, recordingTarget, Assertions::fail)) {
            for (int i = 0; i < maxTicks && !simulation.status().isOver(); i++) {
                recorder.runTick(bot.next(simulation.world()));
                hashes.add(simulation.world().hash());
            }
        }
        return hashes;
    }

    /// Returns the recorded world hash of every tick in `runFile`.
    public static List<Long> readHashes(RunFile runFile) {
        return LongStream.rangeClosed(0, runFile.getLastTick())
                .mapToObj(tick -> runFile.readSnapshot(tick).computeHash())
                .toList();
    }

    /// Returns the recorded input of every tick in `runFile`, starting with tick 1.
    public static List<Input> readInputs(RunFile runFile) {
        return LongStream.rangeClosed(1, runFile.getLastTick())
                .mapToObj(tick -> WorldStorage.readResource(runFile.readSnapshot(tick), Input.class))
                .toList();
    }

    /// Returns the last tick in `file`, which is a run of the test game.
    public static long readLastTick(Path file) {
        try (RunFile runFile = RunFile.openForReading(file, TestGame.NAME)) {
            return runFile.getLastTick();
        }
    }

    /// Returns the pixels of the 480x270 frame that `renderer` draws.
    public static int[] renderPixels(Consumer<DrawList> renderer) {
        DrawList drawList = new DrawList(480, 270);
        Canvas canvas = new Canvas(480, 270);
        renderer.accept(drawList);
        try (Jobs jobs = new Jobs(0);
                Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
            rasterizer.render(drawList, canvas);
        }
        return canvas.pixels();
    }
}
