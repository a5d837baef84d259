package karst.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
    private static final Action WAIT = new Action("wait");
    private static final Action DESCEND = new Action("descend");

    private final Bindings bindings = Bindings.createMovementBindings();

    @ParameterizedTest
    @CsvSource({
        "Period, ., false, wait",
        "Period, >, true, descend",
        "Period, :, true, wait",
        "Semicolon, ., true, wait",
        "Less, >, true, descend",
        "ю, ю, false, wait",
        "Ю, Ю, true, descend"
    })
    void typedCharacterTakesPrecedenceOverKeyLabel(
            String label, String character, boolean shifted, String expectedAction) {
        bindings.bind(WAIT, ".").bind(DESCEND, ">");
        assertThat(bindings.getActionsForKey(new Key(label).withCharacter(character, shifted)))
                .containsExactly(new Action(expectedAction));
    }

    @ParameterizedTest
    @CsvSource({
        "Retrun, unknown key",
        "Spcae, Did you mean \"Space\"?",
        "'', unknown key",
        "Esc, reserved",
        "f3, reserved",
        "F11, reserved"
    })
    void rejectsLabelThatCanNeverFire(String label, String expectedMessage) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bindings.bind(WAIT, label))
                .withMessageContainingAll("wait", expectedMessage);
    }

    @Test
    void gameBindingReplacesOnlyDefaultBinding() {
        bindings.bind(WAIT, "D", "Home").bind(DESCEND, "D");
        assertThat(bindings.getActionsForKey(new Key("D"))).containsExactly(WAIT, DESCEND);
        assertThat(bindings.getActionsForKey(new Key("в"))).containsExactly(WAIT, DESCEND);
        assertThat(bindings.getActionsForKey(new Key("Home"))).containsExactly(WAIT);
        assertThat(bindings.getActionsForKey(new Key("Right"))).containsExactly(Action.RIGHT);
    }

    @Test
    void displayedLabelParsesToSameKey() {
        assertThat(KeyLabels.getNames())
                .map(Key::new)
                .allSatisfy(key -> assertThat(new Key(key.toString())).isEqualTo(key));
    }
}
