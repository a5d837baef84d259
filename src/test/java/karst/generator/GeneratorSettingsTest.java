package karst.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.cave.Fill;
import karst.cave.Rule;
import karst.cave.SmoothingStage;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests the steps that all generators share.
class GeneratorSettingsTest {
    private static final Size SIZE = new Size(40, 24);
    private static final List<SmoothingStage> STAGES = List.of(new SmoothingStage(Rule.MAJORITY, 3));

    @ParameterizedTest
    @ValueSource(ints = {0, 40, 48, 70, 100})
    void caveGeneratorMatchesCave(int fill) {
        Cave expected =
                Cave.generate(Seed.of(fill), 2, new CaveOptions(new Fill(fill), 5, SIZE, Rule.MAJORITY, STAGES));
        GeneratorParameters parameters = GeneratorParameters.DEFAULTS.withValue(CaveGenerator.FILL, new Fill(fill));

        LevelLayout layout =
                new GeneratorSettings(new CaveGenerator(), SIZE, parameters, STAGES).generateLayout(Seed.of(fill), 2);

        assertThat(layout.formatRows()).isEqualTo(expected.rows());
        assertThat(layout.pathLength()).isEqualTo(expected.pathLength());
    }

    @Test
    void smoothingKeepsRoomsAndDoorsAndConnectsThem() {
        List<Room> rooms = List.of(new Room(2, 2, 3, 3), new Room(30, 15, 6, 6));
        Cell door = new Cell(29, 17);
        LevelGenerator generator = (_, _, size, _) -> {
            BitGrid floor = new BitGrid(size.width(), size.height());
            for (Room room : rooms) {
                for (int y = room.y(); y < room.y() + room.height(); y++) {
                    floor.setRunOpen(room.x(), room.x() + room.width(), y, true);
                }
            }
            floor.setRunOpen(20, 30, door.y(), true);
            return new FloorPlan(floor, rooms, List.of(door));
        };

        LevelLayout layout = new GeneratorSettings(generator, SIZE, GeneratorParameters.DEFAULTS, STAGES)
                .generateLayout(Seed.of(1), 1);

        assertThat(layout.rooms())
                .isEqualTo(rooms)
                .allMatch(room -> layout.floor().isOpen(room.x(), room.y()));
        assertThat(layout.doors()).containsExactly(door);
        assertThat(new ConnectedComponents(layout.floor()).getComponentCount()).isOne();
    }

    @Test
    void rejectsPlanOfAnotherSize() {
        LevelGenerator generator = (_, _, _, _) -> new FloorPlan(new BitGrid(16, 16));

        assertThatIllegalStateException()
                .isThrownBy(() -> generator.generateLayout(Seed.of(1), 1, SIZE, GeneratorParameters.DEFAULTS))
                .withMessageContaining("expected a floor plan of 40x24 cells, got 16x16");
    }
}
