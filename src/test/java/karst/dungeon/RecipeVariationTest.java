package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import karst.ContentFixture;
import karst.app.App;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.generator.LevelLayout;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.Direction;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;
import testgame.TestRules;

/// Tests the pools, groups, depth curves, room spawns, vault variations and endless depth of recipes.
class RecipeVariationTest {
    private static final int LAST_DEPTH = 6;

    private ContentFixture fixture;

    @BeforeEach
    void createContent(@TempDir Path root) throws IOException {
        fixture = ContentFixture.createIn(root);
        fixture.writeFile("levels/prefabs/coin.json", "{'symbol': 'Q'}");
        fixture.writeFile("levels/vaults/a.txt", "Q....\n.....\n.....");
        fixture.writeFile("levels/vaults/cell.txt", "#####\n#.Q.#\n#####");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'2-4'", "[2, 4]", "'2..4'", "'1d3+1'"})
    void countCoversItsRange(String count) {
        Dungeon dungeon = loadDungeon("'spawns': {'bat': {'total': " + count + "}}");

        assertThat(buildLevels(dungeon, 30).stream()
                        .map(level -> findCells(level, "bat").size())
                        .distinct())
                .containsExactlyInAnyOrder(2, 3, 4);
    }

    @Test
    void countIsInterpolatedAndThenGrowsToItsMax() {
        Dungeon dungeon = loadDungeon("'spawns': {'bat': {'total': {'8': 2, '12': 10, 'perDepth': 0.5, 'max': 15}}}");

        assertThat(IntStream.of(6, 8, 9, 12, 16, 1_000_000)
                        .map(depth ->
                                findCells(dungeon.buildDepth(depth), "bat").size()))
                .containsExactly(2, 2, 4, 10, 12, 15);
    }

    @Test
    void poolFollowsWeightsOfEachDepth() {
        Dungeon dungeon = loadDungeon(
                "'spawns': {'any': {'total': 400, 'pool': {'bat': 1, 'beetle': {'weight': {'6': 0, '26': 6}}}}}");

        assertThat(findCells(dungeon.buildDepth(6), "bat")).hasSize(400);
        assertThat(findCells(dungeon.buildDepth(16), "beetle")).hasSizeBetween(270, 330);
    }

    @Test
    void keyOrderDoesNotAffectLevel() {
        List<String> rows = formatLevel(loadDungeon("""
                'vaults': {'v': {'total': 3, 'pool': {'vaults/a.txt': 1, 'vaults/cell.txt': 2}}},
                'spawns': {'a': {'count': 9, 'pool': {'bat': 1, 'light': 2}}, 'b': {'total': 2, 'group': {'bat': 2, 'pillar': 1}}}"""));

        assertThat(formatLevel(loadDungeon("""
                'spawns': {'b': {'group': {'pillar': 1, 'bat': 2}, 'total': 2}, 'a': {'pool': {'light': 2, 'bat': 1}, 'count': 9}},
                'vaults': {'v': {'pool': {'vaults/cell.txt': 2, 'vaults/a.txt': 1}, 'total': 3}}"""))).isEqualTo(rows);
    }

    @Test
    void mixedGroupIsPlacedTogether() {
        for (LevelDefinition level :
                buildLevels(loadDungeon("'spawns': {'pack': {'total': 1, 'group': {'bat': 4, 'beetle': 1}}}"), 10)) {
            Cell beetle = findCells(level, "beetle").getFirst();
            assertThat(findCells(level, "bat"))
                    .hasSize(4)
                    .doesNotHaveDuplicates()
                    .allMatch(cell -> cell.getChebyshevDistance(beetle) <= 3);
        }
    }

    @Test
    void denseGroupsOfRequiredObstaclesStayReachable() {
        Dungeon dungeon = loadDungeon(
                "'generator': 'rooms', 'spawns': {'pillar': {'perRoom': 2, 'groupSize': 20, 'required': true}}");

        for (LevelDefinition level : buildLevels(dungeon, 10)) {
            assertThat(findCells(level, "pillar")).hasSizeGreaterThan(20);
            assertReachable(level, findCells(level, "pillar"));
        }
    }

    @Test
    void fillsEachRoomExceptEntranceRoom() {
        Dungeon dungeon = loadDungeon(
                "'generator': 'bsp', 'avoidEntranceRoom': true, 'spawns': {'bat': {'perRoom': 2}, 'light': 100}");
        LevelLayout layout = generateLayout(dungeon, LAST_DEPTH);
        LevelDefinition level = dungeon.buildDepth(LAST_DEPTH);

        assertThat(layout.rooms()).hasSizeGreaterThan(3);
        for (Room room : layout.rooms()) {
            if (room.containsCell(layout.entrance())) {
                assertThat(level.placements())
                        .noneMatch(placement ->
                                room.containsCell(placement.position().cell()));
            } else {
                assertThat(findCells(level, "bat"))
                        .filteredOn(room::containsCell)
                        .hasSize(2);
            }
        }
    }

    @Test
    void sectorsReplaceRoomsInCave() {
        List<Cell> cells =
                findCells(loadDungeon("'spawns': {'bat': {'perRoom': 1}}").buildDepth(LAST_DEPTH), "bat");

        assertThat(cells.stream().map(cell -> new Cell(cell.x() / 12, cell.y() / 12)))
                .hasSizeGreaterThan(12)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"false, false, 1", "false, true, 2", "true, false, 4", "true, true, 8"})
    void vaultIsTransformedWithItsEntitiesAndExit(boolean rotate, boolean mirror, int expectedCount) {
        fixture.writeFile("levels/vaults/exit.txt", "Q.#\n..>");
        Dungeon dungeon =
                loadDungeon("'vaults': {'vaults/exit.txt': {'rotate': " + rotate + ", 'mirror': " + mirror + "}}");
        Set<Cell> offsets = new HashSet<>();

        for (LevelDefinition level : buildLevels(dungeon, 50)) {
            Cell exit = level.level().exit();
            Cell entity = level.placements().getFirst().position().cell();
            Cell rock = Math.abs(exit.x() - entity.x()) == 2
                    ? new Cell(exit.x(), entity.y())
                    : new Cell(entity.x(), exit.y());
            assertThat(level.level().getSymbol(rock.x(), rock.y())).isEqualTo('#');
            offsets.add(new Cell(exit.x() - entity.x(), exit.y() - entity.y()));
        }
        assertThat(offsets).hasSize(expectedCount).contains(new Cell(2, 1));
    }

    @Test
    void tiledObjectOnCellBoundaryStaysInItsCell() {
        fixture.writeFile("levels/vaults/tiled.tmj", """
                {'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16, 'layers': [
                 {'type': 'objectgroup', 'objects': [{'type': 'bat', 'point': true, 'x': 0, 'y': 0},
                                                     {'type': 'beetle', 'point': true, 'x': 40, 'y': 24}]}]}""");
        Dungeon dungeon = loadDungeon("'vaults': {'vaults/tiled.tmj': {'rotate': true, 'mirror': true}}");

        assertThat(buildLevels(dungeon, 50).stream()
                        .map(level -> {
                            Cell bat = findCells(level, "bat").getFirst();
                            Cell beetle = findCells(level, "beetle").getFirst();
                            return new Cell(beetle.x() - bat.x(), beetle.y() - bat.y());
                        })
                        .distinct())
                .hasSize(8)
                .allMatch(offset -> Math.abs(offset.x() * offset.y()) == 2);
    }

    @Test
    void randomCellsDrawTerrainOrPrefabs() {
        Dungeon dungeon = loadDungeon("""
                'vaults': {'vaults/a.txt': {'randomCells': {'Q': {'beetle': 1}, 'floor': {'moss': 1, 'bat': 1}}}}""");
        LevelDefinition level = dungeon.buildDepth(LAST_DEPTH);
        char moss =
                dungeon.getLegend().findGround("moss").orElseThrow().symbol().charAt(0);
        int mossCount = (int) String.join("", level.level().rows())
                .chars()
                .filter(symbol -> symbol == moss)
                .count();

        assertThat(mossCount).isBetween(1, 13);
        assertThat(findCells(level, "beetle")).hasSize(1);
        assertThat(findCells(level, "bat")).hasSize(14 - mossCount);
        assertThat(level.placements()).hasSize(15 - mossCount);
    }

    @Test
    void uniquePoolDrawsEachVaultOnce() {
        Dungeon dungeon = loadDungeon(
                "'vaults': {'v': {'total': 9, 'unique': true, 'pool': {'vaults/a.txt': 99, 'vaults/cell.txt': 1}}}");

        assertThat(dungeon.buildDepth(LAST_DEPTH).placements()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rooms", "bsp"})
    void vaultsKeepDoorwaysAndConnectivity(String generator) {
        fixture.writeFile(
                "levels/vaults/large.txt",
                "###########\n#.........#\n#....Q....#\n#.........#\n#.........#\n#####.#####");
        Dungeon dungeon = loadDungeon("'generator': '" + generator
                + "', 'vaults': {'vaults/cell.txt': 2, 'vaults/large.txt': {'total': 2, 'rotate': true}}");
        int vaultCount = 0;

        for (int depth = LAST_DEPTH; depth < LAST_DEPTH + 20; depth++) {
            LevelLayout layout = generateLayout(dungeon, depth);
            LevelDefinition level = dungeon.buildDepth(depth);
            vaultCount += level.placements().size();
            assertReachable(level, layout.doors());
            assertReachable(
                    level,
                    level.placements().stream()
                            .map(placement -> placement.position().cell())
                            .toList());
            assertThat(layout.doors().stream()
                            .flatMap(door -> Direction.ORTHOGONAL.stream().map(door::getNeighbour)))
                    .as("depth %d", depth)
                    .allMatch(cell ->
                            layout.floor().isOpen(cell) == (level.level().getSymbol(cell.x(), cell.y()) != '#'));
        }
        assertThat(vaultCount).isGreaterThan(60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cave", "rooms", "bsp", "maze", "walk"})
    void variedLevelKeepsPathLengthAndReachability(String generator) {
        writeRecipe("'generator': {'name': '" + generator + "', 'size': '48x32'}, " + """
                'terrain': {'chasm': {'fill': 40}}, 'exits': {'north': 'depth-1'},
                'vaults': {'v': {'total': '2-5', 'rotate': true, 'mirror': true,
                                 'randomCells': {'floor': {'floor': 3, 'rock': 1, 'pillar': 1}},
                                 'pool': {'vaults/a.txt': 1, 'vaults/cell.txt': 1, 'vaults/camp.txt': 1}}},
                'spawns': {'a': {'perRoom': '0-1', 'required': true, 'group': {'shrine': 2, 'light': 3}},
                           'b': {'total': 3, 'required': true, 'group': {'light': 1, 'shrine': 4}}}""");
        try (Engine engine = new Engine(TestGame.GAME, fixture.getContent(), new Jobs(0))) {
            for (int seed = 0; seed < 60; seed++) {
                LevelAssertions.assertLevelMatchesCave(
                        engine, new RunOptions(Seed.of(seed)), LAST_DEPTH, List.of("shrine", "light"));
            }
        }
    }

    @Test
    void endlessDepthsKeepNoEntitiesEvenIfEarlierLevelsCanBeRevisited() {
        fixture.writeFile("levels/depth-2.json", "{'name': 'Two', 'exits': {'up': 'depth-1'}}");
        writeRecipe("'endless': true, 'cave': {'size': '30x30'}, 'spawns': {'light': {'total': 5}}");
        List<Integer> entityCounts = new ArrayList<>();
        Consumer<App> rules = app -> app.add(TestRules::configureRules).system(Phase.REACT, tick -> {
            List<Object> entities = new ArrayList<>();
            tick.queryAll(Position.class).forEach(entities::add);
            tick.queryAll(InactiveLevelStore.InactiveLevel.class).forEach(entities::add);
            entityCounts.add(entities.size());
            Travel.descend(tick);
        });
        try (Jobs jobs = new Jobs(0);
                Simulation simulation =
                        Simulation.start(rules, new RunOptions(Seed.of(1)), fixture.getContent(), jobs)) {
            IntStream.range(0, 30).forEach(_ -> simulation.tick(Input.NONE));

            assertThat(simulation.status().depth()).isGreaterThanOrEqualTo(30);
            assertThat(simulation.world().resource(Level.class).lastDepth()).isFalse();
            assertThat(entityCounts.subList(10, 30)).containsOnly(entityCounts.getLast());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'spawns': {'a': {'total': 1, 'pool': {'batt': 1}}}                        | "batt" is not a prefab
            'spawns': {'a': {'total': 1, 'pool': {}}}                                 | "pool" has 0 entries
            'spawns': {'a': {'total': 1, 'pool': {'bat': 0}}}                         | total weight of 0 at depth 6
            'endless': true, 'spawns': {'a': {'total': 1, 'pool': {'bat': {'weight': {'1': 5, '9': 0}}}}} | total weight of 0 at depth 9
            'spawns': {'bat': '5-2'}                                                  | empty range from 5 to 2
            'spawns': {'bat': '1-501'}                                                | from 0 to 500
            'spawns': {'bat': '100d6'}                                                | from 0 to 500
            'spawns': {'bat': {'total': {'min': 1}}}                                  | "min" is an unknown key
            'spawns': {'bat': {'total': 1, 'perRoom': 1}}                             | mutually exclusive
            'spawns': {'a': {'total': 1, 'group': {'bat': {'groupSize': 2}}}}         | group inside a group
            'vaults': {'v': {'pool': {'vaults/a.txt': 1, 'vaults/none.txt': 0}}}      | none.txt
            'vaults': {'vaults/a.txt': {'randomCells': {'Q': {'mos': 1}}}}            | neither a terrain type nor a prefab
            'vaults': {'vaults/a.txt': {'randomCells': {'moss': {'bat': 1}}}}         | does not occur in the vault
            'endless': true, 'exits': {'up': 'depth-1'}                               | mutually exclusive
            """)
    void checkReportsInvalidRule(String members, String expectedMessage) {
        writeRecipe(members);

        var result = fixture.runCli("check");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.stdout() + result.stderr()).contains("depth-6.json:1: ", expectedMessage);
    }

    @Test
    void checkRejectsEndlessBeforeLastRecipe() {
        fixture.writeFile("levels/depth-2.json", "{'name': 'Two', 'endless': true}");

        var result = fixture.runCli("check");

        assertThat(result.stdout() + result.stderr())
                .contains("depth-2.json:1: \"endless\" is only allowed in the last");
    }

    private void writeRecipe(String members) {
        fixture.writeFile("levels/depth-" + LAST_DEPTH + ".json", "{'name': 'Last', " + members + "}");
    }

    private Dungeon loadDungeon(String members) {
        writeRecipe(members);
        List<Tick> ticks = new ArrayList<>();
        Simulation.start(
                app -> app.add(TestRules::configureRules).onStartUp(ticks::add),
                new RunOptions(Seed.of(1)),
                fixture.getContent(),
                new Jobs(0));
        return ticks.getFirst().resource(Dungeon.class);
    }

    private static LevelLayout generateLayout(Dungeon dungeon, int depth) {
        return Recipe.loadForDepth(depth, dungeon.content, dungeon.generators)
                .generator()
                .settings()
                .generateLayout(Seed.of(1), depth);
    }

    private static List<LevelDefinition> buildLevels(Dungeon dungeon, int count) {
        return IntStream.range(LAST_DEPTH, LAST_DEPTH + count)
                .mapToObj(dungeon::buildDepth)
                .toList();
    }

    private static List<String> formatLevel(Dungeon dungeon) {
        return TextLevelFormat.formatRows(dungeon.buildDepth(LAST_DEPTH), dungeon.getLegend());
    }

    private static List<Cell> findCells(LevelDefinition level, String prefabName) {
        return level.placements().stream()
                .filter(placement -> placement.prefabName().equals(prefabName))
                .map(placement -> placement.position().cell())
                .toList();
    }

    /// Asserts that the exit and `cells` are reachable if doors are open and pillars block.
    private static void assertReachable(LevelDefinition definition, List<Cell> cells) {
        Level level = definition.level();
        BitGrid passable = BitGrid.of(level.rows(), '#');
        findCells(definition, "pillar").forEach(cell -> passable.setOpen(cell.x(), cell.y(), false));
        ConnectedComponents components = new ConnectedComponents(passable);
        int entranceComponent =
                components.getComponentAt(level.entrance().x(), level.entrance().y());
        assertThat(components.isInOrAdjacentTo(level.exit(), entranceComponent)).isTrue();
        assertThat(cells).allMatch(cell -> components.isInOrAdjacentTo(cell, entranceComponent));
    }
}
