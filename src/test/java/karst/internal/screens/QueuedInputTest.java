package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.ScreenDriver;
import karst.app.App;
import karst.app.Phase;
import karst.app.Tick;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Key;
import karst.level.Footing;
import karst.physics.Walkers;
import karst.shell.Game;
import karst.standard.Hero;
import karst.standard.Standard;
import karst.standard.TurnBased;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests that the taps that arrive between two ticks reach the rules one by one.
class QueuedInputTest {
    @TempDir
    Path userDataPath;

    private final List<Cell> visitedCells = new ArrayList<>();
    private String forwardKey = "";
    private String backwardKey = "";

    @Test
    void turnBasedGameRunsOneTurnPerTap() {
        List<Direction> turns = new ArrayList<>();
        try (ScreenDriver driver = startGame(TurnBased.plugin((_, input) -> turns.add(input.direction())))) {
            tapWithinOneTick(driver, "Left", "Up", "Left", "Left", "Home");
        }
        assertThat(turns)
                .containsExactly(Direction.WEST, Direction.NORTH, Direction.WEST, Direction.WEST, Direction.NORTH_WEST);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void heroTakesOneStepPerTap(boolean turnMode) {
        try (ScreenDriver driver =
                startGame(app -> app.add(Standard::rules).system(Phase.REACT, this::recordHeroCell))) {
            if (turnMode) {
                driver.tapKeys("Esc").selectItems("Take turns", "Resume");
            }
            tapWithinOneTick(driver, forwardKey, backwardKey, forwardKey, backwardKey, forwardKey);
        }
        assertThat(visitedCells).hasSize(6).containsOnly(visitedCells.get(0), visitedCells.get(1));
    }

    /// Records each new cell of the hero, and selects the keys for a free step from the first cell.
    private void recordHeroCell(Tick tick) {
        Cell cell = new Walkers(tick).tileOf(tick.only(Hero.class));
        if (visitedCells.isEmpty()) {
            boolean canStepEast = tick.resource(Footing.class).walkable().canStep(cell, Direction.EAST);
            forwardKey = canStepEast ? "Right" : "Left";
            backwardKey = canStepEast ? "Left" : "Right";
        }
        if (visitedCells.isEmpty() || !visitedCells.getLast().equals(cell)) {
            visitedCells.add(cell);
        }
    }

    private ScreenDriver startGame(Consumer<App> rules) {
        return new ScreenDriver(new Game(TestGame.NAME, rules, _ -> {}), userDataPath)
                .startRun(3)
                .runTicks(1);
    }

    private static void tapWithinOneTick(ScreenDriver driver, String... labels) {
        for (String label : labels) {
            driver.screens.handleKeyPress(new Key(label));
            driver.screens.handleKeyRelease(new Key(label));
        }
        driver.runTicks(80);
    }
}
