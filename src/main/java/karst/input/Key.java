package karst.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.NameMatcher;
import org.jspecify.annotations.Nullable;

/// A key or button, identified by its case-insensitive label, such as `W`, `>`, `Numpad 8`, `Mouse Left` or `Pad A`.
/// A symbol and its name, such as `.` and `Period`, are the same label.
///
/// A key press can match several labels. In order of precedence, they are the character that it typed, its own label
/// and, for a Cyrillic or Greek letter, the label of the key at the same position on the US layout.
public final class Key {
    /// The left mouse button.
    public static final Key MOUSE_LEFT = new Key("Mouse Left");
    /// The Escape key.
    public static final Key ESCAPE = new Key("Esc");

    private static final Pattern WORD_SUFFIX_PATTERN = Pattern.compile("(?<=[A-Z])[A-Z]+");

    private final String label;
    private final List<String> matchingLabels;

    /// Creates the key with `label`.
    public Key(String label) {
        this(label, label, false);
    }

    private Key(String label, String character, boolean shifted) {
        this.label = KeyLabels.normalizeLabel(label);
        matchingLabels = Stream.of(
                        KeyLabels.normalizeLabel(character),
                        this.label,
                        KeyLabels.toUsLabel(this.label, shifted),
                        KeyLabels.toUsLabel(this.label, false))
                .distinct()
                .toList();
    }

    /// Returns an equal key for a press that typed `character`, with Shift down if `shifted` is true.
    public Key withCharacter(String character, boolean shifted) {
        return new Key(label, character, shifted);
    }

    /// Returns the canonical label, which is in upper case and names a symbol if that has a name.
    public String label() {
        return label;
    }

    /// Returns the key at the same position on the US layout if this is a Cyrillic or Greek letter, or else an equal
    /// key.
    public Key toUsKey() {
        return new Key(KeyLabels.toUsLabel(label, false));
    }

    /// Returns the key with the highest precedence among those that this press matches and `isUsed` accepts.
    public Optional<Key> findMatch(Predicate<Key> isUsed) {
        return matchingLabels.stream().map(Key::new).filter(isUsed).findFirst();
    }

    /// Returns whether this press matches one of `labels`, ignoring case.
    public boolean isAnyOf(String... labels) {
        for (String candidate : labels) {
            if (matchingLabels.contains(KeyLabels.normalizeLabel(candidate))) {
                return true;
            }
        }
        return false;
    }

    /// Returns why an action that is bound to this key could never fire, or empty if the key can be bound. The
    /// text is meant to follow the name of the action.
    public Optional<String> findBindingError() {
        String prefix = "cannot be bound to " + BadInput.quote(toString()) + ", which is ";
        if (isAnyOf("Esc", "F3", "F11")) {
            return Optional.of(prefix + "a reserved key. Esc pauses, F3 opens the debug view and F11"
                    + " toggles fullscreen mode. Use another key.");
        }
        if (KeyLabels.isKnown(label)) {
            return Optional.empty();
        }
        return Optional.of(prefix + "an unknown key. "
                + NameMatcher.findTypoMatch(toString(), KeyLabels.getNames())
                        .map(name -> "Did you mean \"" + name + "\"?")
                        .orElse("Use one character, or a name such as \"Enter\", \"Space\", \"Numpad 8\","
                                + " \"Mouse Left\" or \"Pad A\"."));
    }

    /// Returns whether this is a mouse button.
    public boolean isMouse() {
        return label.startsWith("MOUSE ");
    }

    /// Returns whether this is a gamepad button or stick direction.
    public boolean isGamepad() {
        return label.startsWith("PAD ");
    }

    /// Returns whether `other` is a key with the same label, regardless of the character that either press typed.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && label.equals(key.label);
    }

    @Override
    public int hashCode() {
        return label.hashCode();
    }

    /// Returns the label as menus display it: a symbol, or a name in title case.
    @Override
    public String toString() {
        return WORD_SUFFIX_PATTERN
                .matcher(KeyLabels.toDisplayedSymbol(label))
                .replaceAll(suffix -> Matcher.quoteReplacement(suffix.group().toLowerCase(Locale.ROOT)));
    }
}
