package karst.raster;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/// A list of drawing commands, in order from back to front, for a [Rasterizer] to render.
///
/// Reuse one list for every frame: once it has grown to fit, adding commands allocates nothing. A command entirely
/// outside the clip is discarded when it is added. Coordinates are in pixels and `argb` colors are not premultiplied.
/// This class is not thread-safe.
public final class DrawList {
    /// The maximum absolute coordinate of a line's end point. The limit prevents overflow when stepping along the line.
    public static final int MAX_LINE_COORDINATE = 1 << 28;

    /// The maximum absolute coordinate of a triangle's vertex. The limit keeps edge calculations exact.
    public static final int MAX_TRIANGLE_COORDINATE = 1 << 20;

    /// The maximum nesting depth of [#pushLayer].
    public static final int MAX_LAYER_DEPTH = 16;

    /// An image whose matrix maps more texels than this to one pixel is too small to see and is not drawn.
    private static final double MAX_TEXELS_PER_PIXEL = 1 << 13;

    private final ClipStack clipStack = new ClipStack();
    private @Nullable Matrix3x2d scratchMatrix;
    private DrawCommand[] commands = new DrawCommand[0];
    private int commandCount;
    private int width;
    private int height;

    private int layerDepth;

    /// Creates an empty list for a canvas of `width` by `height` pixels.
    public DrawList(int width, int height) {
        reset(width, height);
    }

    /// Removes all commands, clips and layers, sets the canvas size to `newWidth` by `newHeight`, and returns this
    /// list.
    public DrawList reset(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        commandCount = 0;
        layerDepth = 0;
        clipStack.resetBounds(newWidth, newHeight);
        return this;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /// Restricts drawing to the intersection of the current clip and the `clipWidth` by `clipHeight` rectangle at (`x`,
    /// `y`), until [#popClip].
    public void pushClip(int x, int y, int clipWidth, int clipHeight) {
        clipStack.pushClip(x, y, clipWidth, clipHeight, ClipStack.NO_LAYER);
    }

    /// Restores the clip that was active before the last [#pushClip].
    /// @throws IllegalStateException if the last unmatched push was not a `pushClip`
    public void popClip() {
        clipStack.popClip(false);
    }

    /// Redirects drawing to a transparent off-screen layer until [#popLayer].
    /// @param opacity the opacity with which the layer is composited, from 0 to 255
    /// @throws IllegalStateException if [#MAX_LAYER_DEPTH] layers are already open
    public void pushLayer(int opacity) {
        Style.checkOpacity(opacity);
        if (layerDepth == MAX_LAYER_DEPTH) {
            throw new IllegalStateException("pushLayer exceeds the maximum layer depth of " + MAX_LAYER_DEPTH);
        }
        layerDepth++;
        clipStack.pushClip(0, 0, width, height, opacity);
        addCommand(DrawCommand.Kind.PUSH_LAYER, 0, 0, width, height);
    }

    /// Composites the layer of the last [#pushLayer] over the pixels below it.
    /// @throws IllegalStateException if the last unmatched push was not a `pushLayer`
    public void popLayer() {
        int opacity = clipStack.popClip(true);
        layerDepth--;
        DrawCommand command = addCommand(DrawCommand.Kind.POP_LAYER, 0, 0, width, height);
        if (command != null) {
            command.color = opacity * 0x01010101;
        }
    }

    /// Replaces every pixel inside the clip with `argb`.
    public void clear(int argb) {
        rectangle(0, 0, width, height, argb, Blend.COPY);
    }

    /// Fills the rectangle whose top left corner is (`x`, `y`) with `argb`, using [Blend#OVER].
    public void rectangle(int x, int y, int rectangleWidth, int rectangleHeight, int argb) {
        rectangle(x, y, rectangleWidth, rectangleHeight, argb, Blend.OVER);
    }

    /// Fills the rectangle whose top left corner is (`x`, `y`) with `argb`, using `blend`.
    public void rectangle(int x, int y, int rectangleWidth, int rectangleHeight, int argb, Blend blend) {
        boolean invisible = blend == Blend.OVER && argb >>> 24 == 0;
        DrawCommand command =
                invisible ? null : addCommand(DrawCommand.Kind.RECTANGLE, x, y, rectangleWidth, rectangleHeight);
        if (command != null) {
            command.color = Argb.premultiplyAlpha(argb);
            command.blend = blend;
        }
    }

    /// Draws a line one pixel wide from (`x0`, `y0`) to (`x1`, `y1`), including both end points. Swapping the end
    /// points gives the same pixels.
    /// @throws IllegalArgumentException if a coordinate exceeds [#MAX_LINE_COORDINATE] in magnitude
    public void line(int x0, int y0, int x1, int y1, int argb) {
        int left = Math.min(x0, x1);
        int top = Math.min(y0, y1);
        int right = Math.max(x0, x1);
        int bottom = Math.max(y0, y1);
        if (Math.min(left, top) < -MAX_LINE_COORDINATE || Math.max(right, bottom) > MAX_LINE_COORDINATE) {
            throw new IllegalArgumentException("Line coordinates must be from -2^28 to 2^28, got (" + x0 + ", " + y0
                    + ") to (" + x1 + ", " + y1 + ")");
        }
        DrawCommand command = addCommand(DrawCommand.Kind.LINE, left, top, right - left + 1, bottom - top + 1);
        if (command != null) {
            command.x = y0 <= y1 ? x0 : x1;
            command.endX = y0 <= y1 ? x1 : x0;
            command.endY = bottom;
            command.color = Argb.premultiplyAlpha(argb);
        }
    }

    /// Fills a triangle, interpolating linearly between the vertex colors `argb0`, `argb1` and `argb2`. It covers the
    /// pixels whose centres are inside it or on a top or left edge, so triangles that share an edge neither overlap
    /// nor leave a gap.
    /// @throws IllegalArgumentException if a coordinate is NaN or exceeds [#MAX_TRIANGLE_COORDINATE] in magnitude
    public void triangle(
            double x0,
            double y0,
            int argb0,
            double x1,
            double y1,
            int argb1,
            double x2,
            double y2,
            int argb2,
            Blend blend) {
        double left = Math.min(x0, Math.min(x1, x2));
        double top = Math.min(y0, Math.min(y1, y2));
        double right = Math.max(x0, Math.max(x1, x2));
        double bottom = Math.max(y0, Math.max(y1, y2));
        if (!(Math.max(-Math.min(left, top), Math.max(right, bottom)) <= MAX_TRIANGLE_COORDINATE)) {
            throw new IllegalArgumentException("Triangle coordinates must be from -2^20 to 2^20, got bounds (" + left
                    + ", " + top + ") to (" + right + ", " + bottom + ")");
        }
        DrawCommand command = addEnclosingCommand(DrawCommand.Kind.TRIANGLE, left, top, right, bottom);
        if (command != null) {
            command.blend = blend;
            command.getTriangle().setVertex(0, x0, y0, argb0);
            command.getTriangle().setVertex(1, x1, y1, argb1);
            command.getTriangle().setVertex(2, x2, y2, argb2);
            command.getTriangle().computeColorSlopes();
        }
    }

    /// Fills the circle of `radius` centred at (`x`, `y`). The centre of the top left pixel is (0.5, 0.5).
    public void circle(double x, double y, double radius, int argb) {
        ring(x, y, radius, radius, argb);
    }

    /// Fills the ring centred at (`x`, `y`) between the radii `radius - thickness` and `radius`.
    public void ring(double x, double y, double radius, double thickness, int argb) {
        DrawCommand command =
                addEnclosingCommand(DrawCommand.Kind.RING, x - radius, y - radius, x + radius, y + radius);
        if (command != null) {
            command.centreX = x;
            command.centreY = y;
            command.outerRadius = Math.max(0, radius);
            command.innerRadius = Math.max(0, radius - Math.max(0, thickness));
            command.color = Argb.premultiplyAlpha(argb);
            command.blend = Blend.OVER;
        }
    }

    /// Draws one line of `text` in [Font#getDefault], scaled by `zoom`, with its top left corner at (`x`, `y`).
    public void text(int x, int y, String text, int argb, int zoom) {
        text(Font.getDefault(), x, y, text, argb, zoom);
    }

    /// Draws one line of `text` in `font`, scaled by `zoom`, with its top left corner at (`x`, `y`).
    /// @throws IllegalArgumentException if `zoom` is not from 1 to [Style#MAX_ZOOM]
    public void text(Font font, int x, int y, String text, int argb, int zoom) {
        Style.checkZoom(zoom);
        DrawCommand command = addCommand(
                DrawCommand.Kind.TEXT,
                x,
                y,
                (long) font.measureWidth(text) * zoom,
                (long) font.getGlyphHeight() * zoom);
        if (command != null) {
            command.source = text;
            command.font = font;
            command.color = Argb.premultiplyAlpha(argb);
            command.zoom = zoom;
        }
    }

    /// Stretches `panel` over the rectangle whose top left corner is (`x`, `y`). The zoom of `style` scales the border,
    /// and its flips are ignored.
    public void panel(NineSlice panel, int x, int y, int panelWidth, int panelHeight, Style style) {
        DrawCommand command = addCommand(DrawCommand.Kind.PANEL, x, y, panelWidth, panelHeight);
        if (command != null) {
            command.source = panel;
            command.applyStyle(style);
            command.endX = panelWidth;
            command.endY = panelHeight;
        }
    }

    /// Draws `sprite` with its origin at (`x`, `y`), using [Style#PLAIN].
    public void sprite(Sprite sprite, int x, int y) {
        sprite(sprite, x, y, Style.PLAIN);
    }

    /// Draws `sprite` with its origin at (`x`, `y`), using `style`.
    public void sprite(Sprite sprite, int x, int y, Style style) {
        Image image = sprite.image();
        long zoom = style.zoom();
        DrawCommand command = addCommand(
                DrawCommand.Kind.IMAGE,
                sprite.getLeft(x, style),
                sprite.getTop(y, style),
                zoom * image.getWidth(),
                zoom * image.getHeight());
        if (command != null) {
            command.source = image;
            command.applyStyle(style);
        }
    }

    /// Draws `sprite` rotated, scaled or sheared. `matrix` maps sprite coordinates, relative to the sprite's origin, to
    /// canvas coordinates.
    public void sprite(Sprite sprite, Matrix3x2fc matrix, Style style) {
        Image image = sprite.image();
        scratchMatrix = scratchMatrix == null ? new Matrix3x2d() : scratchMatrix;
        Matrix3x2d transform = scratchMatrix
                .set(matrix.m00(), matrix.m01(), matrix.m10(), matrix.m11(), matrix.m20(), matrix.m21())
                .scale(style.flipX() ? -style.zoom() : style.zoom(), style.flipY() ? -style.zoom() : style.zoom())
                .translate(-sprite.originX(), -sprite.originY());
        double boundsWidth = Math.abs(transform.m00) * image.getWidth() + Math.abs(transform.m10) * image.getHeight();
        double boundsHeight = Math.abs(transform.m01) * image.getWidth() + Math.abs(transform.m11) * image.getHeight();
        double left = transform.m20
                + Math.min(0, transform.m00) * image.getWidth()
                + Math.min(0, transform.m10) * image.getHeight();
        double top = transform.m21
                + Math.min(0, transform.m01) * image.getWidth()
                + Math.min(0, transform.m11) * image.getHeight();
        Matrix3x2d inverse = transform.invert();
        if (Math.abs(inverse.m00) + Math.abs(inverse.m01) + Math.abs(inverse.m10) + Math.abs(inverse.m11)
                <= MAX_TEXELS_PER_PIXEL) {
            DrawCommand command = addEnclosingCommand(
                    DrawCommand.Kind.AFFINE_IMAGE, left, top, left + boundsWidth, top + boundsHeight);
            if (command != null) {
                command.source = image;
                command.applyStyle(style);
                command.getInverseMatrix().set(inverse);
            }
        }
    }

    /// Draws `layer` with the top left corner of cell (0, 0) at (`x`, `y`). The flips of `style` apply to each tile
    /// individually.
    /// @throws IndexOutOfBoundsException if a visible cell's tile index is outside the tile set
    public void tiles(TileLayer layer, int x, int y, Style style) {
        int cellWidth = layer.tileSet().tileWidth * style.zoom();
        int cellHeight = layer.tileSet().tileHeight * style.zoom();
        DrawCommand command = addCommand(
                DrawCommand.Kind.TILES,
                x,
                y,
                (long) layer.columnCount() * cellWidth,
                (long) layer.rowCount() * cellHeight);
        if (command == null) {
            return;
        }
        int firstColumn = (int) (((long) command.left - x) / cellWidth);
        int firstRow = (int) (((long) command.top - y) / cellHeight);
        command.x = x + firstColumn * cellWidth;
        command.y = y + firstRow * cellHeight;
        command.source = layer.tileSet();
        command.applyStyle(style);
        command.columnCount = (command.right - 1 - command.x) / cellWidth + 1;
        int rowCount = (command.bottom - 1 - command.y) / cellHeight + 1;
        if (command.tileIndices.length < command.columnCount * rowCount) {
            // The extra row and column avoid a reallocation when scrolling makes them visible.
            command.tileIndices = new int[(command.columnCount + 1) * (rowCount + 1)];
        }
        readTileIndices(layer, firstColumn, firstRow, command.columnCount, rowCount, command.tileIndices);
    }

    /// Multiplies the pixels drawn so far by `lightMap`, with its first sample at (`x`, `y`).
    public void light(LightMap lightMap, int x, int y) {
        long spacing = lightMap.getSpacing();
        DrawCommand command = addCommand(
                DrawCommand.Kind.LIGHT_MAP,
                x,
                y,
                (lightMap.getColumnCount() - 1) * spacing,
                (lightMap.getRowCount() - 1) * spacing);
        if (command != null) {
            command.source = lightMap;
        }
    }

    boolean hasOpenLayer() {
        return layerDepth > 0;
    }

    int getCommandCount() {
        return commandCount;
    }

    DrawCommand getCommand(int index) {
        return commands[index];
    }

    private static void readTileIndices(
            TileLayer layer, int firstColumn, int firstRow, int columnCount, int rowCount, int[] tileIndices) {
        TileLayer.TileProvider tileProvider = layer.tileProvider();
        int tileCount = layer.tileSet().tiles.length;
        for (int row = 0; row < rowCount; row++) {
            for (int column = 0; column < columnCount; column++) {
                int tileIndex = tileProvider.getTileIndex(firstColumn + column, firstRow + row);
                tileIndices[row * columnCount + column] =
                        tileIndex == TileLayer.EMPTY ? tileIndex : Objects.checkIndex(tileIndex, tileCount);
            }
        }
    }

    private @Nullable DrawCommand addEnclosingCommand(
            DrawCommand.Kind kind, double left, double top, double right, double bottom) {
        long x = clipStack.clampX((long) Math.floor(left));
        long y = clipStack.clampY((long) Math.floor(top));
        return addCommand(
                kind,
                x,
                y,
                clipStack.clampX((long) Math.ceil(right)) - x,
                clipStack.clampY((long) Math.ceil(bottom)) - y);
    }

    /// Appends a command with its position and clipped bounds set, or returns null if the area is outside the clip.
    private @Nullable DrawCommand addCommand(DrawCommand.Kind kind, long x, long y, long areaWidth, long areaHeight) {
        int left = clipStack.clampX(x);
        int top = clipStack.clampY(y);
        int right = clipStack.clampX(x + areaWidth);
        int bottom = clipStack.clampY(y + areaHeight);
        if (left >= right || top >= bottom) {
            return null;
        }
        if (commandCount == commands.length) {
            commands = Arrays.copyOf(commands, Math.max(64, 2 * commandCount));
            for (int i = commandCount; i < commands.length; i++) {
                commands[i] = new DrawCommand();
            }
        }
        DrawCommand command = commands[commandCount++];
        command.kind = kind;
        command.x = (int) x;
        command.y = (int) y;
        command.left = left;
        command.top = top;
        command.right = right;
        command.bottom = bottom;
        return command;
    }
}
