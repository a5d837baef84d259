package delve.rules.combat;

import static karst.input.Action.DOWN;
import static karst.input.Action.RIGHT;
import static karst.input.Action.UP;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import karst.app.RunStatus;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Action;
import karst.level.Remembered;
import org.junit.jupiter.api.Test;

class CombatTest {
    @Test
    void batKillsIdleMiner() {
        ArenaFixture arena = new ArenaFixture("""
                @#b
                .#.
                ...""").runTicks(3000);
        assertThat(arena.simulation.status())
                .isEqualTo(new RunStatus(1, RunStatus.Outcome.DIED, "Bitten to death by a bat."));
    }

    @Test
    void walkingIntoMonsterAttacksUntilItDies() {
        ArenaFixture arena = new ArenaFixture("@b..").pressActions(RIGHT);
        assertThat(arena.getMonsterWounds()).isEqualTo(1);
        assertThat(arena.holdActions(2 * Miner.SWING_TICKS, RIGHT).world.query(MonsterState.class))
                .isEmpty();
        assertThat(arena.getMinerHealth()).isEqualTo(10);
    }

    @Test
    void monsterIgnoresMinerOutsideLineOfSight() {
        ArenaFixture arena = new ArenaFixture("""
@.#......
#.#.####.
#.#.#B##.
#...#....""");
        for (int tick = 0; tick < 120; tick++) {
            assertThat(arena.runTicks(1).getMonsterState().remainingSearchSteps())
                    .isZero();
        }
    }

    @Test
    void monsterSearchesLastKnownCellUntilTimeout() {
        ArenaFixture arena = new ArenaFixture("@.......B\n.########\n.........").runTicks(1);
        arena.holdActions(16, DOWN).holdActions(64, RIGHT);
        assertThat(arena.getMonsterState().searchTarget()).isEqualTo(new Cell(0, 0));

        List<Cell> visited = new ArrayList<>();
        while (arena.getMonsterState().remainingSearchSteps() > 0) {
            visited.add(arena.runTicks(1).getMonsterCell());
        }
        assertThat(visited).contains(new Cell(0, 0)).hasSizeLessThan(200);
    }

    @Test
    void damagedBatIsKnockedBackAndFleesTemporarily() {
        ArenaFixture arena = new ArenaFixture("@b........").pressActions(RIGHT).runTicks(44);
        assertThat(arena.getMonsterCell().x()).isGreaterThan(2);
        assertThat(arena.runTicks(400).getMinerHealth()).isLessThan(10);
    }

    @Test
    void onlyVisibleCellsBecomeExplored() {
        ArenaFixture arena = new ArenaFixture("@..\n##.\n...");
        assertThat(Remembered.within(arena.runTicks(8).world, 0, 0, 3, 3).isOpen(0, 2))
                .isFalse();

        arena.holdActions(16, RIGHT).holdActions(16, DOWN).holdActions(16, UP).runTicks(30);
        assertThat(Remembered.within(arena.world, 0, 0, 3, 3).isOpen(0, 2)).isTrue();
    }

    @Test
    void swingQueuedDuringStepKeepsAimDirection() {
        ArenaFixture arena = new ArenaFixture("@....")
                .holdActions(2, RIGHT)
                .pressActions(Rules.SWING, Action.AIM_LEFT, Action.AIM_UP)
                .runTicks(8);
        assertThat(arena.world.single(Miner.class).facing()).isEqualTo(Direction.NORTH_WEST);
        assertThat(arena.world.single(Miner.class).swingTicks()).isPositive();
    }

    @Test
    void swingHitsThreeTiles() {
        ArenaFixture arena = new ArenaFixture("""
                ....
                .b..
                @b..
                .b..
                ....""").pressActions(RIGHT);
        assertThat(arena.world.query(MonsterState.class))
                .hasSize(3)
                .allMatch(bat -> arena.world.get(bat, Health.class).wounds() == 1);
    }

    @Test
    void beetleChargeKnocksMinerBack() {
        ArenaFixture arena = new ArenaFixture("..@...B").runTicks(50);
        assertThat(arena.getMinerHealth()).isEqualTo(8);
        assertThat(arena.getMinerCell()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void dodgedBeetleIsStunnedByWall() {
        ArenaFixture arena =
                new ArenaFixture("""
                #@..B
                #....""").runTicks(10).pressActions(DOWN).runTicks(40);
        assertThat(arena.getMonsterState().mode()).isEqualTo(MonsterState.Mode.STUNNED);
        assertThat(arena.getMinerHealth()).isEqualTo(10);
    }
}
