package bench;

import karst.jobs.Jobs;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.NineSlice;
import karst.raster.Rasterizer;
import karst.raster.Sprite;
import karst.raster.Style;
import org.joml.Matrix3x2f;

/// Draws a [Shapes] through the public API on one thread. Each step rebuilds the draw list and renders it.
final class KarstShapeWorkload implements Workload {
    private final ShapeScene scene;
    private final Rasterizer rasterizer = new Rasterizer(new Jobs(0).defaultQueue());
    private final Canvas canvas = new Canvas(ShapeScene.WIDTH, ShapeScene.HEIGHT);
    private final DrawList drawList = new DrawList(ShapeScene.WIDTH, ShapeScene.HEIGHT);
    private final Matrix3x2f matrix = new Matrix3x2f();
    private final Sprite[] sprites;
    private final NineSlice panel;

    KarstShapeWorkload(ShapeScene scene) {
        this.scene = scene;
        sprites = KarstFrameWorkload.createSprites(scene.sprites);
        panel = new NineSlice(
                Image.of(ShapeScene.PANEL_SIZE, ShapeScene.PANEL_SIZE, scene.panel), ShapeScene.PANEL_BORDER);
        KarstFrameWorkload.warmUpRasterizer(rasterizer, drawList, canvas);
    }

    @Override
    public int[] runStep() {
        drawList.reset(ShapeScene.WIDTH, ShapeScene.HEIGHT);
        if (scene.kind == ShapeScene.Kind.LAYER) {
            drawList.pushLayer(ShapeScene.OPACITY);
            scene.shapes.forEach(this::drawShape);
            drawList.popLayer();
        } else {
            scene.shapes.forEach(this::drawShape);
        }
        rasterizer.render(drawList, canvas);
        return canvas.pixels();
    }

    @Override
    public int[] computeOutput() {
        return ShapeScene.computeBlockMeans(runStep());
    }

    private void drawShape(ShapeScene.Shape shape) {
        Sprite sprite = sprites[shape.size() % sprites.length];
        switch (scene.kind) {
            case TRIANGLES -> drawTriangle(shape, shape.color());
            case GRADIENT_TRIANGLES -> drawTriangle(shape, shape.secondColor());
            case CIRCLES -> drawList.circle(shape.x(), shape.y(), shape.size(), shape.color());
            case ROTATED_SPRITES ->
                drawList.sprite(
                        sprite,
                        matrix.translation(shape.x(), shape.y())
                                .rotate(shape.rotation())
                                .scale(shape.size() / 20f),
                        Style.PLAIN);
            case PANELS ->
                drawList.panel(
                        panel, shape.x(), shape.y(), 10 * shape.size(), 6 * shape.size(), Style.PLAIN.withZoom(3));
            case LAYER -> drawList.rectangle(shape.x(), shape.y(), 5 * shape.size(), 3 * shape.size(), shape.color());
            case TEXT -> drawList.text(shape.x(), shape.y(), ShapeScene.SAMPLE_TEXT, Argb.WHITE, 3);
        }
    }

    private void drawTriangle(ShapeScene.Shape shape, int baseColor) {
        int[] xs = shape.getVertexXs();
        int[] ys = shape.getVertexYs();
        drawList.triangle(xs[0], ys[0], shape.color(), xs[1], ys[1], baseColor, xs[2], ys[2], baseColor, Blend.OVER);
    }
}
