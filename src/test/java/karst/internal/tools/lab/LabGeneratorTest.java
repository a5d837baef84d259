package karst.internal.tools.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import karst.ScreenDriver;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.cli.CliRunner;
import karst.dungeon.Dungeon;
import karst.files.BadInput;
import karst.files.Json;
import karst.generator.FloorPlan;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorParameters;
import karst.generator.GeneratorSelection;
import karst.generator.GeneratorSettings;
import karst.generator.Generators;
import karst.generator.LayoutTrace;
import karst.generator.LevelGenerator;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.internal.screens.BackgroundPreview;
import karst.internal.screens.PlatformServices;
import karst.internal.session.ContentCatalog;
import karst.internal.tools.editor.EditorLauncher;
import karst.jobs.Jobs;
import karst.level.Ground;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests that the lab, `find`, New run and the editor work with every generator, including a game's own.
class LabGeneratorTest {
    private static final Game GAME = TestGame.GAME.withGenerator("stripes", new StripeGenerator());
    private static final Size SIZE = new Size(80, 50);

    @TempDir
    Path tempDirectory;

    private final List<RunOptions> startedRuns = new ArrayList<>();

    /// Opens every row whose index is a multiple of `rowSpacing`.
    private static final class StripeGenerator implements LevelGenerator {
        private static final GeneratorParameter<Integer> ROW_SPACING =
                GeneratorParameter.ofInteger("rowSpacing", "The distance between stripes.", 2, 9, 3);
        private static final GeneratorParameter<String> LENGTH =
                GeneratorParameter.ofChoice("length", "The length of a stripe.", List.of("full", "half"));

        @Override
        public List<GeneratorParameter<?>> getParameters() {
            return List.of(ROW_SPACING, LENGTH);
        }

        @Override
        public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
            BitGrid floor = new BitGrid(size.width(), size.height());
            for (int y = 0; y < size.height(); y += parameters.getValue(ROW_SPACING)) {
                floor.setRunOpen(0, size.width() / (parameters.getValue(LENGTH).equals("full") ? 1 : 2), y, true);
            }
            return new FloorPlan(floor);
        }
    }

    /// Renders the lab of `driver` until its preview is complete, and returns the pixels.
    static int[] renderCompletePreview(ScreenDriver driver) {
        int[] pixels = driver.renderPixels();
        while (driver.screens.getTopScreen().needsEveryFrame()) {
            pixels = driver.renderPixels();
        }
        return pixels;
    }

    @Test
    void labPlaysSelectedDepthGeneratorAndParameters() {
        try (ScreenDriver driver = createDriver()) {
            driver.screens.push(new CaveLabScreen(driver.host, new RunOptions(Seed.of(3)), 1, _ -> ""));
            driver.tapKeys("Right", "Down", "Left", "Down", "Right", "Down", "Right");
            // The generator keeps its values while another is selected.
            driver.tapKeys("Up", "Up", "Right", "Left");
            int[] layoutPixels = renderCompletePreview(driver);
            assertThat(Arrays.equals(renderCompletePreview(driver.tapKeys("F")), layoutPixels))
                    .isFalse();
            driver.tapKeys("P").runTicks(2);
            assertThat(startedRuns)
                    .containsExactly(new RunOptions(
                            Seed.of(3),
                            new CaveTweaks(
                                    Optional.of("stripes"),
                                    Optional.empty(),
                                    Map.of("rowSpacing", "4", "length", "half")),
                            "levels/depth-2.json"));
            assertThat(driver.errorMessages).isEmpty();
        }
    }

    @Test
    void newRunOverridesOnlyChangedParameters() {
        try (ScreenDriver driver = createDriver()) {
            driver.host.showTitleScreen();
            driver.runTicks(2).selectItems("New run").focusItem("Fill %").tapKeys("Right");
            driver.focusItem("Generator").tapKeys("Left");
            driver.focusItem("Row spacing").tapKeys("Right", "Left").selectItems("Length", "Start");
            driver.runTicks(2);
            assertThat(startedRuns)
                    .map(RunOptions::cave)
                    .containsExactly(CaveTweaks.NONE.withGenerator("stripes").withParameter("length", "half"));
        }
    }

    @Test
    void editorOpensLevelOfSelectedGenerator() {
        try (ScreenDriver driver = createDriver()) {
            new EditorLauncher(driver.host).showStartMenu();
            driver.selectItems("Start from a generated level")
                    .focusItem("Generator")
                    .tapKeys("Left")
                    .selectItems("Length", "Create")
                    .runTicks(2);
            assertThat(driver.screens.getTopScreen().getClass().getSimpleName()).isEqualTo("EditorScreen");
        }
    }

    @Test
    void traceEqualsLayoutForEveryGenerator() {
        for (String name : GAME.generators().getNames()) {
            GeneratorSettings settings =
                    GeneratorSelection.of(name, SIZE, GAME.generators()).settings();
            LayoutTrace trace = settings.traceLayout(Seed.of(5), 2);
            assertThat(trace.layout()).as(name).isEqualTo(settings.generateLayout(Seed.of(5), 2));
            assertThat(trace.path()).as(name).hasSize(trace.layout().pathLength() + 1);
        }
    }

    @Test
    void furnishedPreviewShowsMetricsOfGenerate() {
        Json json = CliRunner.runForJson("generate", "--seed=4", "--generator=rooms", "--furnish", "--format=json");
        try (Engine engine = new Engine(GAME, TestGame.createContent());
                Furnishings furnishings = new Furnishings(engine)) {
            LevelPreview preview = new LevelPreviewRequest(
                            Seed.of(4),
                            1,
                            GeneratorSelection.of("rooms", SIZE, Generators.BUILT_IN)
                                    .settings(),
                            1,
                            Set.of(LevelPreviewRequest.Overlay.values()),
                            Optional.of(furnishings),
                            new Size(800, 500))
                    .renderPreview();
            assertThat(preview.caption())
                    .contains("path " + json.getMember("pathLength").asString() + " ")
                    .endsWith("entities " + json.getMember("things").asList().size());
            assertThat(preview.legend())
                    .map(LevelPreviewRenderer.LegendEntry::label)
                    .contains("room", "corridor", "path", "exit");
        }
    }

    @Test
    void findCountsPrefabsTerrainAndDoorsOfGeneratedLevel() {
        List<Json> levels = IntStream.rangeClosed(1, 12)
                .mapToObj(seed -> CliRunner.runForJson(
                        "generate", "--seed=" + seed, "--generator=rooms", "--furnish", "--format=json"))
                .toList();
        Json first = levels.getFirst();
        String prefab =
                first.getMember("things").asList().getLast().getMember("prefab").asString();
        try (Engine engine = new Engine(GAME, TestGame.createContent())) {
            Dungeon dungeon =
                    ContentCatalog.load(engine, new RunOptions(Seed.of(1))).requireDungeon();
            Ground ground = dungeon.buildDepth(3).level().grounds().getFirst();
            Map<String, ToLongFunction<Json>> countersByMetric = Map.of(
                    "count." + prefab,
                    level -> level.getMember("things").asList().stream()
                            .filter(entity ->
                                    entity.getMember("prefab").asString().equals(prefab))
                            .count(),
                    "doors",
                    level -> level.getMember("doors").asList().size(),
                    "rooms",
                    level -> level.getMember("rooms").asList().size());
            countersByMetric.forEach((metric, counter) -> assertThat(CliRunner.runForOutput(
                                    "find",
                                    "--seeds=1..12",
                                    "--generator=rooms",
                                    "--where",
                                    metric + "=" + counter.applyAsLong(first))
                            .lines())
                    .as(metric)
                    .containsExactlyElementsOf(levels.stream()
                            .filter(level -> counter.applyAsLong(level) == counter.applyAsLong(first))
                            .map(level -> level.getMember("seed").asString())
                            .toList()));
            long cellCount = String.join("", dungeon.buildDepth(3).level().rows())
                    .chars()
                    .filter(symbol -> symbol == ground.symbol().charAt(0))
                    .count();
            String terrainMetric = "terrain." + ground.name();
            assertThat(CliRunner.runForOutput(
                            "find", "--seeds=1..1", "--depth=3", "--where", terrainMetric + "=" + cellCount))
                    .isEqualTo("1\n");
            assertThat(CliRunner.runForOutput(
                            "find", "--seeds=1..1", "--depth=3", "--where", terrainMetric + ">" + cellCount))
                    .isEmpty();
        }
        assertThat(CliRunner.runCommand("find", "--seeds=1..2", "--where", "count." + prefab + "x>0")
                        .stderr())
                .contains("Did you mean \"" + prefab + "\"");
    }

    @Test
    void slowPreviewKeepsPreviousResultAndSkipsIntermediateRequests() {
        Semaphore permits = new Semaphore(1);
        try (Jobs jobs = new Jobs(1)) {
            BackgroundPreview<Integer, Integer> preview = new BackgroundPreview<>(jobs, request -> {
                permits.acquireUninterruptibly();
                if (request < 0) {
                    throw new BadInput("negative request");
                }
                return request;
            });
            assertThat(waitForResult(preview, 1)).contains(1);
            assertThat(preview.updateResult(2)).contains(1);
            assertThat(preview.updateResult(3)).contains(1);
            permits.release(3);
            assertThat(waitForResult(preview, 4)).contains(4);
            assertThat(waitForResult(preview, -1)).isEmpty();
            assertThat(preview.getErrorMessage()).isEqualTo("negative request");
        }
    }

    private static Optional<Integer> waitForResult(BackgroundPreview<Integer, Integer> preview, int request) {
        Optional<Integer> result = preview.updateResult(request);
        while (preview.isPending()) {
            result = preview.updateResult(request);
        }
        return result;
    }

    private ScreenDriver createDriver() {
        ScreenDriver driver =
                new ScreenDriver(GAME, TestGame.createContent(), tempDirectory, PlatformServices.HEADLESS);
        driver.host.setRunStartListener(startedRuns::add);
        return driver;
    }
}
