package delve.bot;

import static org.assertj.core.api.Assertions.assertThat;

import delve.Delve;
import delve.DelveCli;
import delve.rules.GridGeometry;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.app.App;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.RunStatus;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.bot.Playthrough;
import karst.cave.CaveTweaks;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Size;
import karst.grid.Terrain;
import karst.input.Input;
import karst.level.Footing;
import karst.level.Level;
import karst.level.Position;
import karst.math.Seed;
import karst.physics.Walker;
import karst.prefab.Name;
import karst.prefab.Prefabs;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests complete runs that the bots play. The results for 500 seeds are in docs/runs.md.
class FullRunTest {
    private static final int TICKS_PER_HOUR = 216_000;

    @TempDir
    Path tempDirectory;

    @Test
    @Tag("slow")
    void carefulBotWinsSomeRunsWithinTimeBoundsAndIsNeverStuck() {
        List<Playthrough> runs = playSeeds(24, CaveTweaks.NONE, CarefulBot::new);

        assertThat(runs).map(Playthrough::getOutcomeName).containsOnly("won", "died");
        assertThat(runs).allMatch(run -> run.status().depth() > 1);
        assertThat(runs)
                .filteredOn(run -> run.getOutcomeName().equals("won"))
                .hasSizeBetween(6, 20)
                .allMatch(run -> run.lastTick() > TICKS_PER_HOUR / 6 && run.lastTick() < TICKS_PER_HOUR / 2);
    }

    @Test
    void rushBotAlwaysDies() {
        assertThat(playSeeds(12, CaveTweaks.NONE, RushBot::new))
                .map(Playthrough::getOutcomeName)
                .containsOnly("died");
    }

    @Test
    void carefulBotCompletesSmallestCaves() {
        assertCarefulBotCompletesSmallestCaves(45);
    }

    @Test
    @Tag("slow")
    void carefulBotCompletesSmallestCavesWithExtremeFills() {
        assertCarefulBotCompletesSmallestCaves(0);
        assertCarefulBotCompletesSmallestCaves(100);
    }

    @Test
    void recordingOfFullRunPassesVerification() {
        String file = tempDirectory.resolve("run.karst").toString();

        assertThat(DelveCli.runForOutput("bot", "--seed", "2", "--size", "32x24", "--record", file))
                .contains("on depth 6");
        assertThat(DelveCli.runCommand("replay", file, "--verify").exitCode()).isZero();
    }

    @Test
    void carefulBotReactsAfterOneThirdOfASecond() {
        try (Engine engine = RunFixtures.createEngine(new Game(
                        "Delve", Delve.GAME.rules().andThen(FullRunTest::addAdjacentMonsterSpawner), _ -> {}));
                Simulation simulation = engine.start(new RunOptions(Seed.of(1)))) {
            CarefulBot bot = new CarefulBot();
            Input input = Input.NONE;
            while (!input.wasPressed(Rules.SWING) && simulation.getTickNumber() < 200) {
                input = bot.next(simulation.world());
                // The bot's input is discarded, so that the miner stays in place and the monster spawns next to it.
                simulation.tick(Input.NONE);
            }
            assertThat(simulation.getTickNumber() - 100).isBetween(20L, 24L);
        }
    }

    @Test
    void everyDepthHasReachableLandmarksAndSafeEntrance() {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME)) {
            for (int seed = 0; seed < 60; seed++) {
                String levelPath = "levels/depth-" + (1 + seed % 6) + ".json";
                CaveTweaks caveTweaks = CaveTweaks.NONE.withParameter("fill", 35 + seed / 12 * 5);
                try (Simulation simulation = engine.start(new RunOptions(Seed.of(seed), caveTweaks, levelPath))) {
                    assertLevelIsPlayable(simulation.world(), levelPath + " of seed " + seed);
                }
            }
        }
    }

    /// On this level a gated vault lies across the only corridor to the exit.
    @Test
    void pathToExitLeadsAroundGatedVault() {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME);
                Simulation simulation =
                        engine.start(new RunOptions(Seed.of(2066), CaveTweaks.NONE, "levels/depth-3.json"))) {
            assertThat(simulation.world().resource(Level.class).rows().get(20)).contains("XXXXXXXXXXX");
        }
    }

    private static void assertCarefulBotCompletesSmallestCaves(int fill) {
        CaveTweaks overrides = CaveTweaks.NONE
                .withParameter("fill", fill)
                .withParameter("passes", 0)
                .withSize(new Size(16, 16));
        assertThat(playSeeds(4, overrides, CarefulBot::new))
                .map(Playthrough::getOutcomeName)
                .contains("won")
                .isSubsetOf("won", "died");
    }

    private static void assertLevelIsPlayable(WorldView world, String description) {
        Level level = world.resource(Level.class);
        BitGrid passable = world.resource(Footing.class).walkable().copy();
        world.query(Walker.class)
                .without(MonsterState.class)
                .without(Miner.class)
                .forEach(entity -> {
                    Cell cell = GridGeometry.getCell(world, entity);
                    passable.setOpen(cell.x(), cell.y(), false);
                });
        DistanceField distanceFromEntrance =
                new DistanceField(new Terrain(passable, Metric.OCTILE)).toward(List.of(level.entrance()));
        List<String> reachableNames = new ArrayList<>();
        world.query(Name.class, Position.class).forEach(entity -> {
            if (CellShapes.listDiscCells(GridGeometry.getCell(world, entity), world.has(entity, Walker.class) ? 1 : 0)
                    .stream()
                    .anyMatch(cell -> Double.isFinite(distanceFromEntrance.at(cell)))) {
                reachableNames.add(world.get(entity, Name.class).text());
            }
        });
        boolean isEvenDepth = world.resource(RunStatus.class).depth() % 2 == 0;
        assertThat(reachableNames)
                .as(description)
                .containsAll(isEvenDepth ? List.of("shrine", "trader", "key") : List.of("shrine"));
        assertThat(distanceFromEntrance.at(level.exit())).as(description).isFinite();
        assertThat(world.query(MonsterState.class))
                .as(description)
                .allMatch(monster -> GridGeometry.getCell(world, monster).getChebyshevDistance(level.entrance()) >= 8);
    }

    private static void addAdjacentMonsterSpawner(App app) {
        app.system(Phase.REACT, tick -> {
            if (tick.number() == 100) {
                Cell minerCell = GridGeometry.getCell(tick, tick.only(Miner.class));
                Direction direction = Direction.COMPASS.stream()
                        .filter(candidate -> tick.resource(BitGrid.class).canStep(minerCell, candidate))
                        .findFirst()
                        .orElseThrow();
                Entity slime = Prefabs.create(tick, "slime", Position.centreOf(minerCell.getNeighbour(direction)));
                tick.set(slime, new MonsterState(MonsterState.Mode.RECOVERING, direction, 500, 0, minerCell, 0));
            }
        });
    }

    private static List<Playthrough> playSeeds(int seedCount, CaveTweaks caveTweaks, Supplier<Bot> botFactory) {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME)) {
            return IntStream.rangeClosed(1, seedCount)
                    .parallel()
                    .mapToObj(seed -> {
                        try (Simulation simulation = engine.start(new RunOptions(Seed.of(seed), caveTweaks))) {
                            return Playthrough.of(simulation, botFactory.get(), TICKS_PER_HOUR, simulation::tick);
                        }
                    })
                    .toList();
        }
    }
}
