package karst.ui;

import java.util.ArrayList;
import java.util.List;

/// Wraps and truncates text to a maximum number of code points.
public final class TextWrapper {
    private TextWrapper() {}

    /// Splits `text` into lines of at most `maxLength` code points. It breaks at line separators and spaces, and inside
    /// a word only if that word is longer than a line.
    public static List<String> wrapText(String text, int maxLength) {
        int lineLength = Math.max(1, maxLength);
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\\R", -1)) {
            int[] codePoints = paragraph.codePoints().toArray();
            int start = 0;
            while (codePoints.length - start > lineLength) {
                int breakIndex = start + lineLength;
                while (breakIndex > start && codePoints[breakIndex] != ' ') {
                    breakIndex--;
                }
                lines.add(new String(codePoints, start, breakIndex > start ? breakIndex - start : lineLength));
                start = breakIndex > start ? breakIndex + 1 : start + lineLength;
            }
            lines.add(new String(codePoints, start, codePoints.length - start));
        }
        return lines;
    }

    /// Returns `text` if it has at most `maxLength` code points, and otherwise a prefix of it that ends with an
    /// ellipsis.
    public static String truncateText(String text, int maxLength) {
        return text.codePointCount(0, text.length()) <= maxLength
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Math.max(0, maxLength - 1))) + "…";
    }
}
