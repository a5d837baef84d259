package delve.rules.ai;

import static karst.input.Action.DOWN;
import static karst.input.Action.LEFT;
import static karst.input.Action.RIGHT;
import static karst.input.Action.UP;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import delve.rules.Fuse;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Rules;
import karst.physics.Forces;
import org.junit.jupiter.api.Test;

class GolemTest {
    private static final String HALL_MAP = """
            ################
            ################
            ##...........>##
            ##............##
            ##............##
            ##..@....G....##
            ##............##
            ##............##
            ##............##
            ################
            ################""";

    @Test
    void sleepsUntilDisturbedThenDigsTowardMinerUnderConstantForce() {
        ArenaFixture arena = new ArenaFixture("""
                ##################
                #.....#..........#
                #.....#..........#
                #@....#.......G..#
                #.....#..........#
                #.....#..........#
                ##################""").runTicks(100);
        assertThat(getGolemState(arena).mode()).isEqualTo(GolemState.Mode.ASLEEP);

        setGolemWounds(arena, 1).runTicks(60);
        assertThat(arena.world.single(Forces.class).all())
                .singleElement()
                .matches(force -> force.amount().x() < 0);
        assertThat(arena.runUntil(current -> current.getMinerHealth() < 10).getMapRow(3))
                .isEqualTo("#................#");
    }

    @Test
    void chargeIsTelegraphedAndDealsDamage() {
        ArenaFixture arena = new ArenaFixture(HALL_MAP)
                .runUntil(current -> current.getTargetedCells().contains(current.getMinerCell()));

        assertThat(arena.runTicks(18).getMinerHealth()).isEqualTo(10);
        assertThat(arena.runUntil(current -> current.getMinerHealth() < 10).getLastMessage())
                .isEqualTo("Crushed by the golem.");
    }

    @Test
    void pickDealsDamageOnlyAfterCrashIntoRock() {
        ArenaFixture arena = new ArenaFixture(HALL_MAP.replace("@....G", "...@.G"))
                .pressActions(Rules.SWING)
                .holdActions(9, RIGHT)
                .holdActions(30, Rules.SWING);
        assertThat(getGolemWounds(arena)).isZero();

        ArenaFixture dodged = new ArenaFixture(HALL_MAP.replace("..@....G", "@......G"))
                .runUntil(current -> getGolemState(current).mode() == GolemState.Mode.CHARGE_WIND_UP)
                .pressActions(Rules.DASH, UP)
                .runUntil(current -> getGolemState(current).mode() == GolemState.Mode.STUNNED);
        assertThat(dodged.getMinerHealth()).isEqualTo(10);
        assertThat(getGolemWounds(dodged)).isEqualTo(3);
        assertThat(dodged.getMapRow(5)).startsWith("#.");
        assertThat(getGolemWounds(dodged.holdActions(60, DOWN))).isGreaterThan(3);
    }

    @Test
    void takesDamageFromBouldersExplosionsAndLava() {
        assertThat(getGolemWounds(new ArenaFixture(HALL_MAP.replace("@.", "@0"))
                        .pressActions(Rules.SWING)
                        .runTicks(30)))
                .isEqualTo(4);
        assertThat(getGolemWounds(new ArenaFixture(HALL_MAP)
                        .spawnPrefab("lit-bomb", 10, 5, new Fuse(1))
                        .runTicks(5)))
                .isEqualTo(5);
        ArenaFixture lava = new ArenaFixture(HALL_MAP.replace(".G", "=G")).runTicks(60);
        assertThat(getGolemWounds(lava)).isEqualTo(3);
        assertThat(lava.getMapRow(5)).doesNotContain("=");
    }

    @Test
    void secondPhaseDropsRocksAndThirdPhaseLeavesFire() {
        ArenaFixture firstPhase = new ArenaFixture(HALL_MAP).runTicks(200);
        assertThat(firstPhase.findCellsByName("flame")).isEmpty();

        setGolemWounds(new ArenaFixture(HALL_MAP), 35)
                .runUntil(current -> getGolemState(current).mode() == GolemState.Mode.CHARGE_WIND_UP)
                .pressActions(Rules.DASH, UP)
                .runUntil(current -> !current.findCellsByName("falling rock").isEmpty());
        setGolemWounds(new ArenaFixture(HALL_MAP), 65)
                .runUntil(current -> !current.findCellsByName("flame").isEmpty());
    }

    @Test
    void exitIsSealedUntilGolemDies() {
        ArenaFixture arena = new ArenaFixture(HALL_MAP.replace(">", ".").replace(".@", ">@"))
                .pressActions(LEFT)
                .runTicks(20);
        assertThat(arena.getLastMessage()).contains("sealed");

        setGolemWounds(arena, 89).spawnPrefab("lit-bomb", 9, 5, new Fuse(0)).runTicks(5);
        assertThat(arena.simulation.status().depth()).isEqualTo(2);
    }

    private static GolemState getGolemState(ArenaFixture arena) {
        return arena.world.single(GolemState.class);
    }

    private static int getGolemWounds(ArenaFixture arena) {
        return arena.world.get(arena.world.only(GolemState.class), Health.class).wounds();
    }

    private static ArenaFixture setGolemWounds(ArenaFixture arena, int wounds) {
        return arena.applyChange(tick ->
                tick.update(tick.only(GolemState.class), Health.class, health -> new Health(health.max(), wounds, 0)));
    }
}
