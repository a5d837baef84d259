package karst.raster;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntBinaryOperator;

/// A slow reference implementation of the [DrawList] operations, which processes one pixel and one channel at a time.
final class ReferenceRasterizer {
    /// Supplies the source pixel for each canvas position.
    private interface PixelSource {
        /// Returns the premultiplied pixel at (`x`, `y`), or null to leave the destination unchanged.
        Integer getPixel(int x, int y);
    }

    final int[] pixels;
    private final int width;
    private final Deque<int[]> clips = new ArrayDeque<>();

    ReferenceRasterizer(int width, int[] pixels) {
        this.width = width;
        this.pixels = pixels;
    }

    void pushClip(int x, int y, int clipWidth, int clipHeight) {
        clips.push(new int[] {x, y, clipWidth, clipHeight});
    }

    void popClip() {
        clips.pop();
    }

    void drawLayer(int opacity, Runnable drawing) {
        int[] parentPixels = pixels.clone();
        Arrays.fill(pixels, 0);
        drawing.run();
        int[] layerPixels = pixels.clone();
        System.arraycopy(parentPixels, 0, pixels, 0, parentPixels.length);
        paintPixels(Blend.OVER, (x, y) -> applyTint(layerPixels[y * width + x], opacity * 0x01010101));
    }

    void drawRing(double centreX, double centreY, double radius, double thickness, int argb) {
        paintPixels(Blend.OVER, (x, y) -> {
            double distance = Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY);
            return distance < radius && distance >= radius - thickness ? premultiplyAlpha(argb) : null;
        });
    }

    /// Fills a triangle whose vertices are three x, y pairs in half pixels. Pixel centres are offset right and down by
    /// an epsilon to apply the top-left rule.
    void drawTriangle(int[] halfPixelCoordinates, int argb, Blend blend) {
        paintPixels(blend, (x, y) -> {
            double edgeSignSum = 0;
            for (int a = 0, b = 4; a < 6; b = a, a += 2) {
                edgeSignSum += Math.signum((halfPixelCoordinates[a] - halfPixelCoordinates[b])
                                * (2 * y + 1 + 1e-8 - halfPixelCoordinates[b + 1])
                        - (halfPixelCoordinates[a + 1] - halfPixelCoordinates[b + 1])
                                * (2 * x + 1 + 1e-4 - halfPixelCoordinates[b]));
            }
            return Math.abs(edgeSignSum) == 3 ? premultiplyAlpha(argb) : null;
        });
    }

    void drawPanel(NineSlice panel, int left, int top, int panelWidth, int panelHeight, Style style) {
        paintPixels(
                style.blend(),
                (x, y) -> isInBounds(x - left, y - top, panelWidth, panelHeight)
                        ? sampleTexel(
                                panel.image(),
                                getPanelSourceIndex(
                                        panel, panel.image().getWidth(), x - left, panelWidth, style.zoom()),
                                getPanelSourceIndex(
                                        panel, panel.image().getHeight(), y - top, panelHeight, style.zoom()),
                                style)
                        : null);
    }

    private static int getPanelSourceIndex(
            NineSlice panel, int sourceLength, int targetOffset, int targetLength, int zoom) {
        int cornerLength = Math.min(panel.border() * zoom, targetLength / 2);
        if (targetOffset < cornerLength || targetOffset >= targetLength - cornerLength) {
            return targetOffset < cornerLength
                    ? targetOffset / zoom
                    : sourceLength - 1 - (targetLength - 1 - targetOffset) / zoom;
        }
        return panel.border()
                + ((targetOffset - cornerLength + 1) * (sourceLength - 2 * panel.border()) - 1)
                        / (targetLength - 2 * cornerLength);
    }

    void drawRectangle(int left, int top, int rectangleWidth, int rectangleHeight, int argb, Blend blend) {
        paintPixels(
                blend,
                (x, y) ->
                        isInBounds(x - left, y - top, rectangleWidth, rectangleHeight) ? premultiplyAlpha(argb) : null);
    }

    void drawLine(int x0, int y0, int x1, int y1, int argb) {
        if (y0 > y1) {
            drawLine(x1, y1, x0, y0, argb);
            return;
        }
        int deltaX = Math.abs(x1 - x0);
        int deltaY = y1 - y0;
        int stepCount = Math.max(deltaX, deltaY);
        for (int step = 0; step <= stepCount; step++) {
            int x = x0
                    + Integer.signum(x1 - x0)
                            * (stepCount == 0 ? 0 : (2 * step * deltaX + stepCount) / (2 * stepCount));
            int y = y0 + (stepCount == 0 ? 0 : (2 * step * deltaY + stepCount) / (2 * stepCount));
            if (isInBounds(x, y, width, pixels.length / width)) {
                blendPixel(Blend.OVER, x, y, premultiplyAlpha(argb));
            }
        }
    }

    void drawText(int left, int top, String text, int argb, int zoom) {
        int[] codePoints = text.codePoints().toArray();
        paintPixels(Blend.OVER, (x, y) -> {
            int u = Math.floorDiv(x - left, zoom);
            int v = Math.floorDiv(y - top, zoom);
            boolean covered = isInBounds(u, v, 6 * codePoints.length, 10)
                    && (Font.getDefault().getGlyphRow(codePoints[u / 6], v) << u % 6) < 0;
            return covered ? premultiplyAlpha(argb) : null;
        });
    }

    void drawSprite(Sprite sprite, int originX, int originY, Style style) {
        paintPixels(style.blend(), (x, y) -> {
            int dx = Math.floorDiv(x - originX, style.zoom());
            int dy = Math.floorDiv(y - originY, style.zoom());
            return sampleTexel(
                    sprite.image(),
                    sprite.originX() + (style.flipX() ? -1 - dx : dx),
                    sprite.originY() + (style.flipY() ? -1 - dy : dy),
                    style);
        });
    }

    void drawTiles(TileLayer layer, int left, int top, Style style) {
        int tileWidth = layer.tileSet().tileWidth;
        int tileHeight = layer.tileSet().tileHeight;
        paintPixels(style.blend(), (x, y) -> {
            int u = Math.floorDiv(x - left, style.zoom());
            int v = Math.floorDiv(y - top, style.zoom());
            int tileIndex = isInBounds(u, v, tileWidth * layer.columnCount(), tileHeight * layer.rowCount())
                    ? layer.tileProvider().getTileIndex(u / tileWidth, v / tileHeight)
                    : -1;
            return tileIndex < 0
                    ? null
                    : sampleTexel(
                            layer.tileSet().tiles[tileIndex],
                            style.flipX() ? tileWidth - 1 - u % tileWidth : u % tileWidth,
                            style.flipY() ? tileHeight - 1 - v % tileHeight : v % tileHeight,
                            style);
        });
    }

    void drawLightMap(LightMap lightMap, int left, int top) {
        int spacing = lightMap.getSpacing();
        paintPixels(Blend.COPY, (x, y) -> {
            int u = x - left;
            int v = y - top;
            if (!isInBounds(u, v, (lightMap.getColumnCount() - 1) * spacing, (lightMap.getRowCount() - 1) * spacing)) {
                return null;
            }
            int sampleIndex = v / spacing * lightMap.getColumnCount() + u / spacing;
            int[] samples = lightMap.getSamples();
            int above = interpolateColors(samples[sampleIndex], samples[sampleIndex + 1], u % spacing * 128 / spacing);
            int below = interpolateColors(
                    samples[sampleIndex + lightMap.getColumnCount()],
                    samples[sampleIndex + lightMap.getColumnCount() + 1],
                    u % spacing * 128 / spacing);
            return applyTint(
                    pixels[y * width + x], interpolateColors(above, below, v % spacing * 128 / spacing) | Argb.BLACK);
        });
    }

    private static Integer sampleTexel(Image image, int u, int v, Style style) {
        return isInBounds(u, v, image.getWidth(), image.getHeight())
                ? applyTint(image.getPixel(u, v), premultiplyAlpha(style.opacity() << 24 | (style.tint() & 0xFFFFFF)))
                : null;
    }

    private void paintPixels(Blend blend, PixelSource source) {
        for (int i = 0; i < pixels.length; i++) {
            Integer pixel = source.getPixel(i % width, i / width);
            if (pixel != null) {
                blendPixel(blend, i % width, i / width, pixel);
            }
        }
    }

    private void blendPixel(Blend blend, int x, int y, int source) {
        for (int[] clip : clips) {
            if (!isInBounds(x - clip[0], y - clip[1], clip[2], clip[3])) {
                return;
            }
        }
        int alpha = source >>> 24;
        pixels[y * width + x] =
                combineChannels(source, pixels[y * width + x], (sourceValue, targetValue) -> switch (blend) {
                    case COPY -> sourceValue;
                    case OVER -> sourceValue + targetValue * (256 - alpha) / 256;
                    case ADD -> Math.min(255, sourceValue + targetValue);
                    case MULTIPLY -> targetValue * (sourceValue + 256 - alpha) / 256;
                    case ERASE -> targetValue * (256 - alpha) / 256;
                });
    }

    private static int interpolateColors(int a, int b, int weight) {
        return combineChannels(a, b, (start, end) -> (start * (128 - weight) + end * weight) / 128);
    }

    private static int applyTint(int pixel, int tint) {
        return combineChannels(pixel, tint, (value, factor) -> value * (factor + 1) / 256);
    }

    static int premultiplyAlpha(int argb) {
        return combineChannels(argb | Argb.BLACK, 0, (value, _) -> (int) Math.round(value * (argb >>> 24) / 255.0));
    }

    private static int combineChannels(int a, int b, IntBinaryOperator operator) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= operator.applyAsInt(a >>> shift & 0xFF, b >>> shift & 0xFF) << shift;
        }
        return result;
    }

    private static boolean isInBounds(int x, int y, int boundsWidth, int boundsHeight) {
        return x >= 0 && y >= 0 && x < boundsWidth && y < boundsHeight;
    }
}
