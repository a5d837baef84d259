package karst.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import karst.Subprocess;
import karst.jobs.Jobs;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RasterizerTest {
    static final Kernels VECTOR_KERNELS = KernelSelector.loadVectorKernels().orElseThrow();

    /// The scalar kernels and the vector kernels of each length. The JVM emulates a length that the processor lacks.
    private static final List<Kernels> ALL_KERNELS =
            List.of(Kernels.SCALAR, defineVectorKernels(128), defineVectorKernels(256), defineVectorKernels(512));

    /// Each scene is rendered twice: directly, and after enough frames for its images to be prepared.
    @Property(seed = "1", tries = 1500)
    void scalarAndVectorKernelsMatchReferenceAtAnyThreadCount(
            @ForAll long seed, @ForAll @IntRange(max = 4) int workerCount) {
        RandomScene scene = new RandomScene(seed);
        ImageCache imageCache = new ImageCache();
        try (Jobs jobs = new Jobs(workerCount)) {
            for (int frameCount : new int[] {0, 1000}) {
                for (int frame = 0; frame < frameCount; frame++) {
                    imageCache.prepareImages(scene.drawList);
                }
                for (Kernels kernels : ALL_KERNELS) {
                    Canvas canvas =
                            new Canvas(scene.drawList.getWidth(), scene.drawList.getHeight(), scene.background.clone());
                    new Rasterizer(
                                    jobs.defaultQueue(),
                                    new KernelSelector(kernels),
                                    frameCount == 0 ? new ImageCache() : imageCache)
                            .render(scene.drawList, canvas);
                    assertThat(canvas.pixels())
                            .as("%d lanes, frame %d", kernels.getLaneCount(), frameCount)
                            .isEqualTo(scene.reference.pixels);
                }
            }
        }
    }

    /// The tile layer spans the canvas, so it hides the clear wherever a band has only opaque tiles outside a layer.
    @Property(seed = "2", tries = 200)
    void skipsOnlyCommandsThatOpaqueTilesHide(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        TileSet tileSet = new TileSet(List.of(
                Image.fromFunction(5, 7, (x, y) -> Argb.BLACK | x << 8 | y),
                Image.fromFunction(5, 7, (x, _) -> x << 29)));
        int[] tileIndices = IntStream.range(0, 100)
                .map(_ -> random.nextInt(40) == 0 ? 1 - 2 * random.nextInt(2) : 0)
                .toArray();
        TileLayer layer = new TileLayer(tileSet, 10, 10, (column, row) -> tileIndices[10 * row + column]);
        Style style = Style.PLAIN.withOpacity(random.nextInt(4) == 0 ? 128 : 255);
        int x = random.nextInt(-8, 2);
        int y = random.nextInt(-10, 10);
        DrawList drawList = new DrawList(40, 60);
        ReferenceRasterizer reference = new ReferenceRasterizer(40, new int[40 * 60]);
        drawList.clear(Argb.WHITE);
        reference.drawRectangle(0, 0, 40, 60, Argb.WHITE, Blend.COPY);
        if (random.nextInt(4) == 0) {
            drawList.pushLayer(100);
            drawList.tiles(layer, x, y, style);
            drawList.popLayer();
            reference.drawLayer(100, () -> reference.drawTiles(layer, x, y, style));
        } else {
            drawList.tiles(layer, x, y, style);
            reference.drawTiles(layer, x, y, style);
        }
        assertThat(renderPixels(drawList, new int[40 * 60], Kernels.SCALAR, 0)).isEqualTo(reference.pixels);
    }

    @Test
    void definesKernelsOfEveryVectorLength() {
        assertThat(ALL_KERNELS).map(Kernels::getLaneCount).containsExactly(1, 4, 8, 16);
    }

    @Test
    void blendOverHasErrorBelowOneAndPreservesOpaqueAlpha() {
        for (int alpha = 0; alpha < 256; alpha++) {
            for (int channelValue = 0; channelValue < 256; channelValue++) {
                int result = Argb.blendOver(alpha << 24, Argb.BLACK | channelValue);
                assertThat(result >>> 24).isEqualTo(255);
                assertThat(Math.abs((result & 0xFF) - channelValue * (255 - alpha) / 255.0))
                        .isLessThan(1);
            }
        }
    }

    @Test
    void defaultFontCoversLatinGreekAndCyrillicAndFallsBackToBox() {
        int[] fallbackGlyph = renderText("\u4E2D");
        assertThat(fallbackGlyph).contains(Argb.WHITE).isEqualTo(renderText("\uD83D\uDE00"));
        assertThat(List.of("A", "é", "ğ", "Ω", "ж"))
                .allSatisfy(letter ->
                        assertThat(renderText(letter)).contains(Argb.WHITE).isNotEqualTo(fallbackGlyph));
    }

    @Test
    void clipsExtremeCoordinatesWithoutOverflow() {
        DrawList drawList = new DrawList(8, 8);
        Sprite sprite = new Sprite(Image.of(1, 1, new int[] {-1}));
        drawList.sprite(sprite, Integer.MAX_VALUE, Integer.MAX_VALUE, Style.PLAIN.withZoom(200));
        drawList.rectangle(Integer.MAX_VALUE - 1, 0, Integer.MAX_VALUE, 8, Argb.WHITE);
        drawList.line(-DrawList.MAX_LINE_COORDINATE, 3, DrawList.MAX_LINE_COORDINATE, 3, Argb.WHITE);
        int[] pixels = renderPixels(drawList, new int[64], VECTOR_KERNELS, 0);
        assertThat(IntStream.range(0, 64).filter(i -> pixels[i] != 0)).containsExactly(24, 25, 26, 27, 28, 29, 30, 31);
        assertThatIllegalArgumentException().isThrownBy(() -> drawList.line(0, 0, Integer.MAX_VALUE, 0, 0));
    }

    @Test
    void queriesOnlyVisibleCellsOfTileLayer() {
        int[] queryCount = {0};
        TileSet tileSet = new TileSet(List.of(Image.of(4, 4, new int[16])));
        new DrawList(8, 8)
                .tiles(
                        new TileLayer(tileSet, 1 << 20, 1 << 20, (_, _) -> queryCount[0]++ * 0),
                        -1001,
                        -1001,
                        Style.PLAIN);
        assertThat(queryCount[0]).isEqualTo(9);
    }

    @Test
    void switchesToVectorKernelsAndRendersWithoutAllocation() throws Exception {
        assertThat(Subprocess.runToCompletion(Subprocess.createJavaProcessBuilder(
                                "--add-modules=jdk.incubator.vector", AllocationProbe.class.getName(), "true"))
                        .stdout())
                .isEqualToIgnoringNewLines("vectorized true, bytes 0");
    }

    @Test
    void usesScalarKernelsWithoutVectorModule() throws Exception {
        assertThat(Subprocess.runToCompletion(
                                Subprocess.createJavaProcessBuilder(AllocationProbe.class.getName(), "false"))
                        .stdout())
                .isEqualToIgnoringNewLines("vectorized false, bytes 0");
    }

    /// Renders in a new JVM and prints the minimum number of bytes that 100 frames allocate on all rendering threads.
    static final class AllocationProbe {
        public static void main(String[] args) {
            List<RandomScene> scenes =
                    IntStream.range(0, 20).mapToObj(RandomScene::new).toList();
            Canvas[] canvases = scenes.stream()
                    .map(scene -> new Canvas(scene.drawList.getWidth(), scene.drawList.getHeight()))
                    .toArray(Canvas[]::new);
            DrawList reusedDrawList = new DrawList(64, 64);
            Canvas canvas = new Canvas(64, 64);
            Sprite sprite = new Sprite(Image.of(20, 20, new int[400]));
            try (Jobs jobs = new Jobs(1);
                    Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
                Runnable renderFrames = () -> {
                    for (int i = 0; i < 100; i++) {
                        rasterizer.render(scenes.get(i % 20).drawList, canvases[i % 20]);
                        reusedDrawList.reset(64, 64).sprite(sprite, i, i);
                        rasterizer.render(reusedDrawList, canvas);
                    }
                };
                do {
                    renderFrames.run();
                } while (Boolean.parseBoolean(args[0]) && !rasterizer.isVectorized());
                long workerThreadId = jobs.defaultQueue()
                        .submit(() -> Thread.currentThread().threadId())
                        .await();
                ThreadMXBean threadBean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
                long[] threadIds = {Thread.currentThread().threadId(), workerThreadId};
                long minAllocatedBytes = Long.MAX_VALUE;
                for (int round = 0; round < 200 && minAllocatedBytes > 0; round++) {
                    long negatedBaselineBytes = -Arrays.stream(threadBean.getThreadAllocatedBytes(threadIds))
                            .sum();
                    long startBytes = Arrays.stream(threadBean.getThreadAllocatedBytes(threadIds))
                            .sum();
                    renderFrames.run();
                    minAllocatedBytes = Math.min(
                            minAllocatedBytes,
                            Arrays.stream(threadBean.getThreadAllocatedBytes(threadIds))
                                            .sum()
                                    - startBytes
                                    - (negatedBaselineBytes + startBytes));
                }
                System.out.println(
                        "vectorized " + rasterizer.isVectorized() + ", bytes " + Math.max(0, minAllocatedBytes));
            }
        }
    }

    private static Kernels defineVectorKernels(int bitCount) {
        try (InputStream input = Kernels.class.getResourceAsStream("VectorKernels.class")) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(input.readAllBytes(), bitCount, true)
                    .lookupClass()
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("Cannot define VectorKernels with " + bitCount + " bits", e);
        }
    }

    private static int[] renderText(String text) {
        DrawList drawList = new DrawList(6, 10);
        drawList.text(0, 0, text, Argb.WHITE, 1);
        return renderPixels(drawList, new int[60], Kernels.SCALAR, 0);
    }

    static int[] renderPixels(DrawList drawList, int[] pixels, Kernels kernels, int workerCount) {
        try (Jobs jobs = new Jobs(workerCount)) {
            new Rasterizer(jobs.defaultQueue(), new KernelSelector(kernels), new ImageCache())
                    .render(drawList, new Canvas(drawList.getWidth(), drawList.getHeight(), pixels));
        }
        return pixels;
    }
}
