package bench;

import java.util.Arrays;
import karst.raster.Blend;
import karst.raster.Style;

/// Draws a [FrameScene] with pixman, from images that are enlarged, flipped and tinted in advance.
final class PixmanFrameWorkload implements Workload {
    private final FrameScene scene;
    private final Pixman pixman;
    private final Pixman.NativeImage[] tiles;
    private final Pixman.NativeImage[] sprites;
    private final Pixman.NativeImage lightMap;
    private int frameIndex;

    PixmanFrameWorkload(FrameScene scene) {
        this.scene = scene;
        pixman = new Pixman(scene.width, scene.height);
        tiles = createImages(scene.tiles, Style.PLAIN.withZoom(scene.spec.getZoom()));
        sprites = createImages(scene.sprites, scene.spec.sprites().style());
        lightMap = pixman.createLightMap(scene.lightSamples, Math.max(1, scene.spec.lightSpacing()));
    }

    private Pixman.NativeImage[] createImages(Bitmap[] bitmaps, Style style) {
        return Arrays.stream(bitmaps)
                .map(bitmap -> pixman.createImage(bitmap.applyStyle(style)))
                .toArray(Pixman.NativeImage[]::new);
    }

    @Override
    public Object runStep() {
        int[] layout = scene.layouts[frameIndex++ % FrameScene.LAYOUT_COUNT];
        for (int row = 0, y = layout[1]; scene.hasTiles() && y < scene.height; row++, y += scene.cellSize) {
            for (int column = 0, x = layout[0]; x < scene.width; column++, x += scene.cellSize) {
                pixman.drawImage(tiles[scene.tileMap[row * scene.mapColumns + column]], x, y, Blend.OVER);
            }
        }
        for (int offset = 2; offset < layout.length; offset += 3) {
            pixman.drawImage(sprites[layout[offset]], layout[offset + 1], layout[offset + 2], Blend.OVER);
        }
        if (scene.hasLight()) {
            pixman.applyLight(lightMap, 0, 0, 0, 0, scene.width, scene.height);
        }
        return pixman;
    }

    @Override
    public int[] computeOutput() {
        runStep();
        return pixman.readPixels();
    }

    @Override
    public void close() {
        pixman.close();
    }
}
