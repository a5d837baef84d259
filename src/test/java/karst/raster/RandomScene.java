package karst.raster;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;

/// A draw list of random operations on a random background, with the output of [ReferenceRasterizer] for the same
/// operations.
final class RandomScene {
    final DrawList drawList;
    final int[] background;
    final ReferenceRasterizer reference;
    private final SplittableRandom random;

    RandomScene(long seed) {
        random = new SplittableRandom(seed);
        drawList = new DrawList(random.nextInt(1, 150), random.nextInt(1, 90));
        background = random.ints((long) drawList.getWidth() * drawList.getHeight())
                .map(ReferenceRasterizer::premultiplyAlpha)
                .toArray();
        reference = new ReferenceRasterizer(drawList.getWidth(), background.clone());
        addRandomOperations(random.nextInt(1, 10));
    }

    private void addRandomOperations(int operationCount) {
        for (int i = 0; i < operationCount; i++) {
            int x = random.nextInt(-40, drawList.getWidth() + 5);
            int y = random.nextInt(-40, drawList.getHeight() + 5);
            int width = random.nextInt(-2, 130);
            int height = random.nextInt(-2, 100);
            int color = random.nextInt() | (random.nextBoolean() ? Argb.BLACK : 0);
            Style style = createRandomStyle();
            switch (random.nextInt(12)) {
                case 0 -> {
                    drawList.rectangle(x, y, width, height, color, style.blend());
                    reference.drawRectangle(x, y, width, height, color, style.blend());
                }
                case 1 -> {
                    drawList.line(x, y, width, height, color);
                    reference.drawLine(x, y, width, height, color);
                }
                case 2 -> {
                    drawList.text(x, y, "Aж Ω\uD83D\uDE00é#", color, style.zoom());
                    reference.drawText(x, y, "Aж Ω\uD83D\uDE00é#", color, style.zoom());
                }
                case 3 -> {
                    Image image = createRandomImage(random.nextInt(1, 50), random.nextInt(1, 50), random.nextBoolean());
                    Sprite sprite = new Sprite(image, random.nextInt(-3, 20), random.nextInt(-3, 20));
                    drawList.sprite(sprite, x + 30, y + 30, style);
                    reference.drawSprite(sprite, x + 30, y + 30, style);
                }
                case 4 -> {
                    TileLayer layer = createRandomTileLayer();
                    drawList.tiles(layer, x / 2, y / 2, style);
                    reference.drawTiles(layer, x / 2, y / 2, style);
                }
                case 5 -> {
                    LightMap lightMap = new LightMap(
                            width + 3,
                            height + 3,
                            random.nextBoolean() ? random.nextInt(1, 20) : random.nextInt(1, 257));
                    Arrays.setAll(
                            lightMap.getSamples(), _ -> random.nextInt(4) == 0 ? -random.nextInt(2) : random.nextInt());
                    drawList.light(lightMap, x, y);
                    reference.drawLightMap(lightMap, x, y);
                }
                case 6 -> {
                    double radius = random.nextDouble(60);
                    double thickness = random.nextDouble(80);
                    double offset = random.nextDouble(40);
                    drawList.ring(x + offset, y + offset, radius, thickness, color);
                    reference.drawRing(x + offset, y + offset, radius, thickness, color);
                }
                case 7 -> {
                    int[] halfPixelCoordinates = random.ints(6, -40, 240).toArray();
                    drawList.triangle(
                            halfPixelCoordinates[0] / 2.0,
                            halfPixelCoordinates[1] / 2.0,
                            color,
                            halfPixelCoordinates[2] / 2.0,
                            halfPixelCoordinates[3] / 2.0,
                            color,
                            halfPixelCoordinates[4] / 2.0,
                            halfPixelCoordinates[5] / 2.0,
                            color,
                            style.blend());
                    reference.drawTriangle(halfPixelCoordinates, color, style.blend());
                }
                case 8 -> {
                    NineSlice panel = new NineSlice(
                            createRandomImage(random.nextInt(9, 20), random.nextInt(9, 20), random.nextBoolean()),
                            random.nextInt(5));
                    drawList.panel(panel, x, y, width, height, style);
                    reference.drawPanel(panel, x, y, width, height, style);
                }
                case 9 -> {
                    Sprite sprite = new Sprite(
                            createRandomImage(random.nextInt(1, 50), random.nextInt(1, 50), random.nextBoolean()),
                            width / 9,
                            height / 9);
                    Style limitedZoomStyle = style.withZoom(Math.min(11, style.zoom()));
                    drawList.sprite(sprite, new Matrix3x2f().translate(x + 30, y + 30), limitedZoomStyle);
                    reference.drawSprite(sprite, x + 30, y + 30, limitedZoomStyle);
                }
                case 10 -> {
                    drawList.pushLayer(style.opacity());
                    reference.drawLayer(style.opacity(), () -> addRandomOperations(2));
                    drawList.popLayer();
                }
                default -> {
                    drawList.pushClip(x, y, width, height);
                    reference.pushClip(x, y, width, height);
                    addRandomOperations(2);
                    drawList.popClip();
                    reference.popClip();
                }
            }
        }
    }

    private Style createRandomStyle() {
        if (random.nextInt(3) == 0) {
            return Style.PLAIN.withZoom(random.nextBoolean() ? 1 : random.nextInt(1, 5));
        }
        Style style = Style.PLAIN
                .withBlend(List.of(Blend.values()).get(random.nextInt(Blend.values().length)))
                .withZoom(List.of(1, 1, 1, 2, 3, 5, 11, 256).get(random.nextInt(8)))
                .withFlip(random.nextBoolean(), random.nextBoolean());
        style = random.nextBoolean() ? style : style.withTint(random.nextInt(1 << 24));
        return random.nextBoolean() ? style : style.withOpacity(random.nextInt(256));
    }

    private TileLayer createRandomTileLayer() {
        int width = random.nextBoolean() ? 16 : random.nextInt(1, 33);
        int height = random.nextInt(1, 20);
        boolean opaque = random.nextBoolean();
        TileSet tileSet =
                new TileSet(Stream.generate(() -> createRandomImage(width, height, opaque || random.nextBoolean()))
                        .limit(5)
                        .toList());
        int[] tileIndices =
                random.ints(144, random.nextBoolean() ? TileLayer.EMPTY : 0, 5).toArray();
        return new TileLayer(tileSet, 12, 12, (column, row) -> tileIndices[12 * row + column]);
    }

    /// Creates an image that, unless it is `opaque`, consists of runs of opaque, transparent and translucent pixels.
    private Image createRandomImage(int width, int height, boolean opaque) {
        int[] pixels = random.ints((long) width * height).toArray();
        int meanRunLength = random.nextInt(1, 40);
        for (int i = 0, alphaKind = 0; i < pixels.length; i++) {
            alphaKind = !opaque && random.nextInt(meanRunLength) == 0 ? random.nextInt(3) : alphaKind;
            pixels[i] = alphaKind == 0 ? pixels[i] | Argb.BLACK : alphaKind == 1 ? pixels[i] & 0xFFFFFF : pixels[i];
        }
        return Image.of(width, height, pixels);
    }
}
