package karst.files;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;

/// Normalizes names and finds the closest valid name for a misspelled one.
public final class NameMatcher {
    /// The length that input is truncated to before comparison. Longer input is no typo of any name, and is slow to
    /// compare.
    private static final int MAX_COMPARED_LENGTH = 100;

    private static final int MAX_LISTED_NAMES = 20;
    private static final Pattern SEPARATORS = Pattern.compile("[-_\\s]");
    private static final char FIRST_COMBINING_MARK = 0x300;

    private NameMatcher() {}

    /// Returns the closest of `names` if `input` is a likely typo of it. Case and separators are ignored, and the edit
    /// distance may be 1, or 2 for names of at least 8 characters.
    public static Optional<String> findTypoMatch(String input, Collection<String> names) {
        return findClosestName(input, names)
                .filter(name -> computeEditDistance(input, name) <= Math.clamp(name.length() / 4, 1, 2));
    }

    /// Returns a sentence that suggests the closest of `names` to `input`, followed by all `names` if there are 2 to
    /// 20.
    public static String formatSuggestion(String input, Collection<String> names) {
        String choicesText = names.size() > 1 && names.size() <= MAX_LISTED_NAMES
                ? " The choices are: " + String.join(", ", names) + "."
                : "";
        return findClosestName(input, names)
                .map(name -> "Did you mean \"" + name + "\"?" + choicesText)
                .orElse("Remove it.");
    }

    /// Returns `text` in Unicode NFC, the form that fonts have glyphs for. Some systems store accents as separate
    /// combining marks.
    public static String normalizeToNfc(String text) {
        // Skip the normalizer when possible: loading its tables adds several milliseconds to startup.
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_COMBINING_MARK) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /// Returns `name` in NFC and lowercase, the form in which file names are compared.
    public static String foldCase(String name) {
        return normalizeToNfc(name).toLowerCase(Locale.ROOT);
    }

    /// Returns `input` in lowercase without hyphens, underscores and whitespace.
    public static String normalizeIdentifier(String input) {
        return SEPARATORS.matcher(input.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static Optional<String> findClosestName(String input, Collection<String> names) {
        return new TreeSet<>(names).stream().min(Comparator.comparingInt(name -> computeEditDistance(input, name)));
    }

    /// Returns the minimum number of insertions, deletions, substitutions and adjacent transpositions between the
    /// normalized `input` and `name`.
    private static int computeEditDistance(String input, String name) {
        String source = normalizeIdentifier(input.substring(0, Math.min(MAX_COMPARED_LENGTH, input.length())));
        String target = normalizeIdentifier(name);
        int[][] distances = new int[source.length() + 1][target.length() + 1];
        for (int i = 0; i <= source.length(); i++) {
            for (int j = 0; j <= target.length(); j++) {
                distances[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                1 + Math.min(distances[i - 1][j], distances[i][j - 1]),
                                distances[i - 1][j - 1] + (source.charAt(i - 1) == target.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && source.charAt(i - 1) == target.charAt(j - 2)
                        && source.charAt(i - 2) == target.charAt(j - 1)) {
                    distances[i][j] = Math.min(distances[i][j], distances[i - 2][j - 2] + 1);
                }
            }
        }
        return distances[source.length()][target.length()];
    }
}
