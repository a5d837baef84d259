package bench;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import karst.raster.Argb;
import karst.raster.Style;

/// Draws a [FrameScene] with Java2D, using its fastest image formats and images that are enlarged, flipped and tinted
/// in advance.
final class Java2dFrameWorkload implements Workload {
    private final FrameScene scene;
    private final BufferedImage target;
    private final Graphics2D graphics;
    private final Graphics2D bilinearGraphics;
    private final BufferedImage[] tiles;
    private final BufferedImage[] sprites;
    private final BufferedImage lightOverlay;
    private final AffineTransform lightTransform;
    private int frameIndex;

    Java2dFrameWorkload(FrameScene scene) {
        this.scene = scene;
        target = new BufferedImage(scene.width, scene.height, BufferedImage.TYPE_INT_RGB);
        Arrays.fill(getPixels(target), FrameScene.BACKGROUND);
        graphics = target.createGraphics();
        bilinearGraphics = target.createGraphics();
        bilinearGraphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        tiles = createImages(scene.tiles, Style.PLAIN.withZoom(scene.spec.getZoom()), BufferedImage.TYPE_INT_RGB);
        sprites = createImages(scene.sprites, scene.spec.sprites().style(), BufferedImage.TYPE_INT_ARGB);
        lightOverlay = createImage(
                scene.lightSamples.width,
                scene.lightSamples.pixels,
                BufferedImage.TYPE_INT_ARGB_PRE,
                rgb -> ~rgb >>> 8 << 24);
        int spacing = scene.spec.lightSpacing();
        double sampleOffset = 0.5 - spacing / 2.0;
        lightTransform = new AffineTransform(spacing, 0, 0, spacing, sampleOffset, sampleOffset);
    }

    @Override
    public Object runStep() {
        int[] layout = scene.layouts[frameIndex++ % FrameScene.LAYOUT_COUNT];
        for (int row = 0, y = layout[1]; scene.hasTiles() && y < scene.height; row++, y += scene.cellSize) {
            for (int column = 0, x = layout[0]; x < scene.width; column++, x += scene.cellSize) {
                graphics.drawImage(tiles[scene.tileMap[row * scene.mapColumns + column]], x, y, null);
            }
        }
        for (int offset = 2; offset < layout.length; offset += 3) {
            graphics.drawImage(sprites[layout[offset]], layout[offset + 1], layout[offset + 2], null);
        }
        if (scene.hasLight()) {
            bilinearGraphics.drawImage(lightOverlay, lightTransform, null);
        }
        return target;
    }

    @Override
    public int[] computeOutput() {
        runStep();
        return Arrays.stream(getPixels(target)).map(rgb -> Argb.BLACK | rgb).toArray();
    }

    private static BufferedImage[] createImages(Bitmap[] bitmaps, Style style, int imageType) {
        return Arrays.stream(bitmaps)
                .map(bitmap -> bitmap.applyStyle(style))
                .map(bitmap -> createImage(bitmap.width, bitmap.pixels, imageType, pixel -> pixel))
                .toArray(BufferedImage[]::new);
    }

    static BufferedImage createImage(int width, int[] source, int imageType, IntUnaryOperator converter) {
        BufferedImage image = new BufferedImage(width, source.length / width, imageType);
        Arrays.setAll(getPixels(image), i -> converter.applyAsInt(source[i]));
        return image;
    }

    static int[] getPixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
