package karst.internal.tools.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.ScreenDriver;
import karst.Subprocess;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.cli.CliRunner;
import karst.files.Json;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.internal.desktop.WindowDriver;
import karst.internal.screens.PlatformServices;
import karst.jobs.Jobs;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testgame.TestGame;

/// Tests the cave lab and the `find` and `sweep` commands.
class CaveToolsTest {
    @TempDir
    Path tempDirectory;

    @Test
    void labKeysUpdatePreviewCopyCommandAndStartRun() {
        List<String> copiedTexts = new ArrayList<>();
        List<RunOptions> startedRuns = new ArrayList<>();
        PlatformServices clipboard = new PlatformServices() {
            @Override
            public void copyToClipboard(String text) {
                copiedTexts.add(text);
            }
        };
        try (ScreenDriver driver =
                new ScreenDriver(TestGame.GAME, TestGame.createContent(), tempDirectory, clipboard)) {
            driver.host.setRunStartListener(startedRuns::add);
            CaveLabScreen lab = new CaveLabScreen(
                    driver.host,
                    new RunOptions(Seed.of(42)),
                    1,
                    run -> run.seed() + " " + run.cave().toOptionMap());
            driver.screens.push(lab);
            List<Integer> previewHashes = new ArrayList<>();
            for (String keys : List.of("C", "Down Down Right", "Down Left", "N", "Down Down Right", "Comma", "Comma")) {
                int[] pixels = LabGeneratorTest.renderCompletePreview(driver.tapKeys(keys.split(" ", -1)));
                previewHashes.add(Arrays.hashCode(IntStream.range(0, 480 * 230)
                        .filter(i -> i % 480 > 222)
                        .map(i -> pixels[i])
                        .toArray()));
            }
            assertThat(previewHashes).doesNotHaveDuplicates();
            driver.tapKeys("C", "P").runTicks(2).tapKeys("F5");
            assertThat(copiedTexts).containsExactly("42 {}", "43 {fill=46, passes=4, size=82x50}");
            assertThat(startedRuns)
                    .map(run -> run.seed() + " " + run.cave().toOptionMap())
                    .containsExactly(copiedTexts.get(1));
            assertThat(driver.tapKeys("E")
                            .runTicks(2)
                            .screens
                            .getTopScreen()
                            .getClass()
                            .getSimpleName())
                    .isEqualTo("EditorScreen");
            assertThat(driver.tapKeys("Esc").screens.getTopScreen()).isSameAs(lab);
        }
    }

    @Test
    void findMatchesGenerateInOrderForAnyThreadCountAndPartition() {
        List<String> foundSeeds = CliRunner.runForOutput(
                        "find",
                        "--seeds=-200..700",
                        "--fill",
                        "47",
                        "--where",
                        "path_length ≥ 190",
                        "floorShare<52%",
                        "--where",
                        "regions!=7")
                .lines()
                .toList();
        assertThat(foundSeeds).contains("-147", "-123").map(Integer::valueOf).isSorted();
        for (int seed = -160; seed < -110; seed++) {
            Json json = CliRunner.runForJson("generate", "--seed=" + seed, "--fill", "47", "--format", "json");
            assertThat(foundSeeds.contains(String.valueOf(seed)))
                    .isEqualTo(json.getDouble("pathLength", 0) >= 190
                            && json.getDouble("floorShare", 0) < 0.52
                            && json.getDouble("regions", 0) != 7);
        }
        SeedSearch search = new SeedSearch(
                Seed::of,
                new LevelFilter(
                                GeneratorSelection.of("cave", CaveOptions.DEFAULT.size(), Generators.BUILT_IN)
                                        .settings(),
                                1,
                                () -> {
                                    throw new AssertionError("carved must not need a furnished level");
                                })
                        .addCondition("carved=0"));
        for (int workerCount : new int[] {0, 5}) {
            List<Seed> seeds = new ArrayList<>();
            try (Jobs jobs = new Jobs(workerCount)) {
                search.searchInParallel(3000, 40, jobs.defaultQueue(), (batch, _) -> seeds.addAll(batch));
            }
            assertThat(seeds)
                    .isEqualTo(Stream.concat(search.findMatches(0, 99).stream(), search.findMatches(99, 3000).stream())
                            .limit(40)
                            .toList())
                    .isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "find --seeds 1..9 --where pathLength|in quotes",
                "find --seeds 1..9 --where pathLenght>1|Did you mean \"pathLength\"",
                "find --seeds 1..9 --where floorShare>45|0% to 100%",
                "find --seeds 1..9 --where count.nonesuch>1|is not a prefab",
                "find --seeds 1..9 --where terrain.nonesuch>1|is not a terrain",
                "find --seeds 1..9 --where furnished.floorShare>45|0% to 100%",
                "sweep --generator maze -o a.png|The generator maze has braid",
                "sweep --generator maze --fill 1..9 -o a.png|unknown parameter",
                "sweep --generator maze --param braid=0..101 -o a.png|from 0 to 100",
                "sweep --generator maze --param braid=0..1 --param braid=2..3 -o a.png|given twice",
                "sweep --generator maze --param braid=0..1 --param rooms=0,1 --param roomSize=3..4 -o a.png|one or two",
                "sweep --fill 50..40 --passes 1 -o a.png|smaller number first",
                "sweep --fill 40..50:0 --passes 1 -o a.png|give a step",
                "sweep --fill 0..100 --passes 0..99 -o a.png|up to 2500",
                "sweep --fill 40 --passes 1..2:0.5 -o a.png|an integer",
                "sweep --fill 40 --passes 1 -o a.txt|.png or .csv"
            })
    void reportsInvalidOption(String commandLine, String expectedMessage) {
        Subprocess.Result result = CliRunner.runCommand(commandLine.split(" ", -1));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.stderr()).contains(expectedMessage);
    }

    @Test
    void sweepVariesRangeAndListOfAnyGeneratorAndKeepsSingleValues() throws IOException {
        Path file = tempDirectory.resolve("maze.csv");
        CliRunner.runForOutput(
                "sweep",
                "--seed=7",
                "--generator=maze",
                "--param=braid=0..100:50",
                "--param=rooms=60",
                "--param=corridorWidth=1,3",
                "-o",
                file.toString());
        Json json = CliRunner.runForJson(
                "generate",
                "--seed=7",
                "--generator=maze",
                "--param=braid=50",
                "--param=rooms=60",
                "--param=corridorWidth=3",
                "--format=json");
        assertThat(Files.readAllLines(file))
                .hasSize(7)
                .startsWith("braid,corridorWidth,floorShare,regions,carved,pathLength,rooms,doors")
                .element(5)
                .asString()
                .startsWith(Stream.of("floorShare", "regions", "carved", "pathLength")
                        .map(key -> json.getMember(key).asString())
                        .collect(Collectors.joining(",", "50,3,", ",")));
    }

    @Test
    void sweepOutputsMetricsAndThumbnailForEachCombination() throws IOException {
        CliRunner.runForOutput(
                "sweep",
                "--seed",
                "=7",
                "--fill",
                "0,4..0,5:0,025",
                "--passes",
                "2..3",
                "-o",
                tempDirectory.resolve("a.CSV").toString());
        Json json =
                CliRunner.runForJson("generate", "--seed", "=7", "--fill", "42.5", "--passes", "3", "--format", "json");
        assertThat(Files.readAllLines(tempDirectory.resolve("a.CSV")))
                .hasSize(11)
                .startsWith("fill,passes,floorShare,regions,carved,pathLength")
                .element(7)
                .isEqualTo(Stream.of("fill", "passes", "floorShare", "regions", "carved", "pathLength")
                        .map(key -> json.getMember(key).asString())
                        .collect(Collectors.joining(",")));
        CliRunner.runForOutput(
                "sweep",
                "--seed",
                "7",
                "--fill",
                "40..50:5",
                "--passes",
                "2..3",
                "-o",
                tempDirectory.resolve("a.png").toString());
        assertThat(Arrays.stream(WindowDriver.getPixels(
                                ImageIO.read(tempDirectory.resolve("a.png").toFile())))
                        .filter(rgb -> rgb == 0xFF2E9E4F)
                        .count())
                .as("entrances")
                .isEqualTo(6 * 16);
    }
}
