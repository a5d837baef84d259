package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;
import karst.level.Ground;
import karst.level.PassabilityTable;

/// The mutable state of a level during generation.
final class LevelBuilder {
    final char[][] symbols;
    final Size size;
    final Cell entrance;
    final List<Placement> placements = new ArrayList<>();

    /// The cells that must be reachable from the entrance.
    final List<Cell> requiredCells = new ArrayList<>();

    /// The cells with stairs, which a walker cannot pass through without leaving the level.
    final List<Cell> stairCells = new ArrayList<>();
    /// The cells that a blocking prefab occupies.
    final List<Cell> obstacleCells = new ArrayList<>();

    /// A cell is open in this grid if it belongs to a vault.
    final BitGrid vaultMask;

    /// A cell is open in this grid if it is an orthogonal neighbour of a doorway.
    final BitGrid doorFrameMask;

    private final PassabilityTable passability;

    LevelBuilder(List<String> rows, Cell entrance, List<Ground> grounds) {
        this.entrance = entrance;
        symbols = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        size = new Size(symbols[0].length, symbols.length);
        vaultMask = new BitGrid(size.width(), size.height());
        doorFrameMask = new BitGrid(size.width(), size.height());
        passability = new PassabilityTable(grounds);
    }

    /// Makes connectivity repair avoid the walls beside `door`, which is inside the border.
    void markDoorFrame(Cell door) {
        Direction.ORTHOGONAL.stream()
                .map(door::getNeighbour)
                .forEach(cell -> doorFrameMask.setOpen(cell.x(), cell.y(), true));
    }

    boolean isBlocked(int x, int y) {
        return passability.isBlocking(symbols[y][x]);
    }

    /// Returns a new grid of the cells that a walker can pass through.
    BitGrid computePassableGrid() {
        BitGrid passable = passability.computeFooting(getRows()).walkable();
        Stream.concat(stairCells.stream(), obstacleCells.stream())
                .forEach(cell -> passable.setOpen(cell.x(), cell.y(), false));
        return passable;
    }

    /// Returns the required cells that a blocking prefab occupies. Connectivity repair never clears them.
    List<Cell> findRequiredObstacleCells() {
        BitGrid required = new BitGrid(size.width(), size.height());
        requiredCells.forEach(cell -> required.setOpen(cell.x(), cell.y(), true));
        return obstacleCells.stream().filter(required::isOpen).toList();
    }

    List<String> getRows() {
        return Stream.of(symbols).map(String::new).toList();
    }

    boolean isSolid(int x, int y) {
        return passability.isSolid(symbols[y][x]);
    }
}
