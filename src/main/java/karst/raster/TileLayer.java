package karst.raster;

/// A grid of tiles. Only visible cells are queried, so the cost of drawing does not depend on the size of the grid.
/// @param tileSet the tile images
/// @param columnCount the width of the grid, in cells
/// @param rowCount the height of the grid, in cells
/// @param tileProvider the source of each cell's tile index
public record TileLayer(TileSet tileSet, int columnCount, int rowCount, TileProvider tileProvider) {
    /// The tile index of a cell that has no tile.
    public static final int EMPTY = -1;

    /// Supplies the tile of each cell. It is called while the layer is added to a [DrawList], on the same thread.
    @FunctionalInterface
    public interface TileProvider {
        /// Returns the index in the tile set of the tile at (`column`, `row`), or [TileLayer#EMPTY].
        int getTileIndex(int column, int row);
    }
}
