package karst.raster;

import java.util.List;

/// The equally sized images of a [TileLayer]. Create a tile set once and reuse it, because the constructor packs the
/// pixels for fast drawing.
public final class TileSet {
    final Image[] tiles;
    final int tileWidth;
    final int tileHeight;
    final boolean opaque;

    /// The pixels of all tiles, concatenated in tile order, and padding that lets a kernel read past the last tile.
    final int[] packedPixels;

    /// Creates a tile set in which each tile's index is its index in `images`.
    /// @throws IllegalArgumentException if `images` is empty or the images differ in size
    public TileSet(List<Image> images) {
        if (images.isEmpty()) {
            throw new IllegalArgumentException("images must contain at least one tile");
        }
        tiles = images.toArray(Image[]::new);
        tileWidth = tiles[0].getWidth();
        tileHeight = tiles[0].getHeight();
        packedPixels = new int[Math.multiplyExact(tiles.length, tileWidth * tileHeight) + Kernel.SEGMENT_WIDTH];
        boolean allOpaque = true;
        for (int i = 0; i < tiles.length; i++) {
            if (tiles[i].getWidth() != tileWidth || tiles[i].getHeight() != tileHeight) {
                throw new IllegalArgumentException("Expected tile " + i + " to have the size of tile 0, " + tileWidth
                        + "x" + tileHeight + ", got " + tiles[i].getWidth() + "x" + tiles[i].getHeight());
            }
            System.arraycopy(tiles[i].pixels, 0, packedPixels, i * tileWidth * tileHeight, tileWidth * tileHeight);
            allOpaque &= tiles[i].opaque;
        }
        opaque = allOpaque;
    }
}
