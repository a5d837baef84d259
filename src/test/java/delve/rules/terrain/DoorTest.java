package delve.rules.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import delve.rules.LanternState;
import delve.rules.Rules;
import karst.grid.Cell;
import karst.input.Action;
import org.junit.jupiter.api.Test;

/// Tests how the miner and monsters treat doors.
class DoorTest {
    private static final String CORRIDOR = """
            ##########
            #@.|.....#
            ##########""";

    @Test
    void closedDoorHidesMinerAndMonsterFromEachOther() {
        ArenaFixture arena = new ArenaFixture(CORRIDOR).spawnPrefab("rat", 6, 1).runTicks(2);

        assertThat(LanternState.isVisible(arena.world, new Cell(6, 1))).isFalse();
        assertThat(arena.getMonsterState().remainingSearchSteps()).isZero();

        arena.holdActions(12, Action.RIGHT)
                .runUntil(_ -> arena.getMonsterState().remainingSearchSteps() > 0);

        assertThat(arena.getMapRow(1)).isEqualTo("#..'.....#");
        assertThat(LanternState.isVisible(arena.world, new Cell(6, 1))).isTrue();
    }

    @Test
    void minerInDoorwaySeesDiagonalNeighbours() {
        ArenaFixture arena = new ArenaFixture("""
                #####
                #.#.#
                #@|.#
                #.#.#
                #####""");

        arena.pressActions(Action.RIGHT).runTicks(20);

        assertThat(arena.getMinerCell()).isEqualTo(new Cell(2, 2));
        assertThat(LanternState.isVisible(arena.world, new Cell(3, 1))).isTrue();
    }

    @Test
    void spilledOilStopsAtClosedDoor() {
        ArenaFixture arena = new ArenaFixture(CORRIDOR).giveItem("oil-flask");

        arena.pressActions(Action.RIGHT).runTicks(20).pressActions(Rules.USE).runTicks(90);

        assertThat(arena.getMapRow(1)).endsWith("|.....#").doesNotStartWith("#..");
    }

    @Test
    void autoExploreWalksThroughClosedDoors() {
        ArenaFixture arena = new ArenaFixture("""
                ##########
                #@.|..|..#
                ##########""");

        arena.runTicks(10)
                .pressActions(Rules.EXPLORE)
                .runUntil(_ -> arena.getMinerCell().x() >= 6);

        assertThat(arena.runTicks(1).getMapRow(1)).isEqualTo("#..'..'..#");
    }
}
