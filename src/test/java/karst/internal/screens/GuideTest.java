package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import karst.ScreenDriver;
import karst.app.Now;
import karst.asset.Textures;
import karst.ecs.WorldView;
import karst.input.Bindings;
import karst.shell.Game;
import karst.ui.Page;
import karst.view.Guide;
import karst.view.ViewRuntime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;
import testgame.TestRules;

/// Tests how the engine's screens use a game's [Guide].
class GuideTest {
    @TempDir
    Path userDataPath;

    private final AtomicReference<WorldView> world = new AtomicReference<>();
    private ScreenDriver driver;

    @BeforeEach
    void startGame() {
        driver = new ScreenDriver(
                new Game(
                        TestGame.NAME,
                        TestGame.GAME.rules().andThen(app -> app.onStartUp(world::set)),
                        TestGame.GAME.view()),
                userDataPath);
        driver.startRun(3).runTicks(20).renderPixels();
    }

    @AfterEach
    void closeDriver() {
        driver.close();
    }

    @Test
    void turnModeRunsTicksOnlyUntilActionCompletes() {
        driver.tapKeys("Esc").selectItems("Take turns");
        driver.screens.pop();
        long startTick = getCurrentTick();

        assertThat(driver.runTicks(100)).matches(_ -> getCurrentTick() == startTick);
        driver.tapKeys("Period").runTicks(100);
        assertThat(getCurrentTick() - startTick).isEqualTo(8);
        driver.tapKeys("Space").runTicks(100);
        assertThat(getCurrentTick() - startTick).isEqualTo(8 + 1 + TestRules.ATTACK_TICKS);
        driver.tapKeys("O").runTicks(200);
        assertThat(getCurrentTick() - startTick).isGreaterThan(50);
    }

    @Test
    void mapPagePausesSimulationUntilClosed() {
        int[] initialPixels = driver.renderPixels();
        long startTick = getCurrentTick();

        assertThat(driver.tapKeys("M").runTicks(50).renderPixels()).isNotEqualTo(initialPixels);
        assertThat(getCurrentTick()).isEqualTo(startTick);
        driver.tapKeys("Esc").runTicks(4);
        assertThat(getCurrentTick()).isEqualTo(startTick + 5);
    }

    @Test
    void inspectScreenCyclesVisibleObjectsAndReturnsToPauseMenu() {
        driver.tapKeys("O").runTicks(120).renderPixels();
        long startTick = getCurrentTick();

        int[] firstSelectionPixels =
                driver.tapKeys("Esc").selectItems("Look around").renderPixels();
        assertThat(driver.screens.getTopScreen()).isInstanceOf(InspectScreen.class);
        assertThat(driver.tapKeys("Right").renderPixels()).isNotEqualTo(firstSelectionPixels);
        assertThat(driver.tapKeys("Left").renderPixels()).isEqualTo(firstSelectionPixels);
        assertThat(driver.tapKeys("Esc").screens.getTopScreen()).isInstanceOf(Page.class);
        assertThat(getCurrentTick()).isEqualTo(startTick);
    }

    @Test
    void keyPromptsUseCurrentBindings() {
        ViewRuntime runtime = driver.engine.createViewRuntime(new Textures(driver.engine.getAssets()));
        Guide guide = runtime.getView().guide();
        assertThat(guide.keyOf(TestRules.ATTACK)).isEqualTo("Space");

        runtime.setActiveBindings(new Bindings().bind(TestRules.ATTACK, "J", "Pad Y"), true);
        assertThat(guide.keyOf(TestRules.ATTACK)).isEqualTo("Pad Y");
    }

    private long getCurrentTick() {
        return world.get().resource(Now.class).tick();
    }
}
