package karst.internal.desktop;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import karst.input.Key;

/// Converts JavaFX key events to keys, and pairs each release with its press.
///
/// JavaFX does not report the physical key. If a modifier, a lock key or the layout changes while a key is held, the
/// auto-repeats and the release of that key can arrive under another label.
final class KeyTracker {
    /// The labels that the numpad has with NumLock off, indexed by digit.
    private static final List<String> NUMPAD_NAVIGATION_LABELS =
            List.of("Insert", "End", "Down", "Page Down", "Left", "Clear", "Right", "Home", "Up", "Page Up");

    /// A key event.
    ///
    /// @param hasCode whether JavaFX has a key code for the key; if not, its label is its text
    /// @param modifierEventCount the number of modifier events that preceded this event
    private record Stroke(Key key, String text, boolean hasCode, int modifierEventCount) {}

    private final Map<Key, Stroke> pressesByKey = new LinkedHashMap<>();
    private int modifierEventCount;

    /// Returns the key that `event` presses, or empty if the event may be an auto-repeat under another label.
    Optional<Key> trackPress(KeyEvent event) {
        Stroke press = createStroke(event);
        if (!pressesByKey.containsKey(press.key) && !findHeldKeys(press).isEmpty()) {
            return Optional.empty();
        }
        pressesByKey.putIfAbsent(press.key, press);
        return Optional.of(press.key);
    }

    /// Returns the held keys that `event` releases.
    List<Key> trackRelease(KeyEvent event) {
        Stroke release = createStroke(event);
        List<Key> keys = pressesByKey.containsKey(release.key) ? List.of(release.key) : findHeldKeys(release);
        keys.forEach(pressesByKey::remove);
        return keys;
    }

    /// Forgets the held keys. No release events arrive after the window has lost the focus.
    void clearHeldKeys() {
        pressesByKey.clear();
    }

    private Stroke createStroke(KeyEvent event) {
        KeyCode code = event.getCode();
        String text = event.getText();
        Key key = new Key(code == KeyCode.UNDEFINED ? text : code.getName());
        // AltGr and the keys that switch layouts can arrive with neither a code nor text.
        if (code.isModifierKey() || key.isAnyOf("Num Lock", "Caps Lock", "")) {
            modifierEventCount++;
        }
        boolean isNumpad = code.isKeypadKey() || key.isAnyOf("Add", "Subtract", "Multiply", "Divide", "Decimal");
        boolean hasCharacter = text.length() == 1 && !Character.isISOControl(text.charAt(0)) && !isNumpad;
        return new Stroke(
                hasCharacter ? key.withCharacter(text, event.isShiftDown()) : key,
                text,
                code != KeyCode.UNDEFINED,
                modifierEventCount);
    }

    /// Returns the held keys that may be the physical key of `stroke` under earlier modifiers.
    private List<Key> findHeldKeys(Stroke stroke) {
        return pressesByKey.values().stream()
                .filter(press -> press.modifierEventCount != stroke.modifierEventCount)
                .filter(press ->
                        isSigmaPair(press, stroke) || getAmbiguityGroup(press).equals(getAmbiguityGroup(stroke)))
                .map(Stroke::key)
                .toList();
    }

    /// Returns whether one stroke typed the Greek final sigma and the other its capital, which is also that of `σ`.
    private static boolean isSigmaPair(Stroke first, Stroke second) {
        return List.of("ςΣ", "Σς").contains(first.text + second.text);
    }

    /// Returns a name that is equal for all labels that one physical key can have.
    private static String getAmbiguityGroup(Stroke stroke) {
        Key key = stroke.key;
        Key usKey = key.toUsKey();
        if (!stroke.hasCode && usKey.equals(key) && !key.label().isEmpty()) {
            return "unidentified";
        }
        for (int digit = 0; digit < NUMPAD_NAVIGATION_LABELS.size(); digit++) {
            String label = NUMPAD_NAVIGATION_LABELS.get(digit);
            if (key.isAnyOf(label, "Numpad " + label, "Numpad " + digit)) {
                return label;
            }
        }
        return key.isAnyOf("Decimal", "Separator") ? "DELETE" : usKey.label();
    }
}
