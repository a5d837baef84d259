package karst.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import karst.ContentFixture;
import karst.RunFixtures;
import karst.ScreenDriver;
import karst.Subprocess.Result;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cave.CaveTweaks;
import karst.dungeon.LevelArchive.VisitedLevel;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.FileBundle;
import karst.files.Journal;
import karst.input.Action;
import karst.input.Input;
import karst.input.Key;
import karst.internal.image.PngCodec;
import karst.internal.replay.codec.BinaryWriter;
import karst.internal.screens.PlatformServices;
import karst.internal.session.GameSession;
import karst.internal.session.ReplayPlayback;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.shell.Engine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Records runs on a row of three maps outside the game's content, and then changes or removes their files.
class StoredLevelsTest {
    /// Users keep their runs, so this file is never recorded again.
    private static final Path FORMAT_2_FILE = Path.of("src/test/resources/karst/replay/format-2.karst");

    private static final int TILE_COLOR = 0xFFFF00FF;

    /// The number of ticks in which the hero crosses one map edge but not two.
    private static final int CROSSING_TICKS = 45;

    @TempDir
    Path root;

    private ContentFixture fixture;
    private Path runPath;
    private RunOptions options;

    @BeforeEach
    void writeMaps() throws IOException {
        fixture = ContentFixture.createIn(root);
        runPath = root.resolve("run.karst");
        options = new RunOptions(
                Seed.of(1), CaveTweaks.NONE, root.resolve("maps/west.tmj").toString());
        Files.createDirectories(root.resolve("maps/art"));
        fixture.writeFile("maps/art/tiles.tsj", "{'image': 'tiles.png', 'tilewidth': 16, 'tileheight': 16}");
        fixture.writeFile("maps/art/start.tj", "{'object': {'type': 'entrance', 'point': true}}");
        writeTileImage(TILE_COLOR);
        writeMap("west", 4, "", "east", "middle.tmj");
        writeMap("middle", 6, "", "west", "west.tmj", "east", "east.tmj");
        writeMap("east", 6, "", "west", "middle.tmj");
    }

    @Test
    void playbackIsUnchangedAfterFilesAreRepaintedOrMoved() throws IOException {
        recordNewRun();
        List<int[]> expectedFrames = renderAllLevels(runPath);
        assertThat(expectedFrames).allMatch(StoredLevelsTest::showsTileColor);

        writeTileImage(0xFF0000FF);
        writeMap("west", 9, "");
        assertThat(renderAllLevels(runPath)).containsExactlyElementsOf(expectedFrames);

        moveMapsAway();
        assertThat(renderAllLevels(runPath)).containsExactlyElementsOf(expectedFrames);
    }

    @Test
    void visitedLevelComesBackAsItWasLeft() {
        recordNewRun();
        writeMap("west", 3, "");

        Level level = resumeRun(Action.LEFT, 100);

        assertThat(level.name()).isEqualTo("west");
        assertThat(level.rows()).containsExactly("....");
        assertVerifies(runPath);
    }

    @Test
    void storesOnlyVisitedLevelsAndEachFileOnce() throws IOException {
        recordNewRun();
        resumeRun(Action.LEFT, 100);
        resumeRun(Action.RIGHT, 30);

        assertThat(readStoredLevelNames(runPath)).containsExactly("west.tmj", "middle.tmj");
        try (RunFile run = RunFile.openForReading(runPath, TestGame.NAME)) {
            assertThat(run.index.levelBlockOffsets)
                    .as("two level blocks, and the blobs of two maps, a tileset, a template and an image")
                    .hasSize(7);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "malformed", "invalid override"})
    void playContinuesIfNextLevelCannotBeLoaded(String fault) throws IOException {
        recordNewRun();
        switch (fault) {
            case "missing" -> Files.delete(root.resolve("maps/east.tmj"));
            case "malformed" -> fixture.writeFile("maps/east.tmj", "{");
            default ->
                writeMap(
                        "east",
                        6,
                        ", {'type': 'beetle', 'x': 8, 'y': 8, 'properties': [{'name': 'monster.x', 'value': 1}]}");
        }

        assertThat(resumeRun(Action.RIGHT, 120).name()).isEqualTo("middle");
        writeMap("east", 6, "");
        assertThat(resumeRun(Action.RIGHT, 10).name()).isEqualTo("east");

        moveMapsAway();
        assertVerifies(runPath);
    }

    @Test
    void missingNextLevelIsNamedOnScreen() throws IOException {
        List<String> warnings = new ArrayList<>();
        Content content = fixture.getContent().withWarningSink(warnings::add);
        try (ScreenDriver driver =
                new ScreenDriver(TestGame.GAME, content, root.resolve("home"), PlatformServices.HEADLESS)) {
            driver.host.playSession(GameSession.startRun(driver.engine, options));
            Files.delete(root.resolve("maps/east.tmj"));
            driver.screens.handleKeyPress(new Key("Right"));
            int[] framePixels = driver.runTicks(200).renderPixels();

            assertThat(warnings).singleElement().asString().contains("next level cannot be loaded", "east.tmj");
            driver.screens.showNotice(warnings.getFirst());
            assertThat(Arrays.equals(driver.renderPixels(), framePixels)).isTrue();
            driver.screens.showNotice("");
            assertThat(Arrays.equals(driver.renderPixels(), framePixels)).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, CROSSING_TICKS, CROSSING_TICKS + 5})
    void branchHoldsLevelsThatItVisits(int tick) throws IOException {
        recordNewRun();
        resumeRun(Action.UP, 10);
        moveMapsAway();
        Path branchPath = root.resolve("branch.karst");

        try (Engine engine = createEngine();
                RunFile run = RunFile.openForReading(runPath, TestGame.NAME);
                Simulation simulation = engine.restoreSimulation(run, tick)) {
            holdAction(
                    engine, simulation, RecordingTarget.forBranch(run, tick, branchPath), Action.RIGHT, CROSSING_TICKS);
        }

        assertThat(readStoredLevelNames(branchPath)).containsExactly("west.tmj", "middle.tmj");
        assertVerifies(branchPath);
    }

    @Test
    void truncatedFileHoldsFilesOfEveryReadableTick() throws IOException {
        recordNewRun();
        moveMapsAway();
        List<Long> blockEnds = new ArrayList<>();
        try (RunFile run = RunFile.openForReading(runPath, TestGame.NAME)) {
            for (long offset = run.findSegmentStart(0).getValue(); offset < run.journal.getSize(); ) {
                offset = run.journal.readBlock(offset).getEndOffset();
                blockEnds.add(offset);
            }
        }
        byte[] bytes = Files.readAllBytes(runPath);

        assertThat(blockEnds).hasSizeGreaterThan(4);
        for (long blockEnd : blockEnds) {
            Files.write(runPath, Arrays.copyOf(bytes, (int) blockEnd));
            assertThat(resumeRun(Action.LEFT, 100).name()).isEqualTo("west");
            assertVerifies(runPath);
        }
    }

    @Test
    void textMapsRecipesAndVaultsAreStored() throws IOException {
        fixture.writeFile("maps/vault.txt", "###\n#..\n###");
        fixture.writeFile("maps/end.txt", "<...");
        fixture.writeFile("maps/cave.json", """
                {'name': 'Cave', 'cave': {'size': '20x20', 'fill': 0}, 'vaults': {'vault.txt': 1}}""");
        for (String level : List.of("maps/cave.json", "maps/end.txt")) {
            runPath = root.resolve(level.substring("maps/".length()) + ".karst");
            options = new RunOptions(
                    Seed.of(1), CaveTweaks.NONE, root.resolve(level).toString());
            recordNewRun();
        }
        moveMapsAway();

        assertVerifies(root.resolve("cave.json.karst"));
        assertVerifies(root.resolve("end.txt.karst"));
    }

    @Test
    void everyVaultOfPoolIsStored() throws IOException {
        fixture.writeFile("maps/drawn.txt", "###\n#..\n###");
        fixture.writeFile("maps/undrawn.txt", "#.#");
        fixture.writeFile("maps/cave.json", """
                {'name': 'Cave', 'cave': {'size': '20x20', 'fill': 0},
                 'vaults': {'any': {'rotate': true, 'pool': {'drawn.txt': 1, 'undrawn.txt': 0}}}}""");
        options = new RunOptions(
                Seed.of(1), CaveTweaks.NONE, root.resolve("maps/cave.json").toString());
        recordNewRun();
        moveMapsAway();

        assertVerifies(runPath);
    }

    @Test
    void verificationNamesChangedMapOfGameAndUsesStoredCopy() throws IOException {
        Files.move(root.resolve("maps"), root.resolve("levels/world"));
        options = new RunOptions(Seed.of(1), CaveTweaks.NONE, "levels/world/west.tmj");
        recordNewRun();
        assertThat(assertVerifies(runPath)).doesNotContain("fingerprint");

        fixture.writeFile("levels/world/middle.tmj", "{");

        assertThat(assertVerifies(runPath)).contains("has changed since the recording: levels/world/middle.tmj.");
    }

    @Test
    void fileThatIsNotImageIsNeverStored() {
        fixture.writeFile("maps/art/tiles.png", "private notes");
        recordNewRun();

        try (RunFile run = RunFile.openForReading(runPath, TestGame.NAME)) {
            assertThat(run.readVisitedLevels())
                    .hasSize(2)
                    .flatMap(level -> level.files().getFiles().keySet())
                    .noneMatch(name -> name.toString().endsWith("tiles.png"));
        }
    }

    @Test
    void storedLevelCannotReadFileThatItLacks() {
        Path diskFile = fixture.writeFile("notes.txt", "private notes");
        Content content =
                fixture.getContent().withBundle(FileBundle.of(Map.of("levels/a.txt", "<.".getBytes(UTF_8)), Map.of()));
        ContentPath storedPath = new ContentPath(content, "levels/a.txt");

        assertThat(storedPath.readFile().decodeText()).isEqualTo("<.");
        for (String reference : List.of(diskFile.toString(), "../notes.txt", "depth-1.json")) {
            assertThatThrownBy(() -> storedPath.resolveReference(reference).readFile())
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("when the run loaded the level");
        }
    }

    @Test
    void levelBlockWithUnknownBlobIsRejected() throws IOException {
        recordNewRun();
        try (Journal journal = Journal.tryOpenForAppending(runPath)) {
            Map<String, Object> fields = Map.of("level", "a", "files", Map.of("a", 99L), "references", List.of());
            journal.appendBlock(
                    RunFormat.LEVEL_BLOCK,
                    0,
                    new BinaryWriter().writeValue(fields).drainBytes());
        }

        assertThatThrownBy(() -> readStoredLevelNames(runPath))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("expected a blob index below 5, got 99");
    }

    @Test
    void version1FileGetsNoLevelBlocksAndSurvivesMissingMaps() throws IOException {
        byte[] preamble = RunFormat.createPreamble();
        preamble[preamble.length - 1] = 1;
        Path version2Path = runPath;
        recordNewRun();
        runPath = root.resolve("version-1.karst");
        try (RunFile source = RunFile.openForReading(version2Path, TestGame.NAME);
                Journal journal = Journal.createFile(runPath)) {
            journal.appendBytes(preamble);
            RunWriter writer = new RunWriter(journal, -1, List.of());
            writer.writeHeader(source.getHeader());
            writer.appendSnapshot(source.readSnapshot(0));
        }

        assertThat(resumeRun(Action.RIGHT, CROSSING_TICKS).name()).isEqualTo("middle");
        moveMapsAway();
        assertThat(resumeRun(Action.LEFT, 100).name()).isEqualTo("middle");
        Result screenshot = fixture.runCli(
                "screenshot",
                "--run",
                runPath.toString(),
                "-o",
                root.resolve("a.png").toString());
        assertThat(screenshot.exitCode()).isZero();
        assertThat(screenshot.stderr()).contains("west.tmj: cannot be read", "drawn as a cave");
        Files.move(root.resolve("moved"), root.resolve("maps"));

        assertThat(readStoredLevelNames(runPath)).isEmpty();
        assertVerifies(runPath);
    }

    @Test
    void format2FixtureOpensWithoutItsMaps() throws IOException {
        Files.copy(FORMAT_2_FILE, runPath);

        assertThat(readStoredLevelNames(runPath)).containsExactly("west.tmj", "middle.tmj");
        assertThat(renderAllLevels(runPath)).allMatch(StoredLevelsTest::showsTileColor);
        assertThat(resumeRun(Action.LEFT, 100).name()).isEqualTo("west");
        assertVerifies(runPath);
    }

    /// Records a run that walks east for [#CROSSING_TICKS].
    private void recordNewRun() {
        try (Engine engine = createEngine();
                Simulation simulation = engine.start(options)) {
            holdAction(engine, simulation, RecordingTarget.forNewRun(runPath), Action.RIGHT, CROSSING_TICKS);
        }
    }

    /// Resumes the run, holds `action` for `tickCount` ticks and returns the final level.
    private Level resumeRun(Action action, int tickCount) {
        try (Engine engine = createEngine();
                RunFile run =
                        RunFile.tryOpenForAppending(runPath, TestGame.NAME).orElseThrow();
                Simulation simulation = engine.restoreSimulation(run, run.getLastTick())) {
            holdAction(engine, simulation, RecordingTarget.forResume(run), action, tickCount);
            return simulation.world().resource(Level.class);
        }
    }

    private static void holdAction(
            Engine engine, Simulation simulation, RecordingTarget target, Action action, int tickCount) {
        RunFixtures.recordTicks(engine, simulation, target, _ -> new Input(List.of(action), List.of()), tickCount);
    }

    /// Returns frames of the first level, of the transition and of the second level.
    private List<int[]> renderAllLevels(Path path) {
        try (Engine engine = createEngine();
                RunFile run = RunFile.openForReading(path, TestGame.NAME);
                ReplayPlayback playback = new ReplayPlayback(engine, run)) {
            return List.of(0L, run.readVisitedLevels().getLast().tick() + 5, run.getLastTick()).stream()
                    .map(tick -> RunFixtures.renderPixels(drawList -> playback.drawFrame(tick.doubleValue(), drawList)))
                    .toList();
        }
    }

    /// Returns whether `pixels` has an area of [#TILE_COLOR], which lighting may have darkened.
    private static boolean showsTileColor(int[] pixels) {
        return Arrays.stream(pixels)
                        .filter(pixel -> (pixel & 0xFF00) == 0 && (pixel >> 16 & 0xFF) > 40 && (pixel & 0xFF) > 40)
                        .count()
                > 100;
    }

    private static List<String> readStoredLevelNames(Path path) {
        try (RunFile run = RunFile.openForReading(path, TestGame.NAME)) {
            return run.readVisitedLevels().stream()
                    .map(VisitedLevel::levelId)
                    .map(levelId -> String.valueOf(Path.of(levelId).getFileName()))
                    .toList();
        }
    }

    /// Asserts that `--verify` accepts the run at `path`, and returns its report.
    private String assertVerifies(Path path) {
        Result result = fixture.runCli("replay", path.toString(), "--verify");
        assertThat(result.exitCode()).as(result.toString()).isZero();
        assertThat(result.stdout()).contains("are as recorded");
        return result.stdout();
    }

    private Engine createEngine() {
        return new Engine(TestGame.GAME, fixture.getContent().withWarningSink(_ -> {}), new Jobs(0));
    }

    private void moveMapsAway() throws IOException {
        Files.move(root.resolve("maps"), root.resolve("moved"));
    }

    /// Writes a map of one row, with `extraObjects` and the exits in `edgesAndTargets`.
    private void writeMap(String name, int width, String extraObjects, String... edgesAndTargets) {
        List<String> properties = new ArrayList<>();
        for (int i = 0; i < edgesAndTargets.length; i += 2) {
            properties.add("{'name': '%s', 'value': '%s'}".formatted(edgesAndTargets[i], edgesAndTargets[i + 1]));
        }
        fixture.writeFile("maps/" + name + ".tmj", """
                {'orientation': 'orthogonal', 'width': %d, 'height': 1, 'tilewidth': 16, 'tileheight': 16,
                 'properties': [%s], 'tilesets': [{'firstgid': 1, 'source': 'art/tiles.tsj'}],
                 'layers': [{'type': 'tilelayer', 'width': %1$d, 'height': 1, 'data': [%s1]},
                            {'type': 'objectgroup', 'objects': [{'template': 'art/start.tj', 'x': 40, 'y': 8}%s]}]}""".formatted(
                        width, String.join(",", properties), "1,".repeat(width - 1), extraObjects));
    }

    private void writeTileImage(int color) throws IOException {
        Canvas canvas = new Canvas(16, 16);
        Arrays.fill(canvas.pixels(), color);
        try (OutputStream out = Files.newOutputStream(root.resolve("maps/art/tiles.png"))) {
            PngCodec.writeOpaque(canvas, out);
        }
    }
}
