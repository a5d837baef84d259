package karst.raster;

/// The vertices of a triangle, sorted from top to bottom, and its color gradient. Instances are reused between frames.
final class Triangle {
    /// The number of fraction bits in the results of [#getEdgeStep] and [#getEdgeX].
    static final int EDGE_FRACTION_BITS = 32;

    private static final double EDGE_SCALE = 1L << EDGE_FRACTION_BITS;

    /// Vertices are snapped to this subpixel grid, so an edge either passes through a pixel centre or misses it by a
    /// minimum distance.
    private static final double SUBPIXELS_PER_PIXEL = 256;

    /// A bias that exceeds the rounding error of an edge and is below its minimum nonzero distance from a pixel centre.
    private static final double EPSILON = 1e-9;

    private static final int CHANNEL_COUNT = 4;
    private static final double GRADIENT_SCALE = 1 << Kernel.GRADIENT_FRACTION_BITS;

    /// The vertex coordinates are relative to the centre of the top left pixel.
    final double[] xs = new double[3];

    final double[] ys = new double[3];
    final int[] colors = new int[3];

    /// The change of each channel, from blue to alpha, per pixel along x, followed by the changes along y.
    private final double[] colorSlopes = new double[2 * CHANNEL_COUNT];

    /// Inserts a vertex in sorted order. Call it with `vertexIndex` 0, 1 and 2 in sequence; either winding order is
    /// valid.
    void setVertex(int vertexIndex, double x, double y, int argb) {
        double snappedY = snapCoordinate(y);
        int sortedIndex = vertexIndex;
        for (; sortedIndex > 0 && ys[sortedIndex - 1] > snappedY; sortedIndex--) {
            xs[sortedIndex] = xs[sortedIndex - 1];
            ys[sortedIndex] = ys[sortedIndex - 1];
            colors[sortedIndex] = colors[sortedIndex - 1];
        }
        xs[sortedIndex] = snapCoordinate(x);
        ys[sortedIndex] = snappedY;
        colors[sortedIndex] = Argb.premultiplyAlpha(argb);
    }

    void computeColorSlopes() {
        double x1 = xs[1] - xs[0];
        double y1 = ys[1] - ys[0];
        double x2 = xs[2] - xs[0];
        double y2 = ys[2] - ys[0];
        double inverseDeterminant = 1 / (x1 * y2 - x2 * y1);
        for (int channel = 0; channel < CHANNEL_COUNT && !hasUniformColor(); channel++) {
            int delta1 = getChannel(1, channel) - getChannel(0, channel);
            int delta2 = getChannel(2, channel) - getChannel(0, channel);
            colorSlopes[channel] = (delta1 * y2 - delta2 * y1) * inverseDeterminant;
            colorSlopes[CHANNEL_COUNT + channel] = (delta2 * x1 - delta1 * x2) * inverseDeterminant;
        }
    }

    boolean hasUniformColor() {
        return colors[0] == colors[1] && colors[0] == colors[2];
    }

    boolean isOpaque() {
        return (colors[0] & colors[1] & colors[2]) >>> 24 == 0xFF;
    }

    int getFirstColor() {
        return colors[0];
    }

    /// Returns the first row whose centre is not above `vertex`.
    int getFirstRow(int vertex) {
        return (int) Math.ceil(ys[vertex]);
    }

    /// Returns the fixed-point change in x per row of the edge from `upperVertex` to `lowerVertex`. Triangles that
    /// share the edge get identical values.
    long getEdgeStep(int upperVertex, int lowerVertex) {
        return (long) Math.floor(getInverseSlope(upperVertex, lowerVertex) * EDGE_SCALE);
    }

    /// Returns, in fixed point, the first pixel of row `y` whose centre is on or right of the edge from `upperVertex`
    /// to `lowerVertex`.
    long getEdgeX(int upperVertex, int lowerVertex, int y) {
        double firstRowX = xs[upperVertex]
                - EPSILON
                + (getFirstRow(upperVertex) - ys[upperVertex]) * getInverseSlope(upperVertex, lowerVertex);
        return (long) Math.floor(firstRowX * EDGE_SCALE)
                + (1L << EDGE_FRACTION_BITS)
                - 1
                + (y - getFirstRow(upperVertex)) * getEdgeStep(upperVertex, lowerVertex);
    }

    /// Writes the channel values at (`x`, `y`) and their increments along x to `gradient`, in the layout that
    /// [Kernel#FILL_GRADIENT] reads.
    void computeGradient(int x, int y, int[] gradient) {
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            double channelValue = getChannel(0, channel)
                    + 0.5
                    + (x - xs[0]) * colorSlopes[channel]
                    + (y - ys[0]) * colorSlopes[CHANNEL_COUNT + channel];
            gradient[channel] = (int) (channelValue * GRADIENT_SCALE);
            gradient[CHANNEL_COUNT + channel] = (int) (colorSlopes[channel] * GRADIENT_SCALE);
        }
    }

    private double getInverseSlope(int upperVertex, int lowerVertex) {
        return (xs[lowerVertex] - xs[upperVertex]) / (ys[lowerVertex] - ys[upperVertex]);
    }

    private static double snapCoordinate(double coordinate) {
        return Math.rint(coordinate * SUBPIXELS_PER_PIXEL) / SUBPIXELS_PER_PIXEL - 0.5;
    }

    private int getChannel(int vertex, int channel) {
        return colors[vertex] >>> (8 * channel) & 0xFF;
    }
}
