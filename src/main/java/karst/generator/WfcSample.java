package karst.generator;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.files.NameMatcher;
import karst.grid.BitGrid;
import karst.grid.TextMap;
import org.jspecify.annotations.Nullable;

/// The text map that a [WfcGenerator] imitates. Instances are immutable and thread-safe.
public final class WfcSample {
    static final List<String> BUILT_IN_NAMES = List.of("crypt", "halls", "warrens");
    private static final int MAX_SIDE = 256;

    private final String canonicalText;
    private final BitGrid floor;
    private final Map<String, WfcPatterns> patternCache = new TreeMap<>();

    private WfcSample(String canonicalText, BitGrid floor) {
        this.canonicalText = canonicalText;
        this.floor = floor;
    }

    /// Returns the sample for `text`, which is a built-in name, or rows separated by line breaks or `/`. In a row, `.`,
    /// `<` and `>` are floor, and `#`, a space and the cells past its end are rock. A byte order mark, trailing
    /// whitespace and blank lines around the rows are ignored.
    ///
    /// @throws BadInput if `text` has another symbol, has more than 256 cells per side, or lacks rock or floor
    public static WfcSample parse(String text) {
        String name = NameMatcher.foldCase(text.strip());
        boolean isName = !text.contains("\n") && name.chars().allMatch(Character::isLetterOrDigit);
        if (isName && BUILT_IN_NAMES.contains(name)) {
            return new WfcSample(name, parseRows(readBuiltInSample(name)));
        }
        if (isName) {
            throw new BadInput("expected one of the samples " + String.join(", ", BUILT_IN_NAMES)
                    + ", or a text map of '#' and '.', got " + BadInput.quote(text) + ".");
        }
        BitGrid floor = parseRows(text);
        return new WfcSample(String.join("/", TextMap.formatRows(floor)), floor);
    }

    double getFloorFraction() {
        return floor.getOpenFraction();
    }

    /// Returns the patterns of `side` cells per side under `symmetry`, which is a value of [WfcGenerator#SYMMETRY].
    ///
    /// @throws BadInput if no level can be generated from them
    synchronized WfcPatterns getPatterns(int side, String symmetry) {
        return patternCache.computeIfAbsent(
                symmetry + side, _ -> WfcPatternExtractor.extractPatterns(floor, side, symmetry));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WfcSample sample && canonicalText.equals(sample.canonicalText);
    }

    @Override
    public int hashCode() {
        return canonicalText.hashCode();
    }

    /// Returns the built-in name, or the rows separated by `/`.
    @Override
    public String toString() {
        return canonicalText;
    }

    private static String readBuiltInSample(String name) {
        try (InputStream input = Objects.requireNonNull(WfcSample.class.getResourceAsStream(name + ".txt"), name)) {
            return new String(input.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BitGrid parseRows(String text) {
        List<String> lines = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace('/', '\n')
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
        int firstLineIndex = 0;
        int width = 0;
        for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
            requireKnownSymbols(lines.get(lineIndex), lineIndex + 1);
            width = Math.max(width, lines.get(lineIndex).length());
            firstLineIndex += width == 0 ? 1 : 0;
        }
        int height = lines.size() - firstLineIndex;
        if (width == 0) {
            throw new BadInput("the sample is empty. Draw a text map with '#' for rock and '.' for floor.");
        }
        if (Math.max(width, height) > MAX_SIDE) {
            throw new BadInput("expected a sample of at most " + MAX_SIDE + " cells per side, got " + width + "x"
                    + height + ". About 30x30 cells are enough.");
        }
        BitGrid floor = new BitGrid(width, height);
        for (int y = 0; y < height; y++) {
            String row = lines.get(firstLineIndex + y);
            for (int x = 0; x < row.length(); x++) {
                floor.setOpen(x, y, isFloorSymbol(row.charAt(x)));
            }
        }
        if (floor.countOpen() == 0) {
            throw new BadInput("the sample is all rock. Draw its floor with '.'.");
        }
        if (floor.countOpen() == width * height) {
            throw new BadInput("the sample is all floor. Draw its walls with '#'.");
        }
        return floor;
    }

    private static void requireKnownSymbols(String line, int lineNumber) {
        for (int index = 0; index < line.length(); index++) {
            int symbol = line.codePointAt(index);
            if (symbol != TextMap.ROCK && symbol != ' ' && !isFloorSymbol(symbol)) {
                throw new BadInput(
                        "line %d, column %d of the sample: unknown symbol %s (U+%04X). Use '#' for rock and '.' for floor."
                                .formatted(lineNumber, index + 1, BadInput.quote(Character.toString(symbol)), symbol));
            }
        }
    }

    private static boolean isFloorSymbol(int symbol) {
        return symbol == TextMap.FLOOR || symbol == TextMap.ENTRANCE || symbol == TextMap.EXIT;
    }
}
