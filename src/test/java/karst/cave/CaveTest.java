package karst.cave;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.GridFixtures;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.math.Hash;
import karst.math.Seed;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests the connectivity and reproducibility of generated caves.
class CaveTest {
    @Provide
    Arbitrary<CaveOptions> provideCaveOptions() {
        Arbitrary<Integer> countMasks = Arbitraries.integers().between(0, 511);
        Arbitrary<Integer> sideLengths =
                Arbitraries.oneOf(Arbitraries.integers().between(16, 100), Arbitraries.of(16, 63, 64, 65, 128));
        return Combinators.combine(
                        Arbitraries.oneOf(
                                        Arbitraries.integers().between(0, 100),
                                        Arbitraries.integers().between(40, 70))
                                .map(Fill::new),
                        Arbitraries.integers().between(0, 8),
                        Combinators.combine(sideLengths, sideLengths).as(Size::new),
                        Arbitraries.oneOf(
                                Arbitraries.just(Rule.MAJORITY),
                                Combinators.combine(countMasks, countMasks).as(Rule::new)))
                .as(CaveOptions::new);
    }

    @Property(seed = "1", tries = 5000)
    void everyCaveIsPlayable(@ForAll long seed, @ForAll("provideCaveOptions") CaveOptions options) {
        assertPlayable(Cave.generate(Seed.of(seed), 1, options));
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,16,16",
        "100,0,16,16",
        "100,1000,16,16",
        "100,5,16,8192",
        "60,5,8192,16",
        "55,0,1024,1024",
        "68,5,1024,1024",
        "45,1000,256,256"
    })
    void extremeOptionsGeneratePlayableCaves(int fill, int passes, int width, int height) {
        assertPlayable(Cave.generate(
                Seed.of(3),
                1,
                CaveOptions.DEFAULT.withFill(fill).withPasses(passes).withSize(width, height)));
    }

    @Test
    void longTunnelIsNotStraight() {
        BitGrid floor = new BitGrid(60, 30);
        new TunnelCarver(floor, 1).carveTunnel(new Cell(5, 15), new Cell(55, 15));
        assertThat(TextMap.formatRows(floor))
                .filteredOn(row -> row.contains("."))
                .hasSizeGreaterThan(5)
                .noneMatch(row -> row.contains(".".repeat(25)));
    }

    /// Users share seeds, so these hashes must never change.
    @ParameterizedTest
    @CsvSource({
        "42, 1, 48, 4, 80x50, B5678/S45678, c5a8f4edcd51f42d",
        "0, 1, 45, 5, 80x50, B5678/S45678, bc38da2d952af7d7",
        "-1, 3, 58, 5, 130x70, B5678/S45678, dc44f65033102fce",
        "café, 2, 50, 0, 64x64, B5678/S45678, 1eb58481ef0c2421",
        "18446744073709551616, 1, 100, 5, 80x50, B5678/S45678, bb334e0fa9ed3ee0",
        "maze, 6, 47.5, 30, 200x100, B3/S12345, 8a4be7485b418721"
    })
    void caveMatchesGoldenHash(
            String seed, int depth, double fill, int passes, String size, String rule, String expectedHash) {
        CaveOptions options = new CaveOptions(new Fill(fill), passes, Size.parse(size, 16, 1024), Rule.parse(rule));
        List<String> rows = Cave.generate(new Seed(seed), depth, options).rows();
        assertThat(Long.toHexString(Hash.of(0, String.join("\n", rows)))).isEqualTo(expectedHash);
    }

    private static void assertPlayable(Cave cave) {
        BitGrid floor = cave.floor();
        int[] distances = GridFixtures.computeDistances(floor, cave.entrance());
        assertThat(Arrays.stream(distances).filter(distance -> distance >= 0).count())
                .as("connected")
                .isEqualTo(floor.countOpen());
        assertThat(cave.pathLength())
                .isEqualTo(distances[
                        cave.exit().y() * floor.getWidth() + cave.exit().x()])
                .isGreaterThanOrEqualTo(Math.max(floor.getWidth(), floor.getHeight()) / 3);
        List<String> rows = cave.rows();
        assertThat(rows.getFirst() + rows.getLast()).matches("#+");
        assertThat(rows).allMatch(row -> row.startsWith("#") && row.endsWith("#"));
        assertThat(String.join("", rows).replace("#", "").replace(".", "")).isIn("<>", "><");
    }
}
