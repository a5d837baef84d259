package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.grid.Cell;
import karst.grid.Size;
import karst.level.Level;
import karst.level.Position;
import karst.math.Dice;

/// The part of a vault's map that is stamped into a level. It is immutable.
/// @param rows the cell symbols, in which [LevelDefinition#VOID] leaves the level unchanged
/// @param exit the cell of the down stairs, or [Level#NO_CELL]
/// @param placements the prefab instances, which are all inside the map
record VaultMap(List<String> rows, Cell exit, List<Placement> placements) {
    /// The largest offset of a position in its cell, which keeps a mirrored position off the next cell's boundary.
    private static final double MAX_CELL_FRACTION = 1 - 0x1p-20;

    static VaultMap of(LevelDefinition definition) {
        Level level = definition.level();
        return new VaultMap(
                level.rows(),
                level.containsCell(level.exit()) ? level.exit() : Level.NO_CELL,
                definition.placements().stream()
                        .filter(placement ->
                                level.containsCell(placement.position().cell()))
                        .toList());
    }

    Size getSize() {
        return new Size(rows.getFirst().length(), rows.size());
    }

    boolean hasExit() {
        return !exit.equals(Level.NO_CELL);
    }

    /// Returns this map, its rotations by multiples of 90 degrees if `rotates`, and their left-right mirror images if
    /// `mirrors`.
    List<VaultMap> listOrientations(boolean rotates, boolean mirrors) {
        return Stream.iterate(this, map -> map.transposeAxes().mirrorColumns())
                .limit(rotates ? 4 : 1)
                .flatMap(map -> mirrors ? Stream.of(map, map.mirrorColumns()) : Stream.of(map))
                .toList();
    }

    /// Returns whether a cell or a placement of this map has `content`.
    boolean hasContent(RandomCellRule.CellContent content) {
        return content.isPrefab()
                ? placements.stream()
                        .anyMatch(placement -> placement.prefabName().equals(content.prefabName()))
                : rows.stream().anyMatch(row -> row.indexOf(content.symbol()) >= 0);
    }

    /// Returns a copy in which each placeholder of `rules` is replaced with its own draw for `depth`. The exit and the
    /// terrain under a prefab are not placeholders, and the result of a draw is never replaced again.
    VaultMap withRandomCells(List<RandomCellRule> rules, Legend legend, int depth, Dice rng) {
        if (rules.isEmpty()) {
            return this;
        }
        Map<RandomCellRule.CellContent, WeightedPool<RandomCellRule.ContentName>> pools = new LinkedHashMap<>();
        rules.forEach(rule -> pools.put(rule.placeholder().resolveContent(legend), rule.pool()));
        Function<RandomCellRule.CellContent, Optional<RandomCellRule.ContentName>> drawReplacement =
                content -> Optional.ofNullable(pools.get(content)).flatMap(pool -> pool.pickValue(depth, rng));
        char[][] symbols = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        List<Placement> newPlacements = new ArrayList<>();
        BiConsumer<RandomCellRule.ContentName, Position> applyReplacement = (name, position) -> {
            RandomCellRule.CellContent content = name.resolveContent(legend);
            symbols[position.cell().y()][position.cell().x()] = content.symbol();
            if (content.isPrefab()) {
                newPlacements.add(new Placement(content.prefabName(), position, name.source()));
            }
        };
        Set<Cell> excludedCells = new LinkedHashSet<>(Set.of(exit));
        for (Placement placement : placements) {
            excludedCells.add(placement.position().cell());
            drawReplacement
                    .apply(RandomCellRule.CellContent.ofPrefab(placement.prefabName()))
                    .ifPresentOrElse(
                            name -> applyReplacement.accept(name, placement.position()),
                            () -> newPlacements.add(placement));
        }
        for (int y = 0; y < symbols.length; y++) {
            for (int x = 0; x < symbols[y].length; x++) {
                Cell cell = new Cell(x, y);
                if (!excludedCells.contains(cell)) {
                    drawReplacement
                            .apply(RandomCellRule.CellContent.ofTerrain(symbols[y][x]))
                            .ifPresent(name -> applyReplacement.accept(name, Position.centreOf(cell)));
                }
            }
        }
        return new VaultMap(Stream.of(symbols).map(String::new).toList(), exit, newPlacements);
    }

    private VaultMap transposeAxes() {
        List<String> columns = IntStream.range(0, getSize().width())
                .mapToObj(x -> {
                    StringBuilder column = new StringBuilder();
                    rows.forEach(row -> column.append(row.charAt(x)));
                    return column.toString();
                })
                .toList();
        return createTransformed(columns, position -> new Position(position.y(), position.x()));
    }

    private VaultMap mirrorColumns() {
        int lastColumn = getSize().width() - 1;
        return createTransformed(
                rows.stream()
                        .map(row -> new StringBuilder(row).reverse().toString())
                        .toList(),
                position -> {
                    int column = position.cell().x();
                    return new Position(
                            lastColumn - column + Math.min(MAX_CELL_FRACTION, column + 1 - position.x()), position.y());
                });
    }

    private VaultMap createTransformed(List<String> newRows, UnaryOperator<Position> transform) {
        return new VaultMap(
                newRows,
                hasExit() ? transform.apply(Position.centreOf(exit)).cell() : exit,
                placements.stream()
                        .map(placement -> new Placement(
                                placement.prefabName(), transform.apply(placement.position()), placement.overrides()))
                        .toList());
    }
}
