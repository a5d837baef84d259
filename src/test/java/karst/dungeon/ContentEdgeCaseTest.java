package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.ContentFixture;
import karst.Subprocess.Result;
import karst.internal.image.PngCodec;
import karst.raster.Canvas;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests well-formed files with extreme values. Each must be accepted or rejected with an error, and must never crash a
/// run.
class ContentEdgeCaseTest {
    private static final String MAP_TEMPLATE =
            "<map orientation='orthogonal' width='%1$s' height='%1$s' tilewidth='16' tileheight='16'>%2$s</map>";

    @TempDir
    static Path root;

    @BeforeAll
    static void createContentDirectory() throws IOException {
        ContentFixture.createIn(root).writeFile("levels/room.txt", "########\n#<Ж..b.#\n#...Ж..#\n########");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'health': {'wounds': 2147483647}|wounds must be from 0 to 100",
                "'appearance': 'nope'|'nope', which is not in",
                "'monster': {'reach': 1e999}|must be a number"
            })
    void rejectsInvalidComponentValueAtStartUp(String components, String expectedMessage) {
        Result result = runBotWithComponents(components);

        assertThat(result.stderr()).contains("odd.json:1:", expectedMessage).hasLineCount(1);
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @Test
    void runsPrefabWithSelfReference() {
        Result result = runBotWithComponents("'monster': true, 'health': true, 'drops': {'prefabs': ['odd', 'odd']}");

        assertThat(result.stderr()).isEmpty();
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void unknownSymbolErrorIncludesPrefabParseError() {
        assertThat(runBotWithComponents("'health' 3").stderr())
                .contains("room.txt:2:3: unknown symbol 'Ж'", "odd.json:1: invalid JSON");
    }

    @Test
    void rejectsExitTargetWithInvalidPath() {
        assertThat(runBotOnLevel("levels/odd.json", "{'name': 'x', 'exits': {'down': 'a\\u0000b'}}")
                        .stderr())
                .contains("odd.json:1:", "is not a path");
    }

    @Test
    void emptyLayersCountTowardCellLimit() {
        assertThat(runBotOnLevel("levels/odd.tmx", MAP_TEMPLATE.formatted(4096, "<layer/>".repeat(900)))
                        .stderr())
                .contains("odd.tmx:1:", "cells in all layers combined");
    }

    @Test
    void rejectsPropertyPathBeyondJsonNestingLimit() {
        String object = "<objectgroup><object class='bat'><properties><property name='" + "a.".repeat(5000)
                + "a'/></properties></object></objectgroup>";

        assertThat(runBotOnLevel("levels/odd.tmx", MAP_TEMPLATE.formatted(4, object))
                        .stderr())
                .contains("odd.tmx:1:", "5001 segments; the maximum is 64");
    }

    @Test
    void rejectsTextureWithTooManyFrames(@TempDir Path temporaryDirectory) throws IOException {
        ContentFixture contentDirectory = ContentFixture.createIn(temporaryDirectory);
        try (OutputStream out = Files.newOutputStream(temporaryDirectory.resolve("textures/dots.png"))) {
            PngCodec.writeOpaque(new Canvas(300, 300), out);
        }

        assertThat(contentDirectory
                        .runCli(
                                "check",
                                contentDirectory
                                        .writeFile("textures/dots.json", "{'size': [1, 1]}")
                                        .toString())
                        .stdout())
                .contains("dots.json:1:", "90000 frames");
    }

    private static Result runBotWithComponents(String components) {
        new ContentFixture(root)
                .writeFile("levels/prefabs/odd.json", "{'symbol': 'Ж', 'components': {" + components + "}}");
        return runBotOnLevel(root.resolve("levels/room.txt"));
    }

    private static Result runBotOnLevel(String fileName, String text) {
        return runBotOnLevel(new ContentFixture(root).writeFile(fileName, text));
    }

    private static Result runBotOnLevel(Path levelPath) {
        return new ContentFixture(root)
                .runCli(
                        "bot",
                        "--seed",
                        "1",
                        "--style",
                        "random",
                        "--ticks",
                        "120",
                        "--json",
                        "--level",
                        levelPath.toString());
    }

    @Test
    void treatsDecomposedAndComposedUnicodeAsEqual() {
        ContentFixture contentDirectory = new ContentFixture(root);
        contentDirectory.writeFile("levels/prefabs/fe\u0301e.json", "{'extends': 'bat'}");
        String recipe =
                "{'name': 'Caf%1$s', 'spawns': {'f%1$se': {'total': 1, 'name': '%1$s', 'components': {'states': ['%1$s']}}}}";
        Result decomposedResult = runBotOnLevel("levels/odd.json", recipe.formatted("e\u0301"));

        assertThat(decomposedResult.exitCode()).isZero();
        assertThat(decomposedResult).isEqualTo(runBotOnLevel("levels/odd.json", recipe.formatted("é")));
    }
}
