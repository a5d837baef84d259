package karst.dungeon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.ContentFixture;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.files.Json;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.generator.LevelLayout;
import karst.grid.Cell;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests that a generated level keeps the path length of its cave, and that its metrics are measured on the level.
class PathLengthTest {
    private static final int SEED_COUNT = 45;

    @TempDir
    static Path root;

    private static ContentFixture contentDirectory;

    @BeforeAll
    static void writeRecipes() throws IOException {
        contentDirectory = ContentFixture.createIn(root);
        contentDirectory.writeFile("levels/vaults/cell.txt", "XXXXX\nX.^.X\nXXIXX\n ...");
        contentDirectory.writeFile("levels/vaults/end.txt", "XXXXXXXXX\nX...>...X\nX.......X\nXXXX.XXXX");
        contentDirectory.writeFile("levels/depth-1.json", """
                {'name': 'Edges', 'terrain': {'chasm': {'fill': 50, 'passes': 2}},
                 'exits': {'north': 'depth-2', 'east': 'depth-2', 'south': 'depth-2', 'west': 'depth-2'},
                 'spawns': {'pillar': 200, 'shrine': {'count': 20, 'required': true}}}""");
        contentDirectory.writeFile("levels/depth-2.json", """
                {'name': 'Vaults', 'terrain': {'chasm': {'fill': 42}, 'ore': {'fill': 50}},
                 'vaults': {'vaults/cell.txt': 8, 'vaults/camp.txt': 8},
                 'spawns': {'shrine': {'total': 3, 'required': true}}}""");
        contentDirectory.writeFile("levels/depth-4.json", """
                {'name': 'Obstacles', 'terrain': {'chasm': {'fill': 45}}, 'vaults': {'vaults/camp.txt': 2},
                 'spawns': {'pillar': {'count': 25, 'required': true},
                            'brazier': {'total': 2, 'atExit': true, 'required': true}}}""");
        contentDirectory.writeFile("levels/depth-5.json", "{'name': 'A', 'vaults': {'vaults/end.txt': 1}}");
        contentDirectory.writeFile("levels/depth-6.json", "{'name': 'A', 'exits': {'down': null}}");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void levelKeepsPathLengthAndReachability(int depth) {
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent(), new Jobs(0))) {
            for (int seed = 0; seed < SEED_COUNT; seed++) {
                LevelAssertions.assertLevelMatchesCave(
                        engine,
                        LevelAssertions.createRunOptions(seed),
                        depth,
                        depth == 4 ? List.of("pillar", "brazier") : List.of("shrine"));
            }
        }
    }

    @Test
    void requiredObstacleDoesNotBlockEdgeExit() {
        contentDirectory.writeFile("levels/depth-7.json", """
                {'name': 'A', 'cave': {'size': '16x16', 'fill': 0, 'passes': 0},
                 'exits': {'north': 'depth-2', 'east': 'depth-2', 'south': 'depth-2', 'west': 'depth-2'},
                 'spawns': {'pillar': {'count': 40, 'required': true}}}""");
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent(), new Jobs(0))) {
            for (int seed = 0; seed < SEED_COUNT; seed++) {
                LevelAssertions.assertLevelMatchesCave(engine, new RunOptions(Seed.of(seed)), 7, List.of("pillar"));
            }
        }
    }

    @Test
    void stairsDoNotBlockEdgeExit() {
        try (Engine engine = new Engine(TestGame.GAME, contentDirectory.getContent(), new Jobs(0))) {
            RunOptions options = LevelAssertions.createRunOptions(214);
            LevelLayout cave = GeneratorSelection.of("cave", CaveOptions.DEFAULT.size(), Generators.BUILT_IN)
                    .withOverrides(options.cave(), Generators.BUILT_IN)
                    .settings()
                    .generateLayout(options.seed(), 1);

            assertThat(cave.exit())
                    .isEqualTo(
                            new Cell(cave.floor().getWidth() / 2, cave.floor().getHeight() - 2));
            LevelAssertions.assertLevelMatchesCave(engine, options, 1, List.of("shrine"));
        }
    }

    @Test
    void floorShareAndCarvedCountDescribePopulatedLevel() {
        Json cave = generateJson(2);
        Json level = generateJson(2, "--furnish");
        String symbols = String.join("", readRows(level));
        String caveSymbols = String.join("", readRows(cave));
        int removedRockCount = 0;
        for (int i = 0; i < symbols.length(); i++) {
            if (caveSymbols.charAt(i) == '#' && "#$X".indexOf(symbols.charAt(i)) < 0) {
                removedRockCount++;
            }
        }

        assertThat(removedRockCount).isPositive();
        assertThat(level.getMember("carved").asInt(0, 4000))
                .isEqualTo(cave.getMember("carved").asInt(0, 4000) + removedRockCount);
        assertThat(Math.round(level.getMember("floorShare").asDouble() * symbols.length()))
                .isEqualTo(symbols.replaceAll("[#$X:]", "").length());
    }

    @Test
    void reportsExitOfVault() {
        Json level = generateJson(5, "--furnish");
        Json exit = level.getMember("exit");

        assertThat(exit.getMember("x").asInt(0, 79))
                .isNotEqualTo(generateJson(5).getMember("exit").getMember("x").asInt(0, 79))
                .isEqualTo(readRows(level).get(exit.getMember("y").asInt(0, 49)).indexOf('>'));
    }

    @Test
    void levelWithoutStairsHasNoExitOrPathLength() {
        Json level = generateJson(6, "--furnish");

        assertThat(level.findMember("exit")).isEmpty();
        assertThat(level.asObject())
                .hasEntrySatisfying(
                        "pathLength",
                        value -> assertThat(value.isKeyword("null")).isTrue());
    }

    private static List<String> readRows(Json report) {
        return report.getList("rows").stream().map(Json::asString).toList();
    }

    private static Json generateJson(int depth, String... extraArguments) {
        String[] arguments = Stream.concat(
                        Stream.of("generate", "--seed", "3", "--depth", String.valueOf(depth), "--format", "json"),
                        Stream.of(extraArguments))
                .toArray(String[]::new);
        return Json.parse("output", contentDirectory.runCli(arguments).stdout().getBytes(UTF_8));
    }
}
