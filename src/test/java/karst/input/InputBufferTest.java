package karst.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import karst.grid.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputBufferTest {
    private static final Key LEFT = new Key("Left");
    private static final Key RIGHT = new Key("Right");

    private final InputBuffer buffer =
            new InputBuffer(Bindings.createMovementBindings().bind(new Action("dig"), "ж"));

    @Test
    void pressAndReleaseBetweenTicksIsReportedOnce() {
        buffer.pressKey(LEFT);
        buffer.releaseKey(LEFT);
        assertThat(buffer.consumeInput(Direction.NONE))
                .isEqualTo(new Input(List.of(Action.LEFT), List.of(Action.LEFT)));
        assertThat(buffer.consumeInput(Direction.NONE)).isEqualTo(Input.NONE);
    }

    @Test
    void ignoresAutoRepeat() {
        buffer.pressKey(LEFT);
        buffer.consumeInput(Direction.NONE);
        buffer.pressKey(LEFT);
        assertThat(buffer.consumeInput(Direction.NONE)).isEqualTo(new Input(List.of(Action.LEFT), List.of()));
    }

    @Test
    void laterOppositeKeyTakesPrecedenceUntilReleased() {
        buffer.pressKey(RIGHT);
        buffer.pressKey(LEFT);
        buffer.consumeInput(Direction.NONE);
        assertThat(buffer.consumeInput(Direction.NONE).direction()).isEqualTo(Direction.WEST);
        buffer.releaseKey(LEFT);
        assertThat(buffer.consumeInput(Direction.NONE).direction()).isEqualTo(Direction.EAST);
    }

    @ParameterizedTest
    @CsvSource({
        "Up, NORTH",
        "w, NORTH",
        "z, NORTH",
        "q, WEST",
        "ц, NORTH",
        "В, EAST",
        "ς, NORTH",
        "σ, SOUTH",
        "α, WEST",
        "Δ, EAST",
        "Numpad 3, SOUTH_EAST",
        "Home, NORTH_WEST"
    })
    void bindsMovementOnAllKeyboardLayouts(String label, Direction direction) {
        buffer.pressKey(new Key(label));
        assertThat(buffer.consumeInput(Direction.NONE).direction()).isEqualTo(direction);
    }

    @Test
    void bindsNonLatinKeyIgnoringCase() {
        buffer.pressKey(new Key("Ж"));
        assertThat(buffer.consumeInput(Direction.NONE).wasPressed(new Action("dig")))
                .isTrue();
        assertThat(new Key("ж").label()).isEqualTo("Ж");
    }

    @Test
    void tapsBetweenTwoTicksAreReportedInOrder() {
        tapKeys("Left", "Up", "Left", "Left");
        assertThat(Stream.generate(() -> buffer.consumeInput(Direction.NONE).direction())
                        .limit(5))
                .containsExactly(Direction.WEST, Direction.NORTH, Direction.WEST, Direction.WEST, Direction.NONE);
    }

    @Test
    void keysHeldTogetherGiveOneDiagonalPressInRealTime() {
        buffer.pressKey(LEFT);
        buffer.pressKey(new Key("Up"));
        assertThat(buffer.consumeInput(Direction.NONE).direction()).isEqualTo(Direction.NORTH_WEST);
        assertThat(buffer.consumeInput(Direction.NONE))
                .isEqualTo(new Input(List.of(Action.LEFT, Action.UP), List.of()));
    }

    @Test
    void overlappingKeysAreSeparateTurns() {
        buffer.pressKey(LEFT);
        buffer.pressKey(new Key("Up"));
        assertThat(buffer.consumeTurnInput(Direction.NONE, _ -> false).direction())
                .isEqualTo(Direction.WEST);
        assertThat(buffer.consumeTurnInput(Direction.NONE, _ -> true)).isEqualTo(Input.NONE);
        assertThat(buffer.consumeTurnInput(Direction.NONE, _ -> false).direction())
                .isEqualTo(Direction.NORTH);
    }

    @Test
    void deferredPressWaitsUntilTimeout() {
        tapKeys("Left");
        for (int i = 0; i < InputBuffer.MAX_DEFERRAL_TICKS; i++) {
            assertThat(buffer.consumeInput(Direction.NONE, _ -> true)).isEqualTo(Input.NONE);
        }
        assertThat(buffer.consumeInput(Direction.NONE, _ -> true).pressed()).containsExactly(Action.LEFT);
    }

    @Test
    void discardsPressesBeyondQueueCapacity() {
        for (int i = 0; i < InputBuffer.MAX_QUEUED_PRESSES; i++) {
            tapKeys("Left");
        }
        tapKeys("Up");
        assertThat(Stream.generate(() -> buffer.consumeInput(Direction.NONE))
                        .limit(100)
                        .flatMap(input -> input.pressed().stream()))
                .hasSize(InputBuffer.MAX_QUEUED_PRESSES)
                .containsOnly(Action.LEFT);
    }

    private void tapKeys(String... labels) {
        for (String label : labels) {
            buffer.pressKey(new Key(label));
            buffer.releaseKey(new Key(label));
        }
    }
}
