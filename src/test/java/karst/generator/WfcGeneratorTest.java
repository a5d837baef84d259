package karst.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.math.Hash;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WfcGeneratorTest {
    private static final Size SIZE = new Size(80, 50);

    /// An irregular sample whose patterns tile so rarely that some contradictions cannot be repaired.
    private static final String IRREGULAR_SAMPLE = "#..##./..##../...###/#...#./#....#/##....";

    private final WfcGenerator generator = new WfcGenerator();

    @ParameterizedTest
    @CsvSource({
        "crypt, 4, all",
        "crypt, 3, none",
        "crypt, 5, rotate",
        "halls, 4, mirror",
        "halls, 2, all",
        "warrens, 4, all",
        "warrens, 3, rotate",
        "warrens, 3, mirror"
    })
    void floorPlanContainsOnlyPatternsOfTheSample(String sampleName, int side, String symmetry) throws IOException {
        BitGrid sample;
        try (InputStream input = Objects.requireNonNull(WfcGenerator.class.getResourceAsStream(sampleName + ".txt"))) {
            sample = BitGrid.of(
                    new String(input.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList(),
                    '#');
        }

        BitGrid floor = generator
                .generateFloorPlan(Seed.of(1), 1, SIZE, createParameters(sampleName, side, symmetry))
                .floor();

        Set<List<String>> squares = collectSquares(floor, side, 0, new BitGrid(1, 1));
        assertThat(squares).hasSizeGreaterThan(10);
        assertThat(addSymmetries(collectSquares(sample, side, side, new BitGrid(1, 1)), symmetry))
                .containsAll(squares);
    }

    @Test
    void contradictionsLeaveOnlyLocalSeams() {
        BitGrid sample = BitGrid.of(List.of(IRREGULAR_SAMPLE.split("/")), '#');
        Set<List<String>> patterns = addSymmetries(collectSquares(sample, 3, 0, new BitGrid(1, 1)), "all");
        int exemptCellCount = 0;
        for (int key = 0; key < 5; key++) {
            WfcSolver.Solution solution =
                    WfcSolver.solve(WfcSample.parse(IRREGULAR_SAMPLE).getPatterns(3, "all"), SIZE, key);

            assertThat(solution.exemptCells().getOpenFraction()).isLessThan(0.25);
            assertThat(patterns).containsAll(collectSquares(solution.floor(), 3, 0, solution.exemptCells()));
            exemptCellCount += solution.exemptCells().countOpen();
        }
        assertThat(exemptCellCount).isPositive();
    }

    @Test
    void periodicSampleContinuesAcrossBlocks() {
        GeneratorParameters parameters =
                createParameters("#..#..#/......./......./#..#..#/......./......./#..#..#", 4, "none");

        List<String> rows = TextMap.formatRows(
                generator.generateFloorPlan(Seed.of(1), 1, SIZE, parameters).floor());

        assertThat(rows.subList(3, 50)).isEqualTo(rows.subList(0, 47)).anyMatch(row -> row.contains("#..".repeat(25)));
    }

    @Test
    void imitatesASingleRoomAndAGeneratedCave() {
        LevelLayout cave = new CaveGenerator().generateLayout(Seed.of(1), 1, SIZE, GeneratorParameters.DEFAULTS);
        for (String sample : List.of(String.join("\r\n", cave.formatRows()), "######/#....#/#....#/#....#/######")) {
            FloorPlan plan = generator.generateFloorPlan(Seed.of(1), 1, SIZE, createParameters(sample, 4, "all"));

            assertThat(plan.floor().getOpenFraction())
                    .isCloseTo(WfcSample.parse(sample).getFloorFraction(), within(0.2));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crypt", "halls", "warrens"})
    void smallestFloorPlansAreNotEmpty(String sampleName) {
        GeneratorParameters parameters = createParameters(sampleName, 4, "all");
        for (int seed = 0; seed < 20; seed++) {
            FloorPlan plan = generator.generateFloorPlan(Seed.of(seed), 1, new Size(16, 16), parameters);

            assertThat(plan.floor().getOpenFraction()).isGreaterThan(0.15);
        }
    }

    /// The level of a seed is a compatibility promise, so these hashes must never change.
    @ParameterizedTest
    @CsvSource({
        "crypt, 4, all, 4636443062623693569",
        "halls, 4, all, 9193245984300295476",
        "warrens, 4, all, -8427440610079699291",
        "crypt, 5, mirror, -5547381082440214074",
        "halls, 2, none, -7708236610198315295",
        "warrens, 3, rotate, 4016668492204353210",
        "'" + IRREGULAR_SAMPLE + "', 3, all, 371852788916003167"
    })
    void levelsOfEachSeedArePinned(String sample, int side, String symmetry, long expectedHash) {
        GeneratorParameters parameters = createParameters(sample, side, symmetry);
        long hash = 0;
        for (Size size : List.of(SIZE, new Size(16, 16), new Size(33, 70))) {
            LevelLayout layout = generator.generateLayout(Seed.of(size.width()), 2, size, parameters);
            hash = Hash.of(hash, String.join("\n", layout.formatRows()));
        }

        assertThat(hash).isEqualTo(expectedHash);
    }

    private static GeneratorParameters createParameters(String sample, int side, String symmetry) {
        return GeneratorParameters.DEFAULTS
                .withText(WfcGenerator.SAMPLE, sample)
                .withValue(WfcGenerator.PATTERN_SIZE, side)
                .withValue(WfcGenerator.SYMMETRY, symmetry);
    }

    /// Returns the rows of each square of `grid`, extended by `padding` cells of rock, that has none of
    /// `excludedCells`.
    private static Set<List<String>> collectSquares(BitGrid grid, int side, int padding, BitGrid excludedCells) {
        Set<List<String>> squares = new HashSet<>();
        for (int top = -padding; top + side <= grid.getHeight() + padding; top++) {
            for (int left = -padding; left + side <= grid.getWidth() + padding; left++) {
                if (readSquare(excludedCells, left, top, side).stream().noneMatch(row -> row.contains("."))) {
                    squares.add(readSquare(grid, left, top, side));
                }
            }
        }
        return squares;
    }

    private static List<String> readSquare(BitGrid grid, int left, int top, int side) {
        BitGrid square = new BitGrid(side, side);
        for (int index = 0; index < side * side; index++) {
            square.setOpen(index % side, index / side, grid.isOpen(left + index % side, top + index / side));
        }
        return TextMap.formatRows(square);
    }

    private static Set<List<String>> addSymmetries(Set<List<String>> squares, String symmetry) {
        Set<List<String>> result = new HashSet<>(squares);
        for (int previousSize = 0; previousSize < result.size(); ) {
            previousSize = result.size();
            for (List<String> square : List.copyOf(result)) {
                if (symmetry.equals("all") || symmetry.equals("rotate")) {
                    result.add(rotateSquare(square));
                }
                if (symmetry.equals("all") || symmetry.equals("mirror")) {
                    result.add(square.reversed());
                    result.add(rotateSquare(rotateSquare(square)));
                }
            }
        }
        return result;
    }

    private static List<String> rotateSquare(List<String> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(x -> rows.reversed().stream()
                        .map(row -> row.substring(x, x + 1))
                        .collect(Collectors.joining()))
                .toList();
    }
}
