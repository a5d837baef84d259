package karst.raster;

/// A coarse grid of `0xRRGGBB` light samples. Drawing it multiplies each pixel by the bilinear interpolation of the
/// four surrounding samples, so white leaves a pixel unchanged and black makes it black.
public final class LightMap {
    /// The maximum distance between adjacent samples, in pixels.
    public static final int MAX_SPACING = 256;

    private final int columnCount;
    private final int rowCount;
    private final int spacing;
    private final int[] samples;

    /// Creates a black light map that covers `width` by `height` pixels, with `spacing` pixels between samples.
    /// @throws IllegalArgumentException if `width` or `height` is below 1, or `spacing` is not from 1 to
    ///     [#MAX_SPACING]
    public LightMap(int width, int height, int spacing) {
        if (spacing < 1 || spacing > MAX_SPACING || width < 1 || height < 1) {
            throw new IllegalArgumentException("Expected a positive width and height and a spacing from 1 to "
                    + MAX_SPACING + ", got " + width + "x" + height + " with spacing " + spacing);
        }
        this.spacing = spacing;
        columnCount = (width - 1) / spacing + 2;
        rowCount = (height - 1) / spacing + 2;
        samples = new int[Math.multiplyExact(columnCount, rowCount)];
    }

    public int getColumnCount() {
        return columnCount;
    }

    public int getRowCount() {
        return rowCount;
    }

    public int getSpacing() {
        return spacing;
    }

    /// Returns the mutable samples in row-major order. They are read when the draw list is rendered, not when the map
    /// is added to it.
    public int[] getSamples() {
        return samples;
    }
}
