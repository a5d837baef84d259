package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.Subprocess;
import karst.TestData;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cave.CaveTweaks;
import karst.cli.CliRunner;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.files.BadInput;
import karst.grid.Cell;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.math.Seed;
import karst.prefab.Lamp;
import karst.prefab.Name;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;
import testgame.TestRules;
import testgame.TestRules.Health;
import testgame.TestRules.Monster;

/// Tests loading text maps and Tiled maps as levels.
class LevelFileTest {
    private static final String ROOM_MAP = "#####\n#<~b#\n#,.>#\n#####\n";

    @TempDir
    Path directory;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF#####\r\n#<~b#  \r\n#,.>#\r\n#####", "\n\n#####\r#<~b#\t\r#,.>#\r#####\n\n  \n"})
    void textMapIgnoresBomLineEndingsAndTrailingWhitespace(String text) throws IOException {

        assertThat(startOnMap("a.TXT", text).hash())
                .isEqualTo(startOnMap("a.TXT", ROOM_MAP).hash());
    }

    @Test
    void padsShortRowsWithRockAndDefaultsEntranceToLargestComponent() throws IOException {
        Level level = startOnMap("a.txt", ".#\n##...\n  ..").resource(Level.class);
        assertThat(level.rows()).containsExactly(".####", "##...", "##..#");
        assertThat(level.entrance()).isEqualTo(new Cell(2, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\\n##\\n#<Y|a.txt:3:3: unknown symbol 'Y'. Expected one of: # rock",
                "<.<|a.txt:1:3: duplicate '<'",
                "###|has no walkable cell",
                "' '|from 1 to 4096 cells, got 0x0"
            })
    void reportsTextMapErrors(String text, String expectedMessage) {
        assertThatThrownBy(() -> startOnMap("a.txt", text.replace("\\n", "\n")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void tiledPropertiesSetSolidityAndOverridePrefabs() throws IOException {
        WorldView world = startOnMap("a.tmx", """
                <map orientation='orthogonal' width='6' height='1' tilewidth='32' tileheight='32'>
                <tileset firstgid='1'><tile id='1'><properties><property name='Solid' type='bool' value='true'/></properties></tile>
                <tile id='2'><properties><property name='terrain' value='water'/></properties></tile></tileset>
                <layer width='6' height='1'><data encoding='csv'>1,2,3,1,0,1</data></layer>
                <group visible='0'><properties><property name='solid' type='bool' value='true'/></properties>
                <layer width='6' height='1'><data encoding='csv'>0,0,0,1,0,0</data></layer></group>
                <objectgroup><object type='Entrance' x='5' y='5'/><object class='dragon' x='0' y='0'/>
                <object class='bat' name='Old Tom' x='160' y='0' width='32' height='32'><properties>
                <property name='health.max' type='int' value='7'/><property name='light.color' type='color' value='#ff102030'/>
                <property name='monster' type='class'><properties><property name='damage' type='int' value='3'/></properties></property>
                </properties></object></objectgroup></map>""");
        Entity bat = world.only(Monster.class);
        assertThat(world.resource(Level.class).rows()).containsExactly(".#~##.");
        assertThat(List.of(
                        world.get(bat, Name.class).text(),
                        world.get(bat, Health.class).max(),
                        world.get(bat, Monster.class).damage(),
                        world.get(bat, Lamp.class).color().toRgb(),
                        world.get(bat, Position.class)))
                .containsExactly("Old Tom", 7, 3, 0x102030, new Position(5.5, 0.5));
        assertThat(warnings).singleElement().asString().contains("a.tmx:7:", "'dragon'");
    }

    @Test
    void loadsEveryOrthogonalMapInPublicDataSet() throws IOException {
        Path dataDirectory = TestData.requireDirectory("tiled");
        List<String> errorMessages = Files.readAllLines(dataDirectory.resolve("MAPS.tsv")).stream()
                .skip(1)
                .map(line -> dataDirectory.resolve(line.split("\t", -1)[0]).toString())
                .map(map -> CliRunner.runCommand(
                        "screenshot",
                        "--seed",
                        "1",
                        "--level",
                        map,
                        "--tick",
                        "3",
                        "--window",
                        "200x100",
                        "-o",
                        directory.resolve("a.png").toString()))
                .filter(result -> result.exitCode() != 0 || result.stderr().contains("drawn as a cave"))
                .map(Subprocess.Result::stderr)
                .toList();
        assertThat(errorMessages).hasSize(3).allMatch(message -> message.contains("orientation"));
    }

    @Test
    void rendersRecordingAfterMapIsDeleted() throws IOException {
        Path map = directory.resolve("a.tmj");
        String runPath = directory.resolve("a.karst").toString();
        CliRunner.runForOutput(
                "convert",
                Files.writeString(directory.resolve("a.txt"), ROOM_MAP).toString(),
                map.toString());
        assertThat(CliRunner.runForOutput("bot", "--seed", "1", "--level", map.toString(), "--record", runPath))
                .contains("won");
        assertThat(CliRunner.runForOutput("replay", runPath, "--verify")).contains("as recorded");
        Path expectedImage = directory.resolve("expected.png");
        CliRunner.runForOutput("screenshot", "--run", runPath, "-o", expectedImage.toString());
        Files.delete(map);
        Subprocess.Result screenshotResult = CliRunner.runCommand(
                "screenshot", "--run", runPath, "-o", directory.resolve("a.png").toString());
        assertThat(screenshotResult.exitCode()).isZero();
        assertThat(screenshotResult.stderr()).isEmpty();
        assertThat(directory.resolve("a.png")).hasSameBinaryContentAs(expectedImage);
    }

    private WorldView startOnMap(String fileName, String text) throws IOException {
        Path file = Files.writeString(directory.resolve(fileName), text);
        return Simulation.start(
                        TestRules::configureRules,
                        new RunOptions(Seed.of(1), CaveTweaks.NONE, file.toString()),
                        TestGame.createContent().withWarningSink(warnings::add),
                        new Jobs(0))
                .world();
    }
}
