package delve.rules.player;

import static karst.input.Action.DOWN;
import static karst.input.Action.RIGHT;
import static karst.input.Action.UP;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.ArenaFixture;
import karst.grid.Cell;
import karst.level.Position;
import org.junit.jupiter.api.Test;

class MovementTest {
    @Test
    void singlePressStartsOneStepImmediatelyAndEndsAtTileCentre() {
        ArenaFixture arena = new ArenaFixture("@...").pressActions(RIGHT);
        assertThat(arena.world.get(arena.miner, Position.class).x()).isGreaterThan(0.5);
        assertThat(arena.runTicks(60).world.get(arena.miner, Position.class)).isEqualTo(new Position(1.5, 0.5));
    }

    @Test
    void heldAndRepeatedPressesBothWalkAboutSevenTilesPerSecond() {
        String corridor = "@" + ".".repeat(40);
        ArenaFixture repeatedlyPressed = new ArenaFixture(corridor);
        for (int i = 0; i < 120; i++) {
            repeatedlyPressed.pressActions(RIGHT);
        }
        assertThat(new ArenaFixture(corridor).holdActions(120, RIGHT).getMinerCell())
                .isEqualTo(new Cell(15, 0))
                .isEqualTo(repeatedlyPressed.getMinerCell());
    }

    @Test
    void onlyLatestActionIsBuffered() {
        ArenaFixture arena = new ArenaFixture("""
                ....
                @...
                ....""");
        assertThat(arena.pressActions(RIGHT)
                        .pressActions(UP)
                        .pressActions(DOWN)
                        .runTicks(60)
                        .getMinerCell())
                .isEqualTo(new Cell(1, 2));
    }

    @Test
    void blockedDiagonalSlidesAlongWallWithoutCuttingCorners() {
        assertThat(new ArenaFixture("""
                        ####
                        @...""").holdActions(60, UP, RIGHT).getMinerCell())
                .isEqualTo(new Cell(3, 1));
        assertThat(new ArenaFixture("""
                        #.
                        @#""").holdActions(60, UP, RIGHT).getMinerCell())
                .isEqualTo(new Cell(0, 1));
    }

    @Test
    void stepGoesAroundOneTileObstacleButNotWall() {
        assertThat(new ArenaFixture("""
                        ....
                        @#..
                        ####""").pressActions(RIGHT).runTicks(60).getMinerCell())
                .isEqualTo(new Cell(1, 0));
        assertThat(new ArenaFixture("""
                        ....
                        .#..
                        @#..
                        .#..""").holdActions(60, RIGHT).getMinerCell()).isEqualTo(new Cell(0, 2));
    }
}
