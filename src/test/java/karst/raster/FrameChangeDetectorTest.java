package karst.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import karst.jobs.Jobs;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;

/// Tests that every change of pixels is detected and that a repeated frame is not reported.
class FrameChangeDetectorTest {
    private static final int SIDE = 48;
    private static final int PRIMITIVE_COUNT = 11;
    private static final int ARGUMENT_COUNT = 14;

    private final FrameChangeDetector detector = new FrameChangeDetector();
    private final DrawList drawList = new DrawList(SIDE, SIDE);
    private final LightMap lightMap = new LightMap(SIDE, SIDE, 8);
    private final List<Image> images = IntStream.range(1, 4)
            .mapToObj(i -> Image.fromFunction(8, 8, (x, y) -> Argb.BLACK | (x * 31 + y) * i * 104_729))
            .toList();
    private final TileSet tileSet = new TileSet(images);

    @Test
    void detectsChangeOfAnySingleArgumentAndIgnoresRepeats() {
        SplittableRandom random = new SplittableRandom(1);
        try (Jobs jobs = new Jobs();
                Rasterizer rasterizer =
                        new Rasterizer(jobs.defaultQueue(), new KernelSelector(Kernels.SCALAR), new ImageCache())) {
            int[] previousPixels = {};
            int[] arguments = random.ints(ARGUMENT_COUNT, 0, SIDE).toArray();
            for (int frame = 0; frame < 8000; frame++) {
                int primitive = frame / 200 % PRIMITIVE_COUNT;
                arguments[random.nextInt(ARGUMENT_COUNT)] = random.nextInt(SIDE);
                boolean changed = detector.detectChange(buildFrame(primitive, arguments));
                Canvas canvas = new Canvas(SIDE, SIDE);
                rasterizer.render(drawList, canvas);
                assertThat(changed || Arrays.equals(canvas.pixels(), previousPixels))
                        .as("primitive %d in frame %d", primitive, frame)
                        .isTrue();
                assertThat(detector.detectChange(buildFrame(primitive, arguments)))
                        .as("repeat of primitive %d", primitive)
                        .isFalse();
                previousPixels = canvas.pixels();
            }
        }
    }

    @Test
    void detectsRemovedCommandAndNewSize() {
        drawList.clear(Argb.WHITE);
        detector.detectChange(drawList);
        assertThat(detector.detectChange(drawList.reset(SIDE, SIDE))).isTrue();
        assertThat(detector.detectChange(drawList.reset(SIDE, SIDE))).isFalse();
        assertThat(detector.detectChange(drawList.reset(SIDE, SIDE + 1))).isTrue();
    }

    /// Refills the draw list with one primitive, whose parameters are derived from `arguments`.
    private DrawList buildFrame(int primitive, int[] arguments) {
        int x = arguments[0] - 16;
        int y = arguments[1] - 16;
        int width = arguments[2];
        int height = arguments[3];
        int color = 0xC0000000 | arguments[4] * 300_007;
        Blend blend = List.of(Blend.values()).get(arguments[5] % Blend.values().length);
        Image image = images.get(arguments[6] % images.size());
        Style style = Style.PLAIN
                .withZoom(1 + arguments[7] % 3)
                .withBlend(blend)
                .withTint(color)
                .withFlip(arguments[8] % 2 == 0, arguments[9] % 2 == 0);
        drawList.reset(SIDE, SIDE).clear(0xFF808080);
        drawList.pushClip(arguments[10] / 4, arguments[11] / 4, 24 + arguments[12], 24 + arguments[13]);
        switch (primitive) {
            case 0 -> drawList.rectangle(x, y, width, height, color, blend);
            case 1 -> drawList.line(x, y, 4 * width, 4 * height, color);
            case 2 -> drawList.text(x, y, String.valueOf(100 + width), color, style.zoom());
            case 3 -> drawList.sprite(new Sprite(image), x + 16, y + 16, style);
            case 4 ->
                drawList.tiles(new TileLayer(tileSet, 9, 9, (column, _) -> column == 2 ? width % 3 : 0), x, y, style);
            case 5 -> {
                lightMap.getSamples()[3 * lightMap.getColumnCount() + 3] = color & 0xFFFFFF;
                drawList.light(lightMap, x, y);
            }
            case 6 -> drawList.triangle(-9, -9, Argb.WHITE, 60, height, color, width, 60, Argb.BLACK, blend);
            case 7 -> drawList.ring(x, y, 70 + width, 50 + height, color);
            case 8 ->
                drawList.sprite(
                        new Sprite(image, 4, 4),
                        new Matrix3x2f().translate(width, height).rotate(x).scale(20),
                        style);
            case 9 -> drawList.panel(new NineSlice(image, 1 + arguments[8] % 3), x, y, 2 * width, 2 * height, style);
            default -> {
                drawList.pushLayer(5 * width);
                drawList.clear(color);
                drawList.popLayer();
            }
        }
        drawList.popClip();
        return drawList;
    }
}
