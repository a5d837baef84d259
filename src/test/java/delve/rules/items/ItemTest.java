package delve.rules.items;

import static karst.input.Action.DOWN;
import static karst.input.Action.LEFT;
import static karst.input.Action.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import delve.rules.Health;
import delve.rules.Rules;
import java.util.List;
import karst.grid.Cell;
import karst.input.Action;
import karst.level.Remembered;
import org.junit.jupiter.api.Test;

class ItemTest {
    private static final String SHRINE_MAP = """
            .........
            .........
            .@..S....
            .........
            .........""";

    @Test
    void bombFollowsAimAndDamagesEverythingInRadius() {
        ArenaFixture arena = new ArenaFixture("B....@")
                .freezeMonsters()
                .giveItem("bomb")
                .pressActions(Rules.USE, Action.AIM_LEFT)
                .runTicks(70);

        assertThat(arena.findCellsByName("beetle")).isEmpty();
        assertThat(arena.getInventory().items()).isEmpty();
        assertThat(new ArenaFixture("@#")
                        .giveItem("bomb")
                        .pressActions(Rules.USE)
                        .runTicks(70)
                        .getMinerHealth())
                .isLessThanOrEqualTo(5);
    }

    @Test
    void flareIgnitesSpilledOil() {
        ArenaFixture arena = new ArenaFixture("@.........").giveItem("flare").giveItem("oil-flask");

        assertThat(arena.pressActions(Rules.SWITCH)
                        .pressActions(Rules.USE)
                        .runTicks(30)
                        .getMapRow(0))
                .isEqualTo("..%%%%%...");
        assertThat(arena.pressActions(Rules.USE).runTicks(120).getMapRow(0)).isEqualTo("..`````...");
    }

    @Test
    void salveHealsAndIsNotConsumedAtFullHealth() {
        ArenaFixture arena = new ArenaFixture("@").giveItem("salve").pressActions(Rules.USE);
        assertThat(arena.getInventory().items()).hasSize(1);

        arena.applyChange(tick -> tick.set(arena.miner, new Health(10, 6, 0))).pressActions(Rules.USE);
        assertThat(arena.getMinerHealth()).isEqualTo(8);
    }

    @Test
    void ropeBridgesChasmOrPullsMonsterIntoIt() {
        assertThat(new ArenaFixture("@:::.")
                        .giveItem("rope")
                        .pressActions(Rules.USE)
                        .runTicks(3)
                        .holdActions(40, RIGHT)
                        .getMinerCell())
                .isEqualTo(new Cell(4, 0));
        assertThat(new ArenaFixture("@:::B")
                        .freezeMonsters()
                        .giveItem("rope")
                        .pressActions(Rules.USE)
                        .runTicks(40)
                        .findCellsByName("beetle"))
                .isEmpty();
    }

    @Test
    void spikeKillsAtRangeAndCanBePickedUpAgain() {
        ArenaFixture arena = new ArenaFixture("@....t.")
                .freezeMonsters()
                .giveItem("spike")
                .pressActions(Rules.USE)
                .runTicks(30);

        assertThat(arena.findCellsByName("spitter")).isEmpty();
        assertThat(arena.holdActions(60, RIGHT)
                        .getInventory()
                        .getSelectedStack()
                        .orElseThrow()
                        .itemInfo()
                        .name())
                .isEqualTo("throwing spike");
    }

    @Test
    void shrineGivesOneOfThreeRelicsAndExcludesOwnedOnes() {
        ArenaFixture arena = new ArenaFixture(SHRINE_MAP).runTicks(2);
        assertThat(arena.world.query(OfferSource.Offer.class)).hasSize(3);

        arena.holdActions(12, DOWN, RIGHT)
                .runTicks(12)
                .pressActions(DOWN)
                .runTicks(10)
                .holdActions(8, LEFT)
                .runTicks(10);
        assertThat(arena.getInventory().relics())
                .as("relics after stepping on an offer")
                .isEmpty();
        assertThat(arena.pressActions(Rules.USE).getInventory().relics()).hasSize(1);
        assertThat(arena.world.query(OfferSource.Offer.class)).isEmpty();

        String ownedRelicName = arena.getInventory().relics().getFirst().name();
        assertThat(arena.spawnPrefab("shrine", 4, 2).runTicks(2).findCellsByName(ownedRelicName))
                .isEmpty();
        assertThat(arena.world.query(OfferSource.Offer.class)).hasSize(3);
    }

    @Test
    void traderSellsOnlyWhenOreIsSufficient() {
        ArenaFixture arena = new ArenaFixture("@")
                .spawnPrefab("trader", 0, 0, new OfferSource(List.of("salve"), 1, true, ""))
                .runTicks(2)
                .pressActions(Rules.USE);
        assertThat(arena.getLastMessage()).startsWith("That costs 10 ore, and you have 0.");

        arena.applyChange(tick -> tick.setResource(Inventory.EMPTY.withAddedResources(12, 0)))
                .pressActions(Rules.USE);
        assertThat(arena.getInventory().ore()).isEqualTo(2);
        assertThat(arena.getInventory().items()).hasSize(1);
    }

    @Test
    void relicsModifyPickAttack() {
        assertThat(new ArenaFixture(".B@.")
                        .freezeMonsters()
                        .giveItem("whirling-pick")
                        .pressActions(Rules.SWING)
                        .getMonsterWounds())
                .isEqualTo(1);
        assertThat(new ArenaFixture("@.B.")
                        .freezeMonsters()
                        .giveItem("long-haft")
                        .pressActions(Rules.SWING)
                        .getMonsterWounds())
                .isEqualTo(1);
        assertThat(new ArenaFixture("####\n#@##\n####")
                        .giveItem("diamond-tip")
                        .pressActions(Rules.SWING)
                        .getMapRow(1))
                .isEqualTo("#..#");
        assertThat(new ArenaFixture("@B..")
                        .freezeMonsters()
                        .giveItem("rime-stone")
                        .pressActions(Rules.SWING)
                        .runTicks(2)
                        .getMapRow(0))
                .isEqualTo(".__.");
        assertThat(new ArenaFixture("@p...")
                        .freezeMonsters()
                        .giveItem("spore-pouch")
                        .pressActions(Rules.SWING)
                        .runTicks(200)
                        .getMinerHealth())
                .isEqualTo(10);

        assertThat(new ArenaFixture("@..")
                        .giveItem("spore-pouch")
                        .spawnPrefab("slimelet", 1, 0)
                        .pressActions(Rules.SWING)
                        .runTicks(3)
                        .findCellsByName("gas"))
                .isNotEmpty();
    }

    @Test
    void mirrorPickReflectsProjectile() {
        ArenaFixture arena = new ArenaFixture("@::::t")
                .giveItem("mirror-pick")
                .runUntil(current -> current.findCellsByName("spit").contains(new Cell(2, 0)));

        assertThat(arena.pressActions(Rules.SWING).runTicks(20).getMonsterWounds())
                .isPositive();
        assertThat(arena.getMinerHealth()).isEqualTo(10);
    }

    @Test
    void relicsModifyDash() {
        assertThat(new ArenaFixture("@.B.....")
                        .freezeMonsters()
                        .giveItem("rams-horn")
                        .pressActions(Rules.DASH)
                        .runTicks(9)
                        .getMonsterWounds())
                .isEqualTo(2);
        assertThat(new ArenaFixture("@.....")
                        .giveItem("silk-spindle")
                        .pressActions(Rules.DASH)
                        .runTicks(12)
                        .findCellsByName("web"))
                .hasSize(3);
        ArenaFixture emberBootsArena = new ArenaFixture("@.....")
                .giveItem("ember-boots")
                .pressActions(Rules.DASH)
                .runTicks(12)
                .holdActions(24, LEFT);
        assertThat(emberBootsArena.findCellsByName("flame")).hasSize(3).contains(emberBootsArena.getMinerCell());
        assertThat(emberBootsArena.getMinerHealth()).isEqualTo(10);
    }

    @Test
    void thunderStoneTriggersOnDamage() {
        ArenaFixture arena = new ArenaFixture("#@b..")
                .giveItem("thunder-stone")
                .runUntil(current -> current.getMinerHealth() < 10)
                .runTicks(3);

        assertThat(arena.findCellsByName("bat")).isEmpty();
        assertThat(arena.getMinerHealth()).isEqualTo(9);
    }

    @Test
    void phoenixFeatherRevivesOnce() {
        ArenaFixture arena = new ArenaFixture("#@b").giveItem("phoenix-feather");
        arena.applyChange(tick -> tick.set(arena.miner, new Health(10, 9, -100)))
                .runUntil(current -> current.getMinerHealth() != 1);

        assertThat(arena.getMinerHealth()).isEqualTo(5);
        assertThat(arena.runUntil(current -> current.simulation.status().isOver())
                        .getMinerHealth())
                .isZero();
    }

    @Test
    void dowsingRodRevealsStairs() {
        assertThat(Remembered.within(new ArenaFixture("@#>").runTicks(70).world, 0, 0, 3, 1)
                        .isOpen(2, 0))
                .isFalse();
        assertThat(Remembered.within(
                                new ArenaFixture("@#>").giveItem("dowsing-rod").runTicks(70).world, 0, 0, 3, 1)
                        .isOpen(2, 0))
                .isTrue();
    }
}
