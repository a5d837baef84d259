package bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.raster.Argb;

/// The input of a 1920x1080 shape benchmark, as primitive values that each implementation converts to its own types.
final class ShapeScene {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final int PANEL_SIZE = 12;
    static final int PANEL_BORDER = 4;
    static final int OPACITY = 160;
    static final String SAMPLE_TEXT = "The quick brown bat, 42";

    private static final int BLOCK_SIZE = 24;

    /// The primitive that a scene draws, and how many of it.
    enum Kind {
        TRIANGLES("shape-triangles", 2000),
        GRADIENT_TRIANGLES("shape-shaded", 2000),
        CIRCLES("shape-circles", 2000),
        ROTATED_SPRITES("shape-turned", 2000),
        PANELS("shape-panels", 100),
        LAYER("shape-layer", 200),
        TEXT("shape-text", 500);

        final String rowName;
        final int shapeCount;

        Kind(String rowName, int shapeCount) {
            this.rowName = rowName;
            this.shapeCount = shapeCount;
        }
    }

    /// One shape. `size` is from 8 to 40 pixels, `rotation` is in radians, and both colors are opaque.
    record Shape(int x, int y, int size, float rotation, int color, int secondColor) {
        /// Returns the x coordinates of an isosceles triangle whose apex is at (`x`, `y`).
        int[] getVertexXs() {
            return new int[] {x, x + 2 * getDirectionX() - getDirectionY(), x + 2 * getDirectionX() + getDirectionY()};
        }

        int[] getVertexYs() {
            return new int[] {y, y + 2 * getDirectionY() + getDirectionX(), y + 2 * getDirectionY() - getDirectionX()};
        }

        private int getDirectionX() {
            return (int) (size * Math.cos(rotation));
        }

        private int getDirectionY() {
            return (int) (size * Math.sin(rotation));
        }
    }

    final Kind kind;
    final List<Shape> shapes;
    final Bitmap[] sprites = new FrameScene(new FrameSpec(64, 64, 0, FrameBenchmarks.createSpriteSpec(0), 0)).sprites;

    /// The panel image: concentric colored borders around a translucent centre.
    final int[] panel = IntStream.range(0, PANEL_SIZE * PANEL_SIZE)
            .map(i -> Math.min(
                    Math.min(i % PANEL_SIZE, PANEL_SIZE - 1 - i % PANEL_SIZE),
                    Math.min(i / PANEL_SIZE, PANEL_SIZE - 1 - i / PANEL_SIZE)))
            .map(ring -> ring < PANEL_BORDER ? 0xFF203040 + 0x302010 * ring : 0xE0141120)
            .toArray();

    ShapeScene(Kind kind) {
        this.kind = kind;
        SplittableRandom random = new SplittableRandom(1);
        shapes = Stream.generate(() -> new Shape(
                        random.nextInt(WIDTH),
                        random.nextInt(HEIGHT),
                        random.nextInt(8, 41),
                        random.nextFloat(7),
                        Argb.BLACK | random.nextInt(),
                        Argb.BLACK | random.nextInt()))
                .limit(kind.shapeCount)
                .toList();
    }

    /// Returns the mean color of each block of `pixels`. Means are compared because the two rasterizers cover slightly
    /// different edge pixels.
    static int[] computeBlockMeans(int[] pixels) {
        int columnCount = WIDTH / BLOCK_SIZE;
        int[] sums = new int[3 * columnCount * HEIGHT / BLOCK_SIZE];
        for (int i = 0; i < pixels.length; i++) {
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * (i / WIDTH / BLOCK_SIZE * columnCount + i % WIDTH / BLOCK_SIZE) + channel] +=
                        pixels[i] >>> (8 * channel) & 0xFF;
            }
        }
        return Arrays.stream(sums).map(sum -> sum / BLOCK_SIZE / BLOCK_SIZE).toArray();
    }
}
