package karst.input;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The tables of key labels: their canonical spellings, the labels that a device can report, and the US positions of
/// the letters of non-Latin layouts.
final class KeyLabels {
    /// Each symbol that has a name, followed by that name.
    private static final String SYMBOL_NAMES = """
            ,Comma|.Period|;Semicolon|:Colon|'Quote|`Back Quote|-Minus|=Equals|+Plus|/Slash|\\Back Slash
            [Open Bracket|]Close Bracket|{Left Brace|}Right Brace|(Left Parenthesis|)Right Parenthesis|<Less|>Greater
            &Ampersand|*Asterisk|"Double Quote|@At|^Circumflex|$Dollar|€Euro Sign|!Exclamation Mark|#Number Sign
            ¡Inverted Exclamation Mark|_Underscore| Space""";

    /// The symbols that menus display by name, because they are hard to read in a list of keys.
    private static final String SYMBOLS_DISPLAYED_BY_NAME = ",.;:'`-=+ ";

    private static final String KEYBOARD_NAMES = """
            Enter|Backspace|Tab|Esc|Up|Down|Left|Right|Page Up|Page Down|Home|End|Insert|Delete|Clear|Begin|Cancel
            Shift|Ctrl|Alt|Alt Graph|Meta|Command|Windows|Context Menu|Compose|Caps Lock|Num Lock|Scroll Lock
            Pause|Print Screen|Help|Cut|Copy|Paste|Undo|Again|Find|Properties|Stop
            Numpad Up|Numpad Down|Numpad Left|Numpad Right|Add|Subtract|Multiply|Divide|Decimal|Separator
            Dead Grave|Dead Acute|Dead Circumflex|Dead Tilde|Dead Macron|Dead Breve|Dead Abovedot|Dead Diaeresis
            Dead Abovering|Dead Doubleacute|Dead Caron|Dead Cedilla|Dead Ogonek|Dead Iota|Dead Voiced Sound
            Dead Semivoiced Sound|Final|Convert|Nonconvert|Accept|Mode Change|Kana|Kanji|Alphanumeric|Katakana|Hiragana
            Full Width|Half Width|Roman Characters|All Candidates|Previous Candidate|Code Input|Japanese Katakana
            Japanese Hiragana|Japanese Roman|Kana Lock|Input Method On/Off|Power|Info|Eject|Play|Record|Fast Forward
            Rewind|Previous Track|Next Track|Channel Up|Channel Down|Volume Up|Volume Down|Mute""";

    private static final String MOUSE_NAMES = "Left|Right|Middle|Back|Forward";

    private static final String GAMEPAD_NAMES = """
            A|B|X|Y|Back|Guide|Start|Left Click|Right Click|Left Bumper|Right Bumper|Left Trigger|Right Trigger
            Up|Down|Left|Right|Stick Up|Stick Down|Stick Left|Stick Right|Aim Up|Aim Down|Aim Left|Aim Right""";

    /// The letters of the Russian, Ukrainian, Belarusian and Greek layouts.
    private static final String NON_LATIN_LETTERS =
            "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ" + "ІЇЄҐЎ" + "ςΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ";

    /// The character that the US layout has at the position of each of [#NON_LATIN_LETTERS].
    private static final String US_CHARACTERS =
            "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`" + "S]'\\O" + "WERTYUIOPASDFGHJKLZXCVBNM";

    private static final String US_SYMBOLS = "[];',.`\\";
    private static final String SHIFTED_US_SYMBOLS = "{}:\"<>~|";

    private static final Map<String, String> NAMES_BY_SYMBOL = new HashMap<>();
    private static final Map<String, String> DISPLAYED_SYMBOLS_BY_LABEL = new HashMap<>();

    static {
        splitTable(SYMBOL_NAMES).forEach(entry -> {
            String symbol = entry.substring(0, 1);
            NAMES_BY_SYMBOL.put(symbol, entry.substring(1));
            if (!SYMBOLS_DISPLAYED_BY_NAME.contains(symbol)) {
                DISPLAYED_SYMBOLS_BY_LABEL.put(entry.substring(1).toUpperCase(Locale.ROOT), symbol);
            }
        });
    }

    private static final List<String> NAMES = Stream.of(
                    NAMES_BY_SYMBOL.values().stream().sorted(),
                    splitTable(KEYBOARD_NAMES),
                    IntStream.rangeClosed(1, 24).mapToObj(number -> "F" + number),
                    IntStream.rangeClosed(0, 9).mapToObj(digit -> "Numpad " + digit),
                    splitTable(MOUSE_NAMES).map(name -> "Mouse " + name),
                    splitTable(GAMEPAD_NAMES).map(name -> "Pad " + name))
            .flatMap(names -> names)
            .toList();

    private static final Set<String> NAMED_LABELS =
            NAMES.stream().map(KeyLabels::normalizeLabel).collect(Collectors.toSet());

    private KeyLabels() {}

    /// Returns the canonical form of `label`: upper case, with a symbol replaced by its name.
    static String normalizeLabel(String label) {
        // The final sigma has its own key, but it shares its upper-case form with the ordinary sigma.
        return label.equals("ς")
                ? label
                : NAMES_BY_SYMBOL.getOrDefault(label, label).toUpperCase(Locale.ROOT);
    }

    /// Returns whether a device can report the canonical `label`. The label `SS` is the upper-case form of `ß`.
    static boolean isKnown(String label) {
        return NAMED_LABELS.contains(label)
                || label.equals("SS")
                || (label.codePointCount(0, label.length()) == 1 && !Character.isISOControl(label.codePointAt(0)));
    }

    /// Returns the labels that are longer than one character, in title case.
    static Collection<String> getNames() {
        return NAMES;
    }

    /// Returns the symbol that menus display for the canonical `label`, or `label` if they display its name.
    static String toDisplayedSymbol(String label) {
        return DISPLAYED_SYMBOLS_BY_LABEL.getOrDefault(label, label);
    }

    /// Returns the label of the US key at the position of the non-Latin letter `label`, or else `label`. If `shifted`
    /// is true, a punctuation key yields the symbol that it types with Shift.
    static String toUsLabel(String label, boolean shifted) {
        int letterIndex = label.length() == 1 ? NON_LATIN_LETTERS.indexOf(label) : -1;
        if (letterIndex < 0) {
            return label;
        }
        char character = US_CHARACTERS.charAt(letterIndex);
        int symbolIndex = shifted ? US_SYMBOLS.indexOf(character) : -1;
        return normalizeLabel(String.valueOf(symbolIndex < 0 ? character : SHIFTED_US_SYMBOLS.charAt(symbolIndex)));
    }

    private static Stream<String> splitTable(String table) {
        return Stream.of(table.split("[|\n]"));
    }
}
