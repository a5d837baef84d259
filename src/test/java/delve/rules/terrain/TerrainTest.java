package delve.rules.terrain;

import static karst.input.Action.DOWN;
import static karst.input.Action.LEFT;
import static karst.input.Action.RIGHT;
import static karst.input.Action.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import delve.rules.ArenaFixture;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerStatistics;
import delve.rules.Rules;
import java.util.List;
import java.util.stream.Stream;
import karst.grid.Cell;
import karst.level.Position;
import org.junit.jupiter.api.Test;

class TerrainTest {
    @Test
    void rockTakesSeveralHitsAndOreDropsNugget() {
        ArenaFixture arena = new ArenaFixture("""
                ######
                #@#$.#
                ######""");

        assertThat(arena.holdActions(3 * Miner.SWING_TICKS, Rules.SWING).getMapRow(1))
                .isEqualTo("#.#$.#");
        assertThat(arena.holdActions(1, Rules.SWING).getMapRow(1)).isEqualTo("#..$.#");
        arena.holdActions(40, RIGHT)
                .holdActions(3 * Miner.SWING_TICKS, Rules.SWING)
                .holdActions(60, RIGHT);
        assertThat(arena.getMapRow(1)).isEqualTo("#....#");
        assertThat(arena.getInventory().ore()).isEqualTo(1);
    }

    @Test
    void bedrockAndLevelBorderResistPickAndExplosions() {
        ArenaFixture arena = new ArenaFixture("""
                #####
                #@X.#
                #####""");

        arena.holdActions(200, Rules.SWING)
                .holdActions(200, Rules.SWING, UP)
                .spawnPrefab("lit-bomb", 3, 1)
                .runTicks(70);

        assertThat(List.of(arena.getMapRow(0), arena.getMapRow(1))).containsExactly("#####", "#.X.#");
        assertThat(arena.getMinerHealth()).as("health behind bedrock").isEqualTo(10);
    }

    @Test
    void fireSpreadsThroughMossAndWebsButNotFloorOrWater() {
        ArenaFixture arena =
                new ArenaFixture("@#,,,&,,.,,~,,").spawnPrefab("embers", 2, 0).runTicks(900);

        assertThat(arena.getMapRow(0)).isEqualTo(".#```.``.,,~,,");
        assertThat(arena.findCellsByName("web")).isEmpty();
        assertThat(arena.findCellsByName("flame")).isEmpty();
    }

    @Test
    void fireDamagesTwiceUnlessExtinguishedByWater() {
        ArenaFixture dry = new ArenaFixture("@..")
                .spawnPrefab("embers", 0, 0)
                .runUntil(arena -> arena.getMinerHealth() < 10)
                .holdActions(20, RIGHT)
                .runTicks(200);
        ArenaFixture wet = new ArenaFixture("@.~")
                .spawnPrefab("embers", 0, 0)
                .runUntil(arena -> arena.getMinerHealth() < 10)
                .holdActions(20, RIGHT)
                .runTicks(200);

        assertThat(List.of(dry.getMinerHealth(), wet.getMinerHealth())).containsExactly(8, 9);
    }

    @Test
    void burningEntitySpreadsFire() {
        ArenaFixture arena = new ArenaFixture("@...,")
                .spawnPrefab("embers", 0, 0)
                .runUntil(current -> current.getMinerHealth() < 10)
                .holdActions(60, RIGHT);

        assertThat(arena.getMapRow(0)).isEqualTo("....`");
    }

    @Test
    void fireKillsMonsters() {
        ArenaFixture arena = new ArenaFixture("@#b").spawnPrefab("embers", 2, 0).runTicks(120);

        assertThat(arena.findCellsByName("bat")).isEmpty();
        assertThat(arena.world.resource(PlayerStatistics.class).getCount(PlayerStatistics.Statistic.ENVIRONMENT_KILL))
                .isEqualTo(1);
    }

    @Test
    void fireMeltsIce() {
        assertThat(new ArenaFixture("@._")
                        .spawnPrefab("embers", 2, 0)
                        .runTicks(5)
                        .getMapRow(0))
                .isEqualTo("..~");
    }

    @Test
    void gasDiffusesAroundCornersPoisonsAndDissipates() {
        ArenaFixture arena = new ArenaFixture("""
                v.#.
                #.#.
                #@#.""").runUntil(current -> current.getMinerHealth() < 10);

        assertThat(arena.getLastMessage()).isEqualTo("Choked by gas.");
        assertThat(arena.findCellsByName("gas")).contains(new Cell(1, 2)).noneMatch(cell -> cell.x() > 1);
        assertThat(new ArenaFixture("@#" + ".".repeat(20))
                        .spawnPrefab("spores", 12, 0)
                        .runTicks(900)
                        .findCellsByName("gas"))
                .isEmpty();
    }

    @Test
    void flameOrLavaDetonatesWholeGasCloud() {
        ArenaFixture flame = new ArenaFixture("@#..B..")
                .freezeMonsters()
                .spawnPrefab("spores", 4, 0)
                .runTicks(30)
                .spawnPrefab("embers", 5, 0)
                .runTicks(40);
        ArenaFixture lava = new ArenaFixture("@#..B.=")
                .freezeMonsters()
                .spawnPrefab("spores", 4, 0)
                .runTicks(90);

        for (ArenaFixture arena : List.of(flame, lava)) {
            assertThat(arena.findCellsByName("gas")).isEmpty();
            assertThat(arena.findCellsByName("beetle").isEmpty() || arena.getMonsterWounds() >= 2)
                    .isTrue();
        }
    }

    @Test
    void webImmobilizesUntilExpiryOrDash() {
        assertThat(new ArenaFixture("@&.......").holdActions(60, RIGHT).getMinerCell())
                .isEqualTo(new Cell(1, 0));
        assertThat(new ArenaFixture("@&.......")
                        .holdActions(120, RIGHT)
                        .getMinerCell()
                        .x())
                .isGreaterThan(4);
        assertThat(new ArenaFixture("@&.......")
                        .holdActions(20, RIGHT)
                        .pressActions(Rules.DASH)
                        .runTicks(12)
                        .getMinerCell())
                .isEqualTo(new Cell(4, 0));
        assertThat(new ArenaFixture("@&").pressActions(Rules.SWING).findCellsByName("web"))
                .isEmpty();
    }

    @Test
    void waterAndMudSlowMiner() {
        assertThat(Stream.of(".", "~", ";")
                        .map(terrainSymbol -> new ArenaFixture("@" + terrainSymbol.repeat(30))
                                .holdActions(168, RIGHT)
                                .getMinerCell()
                                .x()))
                .containsExactly(21, 14, 12);
    }

    @Test
    void currentMovesEntitiesExceptAtItsEdges() {
        ArenaFixture arena = new ArenaFixture("""
                }}}}}}}.
                }}}}}}}.
                .@}}}}}.
                }}}}}}}.
                }}}}}}}.""")
                .spawnPrefab("boulder", 1, 1)
                .spawnPrefab("boulder", 1, 4)
                .holdActions(1, RIGHT)
                .runTicks(400);

        assertThat(arena.getMinerCell()).isEqualTo(new Cell(2, 2));
        assertThat(arena.pressActions(RIGHT).runTicks(400).getMinerCell()).isEqualTo(new Cell(6, 2));
        assertThat(arena.spawnPrefab("keg", 3, 1).runTicks(200).findCellsByName("powder keg"))
                .containsExactly(new Cell(6, 1));
        assertThat(arena.findCellsByName("boulder")).contains(new Cell(1, 4));
    }

    @Test
    void knockbackDistanceDependsOnTerrainGrip() {
        List<Integer> finalColumns = Stream.of(";", ".", "_")
                .map(terrainSymbol -> new ArenaFixture("@" + terrainSymbol.repeat(30))
                        .spawnPrefab("boulder", 1, 0)
                        .pressActions(Rules.SWING)
                        .runTicks(500)
                        .findCellsByName("boulder")
                        .getFirst()
                        .x())
                .toList();

        assertThat(finalColumns.get(0)).isLessThanOrEqualTo(2);
        assertThat(finalColumns.get(1)).isBetween(4, 7);
        assertThat(finalColumns.get(2)).isGreaterThan(20);
    }

    @Test
    void knockbackIntoWallDealsExtraDamage() {
        assertThat(new ArenaFixture("@m....")
                        .freezeMonsters()
                        .pressActions(RIGHT)
                        .runTicks(20)
                        .getMonsterWounds())
                .isEqualTo(1);
        assertThat(new ArenaFixture("@t#")
                        .freezeMonsters()
                        .pressActions(RIGHT)
                        .runTicks(20)
                        .getMonsterWounds())
                .isEqualTo(2);
    }

    @Test
    void chasmAndLavaKillMonsterInstantly() {
        for (String pitSymbol : List.of(":", "=")) {
            assertThat(new ArenaFixture("@s" + pitSymbol + ".")
                            .freezeMonsters()
                            .pressActions(RIGHT)
                            .runTicks(30)
                            .world
                            .query(MonsterState.class))
                    .isEmpty();
        }
    }

    @Test
    void pitBlocksStepsAndMinerSurvivesKnockbackIntoIt() {
        assertThat(new ArenaFixture("@:.")
                        .holdActions(30, RIGHT)
                        .pressActions(Rules.DASH)
                        .runTicks(30)
                        .getMinerCell())
                .isEqualTo(new Cell(0, 0));

        ArenaFixture arena = new ArenaFixture("::@b")
                .runUntil(current -> current.getMinerHealth() < 10)
                .freezeMonsters()
                .runTicks(60);

        assertThat(arena.getMinerHealth()).isEqualTo(7);
        assertThat(arena.world.get(arena.miner, Position.class)).isEqualTo(new Position(2.5, 0.5));
    }

    @Test
    void deathDuringKnockbackIntoPitEndsRun() {
        ArenaFixture arena = new ArenaFixture("::@b");
        arena.applyChange(tick -> tick.set(arena.miner, new Health(10, 9, -100)))
                .runTicks(200);

        assertThat(arena.simulation.status().cause()).isEqualTo("Bitten to death by a bat.");
    }

    @Test
    void boulderMovesOneTilePerPushAndFillsPit() {
        ArenaFixture arena = new ArenaFixture("@0.:..").pressActions(RIGHT).runTicks(20);
        assertThat(arena.findCellsByName("boulder")).containsExactly(new Cell(2, 0));

        assertThat(arena.holdActions(120, RIGHT).getMinerCell()).isEqualTo(new Cell(5, 0));
        assertThat(arena.findCellsByName("boulder")).isEmpty();
    }

    @Test
    void blockedBoulderCanBeDestroyed() {
        assertThat(new ArenaFixture("@0#").holdActions(200, RIGHT).findCellsByName("boulder"))
                .isEmpty();
    }

    @Test
    void cartRollsFarAndCrushesMonster() {
        assertThat(new ArenaFixture("@c......B...")
                        .freezeMonsters()
                        .pressActions(Rules.SWING)
                        .runTicks(90)
                        .findCellsByName("beetle"))
                .isEmpty();
    }

    @Test
    void pressurePlateIsActivatedByBoulderButNotByMiner() {
        assertThat(new ArenaFixture("@o+.").holdActions(90, RIGHT).getMinerCell())
                .isEqualTo(new Cell(1, 0));
        assertThat(new ArenaFixture("""
                @0o#
                ..+.""")
                        .pressActions(RIGHT)
                        .runTicks(20)
                        .pressActions(DOWN)
                        .runTicks(10)
                        .holdActions(40, RIGHT)
                        .getMinerCell())
                .isEqualTo(new Cell(3, 1));
    }

    @Test
    void keyOpensOneLockedGate() {
        ArenaFixture arena = new ArenaFixture("@KL.L.").holdActions(120, RIGHT);

        assertThat(arena.getMinerCell()).isEqualTo(new Cell(3, 0));
        assertThat(arena.getLastMessage()).startsWith("The gate is locked.");
    }

    @Test
    void kegRollsTelegraphsExplosionAndDestroysRock() {
        ArenaFixture arena = new ArenaFixture("""
                #########
                #@k....##
                #########""").pressActions(Rules.SWING).runTicks(40);
        assertThat(arena.getTargetedCells()).contains(new Cell(6, 1)).doesNotContain(arena.getMinerCell());

        assertThat(arena.runTicks(40).getMapRow(1)).isEqualTo("#.......#");
        assertThat(arena.getMinerHealth()).isEqualTo(10);
    }

    @Test
    void hitBrazierIgnitesCellsAhead() {
        assertThat(new ArenaFixture("@^,,,")
                        .pressActions(Rules.SWING)
                        .runTicks(200)
                        .getMapRow(0))
                .isEqualTo("..```");
    }

    @Test
    void dimLanternReducesSightAndLastsThreeTimesAsLong() {
        ArenaFixture bright = new ArenaFixture("@" + ".".repeat(20)).runTicks(600);
        ArenaFixture dim =
                new ArenaFixture("@" + ".".repeat(20)).pressActions(Rules.DIM).runTicks(599);
        LanternState lantern = bright.world.resource(LanternState.class);

        assertThat(LanternState.MAX_OIL - lantern.oil())
                .isCloseTo(
                        3
                                * (LanternState.MAX_OIL
                                        - dim.world.resource(LanternState.class).oil()),
                        within(30));
        assertThat(LanternState.isVisible(bright.world, new Cell(10, 0))).isTrue();
        assertThat(LanternState.isVisible(dim.world, new Cell(10, 0))).isFalse();
    }

    @Test
    void oilCanIsPickedUpOnlyWhenLanternNeedsOil() {
        ArenaFixture arena = new ArenaFixture("@u......").holdActions(24, RIGHT);
        assertThat(arena.findCellsByName("oil can")).hasSize(1);

        arena.applyChange(tick -> tick.setResource(new LanternState(1, false, 12)))
                .runTicks(60);
        assertThat(arena.world.resource(LanternState.class).sightRadius()).isEqualTo(4);
        assertThat(arena.holdActions(16, LEFT)
                        .runTicks(60)
                        .world
                        .resource(LanternState.class)
                        .sightRadius())
                .isEqualTo(12);
    }
}
