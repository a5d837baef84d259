package delve.rules.player;

import static karst.input.Action.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import delve.bot.CarefulBot;
import delve.rules.ArenaFixture;
import delve.rules.Rules;
import delve.rules.plugin.RulesPlugin;
import karst.grid.Cell;
import karst.level.Remembered;
import org.junit.jupiter.api.Test;

class AutoExploreTest {
    private static final String MAZE_MAP = """
            @..#....
            ##.#.##n
            >..#.##.
            #....###""";

    @Test
    void exploresLevelCollectsPickupsAndStopsNextToStairs() {
        ArenaFixture arena = new ArenaFixture(MAZE_MAP)
                .runTicks(4)
                .pressActions(Rules.EXPLORE)
                .runUntil(current -> !RulesPlugin.isMinerBusy(current.world));

        assertThat(arena.getInventory().ore()).isEqualTo(1);
        assertThat(Remembered.within(arena.world, 0, 0, 8, 4).isOpen(7, 2)).isTrue();
        assertThat(arena.getMinerCell()).isEqualTo(new Cell(1, 2));
        assertThat(arena.pressActions(Rules.EXPLORE)
                        .runTicks(12)
                        .simulation
                        .status()
                        .depth())
                .as("depth after a second explore action")
                .isEqualTo(2);
    }

    @Test
    void visibleMonsterOrKeyPressCancelsExploring() {
        ArenaFixture interrupted = new ArenaFixture(MAZE_MAP.replace('n', 'B'))
                .freezeMonsters()
                .runTicks(4)
                .pressActions(Rules.EXPLORE)
                .runTicks(400);
        assertThat(interrupted.getLastMessage()).isEqualTo("You see a beetle.");
        assertThat(interrupted.getMonsterWounds()).isZero();

        assertThat(new ArenaFixture(MAZE_MAP)
                        .runTicks(4)
                        .pressActions(Rules.EXPLORE)
                        .runTicks(3)
                        .pressActions(Rules.DIM)
                        .runTicks(99)
                        .getMinerCell())
                .isEqualTo(new Cell(1, 0));
    }

    @Test
    void carefulBotDigsAroundUnexploredBedrock() {
        ArenaFixture arena = new ArenaFixture("""
                XXXXXXXXX
                X@#XXXXXX
                XX####.>X
                XXXXXXXXX""");
        CarefulBot bot = new CarefulBot();
        while (arena.simulation.status().depth() == 1 && !bot.isStuck()) {
            arena.simulation.tick(bot.next(arena.world));
        }

        assertThat(arena.simulation.status().depth()).isEqualTo(2);
    }

    @Test
    void dashMovesThreeTilesAndHasCooldown() {
        ArenaFixture arena =
                new ArenaFixture("@.........").pressActions(Rules.DASH).runTicks(8);

        assertThat(arena.getMinerCell()).isEqualTo(new Cell(3, 0));
        assertThat(arena.runTicks(10).pressActions(Rules.DASH).runTicks(40).getMinerCell())
                .isEqualTo(new Cell(3, 0));
        assertThat(arena.pressActions(Rules.DASH, LEFT).runTicks(30).getMinerCell())
                .isEqualTo(new Cell(0, 0));
    }
}
