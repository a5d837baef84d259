package delve.rules;

import static karst.input.Action.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import delve.DelveCli;
import delve.rules.plugin.RulesPlugin;
import java.util.ArrayList;
import java.util.List;
import karst.Subprocess;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.ecs.WorldView;
import karst.files.Content;
import karst.grid.Cell;
import karst.input.Action;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.math.Dice;
import karst.math.Seed;
import karst.physics.Walker;
import org.junit.jupiter.api.Test;

class ProgressionTest {
    @Test
    void nextLevelMatchesGenerateCommandRegardlessOfArrivalTime() {
        ArenaFixture earlyArrival = new ArenaFixture("@>#b").pressActions(RIGHT).runTicks(Miner.STEP_TICKS);
        ArenaFixture lateArrival =
                new ArenaFixture("@>").runTicks(333).pressActions(RIGHT).runTicks(Miner.STEP_TICKS);
        Level level = earlyArrival.world.resource(Level.class);
        assertThat(earlyArrival.simulation.status().depth()).isEqualTo(2);
        List<String> generatedRows = DelveCli.runForOutput("generate", "--seed", "1", "--depth", "2")
                .lines()
                .toList();
        assertThat(generatedRows
                        .get(level.entrance().y())
                        .charAt(level.entrance().x()))
                .isEqualTo('<');
        assertThat(generatedRows.get(level.exit().y()).charAt(level.exit().x())).isEqualTo('>');
        assertThat(level.rows())
                .as("rows above the vaults, ignoring terrain")
                .map(row -> row.replace('$', '#').replaceAll("[,;~]", "."))
                .startsWith(generatedRows.subList(0, 20).toArray(String[]::new));
        assertThat(lateArrival.world.resource(Level.class)).isEqualTo(level);
        assertThat(earlyArrival.getMinerCell()).isEqualTo(level.entrance());
        assertThat(getMonsterCells(earlyArrival.world))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(getMonsterCells(lateArrival.world))
                .allMatch(tile -> tile.getChebyshevDistance(level.entrance()) > 8);
    }

    @Test
    void stateHashIsIndependentOfIdentityHashesAndThreadCount() throws Exception {
        String expected = RandomInputRun.computeStateHash(0) + System.lineSeparator();
        for (String hashCodeMode : List.of("2", "3")) {
            assertThat(Subprocess.runToCompletion(Subprocess.createJavaProcessBuilder(
                                    "-XX:+UnlockExperimentalVMOptions",
                                    "-XX:hashCode=" + hashCodeMode,
                                    RandomInputRun.class.getName(),
                                    hashCodeMode))
                            .stdout())
                    .isEqualTo(expected);
        }
    }

    static final class RandomInputRun {
        public static void main(String[] args) {
            System.out.println(computeStateHash(Integer.parseInt(args[0])));
        }

        static long computeStateHash(int workerCount) {
            try (Jobs jobs = new Jobs(workerCount);
                    Simulation simulation = Simulation.start(
                            RulesPlugin::registerRules, new RunOptions(Seed.of(7)), Content.createDefault(), jobs)) {
                Dice random = new Dice(1);
                for (int i = 0; i < 3000; i++) {
                    List<Action> actions = List.of(
                            random.pickElement(List.of(Action.UP, Action.DOWN, Action.LEFT, RIGHT, Rules.SWING)));
                    simulation.tick(new Input(actions, actions));
                }
                return simulation.world().hash();
            }
        }
    }

    private static List<Cell> getMonsterCells(WorldView world) {
        List<Cell> cells = new ArrayList<>();
        world.query(MonsterState.class)
                .forEach(monster -> cells.add(world.get(monster, Walker.class).tile()));
        return cells;
    }
}
