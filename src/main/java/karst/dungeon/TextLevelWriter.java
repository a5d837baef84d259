package karst.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.TextMap;
import karst.level.Exit;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;

/// Converts a level to the rows of a text map, and records what those rows cannot represent.
public final class TextLevelWriter {
    private static final int MAX_LISTED_CELLS = 5;

    private final Level level;
    private final Legend legend;
    private final List<StringBuilder> rows;
    private final Set<Cell> occupiedCells = new LinkedHashSet<>();
    private final Map<String, List<Cell>> cellsByOmission = new LinkedHashMap<>();

    /// Converts `definition` with the symbols of `legend`. A cell holds one symbol: the entrance, the exit or a prefab,
    /// in that order of priority.
    public TextLevelWriter(LevelDefinition definition, Legend legend) {
        level = definition.level();
        this.legend = legend;
        // A map without any tile is played as floor, whereas a blank text file is invalid.
        boolean isAllVoid = level.rows().stream().allMatch(String::isBlank);
        rows = level.rows().stream()
                .map(row -> new StringBuilder(isAllVoid ? row.replace(LevelDefinition.VOID, TextMap.FLOOR) : row))
                .toList();
        putMarker(level.entrance(), TextMap.ENTRANCE, "the entrance");
        putExits();
        definition.placements().reversed().stream()
                .sorted(Comparator.comparing(
                        placement -> legend.getPrefabSymbol(placement.prefabName()) == Legend.FALLBACK_SYMBOL))
                .forEach(this::putPlacement);
    }

    /// Returns the lines of the text map, without line terminators.
    public List<String> getRows() {
        return rows.stream().map(StringBuilder::toString).toList();
    }

    /// Returns one phrase for each kind of data that the rows omit, with the cells that it applies to.
    public List<String> listOmissions() {
        return cellsByOmission.entrySet().stream()
                .map(entry -> entry.getKey() + formatCells(entry.getValue()))
                .toList();
    }

    /// Writes the level's goal as the exit. A level without one gets its first staircase, so that it can be won.
    private void putExits() {
        Cell exitCell = level.exit().equals(Level.NO_CELL)
                ? level.exits().stream()
                        .map(Exit::cell)
                        .filter(cell -> level.containsCell(cell) && !cell.equals(level.entrance()))
                        .findFirst()
                        .orElse(Level.NO_CELL)
                : level.exit();
        putMarker(exitCell, TextMap.EXIT, "the exit");
        for (Exit exit : level.exits()) {
            String description = !exit.isStairs()
                    ? "the " + exit.edge().name().toLowerCase(Locale.ROOT) + " exit to "
                    : exit.cell().equals(exitCell) ? "the exit's link to " : "the stairs to ";
            addOmission(description + exit.targetLevelId(), exit.cell());
        }
    }

    private void putMarker(Cell cell, char symbol, String description) {
        if (!cell.equals(Level.NO_CELL)) {
            tryPutSymbol(cell, symbol, description);
        }
    }

    private void putPlacement(Placement placement) {
        Cell cell = placement.position().cell();
        String name = placement.prefabName();
        char symbol = legend.getPrefabSymbol(name);
        if (level.containsCell(cell) && isBlocked(cell)) {
            // The symbol would turn the cell into floor, and could open a passage.
            addOmission(name + " on a blocked cell", cell);
        } else if (!tryPutSymbol(cell, symbol, name)) {
            return;
        } else if (symbol == Legend.FALLBACK_SYMBOL) {
            addOmission(name + ", which has no symbol,", cell);
        } else {
            Json overrides = placement.overrides().isObject() ? placement.overrides() : Json.ofMembers();
            overrides.findMember("name").ifPresent(value -> addOmission("the name " + value + " of " + name, cell));
            overrides
                    .findMember("components")
                    .filter(components -> !components.asObject().isEmpty())
                    .ifPresent(components -> addOmission("the fields " + components + " of " + name, cell));
            if (!placement.position().equals(Position.centreOf(cell))) {
                addOmission("the offset of " + name + " from the cell's centre", cell);
            }
        }
    }

    /// Writes `symbol` to `cell` and returns true, unless the cell is outside the map or already has a symbol.
    private boolean tryPutSymbol(Cell cell, char symbol, String description) {
        if (!level.containsCell(cell) || !occupiedCells.add(cell)) {
            addOmission(description + (level.containsCell(cell) ? " on an occupied cell" : " outside the map"), cell);
            return false;
        }
        legend.getGrounds().stream()
                .filter(ground -> hasGround(cell, ground))
                .forEach(ground -> addOmission("the " + ground.name() + " under " + description, cell));
        rows.get(cell.y()).setCharAt(cell.x(), symbol);
        return true;
    }

    private boolean isBlocked(Cell cell) {
        return level.getSymbol(cell.x(), cell.y()) == TextMap.ROCK
                || level.grounds().stream().anyMatch(ground -> ground.blocks() && hasGround(cell, ground));
    }

    private boolean hasGround(Cell cell, Ground ground) {
        return ground.symbol().charAt(0) == level.getSymbol(cell.x(), cell.y());
    }

    private void addOmission(String description, Cell cell) {
        List<Cell> cells = cellsByOmission.computeIfAbsent(description, _ -> new ArrayList<>());
        if (!cell.equals(Level.NO_CELL)) {
            cells.add(cell);
        }
    }

    private static String formatCells(List<Cell> cells) {
        return cells.isEmpty()
                ? ""
                : cells.stream()
                        .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                        .limit(MAX_LISTED_CELLS)
                        .map(cell -> "(" + cell.x() + ", " + cell.y() + ")")
                        .collect(Collectors.joining(
                                ", ",
                                " at ",
                                cells.size() > MAX_LISTED_CELLS
                                        ? " and " + (cells.size() - MAX_LISTED_CELLS) + " more"
                                        : ""));
    }
}
