package examples;

import static org.assertj.core.api.Assertions.assertThat;

import delve.DelveCli;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.RunFixtures;
import karst.app.RunOptions;
import karst.app.RunStatus;
import karst.app.Simulation;
import karst.cli.Example;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;
import karst.input.Action;
import karst.input.Input;
import karst.internal.replay.RunFile;
import karst.level.Position;
import karst.math.Seed;
import karst.physics.Body;
import karst.physics.Walker;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    @TempDir
    Path tempDirectory;

    static Stream<Example> provideExamples() {
        return Examples.getAll().stream();
    }

    @ParameterizedTest
    @MethodSource("provideExamples")
    void exampleIsListedRenderedRecordedVerifiedAndRestored(Example example) {
        Path runFile = tempDirectory.resolve("run.karst");
        Path imageFile = tempDirectory.resolve("frame.png");
        assertThat(DelveCli.runForOutput("example")).contains(example.name(), example.description());
        DelveCli.runForOutput("example", example.name(), "--seed", "1", "--tick", "70", "-o", imageFile.toString());
        assertThat(imageFile).isNotEmptyFile();

        DelveCli.runForOutput(
                "example", example.name(), "bot", "--seed", "1", "--ticks", "240", "--record", runFile.toString());
        assertThat(DelveCli.runForOutput("example", example.name(), "replay", runFile.toString(), "--verify"))
                .contains("as recorded");
        Game game = example.game().get();
        try (Engine engine = RunFixtures.createEngine(game);
                RunFile run = RunFile.openForReading(runFile, game.name())) {
            for (int startTick : new int[] {20, 190}) {
                Simulation restored = engine.restoreSimulation(run, startTick);
                RunFixtures.readInputs(run).stream().skip(startTick).forEach(restored::tick);
                assertThat(restored.world().hash())
                        .isEqualTo(run.readSnapshot(run.getLastTick()).computeHash());
            }
        }
    }

    @Test
    void gemHuntAllowsCollectingEveryGem() {
        Simulation simulation = startSimulation(GemHunt.createGame());
        WorldView world = simulation.world();
        int totalWorth = 0;
        for (Entity gem : world.query(GemHunt.Gem.class)) {
            totalWorth += world.get(gem, GemHunt.Gem.class).worth();
        }
        DistanceField field = new DistanceField(new Terrain(world.resource(BitGrid.class), Metric.KING));
        for (int stepCount = 0;
                stepCount < 2000 && world.query(GemHunt.Gem.class).count() > 0;
                stepCount++) {
            List<Cell> gems = new ArrayList<>();
            world.query(GemHunt.Gem.class)
                    .forEach(gem -> gems.add(world.get(gem, Position.class).cell()));
            runTicksHolding(
                    simulation,
                    1,
                    Action.toward(field.toward(gems)
                                    .downhill(world.single(Walker.class).tile(), _ -> true))
                            .toArray(Action[]::new));
            runTicksHolding(simulation, 11);
        }

        assertThat(world.single(GemHunt.Purse.class).coins())
                .isEqualTo(totalWorth)
                .isGreaterThan(100);
    }

    @Test
    void chaseLoadsPrefabsSumsForcesAndEndsOnContact() {
        Simulation chase = startSimulation(Chase.createGame());
        assertThat(runTicksHolding(chase, 59).query(Body.class)).isEmpty();
        assertThat(runTicksHolding(chase, 2).query(Body.class)).hasSize(2);

        Body minerBody = runTicksHolding(chase, 5, Action.UP, Action.RIGHT)
                .get(chase.world().only(Chase.Runner.class), Body.class);
        assertThat(minerBody.velocity().x())
                .isPositive()
                .isEqualTo(-minerBody.velocity().y());
        runTicksHolding(chase, 600);
        assertThat(chase.status().outcome()).isEqualTo(RunStatus.Outcome.DIED);
    }

    @Test
    void minerJumpsOnlyFromGroundAndPassesThroughOneWayLedge() {
        Simulation crates = startSimulation(Crates.createGame());
        Entity miner = crates.world().only(Crates.Jumper.class);
        double floorY = runTicksHolding(crates, 60).get(miner, Position.class).y();

        runTicksHolding(crates, 8, Action.UP);
        double velocityBefore = crates.world().get(miner, Body.class).velocity().y();
        assertThat(runTicksHolding(crates, 1, Action.UP)
                        .get(miner, Body.class)
                        .velocity()
                        .y())
                .isGreaterThan(velocityBefore);
        assertThat(floorY
                        - runTicksHolding(crates, 120)
                                .get(miner, Position.class)
                                .y())
                .isBetween(2.49, 2.51);
    }

    @Test
    void pushedCrateSlidesAndStops() {
        Simulation crates = startSimulation(Crates.createGame());
        runTicksHolding(crates, 60);
        WorldView world = runTicksHolding(crates, 100, Action.RIGHT);
        Entity crate = world.only(Crates.CrateContact.class);
        assertThat(world.single(Crates.CrateContact.class).phase()).hasToString("CONTINUE");

        double releaseX = world.get(crate, Position.class).x();
        runTicksHolding(crates, 200);
        assertThat(world.get(crate, Position.class).x() - releaseX).isBetween(0.3, 5.0);
        assertThat(world.get(crate, Body.class).velocity().length()).isZero();
        assertThat(world.single(Crates.CrateContact.class).phase()).hasToString("END");
    }

    @Test
    void bulletsDestroyTargetsAndPauseWhileFrozen() {
        Simulation bullets = startSimulation(Bullets.createGame());
        WorldView world = runTicksHolding(bullets, 170);
        assertThat(world.query(Bullets.Bullet.class).count())
                .isBetween(Bullets.BULLET_COUNT - 500, Bullets.BULLET_COUNT);
        assertThat(runTicksHolding(bullets, 300).resource(Bullets.Score.class).kills())
                .isPositive();

        runTicksHolding(bullets, 3, Bullets.FREEZE);
        Entity bullet = world.query(Bullets.Bullet.class).iterator().next();
        Position frozenPosition = world.get(bullet, Position.class);
        assertThat(runTicksHolding(bullets, 300).get(bullet, Position.class)).isEqualTo(frozenPosition);
        runTicksHolding(bullets, 210, Bullets.FREEZE);
        assertThat(world.isAlive(bullet)).isFalse();
    }

    private static Simulation startSimulation(Game game) {
        return RunFixtures.createEngine(game).start(new RunOptions(Seed.of(1)));
    }

    private static WorldView runTicksHolding(Simulation simulation, int tickCount, Action... actions) {
        for (int i = 0; i < tickCount; i++) {
            simulation.tick(new Input(List.of(actions), i == 0 ? List.of(actions) : List.of()));
        }
        return simulation.world();
    }
}
