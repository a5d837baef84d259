package bench;

import delve.Delve;
import delve.rules.Health;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.bot.Bot;
import karst.bot.RandomBot;
import karst.files.Content;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.level.Level;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;

/// A run of Delve under the random bot with no exit and with health restored every tick, so that its workload is
/// constant over time.
final class EndlessRun implements AutoCloseable {
    static final int TICKS_PER_MINUTE = 3600;

    /// A level of about 100 monsters, five times the default, in a cave small enough that all are active and many are
    /// visible.
    private static final String BUSY_LEVEL_JSON = """
            {"name": "Busy", "cave": {"size": "40x32", "fill": 35}, "spawns": {"bat": 140, "beetle": 60}}""";

    final Engine engine;
    final Simulation simulation;

    private final Bot bot;

    EndlessRun(boolean busy) {
        Game game = new Game(
                "Delve",
                Delve.GAME.rules().andThen(app -> app.system(Phase.REACT, EndlessRun::preventRunEnd)),
                Delve.GAME.view());
        engine = new Engine(game, busy ? createBusyContent() : Content.createDefault());
        simulation = engine.start(new RunOptions(Seed.of(1)));
        bot = new RandomBot(Seed.of(1), simulation.getActions());
    }

    Input getNextInput() {
        return bot.next(simulation.world());
    }

    Recorder createRecorder() {
        return createRecorder(engine, simulation);
    }

    /// Creates a recorder of `simulation` whose file is deleted when the process exits.
    static Recorder createRecorder(Engine engine, Simulation simulation) {
        try {
            Path file = Files.createTempFile(Bench.OUTPUT_DIRECTORY, "run", ".karst");
            Files.delete(file);
            file.toFile().deleteOnExit();
            return engine.createRecorder(simulation, RecordingTarget.forNewRun(file), System.err::println);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void playMinutes(Recorder recorder, int minutes) {
        for (int tick = 0; tick < minutes * TICKS_PER_MINUTE; tick++) {
            recorder.runTick(getNextInput());
        }
    }

    Path recordMinutes(int minutes) {
        try (Recorder recorder = createRecorder()) {
            playMinutes(recorder, minutes);
            return recorder.getPath();
        }
    }

    @Override
    public void close() {
        simulation.close();
        engine.close();
    }

    private static void preventRunEnd(Tick tick) {
        tick.query(Health.class)
                .forEach(creature ->
                        tick.update(creature, Health.class, health -> new Health(health.max(), 0, health.hurtAt())));
        if (tick.number() == 1) {
            Level level = tick.resource(Level.class);
            tick.setResource(Level.fromCave(
                    level.name(),
                    level.rows(),
                    level.entrance(),
                    Level.NO_CELL,
                    false,
                    level.texturePrefix(),
                    level.grounds(),
                    List.of()));
        }
    }

    private static Content createBusyContent() {
        Path contentDirectory = Bench.OUTPUT_DIRECTORY.resolve("busy");
        try {
            copyDirectory(Path.of("textures"), contentDirectory);
            copyDirectory(Path.of("levels"), contentDirectory);
            Files.writeString(contentDirectory.resolve("levels/depth-1.json"), BUSY_LEVEL_JSON);
            return Content.in(contentDirectory);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void copyDirectory(Path sourceDirectory, Path targetDirectory) throws IOException {
        try (Stream<Path> files = Files.walk(sourceDirectory)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.createDirectories(targetDirectory.resolve(file).getParent());
                Files.write(targetDirectory.resolve(file), Files.readAllBytes(file));
            }
        }
    }
}
