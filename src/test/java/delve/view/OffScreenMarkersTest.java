package delve.view;

import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.Rules;
import java.util.Arrays;
import karst.jobs.Jobs;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.view.DisplaySettings;
import karst.view.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests that a monster in the miner's sight is on screen or marked at its edge.
class OffScreenMarkersTest {
    private static final String CORRIDOR = ".\n".repeat(9);

    @ParameterizedTest
    @CsvSource({"480, 270, 0", "480, 270, 2", "640, 120, 0", "200, 300, 1"})
    void monsterThatStopsAutoExploreIsMarked(int width, int height, int zoomSteps) {
        DelveViewFixture fixture = new DelveViewFixture(CORRIDOR + "@\n" + CORRIDOR + ".\nB\n.").runTicks(8);
        fixture.pressActions(Rules.EXPLORE);

        assertThat(fixture.arena.getLastMessage()).startsWith("You see");
        assertThat(countMarkerPixels(fixture, width, height, zoomSteps)).isGreaterThan(60);
    }

    @Test
    void monsterOnScreenOrOutOfSightIsNotMarked() {
        assertThat(countMarkerPixels(new DelveViewFixture(CORRIDOR + "@\n.\nB\n" + CORRIDOR + "."), 480, 270, 0))
                .isLessThan(20);
        assertThat(countMarkerPixels(new DelveViewFixture(CORRIDOR + "@\n#\n" + CORRIDOR + "B\n."), 480, 270, 0))
                .isZero();
    }

    /// Returns the number of pixels with the color of a monster's marker in the lower half of the frame.
    private static long countMarkerPixels(DelveViewFixture fixture, int width, int height, int zoomSteps) {
        fixture.runtime.setDisplaySettings(new DisplaySettings(zoomSteps, false, false));
        DrawList drawList = new DrawList(width, height);
        fixture.runtime.drawFrame(fixture.arena.world, 1, drawList);
        Canvas canvas = new Canvas(width, height);
        try (Jobs jobs = new Jobs(0);
                Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
            rasterizer.render(drawList, canvas);
        }
        return Arrays.stream(canvas.pixels(), width * height / 2, width * height)
                .filter(pixel -> pixel == Palette.RED)
                .count();
    }
}
