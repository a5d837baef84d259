package karst.raster;

import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/// One entry of a [DrawList]. Instances are reused between frames, so each [Kind] reads only the fields that it sets.
final class DrawCommand {
    /// The primitive or layer operation that a command performs.
    enum Kind {
        RECTANGLE,
        LINE,
        TEXT,
        IMAGE,
        TILES,
        LIGHT_MAP,
        TRIANGLE,
        RING,
        AFFINE_IMAGE,
        PANEL,
        PUSH_LAYER,
        POP_LAYER
    }

    Kind kind = Kind.RECTANGLE;

    /// The left edge of the clipped bounds. The bounds are never empty, and `right` and `bottom` are exclusive.
    int left;

    int top;
    int right;
    int bottom;

    /// The point (`x`, `y`) is the top left corner before clipping, or the start point of a line.
    int x;

    int y;

    /// The pair (`endX`, `endY`) is the end point of a line, or the size of a panel.
    int endX;

    int endY;

    /// The premultiplied fill color of a shape, or the tint of an image.
    int color;

    Blend blend = Blend.OVER;
    int zoom;
    boolean flipX;
    boolean flipY;

    double centreX;
    double centreY;
    double outerRadius;
    double innerRadius;

    Font font = Font.getDefault();

    /// The [Image], [NineSlice], [TileSet], [LightMap] or string to draw.
    Object source = "";

    /// The tile indices of a tile layer's visible cells, in row-major order.
    int[] tileIndices = new int[0];

    int columnCount;

    /// The prepared form of a sprite's image or of a tile set, or null to draw from `source`. [ImageCache] sets it
    /// before each frame is rendered.
    @Nullable
    PreparedImage preparedImage;

    private @Nullable Triangle triangle;
    private @Nullable Matrix3x2d inverseMatrix;

    Triangle getTriangle() {
        triangle = triangle == null ? new Triangle() : triangle;
        return triangle;
    }

    /// Returns the mutable matrix that maps canvas coordinates to texel coordinates.
    Matrix3x2d getInverseMatrix() {
        inverseMatrix = inverseMatrix == null ? new Matrix3x2d() : inverseMatrix;
        return inverseMatrix;
    }

    Kernel selectKernel(boolean sourceIsOpaque) {
        return blend.selectKernel(sourceIsOpaque && color >>> 24 == 0xFF);
    }

    /// Returns whether source pixels are drawn without zoom, flip, tint or reduced opacity.
    boolean isUntransformed() {
        return zoom == 1 && color == Argb.WHITE && !flipX && !flipY;
    }

    void applyStyle(Style style) {
        blend = style.blend();
        zoom = style.zoom();
        flipX = style.flipX();
        flipY = style.flipY();
        color = style.getPremultipliedTint();
    }
}
