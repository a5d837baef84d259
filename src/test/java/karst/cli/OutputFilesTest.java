package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.ContentFixture;
import karst.Subprocess;
import karst.Subprocess.Result;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.dungeon.TextLevelFormat;
import karst.files.ContentPath;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests that commands keep the user's files and data when they write their output.
class OutputFilesTest {
    private static final String MAP = """
        // The boss room.
        {'type': 'map', 'orientation': 'orthogonal', 'width': 4, 'height': 2, 'tilewidth': 16, 'tileheight': 16,
         'tilesets': [{'firstgid': 1, 'source': 'tileset.json'}],
         'layers': [
          {'type': 'tilelayer', 'id': 1, 'width': 4, 'height': 2, 'data': [1, 1, 1, 1, 1, 1, 1, 1]},
          {'type': 'imagelayer', 'id': 2, 'visible': false, 'image': 'sketch.png'},
          {'type': 'objectgroup', 'id': 3, 'objects': [
            {'id': 1, 'type': 'entrance', 'x': 8, 'y': 8},
            {'id': 2, 'type': 'exit', 'x': 56, 'y': 8, 'properties': [{'name': 'to', 'value': 'depth-2'}]},
            {'id': 3, 'type': 'beetle', 'x': 8, 'y': 24},
            {'id': 4, 'type': 'bat', 'x': 8, 'y': 24, 'properties': [{'name': 'health.max', 'value': 50}]}]}]}
        """;

    @TempDir
    Path root;

    private ContentFixture content;
    private Path mapFile;

    @BeforeEach
    void createMap() throws IOException {
        content = ContentFixture.createIn(root);
        mapFile = content.writeFile("room.tmj", MAP);
        content.writeFile(
                "tileset.json",
                "{'image': 'tiles.png', 'tilewidth': 16, 'tileheight': 16, 'columns': 1, 'tilecount': 1}");
        Files.copy(root.resolve("textures/floor.png"), root.resolve("tiles.png"));
        Files.copy(root.resolve("textures/floor.png"), root.resolve("sketch.png"));
    }

    @Test
    void commandsRejectTheirInputsAsOutput() throws IOException {
        String map = mapFile.toString();
        for (String name : List.of("tiles.png", "levels/../tiles.png", "sketch.png", "tileset.json")) {
            assertOutputIsRejected("is an input file", root.resolve(name), "convert", map);
        }
        assertOutputIsRejected(
                "is an input file", root.resolve("tiles.png"), "screenshot", "--seed", "1", "--level", map, "-o");
        assertOutputIsRejected(
                "is an input file", root.resolve("textures/floor.png"), "screenshot", "--seed", "1", "-o");
        assertOutputIsRejected(
                "is an input file", root.resolve("levels/depth-1.json"), "generate", "--seed", "1", "-o");
        assertThat(content.runCli("generate", "--seed", "1", "-o", root + "/levels/DEPTH-1.json")
                        .stderr())
                .contains("is an input file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void commandsRejectLinksToTheirInputs() throws IOException {
        for (Path link : List.of(
                Files.createSymbolicLink(root.resolve("symbolic.png"), Path.of("tiles.png")),
                Files.createLink(root.resolve("hard.png"), root.resolve("tiles.png")),
                Files.createSymbolicLink(root.resolve("room.txt"), mapFile))) {
            assertOutputIsRejected("is an input file", link, "convert", mapFile.toString());
        }
    }

    @Test
    void commandsRejectReadOnlyOutput() throws IOException {
        assertThat(mapFile.toFile().setReadOnly()).isTrue();
        assertOutputIsRejected("is read-only", mapFile, "generate", "--seed", "1", "-o");
        assertOutputIsRejected("is read-only", mapFile, "convert", mapFile.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void convertInPlaceKeepsCommentsAndReferences() throws IOException {
        for (Path output : List.of(mapFile, Files.createSymbolicLink(root.resolve("levels/link.tmj"), mapFile))) {
            CliRunner.assertSuccess(content.runCli("convert", mapFile.toString(), output.toString()));
            assertThat(mapFile).content().startsWith("// The boss room.\n{\n").contains("\"tileset.json\"");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void outputToStandardOutputDeviceAppendsToLog() throws Exception {
        Path log = content.writeFile("log", "before\n");
        ProcessBuilder builder = Subprocess.createJavaProcessBuilder(
                "-XX:TieredStopAtLevel=1", TestGame.class.getName(), "generate", "--seed", "1", "-o", "/dev/stdout");
        builder.command().addAll(0, List.of("sh", "-c", "{ \"$@\"; echo after; } >> \"$0\"", log.toString()));
        CliRunner.assertSuccess(Subprocess.runToCompletion(builder));
        assertThat(log).hasContent("before\n" + CliRunner.runForOutput("generate", "--seed", "1") + "after\n");
    }

    @Test
    void textMapGetsExitAndOmissionsAreListed() {
        Path textFile = root.resolve("room.txt");
        Result result = content.runCli("convert", mapFile.toString(), textFile.toString());
        assertThat(result.exitCode()).isZero();
        assertThat(textFile).content().matches("<\\.\\.>\n[^.]\\.\\.\\.\n");
        assertThat(result.stderr())
                .contains(
                        "the exit's link to levels/depth-2.json at (3, 0)",
                        "beetle on an occupied cell at (0, 1)",
                        "the fields {\"health\":{\"max\":50}} of bat at (0, 1)",
                        "the layers and their tile images",
                        "the comments");
        assertThat(content.runCli("bot", "--seed", "1", "--level", textFile.toString())
                        .stdout())
                .contains("won");
    }

    @Test
    void prefabWithoutSymbolIsListedAndReadAsFloor() {
        content.writeFile("levels/prefabs/ghost.json", "{}");
        content.writeFile("levels/depth-1.json", "{'name': 'A', 'spawns': {'ghost': {'total': 7}}}");
        Path textFile = root.resolve("cave.txt");
        assertThat(content.runCli("generate", "--seed", "1", "--furnish", "-o", textFile.toString())
                        .stderr())
                .contains("ghost, which has no symbol, at (", "and 2 more");
        Result result = content.runCli("convert", textFile.toString(), root + "/copy.txt");
        assertThat(result.stderr()).contains("cave.txt:", "is read as floor");
        assertThat(root.resolve("copy.txt"))
                .hasContent(content.runCli("generate", "--seed", "1").stdout());
    }

    /// Checks the property that every level file that Karst writes reads as the same level, for a sample of generated
    /// levels and a chain that has every ordered pair of formats.
    @Test
    void writtenLevelsRoundTripAcrossFormats() {
        List<String> modes = List.of("--furnish", "--furnish", "--raw", "--passes=2");
        List<String> extensions = List.of("txt", "tmj", "json", "txt", "txt", "json", "json", "tmj", "tmj");
        for (int seed = 0; seed < 12; seed++) {
            String[] arguments = {
                "generate",
                "--seed=" + seed,
                "--depth=" + (1 + seed % 3),
                "--size=" + (16 + 3 * seed) + "x24",
                modes.get(seed % modes.size()),
                "--format=text",
                "-o",
                "-"
            };
            List<String> expectedRows =
                    content.runCli(arguments).stdout().lines().toList();
            Path file = root.resolve(seed + ".tmj");
            arguments[5] = "--format=tmj";
            arguments[7] = file.toString();
            CliRunner.assertSuccess(content.runCli(arguments));
            for (int step = 0; step < extensions.size(); step++) {
                Path nextFile =
                        root.resolve((step % 2 == 0 ? "levels/" : "") + seed + "-" + step + "." + extensions.get(step));
                assertThat(content.runCli("convert", file.toString(), nextFile.toString())
                                .exitCode())
                        .isZero();
                assertThat(readRows(nextFile)).as("%s", nextFile).isEqualTo(expectedRows);
                file = nextFile;
            }
        }
    }

    @Test
    void mapWithoutTilesBecomesFloor() {
        Path emptyMap = content.writeFile(
                "empty.tmj",
                "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16}");
        content.runCli("convert", emptyMap.toString(), root + "/empty.txt");
        assertThat(readRows(root.resolve("empty.txt"))).containsExactly("...", "...");
    }

    private List<String> readRows(Path file) {
        Legend legend = new Legend(content.getContent());
        return TextLevelFormat.formatRows(
                LevelDefinition.readMapFile(ContentPath.of(content.getContent(), file), legend), legend);
    }

    private void assertOutputIsRejected(String expectedMessage, Path output, String... arguments) throws IOException {
        byte[] originalBytes = Files.readAllBytes(output);
        String[] allArguments = Arrays.copyOf(arguments, arguments.length + 1);
        allArguments[arguments.length] = output.toString();
        Result result = content.runCli(allArguments);
        assertThat(result.stderr()).contains(output.toString(), expectedMessage);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(output).hasBinaryContent(originalBytes);
    }
}
