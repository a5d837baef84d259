package karst.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.grid.BitGrid;
import karst.jobs.Jobs;
import karst.level.Position;
import karst.math.Box;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.view.Area;
import karst.view.Viewport;
import org.junit.jupiter.api.Test;

class LightMapRendererTest {
    private static final Viewport VIEWPORT = new Viewport(new Area(0, 0, 480, 270), new Position(15, 8), 16);

    private final BitGrid floor = new BitGrid(30, 17);
    private final LightMapRenderer renderer = new LightMapRenderer(new Jobs(0).defaultQueue());

    LightMapRendererTest() {
        IntStream.range(0, 17).forEach(y -> floor.setRunOpen(0, 30, y, y != 8));
    }

    @Test
    void recomputesMaskOnlyWhenShapeOrOccludersInRangeChange() {
        Light left = Light.at(new Position(5, 4), 3, 0xFFFFFF);
        Light right = Light.at(new Position(25, 4), 3, 0xFFFFFF);
        assertThat(drawAndListRecomputedXs(List.of(left, right), List.of())).containsExactly(5, 25);
        assertThat(drawAndListRecomputedXs(List.of(right, left.flickering(0.5, 7, 1)), List.of(new Box(15, 4, 16, 5))))
                .isEmpty();
        assertThat(drawAndListRecomputedXs(List.of(left, right), List.of(new Box(23, 4, 24, 5))))
                .containsExactly(25);
        assertThat(drawAndListRecomputedXs(List.of(left, right), List.of(new Box(23, 4, 24, 5))))
                .isEmpty();
        floor.setOpen(6, 5, false);
        assertThat(drawAndListRecomputedXs(List.of(left, right), List.of(new Box(23, 4, 24, 5))))
                .containsExactly(5);
        assertThat(drawAndListRecomputedXs(List.of(Light.at(new Position(6, 4), 3, 0), right), List.of()))
                .containsExactly(6, 25);
    }

    @Test
    void lightsOnlyWallSideFacingLight() {
        int[] fromBelow = renderPixels(renderer, List.of(Light.at(new Position(15, 10), 6, 0xFF0000)));
        assertThat(getPixelAt(fromBelow, 15, 8.6) >> 16).as("the face").isGreaterThan(150);
        assertThat(List.of(getPixelAt(fromBelow, 15, 8.05), getPixelAt(fromBelow, 15, 7.9)))
                .containsOnly(0x101010);
        int[] fromAbove = renderPixels(renderer, List.of(Light.at(new Position(15, 7), 6, 0xFF0000)));
        assertThat(getPixelAt(fromAbove, 15, 8.1) >> 16).as("the cap").isGreaterThan(150);
        assertThat(List.of(getPixelAt(fromAbove, 15, 8.6), getPixelAt(fromAbove, 15, 9.1)))
                .containsOnly(0x101010);
    }

    @Test
    void sumsManyLightsWithoutOverflowOnAnyThreadCount() {
        List<Light> lights = new ArrayList<>(Collections.nCopies(
                500, Light.at(new Position(5, 4), 3, 0x00FF00).scaleBrightness(4)));
        IntStream.range(0, 100)
                .forEach(i -> lights.add(Light.at(new Position(15 + i / 7.0, i % 17), 4, 0x030201 * (i % 30))));
        int[] singleThreaded = renderPixels(renderer, lights);
        assertThat(getPixelAt(singleThreaded, 5, 4)).isEqualTo(0x10FF10);
        Collections.reverse(lights);
        try (Jobs jobs = new Jobs(3)) {
            assertThat(renderPixels(new LightMapRenderer(jobs.defaultQueue()), lights))
                    .isEqualTo(singleThreaded);
        }
    }

    private List<Integer> drawAndListRecomputedXs(List<Light> lights, List<Box> occluders) {
        renderer.drawScene(
                new LightMapRenderer.Scene(0, lights, occluders, floor, null), VIEWPORT, new DrawList(480, 270));
        return renderer.maskCache.staleMasks.stream()
                .map(mask -> (int) mask.shape.x())
                .toList();
    }

    private int[] renderPixels(LightMapRenderer lightRenderer, List<Light> lights) {
        return RunFixtures.renderPixels(drawList -> {
            drawList.clear(Argb.WHITE);
            lightRenderer.drawScene(
                    new LightMapRenderer.Scene(0x101010, lights, List.of(), floor, null), VIEWPORT, drawList);
        });
    }

    private static int getPixelAt(int[] pixels, double x, double y) {
        return pixels[VIEWPORT.screenY(y) * 480 + VIEWPORT.screenX(x)] & 0xFFFFFF;
    }
}
