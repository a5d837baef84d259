package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.grid.CornerRule;
import karst.level.Position;
import karst.light.Fog;
import karst.light.Lighting;
import org.junit.jupiter.api.Test;

/// Tests a [Fog] with [CornerRule#PERMISSIVE] for a viewer in a doorway.
class PermissiveFogTest {
    private static final Position DOORWAY = new Position(5.5, 4.5);
    private static final String MAP = """
            ###########
            #.........#
            #.........#
            #.........#
            #####.#####
            #...#.....#
            #...#.....#
            #####.....#
            ###########
            """;

    private final ViewFixture fixture = new ViewFixture(MAP, DOORWAY);
    private final Fog fog = new Fog(CornerRule.PERMISSIVE);

    PermissiveFogTest() {
        Lighting lighting = new Lighting(fixture.view).under(fog);
        fixture.view.background(0xFFFFFF).layer((world, frame) -> {
            fog.look(world, frame, DOORWAY, 12, 0);
            lighting.draw(world, frame, 0x909090);
        });
        fixture.runTicks(1).renderPixels();
    }

    @Test
    void showsDiagonalNeighboursAndEntitiesInThem() {
        assertThat(List.of(
                        new Position(4.5, 3.5), new Position(6.5, 3.5), new Position(6.5, 5.5), new Position(8.5, 7.5)))
                .allSatisfy(centre -> {
                    assertThat(fog.sightAt(centre)).isEqualTo(255);
                    assertThat(fixture.renderPixelAt(centre.x() - 0.25, centre.y()))
                            .isEqualTo(0x909090);
                    assertThat(fixture.renderPixelAt(centre.x() + 0.25, centre.y()))
                            .isEqualTo(0x909090);
                });
    }

    @Test
    void hidesCellsOutsideTheFieldOfView() {
        assertThat(List.of(new Position(3.5, 3.5), new Position(7.5, 5.5), new Position(3.9, 6.1)))
                .allSatisfy(position -> {
                    assertThat(fog.sightAt(position)).isZero();
                    assertThat(fixture.renderPixelAt(position.x(), position.y()))
                            .isZero();
                });
    }
}
