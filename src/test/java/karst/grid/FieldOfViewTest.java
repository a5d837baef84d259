package karst.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.math.Dice;
import karst.math.Seed;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// Tests [FieldOfView] and [LineOfSight] against a geometric reference implementation.
class FieldOfViewTest {
    @Test
    void pillarsAndDiagonalGapsBlockVisibility() {
        BitGrid floor =
                BitGrid.of(List.of("#########", "#.......#", "#..#....#", "#.......#", "##.######", "#.#######"), '#');
        FieldOfView fieldOfView = new FieldOfView(floor).look(new Cell(1, 2), 20);

        assertThat(IntStream.range(0, 6)
                        .mapToObj(y -> IntStream.range(0, 9)
                                .mapToObj(x -> !fieldOfView.sees(new Cell(x, y)) ? "-" : floor.isOpen(x, y) ? "." : "#")
                                .collect(Collectors.joining())))
                .containsExactly("#####----", "#...-----", "#..#-----", "#...-----", "##.##----", "--##-----");
    }

    @Test
    void onlyPermissiveRuleSeesDiagonalNeighboursFromDoorway() {
        BitGrid floor = BitGrid.of(List.of(".....", "##.##", ".#..."), '#');
        Cell doorway = new Cell(2, 1);
        FieldOfView strict = new FieldOfView(floor).look(doorway, 8);
        FieldOfView permissive = new FieldOfView(floor, CornerRule.PERMISSIVE).look(doorway, 8);

        assertThat(List.of(new Cell(1, 0), new Cell(3, 0), new Cell(3, 2)))
                .allMatch(permissive::sees)
                .noneMatch(strict::sees)
                .noneMatch(cell -> LineOfSight.isClear(floor, doorway, cell));
        assertThat(List.of(new Cell(0, 0), new Cell(0, 2))).noneMatch(permissive::sees);
    }

    @Test
    void permissiveRuleDoesNotSeeThroughDiagonalGap() {
        BitGrid floor = BitGrid.of(List.of(".#", "#."), '#');
        assertThat(new FieldOfView(floor, CornerRule.PERMISSIVE)
                        .look(new Cell(0, 0), 8)
                        .sees(new Cell(1, 1)))
                .isFalse();
    }

    @Test
    void seesEndOfCorridorNearMaxRadius() {
        assertThat(new FieldOfView(GridFixtures.createRandomGrid(1, 1, 16_000, 100))
                        .look(new Cell(0, 0), 16_000)
                        .sees(new Cell(0, 15_999)))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void visibilityIsSymmetricInGeneratedCave(CornerRule cornerRule) {
        BitGrid floor = Cave.generate(Seed.of(1), 1, CaveOptions.DEFAULT.withSize(70, 30))
                .floor();
        List<Cell> cells = IntStream.range(0, floor.countOpen())
                .mapToObj(floor::findNthOpen)
                .toList();
        List<FieldOfView> fieldsOfView = cells.stream()
                .map(cell -> new FieldOfView(floor, cornerRule).look(cell, 25))
                .toList();
        int visiblePairCount = 0;
        int asymmetricPairCount = 0;
        for (int a = 0; a < cells.size(); a++) {
            for (int b = 0; b < a; b++) {
                visiblePairCount += fieldsOfView.get(a).sees(cells.get(b)) ? 1 : 0;
                asymmetricPairCount += fieldsOfView.get(a).sees(cells.get(b))
                                != fieldsOfView.get(b).sees(cells.get(a))
                        ? 1
                        : 0;
            }
        }
        assertThat(visiblePairCount).isGreaterThan(10_000);
        assertThat(asymmetricPairCount).isZero();
    }

    @Property(seed = "1", tries = 600)
    void visibilityMatchesReferenceGeometryAfterGridChanges(@ForAll long seed, @ForAll CornerRule cornerRule) {
        Dice rng = new Dice(seed);
        BitGrid floor = GridFixtures.createRandomGrid(
                seed, rng.pickElement(List.of(1, 12, 64, 70)), rng.between(1, 20), rng.between(70, 100));
        FieldOfView fieldOfView = new FieldOfView(floor, cornerRule);
        for (int round = 0; round < 3; round++) {
            Cell origin = new Cell(Math.max(0, floor.getWidth() - 1 - rng.below(12)), rng.below(floor.getHeight()));
            floor.setOpen(origin.x(), origin.y(), round > 0);
            int radius = rng.pickElement(List.of(0, 1, 5, 13, 16_384));
            fieldOfView.look(origin, radius);
            for (int i = 0; i < floor.getWidth() * floor.getHeight(); i++) {
                Cell cell = new Cell(i % floor.getWidth(), i / floor.getWidth());
                boolean clear = isReferenceLineClear(floor, origin, cell, cornerRule);
                assertThat(LineOfSight.isClear(floor, origin, cell, cornerRule)).isEqualTo(clear);
                boolean expected = floor.isOpen(cell)
                        ? clear && Math.hypot(cell.x() - origin.x(), cell.y() - origin.y()) <= radius
                        : Direction.COMPASS.stream()
                                .map(cell::getNeighbour)
                                .filter(floor::isOpen)
                                .anyMatch(fieldOfView::sees);
                assertThat(fieldOfView.sees(cell))
                        .as("%s from %s", cell, origin)
                        .isEqualTo(expected);
                assertThat((fieldOfView.getVisibleBlockMask(cell.x() - 7, cell.y() - 3) >>> 31 & 1) != 0)
                        .isEqualTo(expected);
            }
        }
    }

    @Property(seed = "2", tries = 80)
    void visibilityMatchesLineOfSightInLargeOpenAreas(@ForAll long seed, @ForAll CornerRule cornerRule) {
        Dice rng = new Dice(seed);
        int width = rng.pickElement(List.of(5, 128, 300, 16_000));
        int height = 80_000 / width;
        BitGrid floor = GridFixtures.createRandomGrid(seed, width, height, 100);
        for (int pillar = rng.pickElement(List.of(2, 200)); pillar > 0; pillar--) {
            floor.setOpen(rng.below(width), rng.below(height), false);
        }
        Cell origin = floor.findNthOpen(rng.below(floor.countOpen()));
        FieldOfView fieldOfView = new FieldOfView(floor, cornerRule).look(origin, 16_384);
        for (int sample = 0; sample < 400; sample++) {
            Cell cell = floor.findNthOpen(rng.below(floor.countOpen()));
            assertThat(fieldOfView.sees(cell))
                    .as("%s from %s", cell, origin)
                    .isEqualTo(LineOfSight.isClear(floor, origin, cell, cornerRule));
        }
    }

    private static boolean isReferenceLineClear(BitGrid floor, Cell from, Cell to, CornerRule cornerRule) {
        Set<Integer> touchedSides = new HashSet<>();
        Line2D line = new Line2D.Double(from.x() + 0.5, from.y() + 0.5, to.x() + 0.5, to.y() + 0.5);
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
            for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
                if (!floor.isOpen(x, y) && line.intersects(x - 1e-6, y - 1e-6, 1 + 2e-6, 1 + 2e-6)) {
                    if (cornerRule == CornerRule.STRICT || line.intersects(x + 1e-6, y + 1e-6, 1 - 2e-6, 1 - 2e-6)) {
                        return false;
                    }
                    touchedSides.add(line.relativeCCW(x + 0.5, y + 0.5));
                }
            }
        }
        return touchedSides.size() < 2;
    }
}
