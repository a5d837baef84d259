package delve.view;

import static delve.view.DelveViewFixture.countPixels;
import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.Rules;
import java.util.stream.IntStream;
import karst.view.Area;
import karst.view.DisplaySettings;
import karst.view.Palette;
import org.junit.jupiter.api.Test;

class DelveRenderingTest {
    /// The map page without its legend.
    private static final Area MAP_AREA = new Area(0, 0, 480, 250);

    private static final Area OIL_GAUGE_AREA = new Area(19, 24, 40, 5);

    @Test
    void monsterIsDrawnOnlyInsideFieldOfView() {
        int[] empty = renderWorld("#########\n#@..#...#\n#########");

        assertThat(renderWorld("#########\n#@..#..r#\n#########")).isEqualTo(empty);
        assertThat(renderWorld("#########\n#@.r#...#\n#########")).isNotEqualTo(empty);
    }

    @Test
    void dimmingLanternDarkensWorld() {
        DelveViewFixture fixture = new DelveViewFixture("###########\n#@........#\n#.........#\n###########");
        long brightSum = sumRedChannel(fixture.runTicks(15).renderWorld());

        long dimSum = sumRedChannel(fixture.pressActions(Rules.DIM).runTicks(15).renderWorld());

        assertThat(dimSum).isPositive().isLessThan(brightSum * 9 / 10);
    }

    @Test
    void mapMarksOnlyExploredItemsAndStairs() {
        int[] hidden = exploreAndRenderMap("#########\n#@..#.1>#\n#########");
        assertThat(countPixels(hidden, MAP_AREA, Palette.OFF_WHITE)).as("miner").isPositive();
        assertThat(countPixels(hidden, MAP_AREA, Palette.GOLD)).as("item").isZero();
        assertThat(countPixels(hidden, MAP_AREA, Palette.GREEN)).as("stairs").isZero();

        int[] explored = exploreAndRenderMap("#########\n#@....1>#\n#########");
        assertThat(countPixels(explored, MAP_AREA, Palette.GOLD)).as("item").isPositive();
        assertThat(countPixels(explored, MAP_AREA, Palette.GREEN)).as("stairs").isPositive();
    }

    @Test
    void oilGaugeIsProportionalToOil() {
        DelveViewFixture fixture = new DelveViewFixture("###\n#@#\n###");
        long fullCount = countPixels(fixture.renderFrame(), OIL_GAUGE_AREA, Palette.GOLD);

        fixture.applyChange(
                tick -> tick.setResource(new LanternState(LanternState.MAX_OIL / 2, false, Miner.SIGHT_RADIUS)));

        assertThat(2 * countPixels(fixture.renderFrame(), OIL_GAUGE_AREA, Palette.GOLD))
                .isPositive()
                .isEqualTo(fullCount);
    }

    @Test
    void damageTintsScreenUnlessFlashesAreDisabled() {
        DelveViewFixture fixture = new DelveViewFixture("###\n#@#\n###");
        int normalCorner = fixture.renderFrame()[0];

        assertThat(fixture.woundMiner(1).renderFrame()[0] >> 16 & 0xFF).isGreaterThan(normalCorner >> 16 & 0xFF);

        fixture.runtime.setDisplaySettings(new DisplaySettings(0, true, false));
        assertThat(fixture.renderFrame()[0]).isEqualTo(normalCorner);
    }

    private static int[] exploreAndRenderMap(String map) {
        return new DelveViewFixture(map).runTicks(20).renderMapPage();
    }

    private static int[] renderWorld(String map) {
        return new DelveViewFixture(map).renderWorld();
    }

    private static long sumRedChannel(int[] pixels) {
        return IntStream.of(pixels).mapToLong(pixel -> pixel >> 16 & 0xFF).sum();
    }
}
