package karst.grid;

/// Packs a [Cell] into one `int`, for searches that store millions of cells. Each coordinate must be from 0 to 32767.
public final class PackedCell {
    private PackedCell() {}

    /// Returns the packed form of (`x`, `y`).
    public static int of(int x, int y) {
        return y << 16 | x;
    }

    /// Returns the x coordinate of `packedCell`.
    public static int getX(int packedCell) {
        return packedCell & 0xFFFF;
    }

    /// Returns the y coordinate of `packedCell`.
    public static int getY(int packedCell) {
        return packedCell >>> 16;
    }
}
