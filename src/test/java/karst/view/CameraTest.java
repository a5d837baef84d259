package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import karst.level.Level;
import karst.level.Position;
import karst.math.Box;
import karst.raster.Argb;
import karst.raster.DrawList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraTest {
    private final ViewFixture fixture = ViewFixture.createOpenLevel();

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "640, 360, 1", "1280, 720, 3", "1920, 1080, 4", "3840, 2160, 8", "8000, 200, 1"})
    void defaultZoomShowsAbout30By17Tiles(int width, int height, int expectedZoom) {
        assertThat(Viewport.computeDefaultZoom(width, height)).isEqualTo(expectedZoom);
    }

    @Test
    void followConvergesWithoutOvershoot() {
        fixture.view.follow(ViewFixture.CameraTarget.class);
        moveTargetAndRun(50, 50, 1);
        List<Double> centreXs = new ArrayList<>();
        for (int tick = 0; tick < 30; tick++) {
            moveTargetAndRun(51, 50, 1);
            DoubleStream.of(0, 0.3, 0.5, 0.9)
                    .forEach(fraction ->
                            centreXs.add(fixture.getCameraCentre(fraction).x()));
        }
        assertThat(centreXs)
                .map(x -> Math.rint(x * 1e9) / 1e9)
                .isSorted()
                .startsWith(50.0)
                .endsWith(51.0);
        assertThat(centreXs.get(2)).isStrictlyBetween(50.0, 50.1);
    }

    @Test
    void briefMoveWithinDeadZoneDoesNotMoveCamera() {
        fixture.view.follow(ViewFixture.CameraTarget.class, 1);
        moveTargetAndRun(50, 50, 1);
        for (int tick = 0; tick < 80; tick++) {
            moveTargetAndRun(tick < 18 ? 51 : 50, 50, 1);
            assertThat(fixture.getCameraCentre(1)).isEqualTo(new Position(50, 50));
        }
        moveTargetAndRun(52.5, 50, 19);
        assertThat(fixture.getCameraCentre(1).x()).isEqualTo(51.5);
        moveTargetAndRun(52.5, 50, 40);
        assertThat(fixture.getCameraCentre(1).x()).isEqualTo(52.5);
    }

    @Test
    void followSnapsOnTeleportAndClampsToLevel() {
        fixture.view.follow(ViewFixture.CameraTarget.class);
        moveTargetAndRun(50, 50, 1);
        moveTargetAndRun(100, 1, 1);
        assertThat(fixture.getCameraCentre(0)).isEqualTo(new Position(100, 1080 / 64.0 / 2 - 2));
        fixture.worldFixture.world.setResource(Level.drawn("", "................\n".repeat(10)));
        assertThat(fixture.getCameraCentre(0)).isEqualTo(new Position(8, 5));
    }

    @Test
    void scriptsRunInOrderAfterZoomSetting() {
        fixture.view
                .camera((_, frame) -> frame.viewport().lookingAt(new Position(frame.time(), 7)))
                .camera((_, frame) -> frame.viewport().zoomed(1));
        fixture.runtime.setDisplaySettings(new DisplaySettings(2, true, true));
        fixture.runTicks(5).renderPixels();
        assertThat(fixture.viewport).isEqualTo(new Viewport(new Area(0, 0, 480, 270), new Position(5, 7), 64));
    }

    @Test
    void shakeDecaysAndCanBeDisabled() {
        fixture.runTicks(1).view.effects().shake(1);
        assertThat(fixture.runTicks(3).getCameraCentre(1)).isNotEqualTo(new Position(100, 100));
        fixture.runtime.setDisplaySettings(new DisplaySettings(0, false, true));
        assertThat(fixture.getCameraCentre(1)).isEqualTo(new Position(100, 100));
        fixture.runtime.setDisplaySettings(DisplaySettings.DEFAULT);
        assertThat(fixture.runTicks(14).getCameraCentre(1)).isEqualTo(new Position(100, 100));
    }

    @Property(seed = "1")
    void screenToWorldConversionRoundTrips(
            @ForAll @IntRange(min = -999, max = 999) int x, @ForAll @IntRange(min = 1, max = 99) int tileSize) {
        Viewport viewport = new Viewport(new Area(7, 9, 333, 222), new Position(-3.21, 1000.7), tileSize);
        Position position = viewport.toWorld(x, -x);
        assertThat(List.of(viewport.screenX(position.x()), viewport.screenY(position.y())))
                .containsExactly(x, -x);
        assertThat(viewport.screenX(-3.21)).isEqualTo(7 + 166);
    }

    @Test
    void paneUsesItsOwnCameraAndClipArea() {
        fixture.view.pane(
                _ -> new Area(10, 10, 20, 20),
                new Pane()
                        .camera((_, frame) -> frame.viewport().withTile(2).lookingAt(frame.placeOf(fixture.target)))
                        .layer((_, frame) -> frame.box(new Box(50, 50, 99, 99), Argb.WHITE)));
        int[] pixels = fixture.runTicks(1).renderPixels();
        assertThat(IntStream.range(0, pixels.length).filter(i -> pixels[i] == Argb.WHITE))
                .hasSize(100)
                .startsWith(20 * 480 + 20);
    }

    @Test
    void frameInterpolatesPositionBetweenTicks() {
        moveTargetAndRun(1, 1, 1);
        moveTargetAndRun(2, 1, 1);
        assertThat(fixture.runtime
                        .drawFrame(fixture.worldFixture.world, 0.25, new DrawList(1, 1))
                        .placeOf(fixture.target))
                .isEqualTo(new Position(1.25, 1));
    }

    private void moveTargetAndRun(double x, double y, int tickCount) {
        fixture.worldFixture.world.set(fixture.target, new Position(x, y));
        fixture.runTicks(tickCount);
    }
}
