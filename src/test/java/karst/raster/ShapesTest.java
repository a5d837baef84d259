package karst.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final int CANVAS_SIZE = 64;

    @Property(seed = "1", tries = 200)
    void triangleFanCoversEachPixelOnce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean onPixelCentres = random.nextBoolean();
        double x = onPixelCentres ? 20.5 : random.nextDouble(CANVAS_SIZE);
        double y = onPixelCentres ? 31.5 : random.nextDouble(CANVAS_SIZE);
        int triangleCount = onPixelCentres ? 8 : random.nextInt(5, 60);
        double rotation = onPixelCentres ? 0 : random.nextDouble();
        DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);
        for (int i = 0; i < triangleCount; i++) {
            double startAngle = rotation + 2 * Math.PI * i / triangleCount;
            double endAngle = rotation + 2 * Math.PI * ((i + 1) % triangleCount) / triangleCount;
            drawList.triangle(
                    x,
                    y,
                    0xFF000001,
                    x + 200 * Math.cos(startAngle),
                    y + 200 * Math.sin(startAngle),
                    0xFF000001,
                    x + 200 * Math.cos(endAngle),
                    y + 200 * Math.sin(endAngle),
                    0xFF000001,
                    Blend.ADD);
        }
        assertThat(renderWithBothKernels(drawList)).containsOnly(0xFF000001);
    }

    @Property(seed = "1", tries = 200)
    void triangleInterpolatesVertexColorsLinearly(@ForAll long seed) {
        int[] colors = new SplittableRandom(seed).ints(3).toArray();
        DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);
        drawList.triangle(128, 0, colors[1], 0, 128, colors[2], 0, 0, colors[0], Blend.COPY);
        int[] pixels = renderWithBothKernels(drawList);
        for (int i = 0; i < pixels.length; i += 37) {
            int row = i / CANVAS_SIZE;
            double[] weights = {
                1 - (i % CANVAS_SIZE + row + 1) / 128.0, (i % CANVAS_SIZE + 0.5) / 128, (row + 0.5) / 128
            };
            for (int shift : List.of(0, 8, 16, 24)) {
                double expected = IntStream.range(0, 3)
                        .mapToDouble(
                                vertex -> weights[vertex] * (Argb.premultiplyAlpha(colors[vertex]) >>> shift & 0xFF))
                        .sum();
                assertThat((double) (pixels[i] >>> shift & 0xFF)).isCloseTo(expected, within(0.51));
            }
        }
    }

    @Property(seed = "1", tries = 200)
    void transformedSpriteSamplesTexelAtPixelCentre(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Image image =
                Image.of(9, 7, IntStream.range(0, 63).map(i -> Argb.BLACK | i).toArray());
        Matrix3x2f matrix = new Matrix3x2f()
                .translate(random.nextFloat(CANVAS_SIZE), random.nextFloat(CANVAS_SIZE))
                .rotate(random.nextFloat(7))
                .scale(random.nextFloat(0.3f, 9), -random.nextFloat(0.3f, 9));
        DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);
        drawList.sprite(new Sprite(image, 4, 2), matrix, Style.PLAIN);
        int[] pixels = renderWithBothKernels(drawList);
        matrix.invert();
        for (int i = 0; i < pixels.length; i++) {
            int row = i / CANVAS_SIZE;
            Vector2f texel = matrix.transformPosition(new Vector2f(i % CANVAS_SIZE + 0.5f, row + 0.5f))
                    .add(4, 2);
            boolean onTexelBoundary =
                    Math.min(Math.abs(texel.x - Math.rint(texel.x)), Math.abs(texel.y - Math.rint(texel.y))) < 0.002;
            boolean inside = texel.x >= 0 && texel.y >= 0 && texel.x < 9 && texel.y < 7;
            if (!onTexelBoundary) {
                assertThat(pixels[i]).isEqualTo(inside ? image.getPixel((int) texel.x, (int) texel.y) : 0);
            }
        }
    }

    @Test
    void degenerateAndNonFiniteShapesDrawNothing() {
        DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);
        Sprite sprite = new Sprite(Image.of(1, 1, new int[] {-1}));
        for (float scale : new float[] {0, 1e-20f, Float.NaN}) {
            drawList.sprite(sprite, new Matrix3x2f().translate(5, 5).scale(scale), Style.PLAIN);
        }
        drawList.sprite(sprite, new Matrix3x2f().translate(1e30f, 0), Style.PLAIN);
        drawList.triangle(0.5, 0.5, -1, 10.5, 10.5, 0, 30.5, 30.5, -1, Blend.OVER);
        drawList.circle(Double.NaN, 3, 5, -1);
        drawList.circle(3.5, 3.5, -0.2, -1);
        assertThat(renderWithBothKernels(drawList)).containsOnly(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> drawList.triangle(0, 0, 0, 1e9, 0, 0, 0, 1, 0, Blend.OVER));
    }

    @Test
    void rejectsUnbalancedLayersAndClips() {
        DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);
        drawList.pushLayer(9);
        assertThatIllegalStateException().isThrownBy(drawList::popClip);
        assertThatIllegalStateException()
                .isThrownBy(() -> renderWithBothKernels(drawList))
                .withMessageContaining("popLayer");
    }

    private static int[] renderWithBothKernels(DrawList drawList) {
        int[] scalarPixels =
                RasterizerTest.renderPixels(drawList, new int[CANVAS_SIZE * CANVAS_SIZE], Kernels.SCALAR, 0);
        assertThat(RasterizerTest.renderPixels(
                        drawList, new int[CANVAS_SIZE * CANVAS_SIZE], RasterizerTest.VECTOR_KERNELS, 1))
                .isEqualTo(scalarPixels);
        return scalarPixels;
    }
}
