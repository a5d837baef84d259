package karst.grid;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/// Formats a grid as text, with one string per row and one character per cell.
public final class TextMap {
    /// The symbol of a rock cell.
    public static final char ROCK = '#';
    /// The symbol of a floor cell.
    public static final char FLOOR = '.';
    /// The symbol of the entrance.
    public static final char ENTRANCE = '<';
    /// The symbol of the exit.
    public static final char EXIT = '>';

    private TextMap() {}

    /// Returns a mutable list of the rows of `floor`, using only [#ROCK] and [#FLOOR].
    public static List<String> formatRows(BitGrid floor) {
        List<String> rows = new ArrayList<>(floor.getHeight());
        byte[] row = new byte[floor.getWidth()];
        long[] words = floor.getWords();
        for (int y = 0; y < floor.getHeight(); y++) {
            int rowOffset = y * floor.getWordsPerRow();
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) (ROCK + (FLOOR - ROCK) * (int) (words[rowOffset + (x >>> 6)] >>> x & 1));
            }
            rows.add(new String(row, StandardCharsets.ISO_8859_1));
        }
        return rows;
    }

    /// Replaces the character at `cell` in `rows` with `symbol`.
    public static void setSymbol(List<String> rows, Cell cell, char symbol) {
        StringBuilder row = new StringBuilder(rows.get(cell.y()));
        row.setCharAt(cell.x(), symbol);
        rows.set(cell.y(), row.toString());
    }

    /// Returns the rows of `floor` with the entrance symbol at `entrance` and the exit symbol at `exit`.
    public static List<String> formatRows(BitGrid floor, Cell entrance, Cell exit) {
        List<String> rows = formatRows(floor);
        setSymbol(rows, entrance, ENTRANCE);
        setSymbol(rows, exit, EXIT);
        return rows;
    }
}
