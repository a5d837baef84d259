package bench;

import java.util.ArrayList;
import java.util.List;
import karst.raster.Style;

/// Compares the rasterizer with Java2D, and measures lighting.
final class FrameBenchmarks {
    /// The maximum difference per channel. The libraries round differently, and the errors accumulate where sprites
    /// overlap.
    private static final int CHANNEL_TOLERANCE = 6;

    /// The maximum change in a block's mean when an edge is displaced by half a pixel.
    private static final int BLOCK_TOLERANCE = 12;

    static final BenchmarkRow.OutputMatcher ALL_CHANNELS_MATCH =
            (a, b) -> computeMaxChannelDifference(a, b) <= CHANNEL_TOLERANCE;

    /// A tint or a light map adds its own rounding errors to those of overlapping translucent sprites.
    static final BenchmarkRow.OutputMatcher TWICE_ROUNDED_CHANNELS_MATCH =
            (a, b) -> computeMaxChannelDifference(a, b) <= 2 * CHANNEL_TOLERANCE;

    /// Java2D has no multiply blend. It draws a black overlay instead, which matches Karst only in the green channel.
    private static final BenchmarkRow.OutputMatcher GREEN_CHANNEL_MATCHES =
            (a, b) -> computeChannelDifference(a, b, 8) <= CHANNEL_TOLERANCE;

    private FrameBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        FrameSpec fullFrame = new FrameSpec(1920, 1080, 16, createSpriteSpec(2000), 8);
        List<BenchmarkRow> rows = new ArrayList<>(List.of(createJava2dRow("frame-java2d", 15, fullFrame)));
        FrameSpec.SpriteSpec noSprites = createSpriteSpec(0);
        for (int height : new int[] {360, 1080, 2160}) {
            int width = height * 16 / 9;
            String suffix = "-" + height + "p";
            rows.add(createJava2dRow("stage-tiles" + suffix, 2, new FrameSpec(width, height, 16, noSprites, 0)));
            rows.add(createJava2dRow(
                    "stage-sprites" + suffix, 2, new FrameSpec(width, height, 0, fullFrame.sprites(), 0)));
            rows.add(createJava2dRow("stage-light" + suffix, 2, new FrameSpec(width, height, 0, noSprites, 8)));
        }
        rows.add(createSpriteRow("x100", 100));
        rows.add(createSpriteRow("x20000", 20_000));
        for (ShapeScene.Kind kind : ShapeScene.Kind.values()) {
            rows.add(new BenchmarkRow(
                    kind.rowName,
                    "Java2D",
                    2,
                    new JmhMeasurement(() -> new KarstShapeWorkload(new ShapeScene(kind))),
                    new JmhMeasurement(() -> new Java2dShapeWorkload(new ShapeScene(kind))),
                    (a, b) -> Math.abs(a - b) <= BLOCK_TOLERANCE));
        }
        for (int threadCount : new int[] {1, 2}) {
            rows.add(new BenchmarkRow(
                    "lights-" + threadCount + (threadCount == 1 ? "-thread" : "-threads"),
                    "our frame",
                    1,
                    new JmhMeasurement(() -> new LightingWorkload(threadCount, 1)),
                    new JmhMeasurement(() -> new KarstFrameWorkload(new FrameScene(fullFrame), threadCount)),
                    BenchmarkRow.OutputMatcher.NONE));
        }
        rows.add(new BenchmarkRow(
                "lights-10x",
                "a tenth of them",
                0.1,
                new JmhMeasurement(() -> new LightingWorkload(1, 10)),
                new JmhMeasurement(() -> new LightingWorkload(1, 1)),
                BenchmarkRow.OutputMatcher.NONE));
        return rows;
    }

    /// Returns the parameters of `count` 32x32 sprites with soft alpha.
    static FrameSpec.SpriteSpec createSpriteSpec(int count) {
        return new FrameSpec.SpriteSpec(count, 32, 32, true, Style.PLAIN);
    }

    private static BenchmarkRow createSpriteRow(String suffix, int count) {
        return createJava2dRow("stage-sprites-" + suffix, 2, new FrameSpec(1920, 1080, 0, createSpriteSpec(count), 0));
    }

    private static BenchmarkRow createJava2dRow(String name, double targetRatio, FrameSpec spec) {
        return new BenchmarkRow(
                name,
                "Java2D",
                targetRatio,
                new JmhMeasurement(() -> new KarstFrameWorkload(new FrameScene(spec), 1)),
                new JmhMeasurement(() -> new Java2dFrameWorkload(new FrameScene(spec))),
                spec.lightSpacing() > 0 ? GREEN_CHANNEL_MATCHES : ALL_CHANNELS_MATCH);
    }

    private static int computeMaxChannelDifference(int a, int b) {
        int maxDifference = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            maxDifference = Math.max(maxDifference, computeChannelDifference(a, b, shift));
        }
        return maxDifference;
    }

    private static int computeChannelDifference(int a, int b, int shift) {
        return Math.abs((a >>> shift & 0xFF) - (b >>> shift & 0xFF));
    }
}
