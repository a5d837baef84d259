package karst.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ComponentAdjacencyTest {
    private final ConnectedComponents components = new ConnectedComponents(BitGrid.of(List.of(".#.", "###"), '#'));

    @Test
    void acceptsOnlyCellsInComponentOrOrthogonallyAdjacentToIt() {
        int component = components.getComponentAt(0, 0);

        assertThat(List.of(new Cell(0, 0), new Cell(1, 0), new Cell(0, 1)))
                .allMatch(cell -> components.isInOrAdjacentTo(cell, component));
        assertThat(List.of(new Cell(1, 1), new Cell(2, 0)))
                .noneMatch(cell -> components.isInOrAdjacentTo(cell, component));
    }

    @Test
    void rejectsComponentIndexOfClosedCell() {
        assertThat(components.isInOrAdjacentTo(new Cell(1, 1), components.getComponentAt(1, 1)))
                .isFalse();
    }
}
