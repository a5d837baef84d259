package karst.cave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import karst.grid.BitGrid;
import karst.grid.Direction;
import karst.grid.GridFixtures;
import karst.grid.Size;
import karst.math.Seed;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests [Automaton] against a cell-by-cell reference implementation.
class AutomatonTest {
    @Property(seed = "1", tries = 400)
    void matchesReferenceImplementationForAnyRule(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 200) int width,
            @ForAll @IntRange(min = 1, max = 140) int height,
            @ForAll @IntRange(max = 511) int birth,
            @ForAll @IntRange(max = 511) int survival,
            @ForAll @IntRange(max = 3) int passCount) {
        BitGrid initialGrid = GridFixtures.createRandomGrid(seed, width, height, 10 + Math.floorMod(seed, 80));
        Rule rule = new Rule(birth, survival);
        assertThat(Automaton.smooth(initialGrid, rule, passCount))
                .isEqualTo(smoothWithReference(initialGrid, rule, passCount));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 63, 64, 65, 127, 128, 129})
    void growAppliesPassesToInitialFill(int width) {
        CaveOptions options = CaveOptions.DEFAULT.withSize(width, 70);
        BitGrid initialGrid = Automaton.grow(Seed.of(width), 1, options.withPasses(0));
        for (int passCount : new int[] {1, 5, 60}) {
            assertThat(Automaton.grow(Seed.of(width), 1, options.withPasses(passCount)))
                    .isEqualTo(smoothWithReference(initialGrid, Rule.MAJORITY, passCount));
        }
    }

    @Property(seed = "2", tries = 100)
    void fillIsMonotonicAndIndependentOfSize(@ForAll long seed, @ForAll @IntRange(max = 990) int fillPerMille) {
        BitGrid smallGrid = generateInitialFill(seed, fillPerMille / 10.0, new Size(70, 20));
        BitGrid largeGrid = generateInitialFill(seed, fillPerMille / 10.0, new Size(150, 40));
        BitGrid denserGrid = generateInitialFill(seed, fillPerMille / 10.0 + 0.7, new Size(70, 20));
        for (int y = 0; y < 20; y++) {
            for (int x = 0; x < 70; x++) {
                assertThat(largeGrid.isOpen(x, y)).isEqualTo(smallGrid.isOpen(x, y));
                assertThat(denserGrid.isOpen(x, y) && !smallGrid.isOpen(x, y)).isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 25, 45, 47.5, 50, 99, 100})
    void rockPercentageMatchesFill(double percent) {
        double rockPercent =
                100 - generateInitialFill(7, percent, new Size(1000, 1000)).countOpen() / 1e4;
        assertThat(rockPercent).isCloseTo(percent, within(0.004 * Math.sqrt(percent * (100 - percent))));
    }

    private static BitGrid generateInitialFill(long seed, double percent, Size size) {
        return Automaton.grow(Seed.of(seed), 1, new CaveOptions(new Fill(percent), 0, size, Rule.MAJORITY));
    }

    private static BitGrid smoothWithReference(BitGrid floor, Rule rule, int passCount) {
        if (passCount == 0) {
            return floor;
        }
        BitGrid next = new BitGrid(floor.getWidth(), floor.getHeight());
        for (int y = 0; y < floor.getHeight(); y++) {
            for (int x = 0; x < floor.getWidth(); x++) {
                int rockNeighbourCount = 0;
                for (Direction direction : Direction.COMPASS) {
                    rockNeighbourCount += floor.isOpen(x + direction.dx(), y + direction.dy()) ? 0 : 1;
                }
                int countMask = floor.isOpen(x, y) ? rule.birth() : rule.survival();
                next.setOpen(x, y, (countMask >> rockNeighbourCount & 1) == 0);
            }
        }
        return smoothWithReference(next, rule, passCount - 1);
    }
}
