package delve.rules.ai;

import static karst.input.Action.DOWN;
import static karst.input.Action.LEFT;
import static karst.input.Action.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.MonsterState;
import delve.rules.NoisePropagation;
import delve.rules.RuleContext;
import delve.rules.Rules;
import delve.rules.items.Inventory;
import delve.rules.terrain.Immobilized;
import java.util.stream.IntStream;
import karst.grid.Cell;
import karst.physics.Body;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonsterTest {
    private static final String ROOM_MAP = """
            .........
            .........
            ....@....
            .........
            .........""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bat",
                "rat",
                "slime",
                "slimelet",
                "beetle",
                "spitter",
                "spider",
                "thief",
                "burrower",
                "shade",
                "imp"
            })
    void everyAttackIsTelegraphedFor300To500Milliseconds(String prefabName) {
        ArenaFixture arena =
                new ArenaFixture("#@......").pressActions(LEFT).spawnPrefab(prefabName, 5, 0, MonsterState.IDLE);
        arena.runUntil(current -> current.getTargetedCells().contains(current.getMinerCell()));
        long telegraphTick = arena.simulation.getTickNumber();

        arena.runUntil(current -> current.getMonsterState().mode() != MonsterState.Mode.WINDING_UP);

        assertThat(arena.simulation.getTickNumber() - telegraphTick).isBetween(18L, 30L);
        arena.runUntil(current -> current.getMinerHealth() < 10);
    }

    @Test
    void monsterDoesNotAttackFromOutsideFieldOfView() {
        ArenaFixture arena = new ArenaFixture("@:::::t")
                .applyChange(tick -> tick.setResource(new LanternState(0, false, 4)))
                .freezeMonsters();
        arena.applyChange(tick -> NoisePropagation.emitNoise(new RuleContext(tick), new Cell(0, 0), 9))
                .applyChange(tick ->
                        tick.set(tick.only(MonsterState.class), MonsterState.IDLE.withMinerSeenAt(new Cell(0, 0))));

        assertThat(arena.runTicks(300).getMinerHealth()).isEqualTo(10);
        arena.applyChange(tick -> tick.setResource(LanternState.INITIAL))
                .runUntil(current -> current.getMinerHealth() < 10);
    }

    @Test
    void sleepingMonsterWakesOnlyToBrightLanternAndTakesDoubleDamage() {
        MonsterState asleep = MonsterState.IDLE.withMode(MonsterState.Mode.ASLEEP, 0);

        assertThat(new ArenaFixture("@....")
                        .spawnPrefab("beetle", 4, 0, asleep)
                        .runTicks(20)
                        .getMonsterState()
                        .mode())
                .isNotEqualTo(MonsterState.Mode.ASLEEP);
        assertThat(new ArenaFixture("@....")
                        .pressActions(Rules.DIM)
                        .spawnPrefab("beetle", 4, 0, asleep)
                        .runTicks(99)
                        .getMonsterState()
                        .mode())
                .isEqualTo(MonsterState.Mode.ASLEEP);
        assertThat(new ArenaFixture("@....")
                        .giveItem("felt-soles")
                        .spawnPrefab("beetle", 1, 0, asleep)
                        .runTicks(30)
                        .pressActions(RIGHT)
                        .getMonsterWounds())
                .isEqualTo(2);
    }

    @Test
    void diggingNoiseAttractsMonstersThroughRock() {
        ArenaFixture arena = new ArenaFixture("""
                #######
                #@###.#
                #.....#
                #######""")
                .spawnPrefab("rat", 5, 1, MonsterState.IDLE.withMode(MonsterState.Mode.ASLEEP, 0))
                .runTicks(100);
        assertThat(arena.getMonsterState().mode()).isEqualTo(MonsterState.Mode.ASLEEP);

        arena.pressActions(Rules.SWING).runUntil(current -> current.getMinerHealth() < 10);
    }

    @Test
    void ratsSurroundMiner() {
        ArenaFixture arena = new ArenaFixture(ROOM_MAP);
        arena.applyChange(tick -> tick.set(arena.miner, Health.ofMax(100)))
                .applyChange(tick -> tick.remove(arena.miner, Body.class));
        IntStream.range(0, 3).forEach(y -> arena.spawnPrefab("rat", 8, y + 1, MonsterState.IDLE));

        arena.runUntil(current -> current.findCellsByName("rat").stream()
                .anyMatch(rat -> rat.x() < 4 && rat.getChebyshevDistance(current.getMinerCell()) == 1));
        assertThat(new ArenaFixture("@#R....").runTicks(3).findCellsByName("rat"))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void slimeSplitsOnDeath() {
        ArenaFixture arena = new ArenaFixture(ROOM_MAP)
                .spawnPrefab("slime", 5, 2, new Health(3, 2, 0))
                .pressActions(RIGHT);

        assertThat(arena.findCellsByName("slime")).isEmpty();
        assertThat(arena.findCellsByName("slimelet")).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void chargingBeetleFallsIntoChasm() {
        assertThat(new ArenaFixture("""
                :@..B
                :....""")
                        .runTicks(10)
                        .pressActions(DOWN)
                        .runTicks(80)
                        .findCellsByName("beetle"))
                .isEmpty();
    }

    @Test
    void spitterRetreatsAlignsAndFires() {
        ArenaFixture arena = new ArenaFixture(ROOM_MAP)
                .spawnPrefab("spitter", 6, 3, MonsterState.IDLE)
                .runUntil(current -> current.getMinerHealth() < 10);

        assertThat(arena.getLastMessage()).isEqualTo("Spat at by a spitter.");
        assertThat(arena.getMonsterCell().getChebyshevDistance(new Cell(4, 2))).isGreaterThan(2);
    }

    @Test
    void projectileCanBeDodgedAndStopsAtTelegraphedRange() {
        assertThat(new ArenaFixture("@....t\n......")
                        .runTicks(12)
                        .pressActions(DOWN)
                        .runTicks(40)
                        .getMinerHealth())
                .isEqualTo(10);
        assertThat(new ArenaFixture("...@.....t")
                        .runTicks(2)
                        .holdActions(16, LEFT)
                        .runTicks(40)
                        .getMinerHealth())
                .isEqualTo(10);
    }

    @Test
    void spiderImmobilizesMinerAndIsImmuneToWebs() {
        ArenaFixture arena =
                new ArenaFixture("@.&.w").runUntil(current -> current.world.has(current.miner, Immobilized.class));

        assertThat(arena.getMinerHealth()).isEqualTo(10);
        assertThat(arena.runUntil(current -> current.getMinerHealth() < 10)
                        .world
                        .has(arena.world.only(MonsterState.class), Immobilized.class))
                .isFalse();
    }

    @Test
    void puffballBurstsIntoGas() {
        ArenaFixture arena = new ArenaFixture(ROOM_MAP)
                .spawnPrefab("puffball", 6, 2, MonsterState.IDLE)
                .runUntil(current -> !current.getTargetedCells().isEmpty());
        assertThat(arena.getTargetedCells()).hasSize(9);

        assertThat(arena.runUntil(current -> current.getMinerHealth() < 10).findCellsByName("puffball"))
                .isEmpty();
        assertThat(arena.getLastMessage()).isEqualTo("Choked by gas.");
    }

    @Test
    void thiefStealsFleesAndDropsLootOnDeath() {
        ArenaFixture arena =
                new ArenaFixture("@......").giveItem("salve").giveItem("nugget").giveItem("nugget");
        Inventory initialInventory = arena.getInventory();

        arena.spawnPrefab("thief", 2, 0)
                .runUntil(current -> current.getInventory().items().isEmpty())
                .runTicks(60);
        assertThat(arena.getInventory().ore()).isZero();
        assertThat(arena.getMonsterCell().x()).isGreaterThan(3);
        assertThat(arena.getMinerHealth()).isEqualTo(10);

        assertThat(arena.holdActions(300, RIGHT).getInventory())
                .as("inventory including the thief's own nugget")
                .isEqualTo(initialInventory.withAddedResources(1, 0));
    }

    @Test
    void burrowerDigsTowardNoise() {
        ArenaFixture arena =
                new ArenaFixture("""
                #########
                #@#####m#
                #########""").pressActions(Rules.SWING).runUntil(current -> current.getMinerHealth() < 10);

        assertThat(arena.getMapRow(1)).isEqualTo("#.......#");
    }

    @Test
    void shadeMovesOnlyWhenUnlit() {
        assertThat(new ArenaFixture("@.....h").runTicks(200).getMonsterState().mode())
                .isEqualTo(MonsterState.Mode.COWERING);
        assertThat(new ArenaFixture("@....h^").pressActions(LEFT).runTicks(200).getMinerHealth())
                .as("shade next to a brazier")
                .isEqualTo(10);
        assertThat(new ArenaFixture("@.....h").pressActions(LEFT).runTicks(100).getMinerHealth())
                .as("shade behind the miner")
                .isLessThan(10);
        assertThat(new ArenaFixture("@.....h")
                        .pressActions(Rules.DIM)
                        .runTicks(100)
                        .getMinerHealth())
                .as("lantern dimmed")
                .isLessThan(10);
    }

    @Test
    void impFireIgnitesTerrainAndDoesNotDamageImp() {
        ArenaFixture arena = new ArenaFixture("@,,,,i")
                .runUntil(current -> current.getMinerHealth() < 10)
                .spawnPrefab("embers", 5, 0)
                .runTicks(100);

        assertThat(arena.getMapRow(0)).contains("`");
        assertThat(arena.getMonsterWounds()).isZero();
    }
}
