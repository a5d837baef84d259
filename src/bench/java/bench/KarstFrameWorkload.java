package bench;

import java.util.Arrays;
import karst.jobs.Jobs;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.LightMap;
import karst.raster.Rasterizer;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.raster.TileLayer;
import karst.raster.TileSet;

/// Draws a [FrameScene] through the public API. Each step rebuilds the draw list and renders it.
final class KarstFrameWorkload implements Workload {
    private final FrameScene scene;
    private final Jobs jobs;
    private final Rasterizer rasterizer;
    private final Canvas canvas;
    private final DrawList drawList;
    private final TileLayer tileLayer;
    private final Sprite[] sprites;
    private final Style style;
    private final Style tileStyle;
    private final int originX;
    private final int originY;
    private final LightMap lightMap;
    private int frameIndex;

    KarstFrameWorkload(FrameScene scene, int threadCount) {
        this.scene = scene;
        jobs = new Jobs(threadCount - 1);
        rasterizer = new Rasterizer(jobs.defaultQueue());
        canvas = new Canvas(scene.width, scene.height);
        drawList = new DrawList(scene.width, scene.height);
        tileLayer = new TileLayer(
                new TileSet(Arrays.stream(scene.tiles).map(Bitmap::toImage).toList()),
                scene.mapColumns,
                scene.tileMap.length / scene.mapColumns,
                (column, row) -> scene.tileMap[row * scene.mapColumns + column]);
        sprites = createSprites(scene.sprites);
        style = scene.spec.sprites().style();
        tileStyle = Style.PLAIN.withZoom(style.zoom());
        lightMap = new LightMap(
                scene.width, scene.height, scene.hasLight() ? scene.spec.lightSpacing() : LightMap.MAX_SPACING);
        if (scene.hasLight()) {
            System.arraycopy(scene.lightSamples.pixels, 0, lightMap.getSamples(), 0, scene.lightSamples.pixels.length);
        }
        originX = (int) -sprites[0].getLeft(0, style);
        originY = (int) -sprites[0].getTop(0, style);
        warmUpRasterizer(rasterizer, drawList, canvas);
    }

    /// Creates sprites whose origins are at their centres.
    static Sprite[] createSprites(Bitmap[] bitmaps) {
        return Arrays.stream(bitmaps)
                .map(bitmap -> new Sprite(bitmap.toImage(), bitmap.width / 2, bitmap.height / 2))
                .toArray(Sprite[]::new);
    }

    /// Renders until `rasterizer` uses the vector kernels, then fills `canvas` with the background color.
    static void warmUpRasterizer(Rasterizer rasterizer, DrawList drawList, Canvas canvas) {
        long deadline = System.nanoTime() + 60_000_000_000L;
        while (!rasterizer.isVectorized()) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("The vector kernels were not compiled within 60 seconds");
            }
            rasterizer.render(drawList, canvas);
        }
        Arrays.fill(canvas.pixels(), FrameScene.BACKGROUND);
    }

    @Override
    public int[] runStep() {
        int[] layout = scene.layouts[frameIndex++ % FrameScene.LAYOUT_COUNT];
        drawList.reset(scene.width, scene.height);
        if (scene.hasTiles()) {
            drawList.tiles(tileLayer, layout[0], layout[1], tileStyle);
        }
        for (int offset = 2; offset < layout.length; offset += 3) {
            drawList.sprite(sprites[layout[offset]], layout[offset + 1] + originX, layout[offset + 2] + originY, style);
        }
        if (scene.hasLight()) {
            drawList.light(lightMap, 0, 0);
        }
        rasterizer.render(drawList, canvas);
        return canvas.pixels();
    }

    @Override
    public int[] computeOutput() {
        return runStep();
    }

    @Override
    public void close() {
        rasterizer.close();
        jobs.close();
    }
}
