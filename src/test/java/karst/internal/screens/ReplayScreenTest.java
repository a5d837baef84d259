package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import karst.RunFixtures;
import karst.ScreenDriver;
import karst.input.Key;
import karst.internal.replay.RunFile;
import karst.raster.DrawList;
import karst.ui.Page;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.ShortestPathBot;
import testgame.TestGame;

/// Tests the playback controls of [ReplayScreen].
class ReplayScreenTest {
    @TempDir
    static Path directory;

    private final ScreenDriver driver = new ScreenDriver(TestGame.GAME, directory);
    private final RunFile runFile = RunFile.openForReading(directory.resolve("run.karst"), TestGame.NAME);
    private final ReplayScreen viewer = new ReplayScreen(driver.host, runFile, 0);

    @BeforeEach
    void pushViewer() {
        driver.screens.push(viewer);
    }

    @BeforeAll
    static void recordCompleteRun() {
        RunFixtures.recordRun(TestGame.GAME, new ShortestPathBot(), 100_000, directory.resolve("run.karst"));
    }

    @AfterEach
    void closeDriver() {
        driver.close();
    }

    @Test
    void playsPausesAndStepsInBothDirections() {
        assertThat(measureTickDelta(10)).isEqualTo(10);
        tapKeys("Space");
        assertThat(measureTickDelta(10)).isZero();
        tapKeys("Left", "Left", "Right");
        assertThat(viewer.getDisplayedTick()).isEqualTo(9);
        tapKeys("Home", "Left");
        assertThat(viewer.getDisplayedTick()).isZero();
        tapKeys("Page Down", "Page Down", "Page Up");
        assertThat(viewer.getDisplayedTick()).isEqualTo(600);
        viewer.handleKeyPress(new Key("Left"));
        assertThat(measureTickDelta(60)).as("rewinding").isLessThan(-40);
    }

    @Test
    void clampsSpeedAndStopsAtLastTick() {
        tapKeys("Down", "Down", "Down");
        assertThat(measureTickDelta(40)).isEqualTo(10);
        tapKeys("Up", "Up", "Up", "Up", "Up", "Up", "Up", "Up", "Up");
        assertThat(measureTickDelta(10)).isEqualTo(640);
        measureTickDelta(2000);
        assertThat(viewer.getDisplayedTick()).isEqualTo(runFile.getLastTick());
    }

    @Test
    void mouseSeeksOnlyOnTimeline() {
        viewer.drawFrame(0, new DrawList(960, 540));
        viewer.handleMouseMove(480, 100);
        viewer.handleKeyPress(Key.MOUSE_LEFT);
        viewer.handleMouseMove(480, 480);
        viewer.handleKeyRelease(Key.MOUSE_LEFT);
        assertThat(viewer.getDisplayedTick()).isZero();

        viewer.handleKeyPress(Key.MOUSE_LEFT);
        assertThat(viewer.getDisplayedTick()).isEqualTo((runFile.getLastTick() + 1) / 2);
        assertThat(measureTickDelta(5)).isZero();
        viewer.handleMouseMove(5000, -20);
        assertThat(viewer.getDisplayedTick()).isEqualTo(runFile.getLastTick());
    }

    @Test
    void mapShowsExitAtTickZeroAndDrawsAtAnySize() {
        int exitColor = 0xFF6FDC8C;
        assertThat(Arrays.copyOf(RunFixtures.renderPixels(drawList -> viewer.drawFrame(0, drawList)), 480 * 220))
                .doesNotContain(exitColor);
        tapKeys("M");
        viewer.drawFrame(0, new DrawList(1, 1));
        assertThat(Arrays.copyOf(RunFixtures.renderPixels(drawList -> viewer.drawFrame(0, drawList)), 480 * 220))
                .contains(exitColor);
    }

    @Test
    void takeOverStartsAtDisplayedTickAndWaitsForInput() {
        tapKeys("End", "Enter");
        assertThat(driver.runTicks(2).screens.getTopScreen())
                .as("the run is over")
                .isSameAs(viewer);
        tapKeys("Left", "Enter");
        assertThat(driver.runTicks(9).screens.getTopScreen()).isInstanceOf(PlayScreen.class);
        assertThat(driver.tapKeys("Space").screens.getTopScreen())
                .as("the last tick has run")
                .isInstanceOf(Page.class);
    }

    @Test
    void debugOverlayOpensAndPausesPlayback() {
        tapKeys("Page Down", "F3", "F4");
        assertThat(measureTickDelta(10)).isZero();
        int[] overlayPixels = driver.clickAt(240, 135).renderPixels();
        tapKeys("F5");
        assertThat(viewer.getDisplayedTick()).isEqualTo(603);
        assertThat(overlayPixels).as("boxes").contains(0xFF6FDC8C);
    }

    private long measureTickDelta(int viewerTicks) {
        long startTick = viewer.getDisplayedTick();
        for (int i = 0; i < viewerTicks; i++) {
            viewer.runTick();
        }
        return viewer.getDisplayedTick() - startTick;
    }

    private void tapKeys(String... keyLabels) {
        for (String label : keyLabels) {
            viewer.handleKeyPress(new Key(label));
            viewer.handleKeyRelease(new Key(label));
            viewer.runTick();
        }
    }
}
