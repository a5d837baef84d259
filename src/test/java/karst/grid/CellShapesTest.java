package karst.grid;

import static karst.grid.CornerRule.PERMISSIVE;
import static karst.grid.CornerRule.STRICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CellShapesTest {
    private static final BitGrid ROOM = BitGrid.of(List.of(".......", ".......", "....#..", ".......", "......."), '#');
    private static final Cell CENTRE = new Cell(2, 2);

    @Test
    void blastIsRoundAndStopsAtWalls() {
        assertThat(drawCells(CellShapes.listBlastCells(ROOM, new Cell(3, 2), 2, STRICT)))
                .containsExactly("..***..", ".***...", ".***#..", ".***...", "..***..");
        assertThat(drawCells(CellShapes.listBlastCells(ROOM, new Cell(3, 2), 2, PERMISSIVE)))
                .containsExactly("..***..", ".****..", ".***#..", ".****..", "..***..");
        assertThat(CellShapes.listBlastCells(ROOM, new Cell(4, 2), 2, PERMISSIVE))
                .isEmpty();
        assertThat(CellShapes.listDiscCells(new Cell(0, 0), 2)).hasSize(21);
    }

    @Test
    void blastOfAnyRadiusIsClippedToTheGrid() {
        assertThat(CellShapes.listBlastCells(ROOM, CENTRE, Integer.MAX_VALUE, STRICT))
                .isEqualTo(CellShapes.listBlastCells(ROOM, CENTRE, 10, STRICT));
    }

    @Test
    void coneIncludesBothEdgesAndStopsAtWalls() {
        assertThat(drawCells(CellShapes.listConeCells(ROOM, CENTRE, new Cell(3, 2), 4, 90, STRICT)))
                .containsExactly("....***", "...**..", "...*#..", "...**..", "....***");
        assertThat(drawCells(CellShapes.listConeCells(ROOM, CENTRE, new Cell(-5, -5), 4, 0, STRICT)))
                .containsExactly("*......", ".*.....", "....#..", ".......", ".......");
        assertThat(CellShapes.listConeCells(ROOM, CENTRE, new Cell(2, 0), 1, 360, STRICT))
                .hasSize(8);
        assertThat(CellShapes.listConeCells(ROOM, CENTRE, CENTRE, 1, 360, STRICT))
                .isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CellShapes.listConeCells(ROOM, CENTRE, CENTRE, 1, Double.NaN, STRICT));
    }

    @Test
    void rayAndLineStopAtWallsAndAtTheBorder() {
        assertThat(CellShapes.listRayCells(ROOM, CENTRE, Direction.of(1, 0), 5)).containsExactly(new Cell(3, 2));
        assertThat(CellShapes.listRayCells(ROOM, CENTRE, Direction.of(0, 1), 1)).containsExactly(new Cell(2, 3));
        assertThat(CellShapes.listLineCells(ROOM, CENTRE, new Cell(6, 2), STRICT))
                .containsExactly(new Cell(3, 2));
        assertThat(CellShapes.listLineCells(ROOM, CENTRE, new Cell(Integer.MIN_VALUE, 2), STRICT))
                .containsExactly(new Cell(1, 2), new Cell(0, 2));
    }

    @Property(seed = "1", tries = 1000)
    void lineFollowsTheSegmentAndReachesExactlyTheVisibleTargets(@ForAll long seed, @ForAll CornerRule cornerRule) {
        Dice rng = new Dice(seed);
        BitGrid floor = GridFixtures.createRandomGrid(seed, 12, 12, 88);
        Cell start = floor.findNthOpen(rng.below(floor.countOpen()));
        Cell target = new Cell(rng.between(-1, 12), rng.between(-1, 12));
        List<Cell> cells = CellShapes.listLineCells(floor, start, target, cornerRule);

        Cell previous = start;
        for (Cell cell : cells) {
            assertThat(floor.isOpen(cell)).isTrue();
            assertThat(cell.getChebyshevDistance(previous)).isOne();
            assertThat(Line2D.ptSegDist(start.x(), start.y(), target.x(), target.y(), cell.x(), cell.y()))
                    .isLessThanOrEqualTo(0.5);
            previous = cell;
        }
        assertThat(previous.equals(target)).isEqualTo(LineOfSight.isClear(floor, start, target, cornerRule));
        if (cells.contains(target)) {
            List<Cell> reverseCells =
                    CellShapes.listLineCells(floor, target, start, cornerRule).reversed();
            assertThat(reverseCells).hasSize(start.getChebyshevDistance(target));
            assertThat(reverseCells.subList(1, cells.size())).isEqualTo(cells.subList(0, cells.size() - 1));
        }
    }

    private static List<String> drawCells(List<Cell> cells) {
        return IntStream.range(0, ROOM.getHeight())
                .mapToObj(y -> IntStream.range(0, ROOM.getWidth())
                        .mapToObj(x -> cells.contains(new Cell(x, y)) ? "*" : ROOM.isOpen(x, y) ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();
    }
}
