package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import karst.ContentFixture;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.cave.Automaton;
import karst.cave.CaveOptions;
import karst.cave.CaveTweaks;
import karst.cave.Rule;
import karst.files.Json;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.math.Seed;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Lamp;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testgame.TestRules;
import testgame.TestRules.Monster;

/// Tests level generation from recipes, and recipe validation.
class RecipeTest {
    @TempDir
    static Path root;

    private static ContentFixture contentDirectory;

    @BeforeAll
    static void createContentDirectory() throws IOException {
        contentDirectory = ContentFixture.createIn(root);
        contentDirectory.writeFile("levels/vaults/cell.txt", "#####\n#.^.#\n#####");
        contentDirectory.writeFile("levels/depth-1.json", """
                {'name': 'Hard', 'terrain': {'chasm': {'fill': 50, 'passes': 2}, 'water': {'fill': 45}},
                 'vaults': {'vaults/cell.txt': 3, 'vaults/camp.txt': 1}, 'exits': {'east': 'depth-2', 'north': 'depth-2'},
                 'spawns': {'pillar': 400, 'light': {'count': 20, 'required': true}}}""");
    }

    @ParameterizedTest
    @CsvSource({"45, 5, 80x50", "0, 0, 16x16", "100, 5, 16x16", "100, 0, 130x17", "55, 0, 17x65", "35, 9, 64x64"})
    void walkerReachesAllRequiredCellsAfterPlacement(String fill, int passes, String size) {
        CaveTweaks overrides = CaveTweaks.NONE
                .withParameter("fill", fill)
                .withParameter("passes", passes)
                .withSize(Size.parse(size, 1, 999));
        for (int seed = 0; seed < 12; seed++) {
            List<Tick> startUpTicks = new ArrayList<>();
            Simulation.start(
                    app -> app.add(TestRules::configureRules).onStartUp(startUpTicks::add),
                    new RunOptions(Seed.of(seed), overrides),
                    contentDirectory.getContent(),
                    new Jobs(0));
            Tick world = startUpTicks.getFirst();
            Level level = world.resource(Level.class);
            Set<Cell> reached = findReachableCells(world, level);
            assertThat(reached)
                    .as("seed %d", seed)
                    .contains(level.exit())
                    .anyMatch(cell -> cell.y() == 0)
                    .anyMatch(cell -> cell.x() == level.getSize().width() - 1);
            assertThat(world.query(Lamp.class).without(Walker.class))
                    .hasSizeGreaterThanOrEqualTo(size.equals("80x50") ? 10 : 0)
                    .allMatch(lamp ->
                            reached.contains(world.get(lamp, Position.class).cell()));
        }
    }

    @Test
    void appliesStagesAfterInitialPasses() {
        contentDirectory.writeFile(
                "levels/depth-2.json",
                "{'name': 'A', 'cave': {'passes': 2}, 'stages': [{'rule': 'B3/S12345', 'passes': 4}, {'passes': 1}]}");
        BitGrid initialGrid = Automaton.grow(Seed.of(4), 2, CaveOptions.DEFAULT.withPasses(2));
        assertThat(contentDirectory
                        .runCli("generate", "--seed", "4", "--depth", "2", "--raw")
                        .stdout()
                        .lines())
                .containsExactlyElementsOf(TextMap.formatRows(
                        Automaton.smooth(Automaton.smooth(initialGrid, Rule.parse("B3/S12345"), 4), Rule.MAJORITY, 1)));
    }

    @Test
    void populatedLevelRoundTripsThroughEveryFormat() throws IOException {
        String text = contentDirectory
                .runCli("generate", "--seed", "3", "--depth", "3", "--furnish")
                .stdout();
        assertThat(text).contains("~", "$", "t", "S", "^", "<", ">");
        contentDirectory.runCli(
                "generate",
                "--seed",
                "3",
                "--depth",
                "3",
                "--furnish",
                "-o",
                root.resolve("a.tmj").toString());
        contentDirectory.runCli(
                "convert",
                root.resolve("a.tmj").toString(),
                root.resolve("a.txt").toString());
        assertThat(root.resolve("a.txt")).hasContent(text);
        contentDirectory.runCli(
                "convert",
                root.resolve("a.txt").toString(),
                root.resolve("b.json").toString());
        contentDirectory.runCli(
                "convert",
                root.resolve("b.json").toString(),
                root.resolve("b.txt").toString());
        assertThat(root.resolve("b.txt")).hasContent(text);
        Json json = Json.parse(
                "",
                contentDirectory
                        .runCli("generate", "--seed", "3", "--depth", "3", "--furnish", "--format", "json")
                        .stdout()
                        .getBytes(StandardCharsets.UTF_8));
        assertThat(json.getList("things"))
                .hasSize(text.replaceAll("[#.<>~:$\\n]", "").length());
    }

    @Test
    void appliesExactTotalsVaultExitAndSolidTerrain() {
        contentDirectory.writeFile("levels/vaults/end.txt", "XXXXX\nX.>.X\nX...X\nXX.XX");
        contentDirectory.writeFile("levels/depth-4.json", """
          {'name': 'A', 'terrain': {'ore': {'fill': 100}}, 'vaults': {'vaults/end.txt': 1},
           'spawns': {'shrine': {'total': 3}, 'bat': {'total': 1, 'atExit': true}}}""");
        for (String size : List.of("40x40", "200x100")) {
            String text = contentDirectory
                    .runCli("generate", "--seed", "1", "--depth", "4", "--size", size, "--furnish")
                    .stdout();
            assertThat(text.replaceAll("[^Sb>]", "").chars().sorted())
                    .containsExactly((int) '>', (int) 'S', (int) 'S', (int) 'S', (int) 'b');
            assertThat(text).contains("X.>.X").doesNotContain("\n$").containsPattern("\n#\\$");
        }
    }

    @Test
    void excludedFloorCellsLimitSpawnsToLargerCaves() {
        contentDirectory.writeFile(
                "levels/depth-4.json",
                "{'name': 'A', 'cave': {'fill': 0}, 'spawns': {'bat': {'count': 2, 'beyond': 4000}}}");
        assertThat(List.of("52x52", "102x102"))
                .map(size -> contentDirectory
                        .runCli("generate", "--seed", "1", "--depth", "4", "--size", size, "--furnish")
                        .stdout()
                        .replaceAll("[^b]", ""))
                .containsExactly("", "bbbbbb");
    }

    @Test
    void checkReportsInvalidTransitivePrefabReferences() {
        contentDirectory.writeFile("levels/prefabs/egg.json", "{'components': {'drops': {'prefabs': ['yolk']}}}");
        contentDirectory.writeFile(
                "levels/prefabs/yolk.json", "{'components': {\n'drops': {'terrain': ['watr'], 'prefabs': ['shell']}}}");
        contentDirectory.writeFile(
                "levels/prefabs/shell.json", "{'components': {\n\n'drops': {'prefabs': ['beetl']}}}");
        Path file = contentDirectory.writeFile("levels/nest.json", "{'name': 'A', 'spawns': {'egg': 1}}");
        assertThat(contentDirectory.runCli("check", file.toString()).stdout())
                .contains("yolk.json:2:", "\"water\"", "shell.json:3: \"beetl\"", "\"beetle\"");
    }

    @Test
    void checkFollowsExitsAndReportsEveryError() {
        Path file = contentDirectory.writeFile("levels/side.json", """
                {'name': 'A', 'tiles': 'lava',
                 'terrain': {'mos': {}},
                 'vaults': {'vaults/gone.txt': 1},
                 'exits': {'west': 'maps/bad.txt'}}""");
        contentDirectory.writeFile("levels/maps/bad.txt", "###\n#<§");
        assertThat(contentDirectory.runCli("check", file.toString()).stdout())
                .contains(
                        "side.json:2: \"mos\"",
                        "Did you mean \"moss\"?",
                        "side.json:3:",
                        "gone.txt: cannot be read",
                        "bad.txt:2:3: unknown symbol '§'",
                        "lava-floor.png: cannot be read");
    }

    /// Returns the cells that a walker can reach from the entrance of `level`. The search does not continue past the
    /// stairs, which would leave the level, and it ignores monsters because they move.
    private static Set<Cell> findReachableCells(Tick world, Level level) {
        world.queryAll(Monster.class).forEach(monster -> world.remove(monster, Walker.class));
        Walkers walkers = new Walkers(world);
        Set<Cell> reached = new HashSet<>(Set.of(level.entrance()));
        for (Queue<Cell> queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
            Cell current = queue.remove();
            Direction.COMPASS.stream()
                    .filter(direction -> !current.equals(level.exit()) && walkers.isFree(current, direction))
                    .map(current::getNeighbour)
                    .filter(reached::add)
                    .forEach(queue::add);
        }
        return reached;
    }
}
