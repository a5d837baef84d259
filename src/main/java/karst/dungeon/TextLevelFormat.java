package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.files.BadInput;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.grid.Cell;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.TileMap;
import karst.level.Level;
import karst.level.Position;

/// Reads and formats levels as text, with one character for each cell.
public final class TextLevelFormat {
    private final ContentFile file;
    private final Legend legend;
    private final List<Placement> placements = new ArrayList<>();
    private final Map<Character, Cell> markerCells = new TreeMap<>();

    private TextLevelFormat(ContentFile file, Legend legend) {
        this.file = file;
        this.legend = legend;
    }

    /// Formats `definition` as rows of symbols from `legend`. Each placement is shown in the cell that contains its
    /// position.
    public static List<String> formatRows(LevelDefinition definition, Legend legend) {
        return new TextLevelWriter(definition, legend).getRows();
    }

    /// Reads the text map at `path`. Spaces and the missing ends of short rows become void.
    static LevelDefinition readLevel(ContentPath path, Legend legend) {
        return new TextLevelFormat(path.readFile(), legend).parseLevel(NameMatcher.normalizeToNfc(path.getBaseName()));
    }

    private LevelDefinition parseLevel(String name) {
        List<String> lines = file.decodeText()
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
        int firstLineIndex = (int) lines.stream().takeWhile(String::isEmpty).count();
        int width = lines.stream().mapToInt(String::length).max().orElse(0);
        if (width == 0 || Math.max(width, lines.size() - firstLineIndex) > TileMap.MAX_SIDE) {
            throw new BadInput(file.getDisplayName() + ": expected a width and height from 1 to " + TileMap.MAX_SIDE
                    + " cells, got " + new Size(width, lines.size() - firstLineIndex)
                    + ". Write one line for each row, with the symbols " + legend.formatValidSymbols() + ".");
        }
        List<String> rows = new ArrayList<>();
        for (int lineIndex = firstLineIndex; lineIndex < lines.size(); lineIndex++) {
            char[] row = (lines.get(lineIndex)
                            + String.valueOf(LevelDefinition.VOID)
                                    .repeat(width - lines.get(lineIndex).length()))
                    .toCharArray();
            for (int x = 0; x < row.length; x++) {
                row[x] = row[x] == TextMap.ROCK || row[x] == TextMap.FLOOR
                        ? row[x]
                        : parseSymbol(row[x], new Cell(x, rows.size()), lineIndex + 1);
            }
            rows.add(new String(row));
        }
        return new LevelDefinition(
                Level.fromTextMap(
                        name,
                        rows,
                        markerCells.getOrDefault(TextMap.ENTRANCE, Level.NO_CELL),
                        markerCells.getOrDefault(TextMap.EXIT, Level.NO_CELL),
                        legend.findGroundsUsedIn(rows)),
                placements);
    }

    /// Records the marker or prefab that `symbol` denotes at `cell`, and returns the symbol of the terrain under it.
    private char parseSymbol(char symbol, Cell cell, int lineNumber) {
        if (symbol == Legend.FALLBACK_SYMBOL) {
            if (markerCells.putIfAbsent(symbol, cell) == null) {
                legend.content.reportWarning(
                        formatMessage(
                                lineNumber,
                                cell,
                                "'?' marks a prefab that has no symbol, and is read as floor. Replace each with a symbol or '.'."));
            }
            return TextMap.FLOOR;
        }
        if (!legend.isKnownSymbol(symbol)) {
            String cause = symbol == 0 || symbol == '\uFFFD'
                    ? "the file is not valid UTF-8 text. Save it with the UTF-8 encoding."
                    : "unknown symbol " + (symbol == '\t' ? "(tab)" : BadInput.quote(String.valueOf(symbol)))
                            + ". Expected one of: " + legend.formatValidSymbols() + "."
                            + legend.formatPrefabParseErrors();
            throw createError(lineNumber, cell, cause);
        }
        boolean isMarker = symbol == TextMap.ENTRANCE || symbol == TextMap.EXIT;
        if (isMarker && markerCells.putIfAbsent(symbol, cell) != null) {
            throw createError(
                    lineNumber, cell, "duplicate '" + symbol + "'. A map can have only one; remove the others.");
        }
        Optional<String> prefabName = legend.findPrefabName(symbol);
        prefabName.ifPresent(name -> placements.add(new Placement(
                name, Position.centreOf(cell), Json.ofLocated(file.getDisplayName(), lineNumber, name, Map.of()))));
        return isMarker || prefabName.isPresent() ? TextMap.FLOOR : symbol;
    }

    private BadInput createError(int lineNumber, Cell cell, String message) {
        return new BadInput(formatMessage(lineNumber, cell, message));
    }

    private String formatMessage(int lineNumber, Cell cell, String message) {
        return file.getDisplayName() + ":" + lineNumber + ":" + (cell.x() + 1) + ": " + message;
    }
}
