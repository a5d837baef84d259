package karst.internal.tools.editor;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import karst.cave.Rule;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.Direction;
import karst.grid.Size;
import karst.internal.tiled.GidGrid;
import karst.view.Area;

/// Computes the cells that each drawing tool covers.
final class BrushShapes {
    private BrushShapes() {}

    /// Visits the cells of a line drawn with a round brush of `radius`. Its steps are orthogonal, so a corridor is
    /// walkable.
    static void forEachCellOnLine(Cell from, Cell to, int radius, Consumer<Cell> visitor) {
        long distanceX = Math.abs(to.x() - from.x());
        long distanceY = Math.abs(to.y() - from.y());
        Direction direction = from.getDirectionTo(to);
        Cell current = from;
        for (long error = distanceX - distanceY; !current.equals(to); ) {
            forEachCellInDisc(current, radius, visitor);
            current =
                    current.getNeighbour(error > 0 ? Direction.of(direction.dx(), 0) : Direction.of(0, direction.dy()));
            error += error > 0 ? -2 * distanceY : 2 * distanceX;
        }
        forEachCellInDisc(to, radius, visitor);
    }

    static void forEachCellInArea(Area area, Consumer<Cell> visitor) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                visitor.accept(new Cell(x, y));
            }
        }
    }

    /// Writes `gid` to every cell that is 4-connected to `start` and has the same tile.
    static void floodFill(GidGrid tiles, Size mapSize, Cell start, int gid, GidGrid.CellWriter writer) {
        int targetGid = tiles.getGid(start.x(), start.y());
        BitGrid matchingCells = new BitGrid(mapSize.width(), mapSize.height());
        for (int y = 0; y < mapSize.height(); y++) {
            for (int x = 0; x < mapSize.width(); x++) {
                matchingCells.getWords()[y * matchingCells.getWordsPerRow() + (x >>> 6)] |=
                        (tiles.getGid(x, y) == targetGid ? 1L : 0L) << x;
            }
        }
        ConnectedComponents regions = new ConnectedComponents(matchingCells);
        int startRegion = regions.getComponentAt(start.x(), start.y());
        regions.forEachRun(
                region -> region == startRegion,
                (_, fromX, toX, y) -> IntStream.range(fromX, toX).forEach(x -> writer.setGid(x, y, gid)));
    }

    /// Applies one pass of the majority rule to `cell`. If the cell changes between rock and floor, it takes the tile
    /// of a neighbour in the new state.
    static void smoothCell(GidGrid tiles, BitGrid floor, Cell cell, GidGrid.CellWriter writer) {
        boolean isRock = !floor.isOpen(cell);
        int rockNeighbourCount = (int) Direction.COMPASS.stream()
                .filter(direction -> !floor.isOpen(cell.getNeighbour(direction)))
                .count();
        if (Rule.MAJORITY.isRockAfterPass(isRock, rockNeighbourCount) != isRock) {
            Direction.COMPASS.stream()
                    .map(cell::getNeighbour)
                    .filter(neighbour -> floor.isOpen(neighbour) == isRock)
                    .mapToInt(neighbour -> tiles.getGid(neighbour.x(), neighbour.y()))
                    .max()
                    .ifPresent(gid -> writer.setGid(cell.x(), cell.y(), gid));
        }
    }

    /// Returns the smallest rectangle that contains both corners, clipped to `mapSize`.
    static Area getClippedBounds(Cell firstCorner, Cell secondCorner, Size mapSize) {
        int left = Math.max(0, Math.min(firstCorner.x(), secondCorner.x()));
        int top = Math.max(0, Math.min(firstCorner.y(), secondCorner.y()));
        return new Area(
                left,
                top,
                Math.max(0, Math.min(mapSize.width(), Math.max(firstCorner.x(), secondCorner.x()) + 1) - left),
                Math.max(0, Math.min(mapSize.height(), Math.max(firstCorner.y(), secondCorner.y()) + 1) - top));
    }

    private static void forEachCellInDisc(Cell centre, int radius, Consumer<Cell> visitor) {
        for (int dy = -radius; dy <= radius; dy++) {
            int halfWidth = (int) Math.sqrt(radius * radius + radius - dy * dy);
            forEachCellInArea(new Area(centre.x() - halfWidth, centre.y() + dy, 2 * halfWidth + 1, 1), visitor);
        }
    }
}
