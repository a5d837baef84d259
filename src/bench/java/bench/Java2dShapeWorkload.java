package bench;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import karst.jobs.Jobs;
import karst.raster.Argb;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.Rasterizer;

/// Draws a [Shapes] with Java2D, without antialiasing. Java2D has no bitmap fonts, so each glyph is a prerendered
/// image.
final class Java2dShapeWorkload implements Workload {
    private static final int ZOOM = 3;

    private final ShapeScene scene;
    private final BufferedImage target =
            new BufferedImage(ShapeScene.WIDTH, ShapeScene.HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final BufferedImage layer =
            new BufferedImage(ShapeScene.WIDTH, ShapeScene.HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D targetGraphics = target.createGraphics();
    private final Graphics2D graphics;
    private final AffineTransform matrix = new AffineTransform();
    private final BufferedImage[] sprites;
    private final BufferedImage[] glyphs;
    private final BufferedImage panel;

    Java2dShapeWorkload(ShapeScene scene) {
        this.scene = scene;
        Arrays.fill(Java2dFrameWorkload.getPixels(target), FrameScene.BACKGROUND);
        graphics = scene.kind == ShapeScene.Kind.LAYER ? layer.createGraphics() : targetGraphics;
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        sprites = Arrays.stream(scene.sprites)
                .map(sprite -> createArgbImage(sprite.width, sprite.pixels))
                .toArray(BufferedImage[]::new);
        glyphs = ShapeScene.SAMPLE_TEXT
                .chars()
                .mapToObj(Java2dShapeWorkload::renderGlyph)
                .toArray(BufferedImage[]::new);
        panel = createArgbImage(ShapeScene.PANEL_SIZE, scene.panel);
    }

    @Override
    public Object runStep() {
        if (scene.kind == ShapeScene.Kind.LAYER) {
            Arrays.fill(Java2dFrameWorkload.getPixels(layer), 0);
            scene.shapes.forEach(this::drawShape);
            targetGraphics.setComposite(AlphaComposite.SrcOver.derive(ShapeScene.OPACITY / 255f));
            targetGraphics.drawImage(layer, 0, 0, null);
        } else {
            scene.shapes.forEach(this::drawShape);
        }
        return target;
    }

    @Override
    public int[] computeOutput() {
        runStep();
        return ShapeScene.computeBlockMeans(Java2dFrameWorkload.getPixels(target));
    }

    private void drawShape(ShapeScene.Shape shape) {
        int x = shape.x();
        int y = shape.y();
        int size = shape.size();
        graphics.setColor(new Color(shape.color()));
        switch (scene.kind) {
            case TRIANGLES -> graphics.fillPolygon(shape.getVertexXs(), shape.getVertexYs(), 3);
            case GRADIENT_TRIANGLES -> {
                int[] xs = shape.getVertexXs();
                int[] ys = shape.getVertexYs();
                graphics.setPaint(new GradientPaint(
                        x,
                        y,
                        new Color(shape.color()),
                        (xs[1] + xs[2]) / 2f,
                        (ys[1] + ys[2]) / 2f,
                        new Color(shape.secondColor())));
                graphics.fillPolygon(xs, ys, 3);
            }
            case CIRCLES -> graphics.fillOval(x - size, y - size, 2 * size, 2 * size);
            case ROTATED_SPRITES -> {
                matrix.setToTranslation(x, y);
                matrix.rotate(shape.rotation());
                matrix.scale(size / 20.0, size / 20.0);
                BufferedImage sprite = sprites[size % sprites.length];
                matrix.translate(-sprite.getWidth() / 2.0, -sprite.getHeight() / 2.0);
                graphics.drawImage(sprite, matrix, null);
            }
            case PANELS ->
                drawPanel(computeSliceBoundaries(x, 10 * size, ZOOM), computeSliceBoundaries(y, 6 * size, ZOOM));
            case LAYER -> graphics.fillRect(x, y, 5 * size, 3 * size);
            case TEXT ->
                IntStream.range(0, glyphs.length)
                        .filter(i -> ShapeScene.SAMPLE_TEXT.charAt(i) != ' ')
                        .forEach(i -> graphics.drawImage(glyphs[i], x + i * glyphs[i].getWidth(), y, null));
        }
    }

    private void drawPanel(int[] xs, int[] ys) {
        int[] sourceBoundaries = computeSliceBoundaries(0, ShapeScene.PANEL_SIZE, 1);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                graphics.drawImage(
                        panel,
                        xs[column],
                        ys[row],
                        xs[column + 1],
                        ys[row + 1],
                        sourceBoundaries[column],
                        sourceBoundaries[row],
                        sourceBoundaries[column + 1],
                        sourceBoundaries[row + 1],
                        null);
            }
        }
    }

    private static int[] computeSliceBoundaries(int start, int length, int zoom) {
        return new int[] {
            start,
            start + zoom * ShapeScene.PANEL_BORDER,
            start + length - zoom * ShapeScene.PANEL_BORDER,
            start + length
        };
    }

    private static BufferedImage renderGlyph(int codePoint) {
        Canvas canvas = new Canvas(
                ZOOM * Font.getDefault().getGlyphWidth(),
                ZOOM * Font.getDefault().getGlyphHeight());
        DrawList drawList = new DrawList(canvas.getWidth(), canvas.getHeight());
        drawList.text(0, 0, Character.toString(codePoint), Argb.WHITE, ZOOM);
        new Rasterizer(new Jobs(0).defaultQueue()).render(drawList, canvas);
        return createArgbImage(canvas.getWidth(), canvas.pixels());
    }

    private static BufferedImage createArgbImage(int width, int[] argb) {
        return Java2dFrameWorkload.createImage(width, argb, BufferedImage.TYPE_INT_ARGB, pixel -> pixel);
    }
}
