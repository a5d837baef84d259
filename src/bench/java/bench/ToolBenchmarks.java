package bench;

import delve.Delve;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.cave.CaveTweaks;
import karst.files.Content;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.grid.Size;
import karst.input.Key;
import karst.internal.screens.PlatformServices;
import karst.internal.screens.ScreenHost;
import karst.internal.session.RunRepository;
import karst.internal.session.UserDataDirectory;
import karst.internal.tools.editor.EditorLauncher;
import karst.internal.tools.lab.CaveLabScreen;
import karst.internal.tools.lab.LevelFilter;
import karst.internal.tools.lab.SeedSearch;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.shell.Engine;
import karst.ui.Screens;

/// Compares the seed search, the lab and the editor with their budgets. Screens are drawn at 1920x1080.
final class ToolBenchmarks {
    private static final DirectMeasurement FRAME_BUDGET = DirectMeasurement.of(1e9 / 60);

    private ToolBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        List<BenchmarkRow> rows = new ArrayList<>(List.of(BenchmarkRow.ofBudget(
                "tool-find",
                "20,000 a second",
                1,
                BenchmarkRow.Unit.NANOS,
                new JmhMeasurement(ToolBenchmarks::createSeedSearchWorkload),
                DirectMeasurement.of(1e9 / 20_000))));
        for (int sideLength : new int[] {80, 256, 1024}) {
            rows.add(createFrameBudgetRow("tool-lab-" + sideLength, () -> createLabWorkload(sideLength)));
        }
        rows.add(createFrameBudgetRow("tool-paint-1024", () -> createBrushWorkload(5)));
        rows.add(createFrameBudgetRow("tool-paint-1024-whole", () -> createBrushWorkload(0)));
        return rows;
    }

    private static BenchmarkRow createFrameBudgetRow(String name, Supplier<Workload> workloadFactory) {
        return BenchmarkRow.ofBudget(
                name, "a 60 Hz frame", 1, BenchmarkRow.Unit.NANOS, new JmhMeasurement(workloadFactory), FRAME_BUDGET);
    }

    /// Creates a workload that tests one seed per step on one thread, with a condition that requires the complete cave.
    private static Workload createSeedSearchWorkload() {
        SeedSearch search = new SeedSearch(
                Seed::of,
                new LevelFilter(
                                GeneratorSelection.of(
                                                Generators.DEFAULT_NAME,
                                                CaveOptions.DEFAULT.size(),
                                                Generators.BUILT_IN)
                                        .settings(),
                                1,
                                () -> {
                                    throw new AssertionError("pathLength must not need a furnished level");
                                })
                        .addCondition("pathLength>=200"));
        return new IndexedWorkload(step -> search.findMatches(step, step + 1), ToolBenchmarks::getEmptyOutput);
    }

    /// Creates a workload that draws the lab with a new seed in each frame.
    private static Workload createLabWorkload(int sideLength) {
        ScreenHost host = createHost();
        host.screens.push(new CaveLabScreen(host, createRunOptions(sideLength), 1, _ -> ""));
        return createFrameWorkload(host, _ -> {
            // A preview that outlasts the lab's timeout must count in full.
            while (host.screens.getTopScreen().needsEveryFrame()) {
                host.screens.drawFrame(1, new DrawList(1920, 1080));
            }
            pressAndReleaseKey(host.screens, "N");
        });
    }

    /// Creates a workload that drags the editor's brush in each frame with lighting enabled, zoomed in by `zoomSteps`
    /// from the full map.
    private static Workload createBrushWorkload(int zoomSteps) {
        ScreenHost host = createHost();
        Screens screens = host.screens;
        new EditorLauncher(host).openGeneratedLevel(createRunOptions(1024), 1);
        while (!screens.getTopScreen().isOpaque()) {
            screens.runTick();
        }
        screens.drawFrame(1, new DrawList(1920, 1080));
        screens.handleMouseMove(1000, 540);
        IntStream.range(0, zoomSteps).forEach(_ -> pressAndReleaseKey(screens, "Plus"));
        pressAndReleaseKey(screens, "T");
        pressAndReleaseKey(screens, "Period");
        return createFrameWorkload(host, step -> {
            if (step % 100 == 0) {
                screens.handleKeyRelease(Key.MOUSE_LEFT);
                screens.handleKeyRelease(new Key("Mouse Right"));
                screens.handleKeyPress(step % 200 == 0 ? Key.MOUSE_LEFT : new Key("Mouse Right"));
            }
            screens.handleMouseMove(
                    1000 + (int) (400 * Math.cos(step * Math.PI / 25)),
                    540 + (int) (400 * Math.sin(step * Math.PI / 50)));
        });
    }

    private static Workload createFrameWorkload(ScreenHost host, IntConsumer inputScript) {
        Rasterizer rasterizer = new Rasterizer(host.engine.getJobs().defaultQueue());
        Canvas canvas = new Canvas(1920, 1080);
        DrawList drawList = new DrawList(1920, 1080);
        KarstFrameWorkload.warmUpRasterizer(rasterizer, drawList, canvas);
        return new IndexedWorkload(
                step -> {
                    inputScript.accept(step);
                    host.screens.drawFrame(1, drawList.reset(1920, 1080));
                    rasterizer.render(drawList, canvas);
                    return canvas;
                },
                ToolBenchmarks::getEmptyOutput);
    }

    private static ScreenHost createHost() {
        return new ScreenHost(
                new RunRepository(
                        new Engine(Delve.GAME, Content.createDefault()),
                        new UserDataDirectory(Bench.OUTPUT_DIRECTORY),
                        System.err::println),
                PlatformServices.HEADLESS,
                System.err::println);
    }

    private static RunOptions createRunOptions(int sideLength) {
        return new RunOptions(
                Seed.of(1), CaveTweaks.NONE.withSize(new Size(sideLength, sideLength == 80 ? 50 : sideLength)));
    }

    private static void pressAndReleaseKey(Screens screens, String keyLabel) {
        screens.handleKeyPress(new Key(keyLabel));
        screens.handleKeyRelease(new Key(keyLabel));
    }

    private static int[] getEmptyOutput() {
        return new int[0];
    }
}
