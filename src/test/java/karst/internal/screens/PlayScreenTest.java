package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import karst.ScreenDriver;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.input.Key;
import karst.math.Seed;
import karst.shell.Game;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests input handling and the menus of [PlayScreen].
class PlayScreenTest {
    private static final Action DIE = new Action("die");
    private static final Action CLICK = new Action("click");

    @TempDir
    Path userDataPath;

    private final List<Input> inputs = new CopyOnWriteArrayList<>();
    private final List<RunOptions> startedRuns = new ArrayList<>();
    private final Game game = new Game(
            "Test",
            app -> app.system(Phase.DECIDE, this::recordInput),
            view -> view.bind(DIE, "K").bind(CLICK, "Mouse Left").bindings().aim());
    private ScreenDriver driver;

    @BeforeEach
    void startGame() {
        driver = new ScreenDriver(game, userDataPath);
        driver.host.setRunStartListener(startedRuns::add);
        driver.startRun(5);
    }

    @AfterEach
    void closeDriver() {
        driver.close();
    }

    @Test
    void focusLossReleasesKeysAndPauses() {
        driver.screens.handleKeyPress(new Key("Left"));
        driver.runTicks(1).screens.handleFocusLoss();
        driver.runTicks(1);
        assertThat(inputs).hasSize(2).last().matches(input -> input.isHeld(Action.LEFT));
        driver.tapKeys("Esc");
        assertThat(inputs).hasSize(3).endsWith(Input.NONE);
    }

    @Test
    void menuAndEngineKeysAreNotPassedToRules() {
        driver.tapKeys("Esc", "Down", "Up", "K", "Enter", "Plus", "P", "P", "F3");
        assertThat(inputs).hasSize(5).containsOnly(Input.NONE);
    }

    @Test
    void endMenuOffersSameSeedNewSeedReplayAndQuit() {
        driver.tapKeys("K", "Enter", "Esc")
                .runTicks(30)
                .selectItems("Same seed again")
                .runTicks(2);
        assertThat(startedRuns).map(RunOptions::seed).containsExactly(Seed.of(5), Seed.of(5));
        driver.tapKeys("K").runTicks(30).selectItems("New run").runTicks(2);
        assertThat(startedRuns).map(RunOptions::seed).hasSize(3).last().isNotEqualTo(Seed.of(5));
        driver.tapKeys("K")
                .runTicks(30)
                .selectItems("Watch the last ten seconds")
                .runTicks(2);
        assertThat(driver.screens.getTopScreen()).isInstanceOf(ReplayScreen.class);
        driver.tapKeys("Esc").selectItems("Quit");
        assertThat(driver.screens.isFinished()).isTrue();
    }

    @Test
    void mouseAimsOnlyWhileButtonIsHeld() {
        driver.clickAt(400, 20).runTicks(1).clickAt(240, 260);
        assertThat(inputs)
                .map(Input::aim)
                .containsExactly(Direction.NONE, Direction.NORTH_EAST, Direction.NONE, Direction.SOUTH);
    }

    @Test
    void debugOverlayPausesAndStepsOneTick() {
        driver.tapKeys("F3", "F4").runTicks(9);
        assertThat(inputs).hasSize(2);
        driver.tapKeys("F5", "F5").runTicks(9);
        assertThat(inputs).hasSize(4);
        driver.tapKeys("F3");
        assertThat(inputs).hasSize(5);
    }

    @Test
    void conflictingKeyIsReassignedOrSharedAndPersisted() {
        driver.tapKeys("Esc").selectItems("Controls", "Up");
        driver.selectItems("Add a key or button").tapKeys("K").selectItems("Use it for Up instead");
        driver.selectItems("Add a key or button").tapKeys("Pad Y");
        driver.selectItems("Add a key or button").tapKeys("S").selectItems("Use it for both", "Back");
        driver.close();
        startGame();
        driver.tapKeys("K", "Pad Y", "S");
        assertThat(inputs)
                .map(Input::pressed)
                .endsWith(List.of(Action.UP), List.of(Action.UP), List.of(Action.UP, Action.DOWN));
        driver.tapKeys("Esc")
                .selectItems("Controls", "Restore the usual keys", "Undo them", "Back", "Resume")
                .tapKeys("K");
        assertThat(inputs).last().matches(input -> input.wasPressed(DIE));
    }

    private void recordInput(Tick tick) {
        inputs.add(tick.input());
        if (tick.input().wasPressed(DIE)) {
            tick.setResource(RunStatus.ofDepth(1).ended(RunStatus.Outcome.DIED, "Gave up."));
        }
    }
}
