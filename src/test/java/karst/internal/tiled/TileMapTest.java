package karst.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.dungeon.Legend;
import karst.dungeon.TiledLevelConverter;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Dice;
import karst.view.MapImageRenderer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests the parsing, validation and serialization of Tiled maps.
class TileMapTest {
    private static final String TMX_HEADER =
            "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' name='t'/>\n";

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void editedLayerKeepsEncodingAtNegativeCoordinates(String compression) throws IOException {
        TileMap map = writeAndReadMap("a.tmj", """
                {"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1}],
                 "layers": [{"type": "tilelayer", "encoding": "base64", "compression": "%s",
                 "chunks": [{"x": -17, "y": -1, "width": 2, "height": 2, "data": [2147483649, 0, 0, 3]}]}]}""".formatted(compression));
        Json edited = map.withLeafLayer(
                        0, layer -> layer.withTiles(layer.tiles().withEdits(writer -> writer.setGid(0, 0, 2))))
                .toJson(map.path());
        TileMap reloaded = writeAndReadMap("b.tmj", edited.toString());
        assertThat(reloaded.origin()).isEqualTo(new Cell(-32, -16));
        GidGrid tiles = reloaded.getLeafLayers().getFirst().layer().tiles();
        assertThat(List.of(tiles.getGid(0, 0), tiles.getGid(15, 15), tiles.getGid(16, 16)))
                .containsExactly(2, 1 | GidGrid.FLIP_X, 3);
        assertThat(edited.getList("layers").getFirst().getList("chunks"))
                .hasSize(2)
                .allMatch(chunk -> chunk.getMember("data").isString());
    }

    @Test
    void xmlParserIgnoresDtdsAndExternalEntities() throws IOException {
        Files.writeString(tempDirectory.resolve("map.dtd"), "this would not parse");
        Files.writeString(tempDirectory.resolve("secret.txt"), "1,1");
        assertThat(writeAndReadMap(
                                "a.tmx",
                                "<!DOCTYPE map SYSTEM '"
                                        + tempDirectory.resolve("map.dtd").toUri() + "'>" + TMX_HEADER + "</map>")
                        .size())
                .isEqualTo(new Size(2, 1));
        assertRejected(
                "<!DOCTYPE map [<!ENTITY x SYSTEM '"
                        + tempDirectory.resolve("secret.txt").toUri() + "'>]>" + TMX_HEADER
                        + "<layer width='2' height='1'><data encoding='csv'>&x;</data></layer></map>",
                "a.tmx:2: this is not valid XML");
    }

    @Test
    void decompressionStopsAtDeclaredSize() {
        for (String compression : List.of("zlib", "gzip", "zstd")) {
            Object oversizedData = TileDataCodec.encodeCells(
                    new int[1 << 22], Json.ofMembers("encoding", "base64", "compression", compression));
            assertRejected(
                    TMX_HEADER + "<layer width='2' height='1'><data encoding='base64' compression='" + compression
                            + "'>" + oversizedData + "</data></layer></map>",
                    compression.equals("zstd")
                            ? "a.tmx:2: \"data\" cannot be decoded"
                            : "a.tmx:2: \"data\" has more than 2 cells");
        }
    }

    @Test
    void reportsErrorsWithLineNumbers() {
        assertRejected(
                TMX_HEADER + "<layer width='2' height='1'><data encoding='csv'>\n1,\n-4</data></layer></map>",
                "a.tmx:4: \"data\" must be an integer");
        assertRejected(
                TMX_HEADER + "<layer width='99999' height='1'><data encoding='csv'>1</data></layer></map>",
                "a.tmx:2: \"width\" must be an integer from 1 to 4096");
        assertRejected(TMX_HEADER + "<tileset firstgid='9' source='gone.tsx'/></map>", "gone.tsx: cannot be read");
        assertRejected(TMX_HEADER + "<group>".repeat(99), "nest more than");
        assertRejected("<tileset/>", "is not a Tiled map");
    }

    @Property(seed = "1", tries = 400)
    void corruptMapLoadsOrReportsFileName(@ForAll long seed) {
        ContentPath path = new ContentPath(TestGame.createContent(), "levels/maps/gate.tmj");
        List<String> tokens = new ArrayList<>(
                List.of(path.readFile().decodeText().replaceAll("\\s+", "").split("(?<=[,:\\[{])|(?=[,\\]}])", -1)));
        Dice random = new Dice(seed);
        int tokenIndex = random.below(tokens.size());
        tokens.set(
                tokenIndex,
                tokens.get(tokenIndex).endsWith(":")
                        ? "\"other\":"
                        : random.pickElement(
                                List.of("-1", "0", "1e99", "\"x\"", "null", "[]", "{}", "4294967295", "true", "0.5")));
        Content content = TestGame.createContent()
                .withWarningSink(_ -> {})
                .withUnsavedFile(path.name(), String.join("", tokens).getBytes(StandardCharsets.UTF_8));
        try {
            TileMap map = TileMap.readFile(new ContentPath(content, path.name()));
            assertThat(TiledLevelConverter.toLevelDefinition(map, new Legend(content))
                            .level()
                            .rows())
                    .isNotEmpty();
            assertThat(MapImageRenderer.createDrawList(map, true).getWidth()).isPositive();
        } catch (BadInput e) {
            assertThat(e).hasMessageContaining("gate.tmj");
        }
    }

    @Test
    void objectInheritsFromTemplateAndTileAndRotatesAboutAnchor() throws IOException {
        Files.writeString(
                tempDirectory.resolve("t.tsx"),
                "<tileset><tile id='1' type='bat'><properties><property name='a' value='tile'/><property name='c' value='tile'/></properties></tile></tileset>");
        Files.writeString(
                tempDirectory.resolve("t.tx"),
                "<template><tileset firstgid='1' source='t.tsx'/><object gid='2' width='16' height='8'><properties><property name='a' type='int' value='1'/><property name='b' type='bool' value='true'/></properties></object></template>");
        MapObject object = writeAndReadMap(
                        "a.tmx",
                        TMX_HEADER
                                + "<tileset firstgid='5' source='t.tsx'/><objectgroup offsetx='8'><object template='t.tx' x='0' y='8' rotation='90'>"
                                + "<properties><property name='b' type='class'><properties><property name='n' type='float' value='.5'/></properties></property></properties></object></objectgroup></map>")
                .getObjects()
                .getFirst();
        assertThat(List.of(
                        object.getClassName(),
                        object.gid(),
                        object.getCell(),
                        object.getProperties().toString()))
                .containsExactly("bat", 6, new Cell(1, 2), "{a=1, b={\"n\":0.5}, c=\"tile\"}");
    }

    @Test
    void fourRotationsCycleThroughFlipFlags() {
        assertThat(Stream.iterate(1, GidGrid::rotateClockwise).limit(5).map(gid -> gid >>> 29))
                .containsExactly(0b000, 0b101, 0b110, 0b011, 0b000);
    }

    private void assertRejected(String xml, String expectedMessage) {
        assertThatThrownBy(() -> writeAndReadMap("a.tmx", xml))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    private TileMap writeAndReadMap(String fileName, String text) throws IOException {
        return TileMap.readFile(
                ContentPath.of(TestGame.createContent(), Files.writeString(tempDirectory.resolve(fileName), text)));
    }
}
