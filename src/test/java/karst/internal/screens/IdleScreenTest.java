package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Consumer;
import karst.ScreenDriver;
import karst.app.App;
import karst.app.Phase;
import karst.raster.Argb;
import karst.shell.Game;
import karst.standard.TurnBased;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests that screens come to rest without input, and that they report the ticks that change them.
class IdleScreenTest {
    private static final int TICKS_UNTIL_REST = 250;
    private static final int TIMER_TICK = 400;

    record Counter(int value) {}

    @TempDir
    Path userDataPath;

    @Test
    void titleBackdropRestsUntilNextInput() {
        try (ScreenDriver driver = new ScreenDriver(createAnimatedGame(_ -> {}), userDataPath)) {
            driver.host.showTitleScreen();
            assertThat(isAnimated(driver.runTicks(40))).isTrue();
            assertThat(isAnimated(driver.runTicks(TICKS_UNTIL_REST))).isFalse();
            driver.screens.handleMouseMove(0, 0);
            assertThat(isAnimated(driver)).isTrue();
        }
    }

    @Test
    void realTimeGameNeedsEveryFrameUnlessPaused() {
        try (ScreenDriver driver = new ScreenDriver(createAnimatedGame(_ -> {}), userDataPath).startRun(1)) {
            assertThat(isAnimated(driver.runTicks(TICKS_UNTIL_REST))).isTrue();
            assertThat(driver.screens.needsEveryFrame()).isTrue();
            assertThat(isAnimated(driver.tapKeys("Esc").runTicks(10))).isFalse();
            assertThat(driver.screens.needsEveryFrame()).isFalse();
        }
    }

    @Test
    void turnBasedGameRestsUntilKeyOrTimerChangesWorld() {
        Game game = createAnimatedGame(app -> app.saved(new Counter(0))
                .add(TurnBased.plugin((_, _) -> {}))
                .system(Phase.REACT, tick -> tick.setResource(new Counter(tick.number() < TIMER_TICK ? 0 : 1))));
        try (ScreenDriver driver = new ScreenDriver(game, userDataPath).startRun(1)) {
            assertThat(isAnimated(driver.runTicks(10))).isTrue();
            assertThat(isAnimated(driver.runTicks(TICKS_UNTIL_REST))).isFalse();
            int reportedTickCount = 0;
            for (int i = 0; i < TIMER_TICK - TICKS_UNTIL_REST; i++) {
                reportedTickCount += driver.runTicks(1).screens.needsEveryFrame() ? 1 : 0;
            }
            assertThat(reportedTickCount).isOne();
            assertThat(isAnimated(driver)).isTrue();
            assertThat(isAnimated(driver.runTicks(TICKS_UNTIL_REST))).isFalse();
            assertThat(isAnimated(driver.tapKeys("Left"))).isTrue();
        }
    }

    /// Returns a game with `rules` whose background color depends on the time of the frame.
    private static Game createAnimatedGame(Consumer<App> rules) {
        return new Game(
                TestGame.NAME,
                rules,
                view -> view.layer((_, frame) -> frame.getDrawList().clear(Argb.BLACK | (int) (frame.time() * 40))));
    }

    private static boolean isAnimated(ScreenDriver driver) {
        int firstPixel = driver.renderPixels()[0];
        return driver.runTicks(2).renderPixels()[0] != firstPixel;
    }
}
