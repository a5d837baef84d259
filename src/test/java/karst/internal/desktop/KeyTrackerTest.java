package karst.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import karst.input.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTrackerTest {
    private final KeyTracker tracker = new KeyTracker();

    @ParameterizedTest
    @CsvSource({
        "UP, '', NUM_LOCK, NUMPAD8, 8",
        "NUMPAD5, 5, NUM_LOCK, CLEAR, ''",
        "NUMPAD4, 4, SHIFT, LEFT, ''",
        "DECIMAL, ., NUM_LOCK, DELETE, ''",
        "UNDEFINED, é, SHIFT, UNDEFINED, 2",
        "UNDEFINED, ß, SHIFT, UNDEFINED, ?",
        "UNDEFINED, ς, SHIFT, UNDEFINED, Σ",
        "W, w, ALT, UNDEFINED, ц"
    })
    void releasesKeyWhoseLabelChangedWhileHeld(
            KeyCode pressCode, String pressText, KeyCode modifier, KeyCode releaseCode, String releaseText) {
        Key pressedKey = tracker.trackPress(createEvent(pressCode, pressText)).orElseThrow();
        tracker.trackPress(createEvent(modifier, ""));
        assertThat(tracker.trackPress(createEvent(releaseCode, releaseText)))
                .as("auto-repeat")
                .isEmpty();
        assertThat(tracker.trackRelease(createEvent(releaseCode, releaseText))).containsExactly(pressedKey);
    }

    @Test
    void distinctKeysStayIndependentAcrossModifierChange() {
        tracker.trackPress(createEvent(KeyCode.UNDEFINED, "ς"));
        tracker.trackPress(createEvent(KeyCode.SHIFT, ""));
        tracker.trackRelease(createEvent(KeyCode.SHIFT, ""));
        assertThat(tracker.trackPress(createEvent(KeyCode.UNDEFINED, "σ"))).contains(new Key("σ"));
        assertThat(tracker.trackRelease(createEvent(KeyCode.UNDEFINED, "σ"))).containsExactly(new Key("σ"));
    }

    private static KeyEvent createEvent(KeyCode code, String text) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, false, false, false);
    }
}
