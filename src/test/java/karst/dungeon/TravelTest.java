package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import karst.ContentFixture;
import karst.RunFixtures;
import karst.app.App;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cave.CaveTweaks;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.internal.session.ReplayPlayback;
import karst.internal.session.ViewManager;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.math.Seed;
import karst.physics.Walker;
import karst.shell.Engine;
import karst.standard.Hero;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;
import testgame.TestRules;
import testgame.TestRules.Monster;

/// Tests transitions between two adjacent maps and a generated level below the second.
class TravelTest {
    private static final String MAP_TEMPLATE = """
            {'orientation': 'orthogonal', 'width': 4, 'height': %d, 'tilewidth': 1, 'tileheight': 1,
             'properties': [{'name': '%s', 'value': '%s'}], 'layers': [{'type': 'objectgroup', 'objects': [%s]}]}""";

    @TempDir
    Path root;

    private ContentFixture contentDirectory;
    private final RunOptions options = new RunOptions(Seed.of(1), CaveTweaks.NONE, "levels/maps/a.tmj");

    @BeforeEach
    void writeLevelFiles() throws IOException {
        contentDirectory = ContentFixture.createIn(root);
        contentDirectory.writeFile("levels/maps/a.tmj", MAP_TEMPLATE.formatted(3, "east", "b.tmj", """
                {'type': 'entrance', 'x': 2, 'y': 2}, {'type': 'beetle', 'x': 0, 'y': 0, 'properties': [{'name': 'monster.sight', 'value': 0}]}"""));
        contentDirectory.writeFile(
                "levels/maps/b.tmj",
                MAP_TEMPLATE.formatted(
                        2,
                        "west",
                        "a.tmj",
                        "{'type': 'exit', 'x': 2, 'y': 1, 'properties': [{'name': 'to', 'value': 'below'}]}"));
        contentDirectory.writeFile(
                "levels/below.json",
                "{'name': 'Below', 'cave': {'size': '20x20', 'fill': 0}, 'exits': {'up': 'maps/b.tmj', 'down': null}}");
    }

    @Test
    void resumeRestoresInactiveLevels() {
        Path file = root.resolve("run.karst");
        List<Record> expectedComponents;
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent());
                Simulation simulation = engine.start(options);
                Recorder recorder =
                        engine.createRecorder(simulation, RecordingTarget.forNewRun(file), Assertions::fail)) {
            tickUntilExitIsPending(simulation, recorder::runTick, Action.RIGHT);
            expectedComponents = getBeetleComponents(simulation.world());
            IntStream.range(0, 100).forEach(_ -> recorder.runTick(Input.NONE));
            assertThat(simulation.world().query(Monster.class).count()).isZero();
            assertThat(getPlayerTile(simulation))
                    .as("as near to straight across as there is")
                    .isEqualTo(new Cell(0, 1));
        }
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent());
                RunFile runFile = RunFile.openForReading(file, TestGame.NAME);
                Simulation simulation = engine.restoreSimulation(runFile, runFile.getLastTick())) {
            tickUntilExitIsPending(simulation, simulation::tick, Action.LEFT);
            List<List<Record>> restoredComponents = new ArrayList<>();
            simulation.setSystemRunner((name, system) -> {
                system.run();
                if (name.startsWith("Travel") && restoredComponents.isEmpty()) {
                    restoredComponents.add(getBeetleComponents(simulation.world()));
                }
            });
            simulation.tick(Input.NONE);
            assertThat(restoredComponents).containsExactly(expectedComponents);
            assertThat(simulation.world().queryAll(Monster.class).count()).isOne();
            assertThat(getPlayerTile(simulation)).isEqualTo(new Cell(3, 1));
        }
    }

    @Test
    void stairsAreBidirectionalAndDisabledUntilTravellerStepsOff() {
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent());
                Simulation simulation = engine.start(options)) {
            for (int level = 0; level < 2; level++) {
                tickUntilExitIsPending(simulation, simulation::tick, Action.RIGHT);
                IntStream.range(0, 50).forEach(_ -> simulation.tick(Input.NONE));
            }
            Level lowerLevel = simulation.world().resource(Level.class);
            assertThat(List.of(lowerLevel.name(), getPlayerTile(simulation), lowerLevel.exit()))
                    .containsExactly("Below", lowerLevel.entrance(), Level.NO_CELL);
            Direction awayFromStairs = lowerLevel.entrance().getDirectionTo(new Cell(10, 10));
            IntStream.range(0, 12)
                    .forEach(tick -> simulation.tick(
                            new Input(tick == 0 ? Action.toward(awayFromStairs) : List.of(), List.of())));
            tickUntilExitIsPending(
                    simulation,
                    simulation::tick,
                    Action.toward(awayFromStairs.getOpposite()).toArray(Action[]::new));
            simulation.tick(Input.NONE);
            assertThat(List.of(simulation.world().resource(Level.class).name(), getPlayerTile(simulation)))
                    .containsExactly("b", new Cell(2, 1));
        }
    }

    @Test
    void descendsBeyondLastRecipe() {
        Consumer<App> rules = app -> app.add(TestRules::configureRules).system(Phase.REACT, Travel::descend);
        try (Jobs jobs = new Jobs(0);
                Simulation simulation =
                        Simulation.start(rules, new RunOptions(Seed.of(1)), contentDirectory.getContent(), jobs)) {
            IntStream.range(0, 7).forEach(_ -> simulation.tick(Input.NONE));
            Level level = simulation.world().resource(Level.class);
            Dungeon dungeon = simulation.world().resource(Dungeon.class);

            assertThat(simulation.status().depth()).isEqualTo(8);
            assertThat(level.name()).isEqualTo("Depth 6");
            assertThat(level.rows())
                    .isEqualTo(dungeon.buildDepth(8).level().rows())
                    .isNotEqualTo(dungeon.buildDepth(6).level().rows());
        }
    }

    @Test
    void transitionsAreGradualAndIdenticalAfterSeeking() {
        Path file = root.resolve("run.karst");
        List<int[]> liveFrames = new ArrayList<>();
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent());
                Simulation simulation = engine.start(options);
                ViewManager viewManager = new ViewManager(engine, options)) {
            try (Recorder recorder =
                    engine.createRecorder(simulation, RecordingTarget.forNewRun(file), Assertions::fail)) {
                for (int tick = 0; tick < 230; tick++) {
                    viewManager.observeTick(simulation.world());
                    liveFrames.add(RunFixtures.renderPixels(
                            drawList -> viewManager.getViewRuntime().drawFrame(simulation.world(), 1, drawList)));
                    recorder.runTick(new Input(
                            tick % 100 > 70 && tick % 100 < 85 ? List.of(Action.RIGHT) : List.of(), List.of()));
                }
            }
            assertThat(simulation.world().resource(Level.class).name()).isEqualTo("Below");
            try (RunFile runFile = RunFile.openForReading(file, TestGame.NAME);
                    ReplayPlayback playback = new ReplayPlayback(engine, runFile)) {
                for (int tick = liveFrames.size() - 1; tick > 0; tick -= 3) {
                    int targetTick = tick;
                    assertThat(Arrays.equals(
                                    RunFixtures.renderPixels(drawList -> playback.drawFrame(targetTick, drawList)),
                                    liveFrames.get(tick)))
                            .as("tick %d", tick)
                            .isTrue();
                }
            }
        }
        long totalDifference = sumRedChannelDifference(liveFrames.get(170), liveFrames.get(229));
        assertThat(IntStream.range(171, 230)
                        .mapToLong(tick -> sumRedChannelDifference(liveFrames.get(tick - 1), liveFrames.get(tick)))
                        .max()
                        .orElseThrow())
                .isLessThan(totalDifference / 4);
    }

    private static long sumRedChannelDifference(int[] firstPixels, int[] secondPixels) {
        return IntStream.range(0, firstPixels.length)
                .mapToLong(i -> Math.abs((firstPixels[i] >> 16 & 0xFF) - (secondPixels[i] >> 16 & 0xFF)))
                .sum();
    }

    private static void tickUntilExitIsPending(
            Simulation simulation, Consumer<Input> advanceTick, Action... heldActions) {
        for (int i = 0;
                i < 200 && !simulation.world().resource(LevelLocation.class).hasPendingExit();
                i++) {
            advanceTick.accept(new Input(List.of(heldActions), List.of()));
        }
        assertThat(simulation.world().resource(LevelLocation.class).hasPendingExit())
                .isTrue();
    }

    private static List<Record> getBeetleComponents(WorldView world) {
        Entity beetle = world.only(Monster.class);
        return List.of(
                world.get(beetle, Position.class), world.get(beetle, Walker.class), world.get(beetle, Monster.class));
    }

    private static Cell getPlayerTile(Simulation simulation) {
        return simulation
                .world()
                .get(simulation.world().only(Hero.class), Walker.class)
                .tile();
    }
}
