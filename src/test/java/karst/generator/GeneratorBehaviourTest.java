package karst.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.cave.Rule;
import karst.cave.SmoothingStage;
import karst.grid.BitGrid;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests the effects of the parameters of `rooms`, `bsp`, `maze` and `walk`, and pins their outputs.
class GeneratorBehaviourTest {
    private static final Size SIZE = new Size(80, 50);
    private static final int SEED_COUNT = 20;

    /// Stored runs depend on these outputs, so a hash must never change.
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rooms | 80x50   | ''                                                          | 4e36e9499e4b1b1d
            rooms | 16x200  | roomSize=3 loops=100 doors=100                              | e911444802d9e38b
            rooms | 300x200 | roomSize=12 density=40 halls=60 shapes=100                  | abe5871144891afc
            bsp   | 80x50   | ''                                                          | c4054196223bc94f
            bsp   | 16x200  | padding=0 loops=0                                           | 87ca5643d6c4487e
            bsp   | 300x200 | roomSize=7 padding=4 shapes=100 loops=50 doors=30           | 2fd18f597073c75a
            maze  | 80x50   | ''                                                          | 81eec266f84ab07e
            maze  | 16x200  | braid=100 straightness=70                                   | de955a3c5a7eed9f
            maze  | 300x200 | braid=30 corridorWidth=3 rooms=60 roomSize=15               | 7150849cbd15de90
            walk  | 80x50   | ''                                                          | a9089129af7adef1
            walk  | 16x200  | tunnelWidth=1 momentum=100 coverage=15                      | 34beb325546a7f06
            walk  | 300x200 | tunnelWidth=4 momentum=20 chambers=100 loops=80 coverage=50 | 5f5792de39bb543d
            """)
    void outputIsPinned(String name, String size, String assignments, String expectedHash) {
        long hash = 0;
        for (int seed = 1; seed <= 5; seed++) {
            LevelLayout layout = createSettings(name, Size.parse(size, 16, 8192), assignments)
                    .generateLayout(Seed.of(seed), seed);
            hash = Hash.of(hash, String.join("\n", layout.formatRows()) + layout.rooms() + layout.doors());
        }

        assertThat(Long.toHexString(hash)).isEqualTo(expectedHash);
    }

    @ParameterizedTest
    @CsvSource({
        "rooms, loops=0 shapes=0",
        "rooms, loops=0 shapes=0 roomSize=3 halls=100 density=0",
        "bsp, loops=0 shapes=0",
        "bsp, loops=0 shapes=0 padding=0",
        "maze, ''",
        "maze, rooms=100",
        "maze, rooms=50 corridorWidth=4"
    })
    void planIsConnectedWithoutLoops(String name, String assignments) {
        for (int seed = 0; seed < SEED_COUNT; seed++) {
            LevelLayout layout = generateLayout(name, assignments, seed);

            assertThat(layout.carvedCellCount()).isZero();
            assertThat(countLoops(layout.floor())).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"rooms, shapes=0 loops", "bsp, shapes=0 loops", "maze, braid", "walk, coverage=40 loops"})
    void parameterAddsLoops(String name, String assignments) {
        int[] loopCounts = new int[3];
        for (int seed = 0; seed < SEED_COUNT; seed++) {
            for (int i = 0; i < loopCounts.length; i++) {
                loopCounts[i] += countLoops(
                        generateLayout(name, assignments + "=" + 50 * i, seed).floor());
            }
        }

        assertThat(loopCounts).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void braidedMazeHasNoDeadEnds() {
        BitGrid floor = generateLayout("maze", "braid=100 rooms=30", 1).floor();

        for (int y = 0; y < SIZE.height(); y++) {
            for (int x = 0; x < SIZE.width(); x++) {
                int neighbourCount = Integer.bitCount(floor.getNeighbourhoodMask(x, y) & 0b010_101_010);
                assertThat(floor.isOpen(x, y) && neighbourCount < 2)
                        .as("dead end at %d, %d", x, y)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rooms", "bsp"})
    void doorsSelectsTheShareOfDoorways(String name) {
        assertThat(generateLayout(name, "doors=0", 1).doors()).isEmpty();
        LevelLayout layout = generateLayout(name, "doors=100", 1);
        assertThat(layout.doors()).hasSizeGreaterThanOrEqualTo(layout.rooms().size() - 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 25, 40})
    void walkDigsTheRequestedCoverage(int percent) {
        LevelLayout layout = createSettings("walk", new Size(200, 200), "coverage=" + percent)
                .generateLayout(Seed.of(1), 1);

        assertThat(100 * layout.floor().getOpenFraction()).isBetween((double) percent, percent + 4.0);
    }

    @Test
    void smoothingKeepsTheRoomsCorridorsAndDoors() {
        GeneratorSettings settings = createSettings("rooms", SIZE, "");
        LevelLayout plain = settings.generateLayout(Seed.of(1), 1);

        LevelLayout smoothed = new GeneratorSettings(
                        settings.generator(),
                        SIZE,
                        settings.parameters(),
                        List.of(new SmoothingStage(Rule.parse("B678/S5678"), 2)))
                .generateLayout(Seed.of(1), 1);

        assertThat(smoothed.floor().countOpen()).isGreaterThan(plain.floor().countOpen());
        assertThat(smoothed.carvedCellCount()).isZero();
        assertThat(smoothed.rooms()).isEqualTo(plain.rooms());
        assertThat(smoothed.doors()).isEqualTo(plain.doors());
    }

    @ParameterizedTest
    @EnumSource
    void roomShapeIsConnectedAndTouchesTheMiddleOfEachSide(RoomShape shape) {
        int minSide = shape == RoomShape.OCTAGON || shape == RoomShape.RING ? 7 : 5;
        for (int width = minSide; width < 40; width++) {
            for (int height = minSide; height < 40; height++) {
                BitGrid floor = new BitGrid(width, height);

                shape.carveRoom(floor, new Room(0, 0, width, height), new Dice(width + height));

                assertThat(new ConnectedComponents(floor).getComponentCount())
                        .as("%dx%d", width, height)
                        .isOne();
                assertThat(floor.isOpen(0, height / 2)
                                && floor.isOpen(width - 1, height / 2)
                                && floor.isOpen(width / 2, 0)
                                && floor.isOpen(width / 2, height - 1))
                        .as("%dx%d", width, height)
                        .isTrue();
            }
        }
    }

    private static LevelLayout generateLayout(String name, String assignments, int seed) {
        return createSettings(name, SIZE, assignments).generateLayout(Seed.of(seed), 1);
    }

    /// Returns the settings for `assignments`, which are `KEY=VALUE` pairs separated by spaces.
    private static GeneratorSettings createSettings(String name, Size size, String assignments) {
        LevelGenerator generator = Generators.BUILT_IN.getGenerator(name);
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS;
        for (String assignment : assignments.isEmpty() ? new String[0] : assignments.split(" ", -1)) {
            String[] parts = assignment.split("=", -1);
            GeneratorParameter<?> parameter = generator.getParameters().stream()
                    .filter(candidate -> candidate.name().equals(parts[0]))
                    .findFirst()
                    .orElseThrow();
            parameters = parameters.withText(parameter, parts[1]);
        }
        return new GeneratorSettings(generator, size, parameters, List.of());
    }

    /// Returns the number of holes in the connected `floor`, from its Euler characteristic.
    private static int countLoops(BitGrid floor) {
        int characteristic = 0;
        for (int y = 0; y < floor.getHeight(); y++) {
            for (int x = 0; x < floor.getWidth(); x++) {
                if (floor.isOpen(x, y)) {
                    boolean east = floor.isOpen(x + 1, y);
                    boolean south = floor.isOpen(x, y + 1);
                    characteristic += 1
                            - (east ? 1 : 0)
                            - (south ? 1 : 0)
                            + (east && south && floor.isOpen(x + 1, y + 1) ? 1 : 0);
                }
            }
        }
        return 1 - characteristic;
    }
}
