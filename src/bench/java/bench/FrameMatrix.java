package bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import karst.raster.Style;

/// Compares the rasterizer with pixman on 1080p scenes whose shapes are sampled from [Bench#SEED].
///
/// Every combination of zoom, alpha kind and tint occurs once. The range of each other parameter is divided into one
/// stratum per scene, and each stratum is sampled once, so every seed covers every range.
final class FrameMatrix {
    private static final int SCENE_COUNT = 16;
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int MAX_SPRITE_COUNT = 2000;

    private FrameMatrix() {}

    static List<BenchmarkRow> createRows() {
        List<FrameSpec> specs = createSpecs();
        List<BenchmarkRow> rows = new ArrayList<>();
        addGroup(
                rows,
                "unlit",
                2.5,
                1,
                specs.stream().map(FrameSpec::withoutLight).toList());
        addGroup(
                rows,
                "sprites",
                2.5,
                1,
                specs.stream().map(spec -> spec.withoutLight().withoutTiles()).toList());
        addGroup(rows, "lit1", 5, 1, specs);
        addGroup(rows, "lit2", 9, 2, specs);
        return rows;
    }

    private static List<FrameSpec> createSpecs() {
        Random random = new Random(Bench.SEED);
        double[] tileSizes = sampleStrata(random);
        double[] spriteWidths = sampleStrata(random);
        double[] flips = sampleStrata(random);
        double[] lightSpacings = sampleStrata(random);
        List<FrameSpec> specs = new ArrayList<>();
        for (int i = 0; i < SCENE_COUNT; i++) {
            int zoom = 1 + i / 4;
            boolean softAlpha = i % 2 == 1;
            int flipBits = (int) (4 * flips[i]);
            Style style = Style.PLAIN.withZoom(zoom).withFlip((flipBits & 1) != 0, (flipBits & 2) != 0);
            if (i % 4 >= 2) {
                style = style.withTint(0xFFC080).withOpacity(softAlpha ? 200 : 255);
            }
            int spriteWidth = 5 + (int) (66 * spriteWidths[i]);
            int spriteHeight = Math.clamp(Math.round(spriteWidth * random.nextDouble(0.75, 1.5)), 5, 70);
            // The sprites' rectangles add up to the area of the canvas, unless that takes too many.
            int spriteCount = Math.min(MAX_SPRITE_COUNT, WIDTH * HEIGHT / (spriteWidth * spriteHeight * zoom * zoom));
            specs.add(new FrameSpec(
                    WIDTH,
                    HEIGHT,
                    8 + (int) (25 * tileSizes[i]),
                    new FrameSpec.SpriteSpec(spriteCount, spriteWidth, spriteHeight, softAlpha, style),
                    (int) Math.round(2 * Math.pow(32, lightSpacings[i]))));
        }
        return specs;
    }

    /// Returns one value from each of [#SCENE_COUNT] equal parts of the range from 0 to 1, in random order.
    private static double[] sampleStrata(Random random) {
        List<Integer> strata =
                new ArrayList<>(IntStream.range(0, SCENE_COUNT).boxed().toList());
        Collections.shuffle(strata, random);
        return strata.stream()
                .mapToDouble(stratum -> (stratum + random.nextDouble()) / SCENE_COUNT)
                .toArray();
    }

    private static void addGroup(
            List<BenchmarkRow> rows, String group, double targetRatio, int threadCount, List<FrameSpec> specs) {
        for (int i = 0; i < specs.size(); i++) {
            FrameSpec spec = specs.get(i);
            rows.add(new BenchmarkRow(
                    String.format(Locale.ROOT, "matrix-%s-%02d-%s", group, i, formatSpec(spec)),
                    "pixman",
                    targetRatio,
                    new JmhMeasurement(() -> new KarstFrameWorkload(new FrameScene(spec), threadCount)),
                    new JmhMeasurement(() -> new PixmanFrameWorkload(new FrameScene(spec))),
                    selectMatcher(spec)));
        }
    }

    private static BenchmarkRow.OutputMatcher selectMatcher(FrameSpec spec) {
        boolean softAlpha = spec.sprites().softAlpha();
        boolean tinted = isTinted(spec.sprites().style());
        if (softAlpha && (tinted || spec.lightSpacing() > 0)) {
            return FrameBenchmarks.TWICE_ROUNDED_CHANNELS_MATCH;
        }
        return softAlpha || tinted || spec.lightSpacing() > 0
                ? FrameBenchmarks.ALL_CHANNELS_MATCH
                : BenchmarkRow.OutputMatcher.EXACT;
    }

    private static boolean isTinted(Style style) {
        return style.tint() != Style.PLAIN.tint();
    }

    private static String formatSpec(FrameSpec spec) {
        Style style = spec.sprites().style();
        return "zoom" + style.zoom()
                + (spec.tileSize() > 0 ? "-tile" + spec.tileSize() : "")
                + "-" + spec.sprites().width() + "x" + spec.sprites().height()
                + (spec.sprites().softAlpha() ? "-soft" : "-1bit")
                + (style.flipX() ? "-flipx" : "")
                + (style.flipY() ? "-flipy" : "")
                + (isTinted(style) ? "-tint" : "")
                + (spec.lightSpacing() > 0 ? "-light" + spec.lightSpacing() : "");
    }
}
