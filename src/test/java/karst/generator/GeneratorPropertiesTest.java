package karst.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import karst.cave.Rule;
import karst.cave.SmoothingStage;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.FarthestCell;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Tests what every registered generator guarantees, with values drawn from its declared parameters.
class GeneratorPropertiesTest {
    private static final int TRIAL_COUNT = Integer.getInteger("karst.generatorTrials", 150);
    private static final List<Size> EXTREME_SIZES =
            List.of(new Size(16, 16), new Size(17, 16), new Size(8192, 16), new Size(16, 8192), new Size(257, 192));
    private static final List<Rule> RULES = List.of(Rule.MAJORITY, Rule.parse("B678/S5678"), Rule.parse("B3/S12345"));

    static List<String> getGeneratorNames() {
        return Generators.BUILT_IN.getNames();
    }

    @ParameterizedTest
    @MethodSource("getGeneratorNames")
    void generatesPlayableLevelsForAllParametersAndSizes(String name) {
        LevelGenerator generator = Generators.BUILT_IN.getGenerator(name);
        Dice random = new Dice(name.hashCode());
        for (int trial = 0; trial < TRIAL_COUNT; trial++) {
            int maxSide = trial % 2 == 0 ? 24 : 90;
            Size size = trial < EXTREME_SIZES.size()
                    ? EXTREME_SIZES.get(trial)
                    : new Size(random.between(16, maxSide), random.between(16, maxSide));
            List<SmoothingStage> stages =
                    trial % 7 == 6 ? List.of(new SmoothingStage(random.pickElement(RULES), 2)) : List.of();
            GeneratorParameters parameters = pickParameters(generator, random);
            GeneratorSettings settings = new GeneratorSettings(generator, size, parameters, stages);
            String description = "%s, seed %d, %s, %s, %s"
                    .formatted(
                            name,
                            trial,
                            size,
                            stages,
                            generator.getParameters().stream()
                                    .map(parameter -> parameter.name() + "=" + parameters.getValue(parameter))
                                    .toList());

            LevelLayout layout = settings.generateLayout(Seed.of(trial), 1 + trial % 3);

            assertPlayable(layout, size, description);
            assertThat(settings.generateLayout(Seed.of(trial), 1 + trial % 3))
                    .as(description)
                    .isEqualTo(layout);
        }
    }

    @ParameterizedTest
    @MethodSource("getGeneratorNames")
    void seedAndDepthChangeTheLevel(String name) {
        LevelGenerator generator = Generators.BUILT_IN.getGenerator(name);

        assertThat(IntStream.range(0, 4)
                        .mapToObj(index -> generator
                                .generateLayout(
                                        Seed.of(index / 2),
                                        1 + index % 2,
                                        new Size(48, 32),
                                        GeneratorParameters.DEFAULTS)
                                .floor()))
                .doesNotHaveDuplicates();
    }

    /// Returns a random combination of values that `generator` accepts.
    private static GeneratorParameters pickParameters(LevelGenerator generator, Dice random) {
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS;
        for (GeneratorParameter<?> parameter : generator.getParameters()) {
            parameters = parameters.withText(parameter, pickValueText(parameter, random));
        }
        return parameters;
    }

    /// Returns a value of `parameter`. Half of the numbers are the limits of the range.
    private static String pickValueText(GeneratorParameter<?> parameter, Dice random) {
        String unit = parameter.equals(CaveGenerator.FILL) ? "%" : "";
        return switch (parameter.domain()) {
            case GeneratorParameter.Range(int min, int max) ->
                random.pickElement(List.of(min, max, random.between(min, max), random.between(min, max))) + unit;
            case GeneratorParameter.Choices(List<String> names) -> random.pickElement(names);
            case GeneratorParameter.FreeText(List<String> examples) -> random.pickElement(examples);
            case GeneratorParameter.TextMapSource(List<String> names) -> random.pickElement(names);
        };
    }

    private static void assertPlayable(LevelLayout layout, Size size, String description) {
        BitGrid floor = layout.floor();
        assertThat(new Size(floor.getWidth(), floor.getHeight()))
                .as(description)
                .isEqualTo(size);
        assertThat(IntStream.range(0, Math.max(size.width(), size.height()))
                        .filter(i -> floor.isOpen(i, 0)
                                || floor.isOpen(i, size.height() - 1)
                                || floor.isOpen(0, i)
                                || floor.isOpen(size.width() - 1, i)))
                .as("open border cells of %s", description)
                .isEmpty();
        assertThat(new ConnectedComponents(floor).getComponentCount())
                .as("regions of %s", description)
                .isOne();
        assertThat(FarthestCell.from(floor, layout.entrance()))
                .as("exit of %s", description)
                .isEqualTo(new FarthestCell(layout.exit(), layout.pathLength()));
        assertThat(layout.pathLength())
                .as("pathLength of %s", description)
                .isGreaterThanOrEqualTo(Math.max(size.width(), size.height()) / 2);
        assertThat(layout.doors())
                .as("doors of %s", description)
                .doesNotHaveDuplicates()
                .allMatch(door -> isDoorway(floor, door));
        BitGrid occupied = new BitGrid(size.width(), size.height());
        int roomCellCount = 0;
        for (Room room : layout.rooms()) {
            for (int y = room.y(); y < room.y() + room.height(); y++) {
                occupied.setRunOpen(room.x(), room.x() + room.width(), y, true);
            }
            roomCellCount += room.width() * room.height();
        }
        assertThat(occupied.countOpen())
                .as("cells of non-overlapping rooms of %s", description)
                .isEqualTo(roomCellCount);
    }

    /// Returns whether `cell` is floor with walls on two opposite sides and floor on the other two.
    private static boolean isDoorway(BitGrid floor, Cell cell) {
        int crossMask = floor.getNeighbourhoodMask(cell.x(), cell.y()) & 0b010_111_010;
        return crossMask == 0b000_111_000 || crossMask == 0b010_010_010;
    }
}
