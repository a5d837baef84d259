package karst.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import karst.WorldFixture;
import karst.app.Phase;
import karst.app.Tick;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Bindings;
import karst.input.Input;
import karst.input.InputBuffer;
import karst.input.Key;
import karst.level.Position;
import karst.math.Dice;
import karst.physics.Walkers;
import karst.prefab.Prefabs;
import org.junit.jupiter.api.Test;
import testgame.TestGame;

/// Tests that typing speed does not affect a [TurnBased] game.
class TurnBasedDeterminismTest {
    private static final int TURN_COUNT = 40;

    private static final Action DESCEND = new Action("descend");

    record Noise() {}

    @Test
    void sameKeysGiveSameGameAtAnyTypingSpeed() {
        List<String> expectedLog = playGame(() -> 50);
        assertThat(expectedLog)
                .filteredOn(line -> line.startsWith("turn"))
                .hasSize(TURN_COUNT)
                .doesNotHaveDuplicates();
        assertThat(expectedLog).anyMatch(line -> line.startsWith("level")).anyMatch(line -> line.startsWith("event"));
        Dice rng = new Dice(1);
        assertThat(playGame(() -> 0)).isEqualTo(expectedLog);
        assertThat(playGame(() -> rng.between(0, 14))).isEqualTo(expectedLog);
    }

    /// Taps a fixed sequence of directions with `idleTicks` after each, and returns a log of the positions and rolls.
    private static List<String> playGame(IntSupplier idleTicks) {
        List<String> log = new ArrayList<>();
        WorldFixture fixture = new WorldFixture(
                app -> app.add(Travel.plugin(Hero.class, 3, tick -> log.add("level " + rollDice(tick))))
                        .add(Prefabs.component("hero", new Hero(8)))
                        .onStartUp(tick -> Travel.begin(tick, "hero"))
                        .event(Noise.class)
                        .add(TurnBased.plugin((tick, input) -> runTurn(tick, input, log)))
                        .system(
                                Phase.REACT,
                                tick -> tick.events(Noise.class).forEach(_ -> log.add("event " + rollDice(tick)))),
                TestGame.createContent());
        InputBuffer buffer = new InputBuffer(Bindings.createMovementBindings().bind(DESCEND, ">"));
        IntConsumer runTicks = tickCount -> {
            for (int i = 0; i < tickCount; i++) {
                fixture.simulation.tick(buffer.consumeTurnInput(Direction.NONE, fixture.simulation::isPressDeferred));
            }
        };
        Dice keyRng = new Dice(7);
        for (int i = 0; i < TURN_COUNT; i++) {
            Key key = new Key(i == TURN_COUNT / 2 ? ">" : "Numpad " + "12346789".charAt(keyRng.between(0, 7)));
            buffer.pressKey(key);
            buffer.releaseKey(key);
            runTicks.accept(idleTicks.getAsInt());
        }
        runTicks.accept(TURN_COUNT * 12);
        return log;
    }

    private static void runTurn(Tick tick, Input input, List<String> log) {
        Entity hero = tick.only(Hero.class);
        log.add("turn " + input.direction() + " " + tick.get(hero, Position.class) + " " + rollDice(tick));
        if (input.wasPressed(DESCEND)) {
            Travel.descend(tick);
        } else if (!new Walkers(tick).step(hero, input.direction(), TurnBased.REPEAT_TICKS)) {
            tick.send(new Noise());
        }
    }

    private static int rollDice(Tick tick) {
        return tick.random("test").between(0, 1_000_000);
    }
}
