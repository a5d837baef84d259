package karst.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.Subprocess.Result;
import karst.asset.TileImageCache;
import karst.cli.CliRunner;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.dungeon.TiledLevelConverter;
import karst.ecs.RecordJson;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import karst.internal.desktop.WindowDriver;
import karst.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests the attributes and defaults of Tiled's format reference without Tiled's renderer.
class TiledAttributesTest {
    static final Path CASE_DIRECTORY = Path.of("src/test/resources/karst/tiled").toAbsolutePath();

    private static final String TILESET =
            "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='4' %s>" + "<image source='"
                    + CASE_DIRECTORY.resolve("tiles.png") + "'/>%s</tileset>";

    record Sign(String text, String title, List<Integer> pages, boolean isLit) {}

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @ValueSource(strings = {"boolean-one.tmx", "tiled-1.1.json"})
    void solidPropertyIsReadInEveryNotation(String fileName) {
        assertThat(readLevel(fileName).level().rows()).startsWith("######", "......");
    }

    @Test
    void objectsArePlacedWhereTiledDisplaysThem() {
        assertThat(readLevel("polygon-exit.tmx").level().exit()).isEqualTo(new Cell(4, 2));
        assertThat(readCase("object-no-size.tmx").getObjects().get(1).getCell()).isEqualTo(new Cell(2, 1));
        assertThat(readCase("object-offset.tmx").getObjects().getFirst().centre())
                .isEqualTo(new Vec2(2, 2.25));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <polygon points='0,0 16,0 16,64 64,64 64,80 0,80'/> | 0.5 | 2.5
            <polyline points='0,0 48,0 48,16'/>                 | 2   | 0
            <polygon points='0,16 32,16'/>                      | 1   | 1
            <point/>                                            | 0   | 0
            <ellipse/>                                          | 1   | 0.5
            """)
    void centreOfShapeIsOnTheShape(String shape, double expectedX, double expectedY) throws IOException {
        TileMap map =
                readMap(writeMap("<objectgroup><object width='32' height='16'>" + shape + "</object></objectgroup>"));
        assertThat(map.getObjects().getFirst().centre()).isEqualTo(new Vec2(expectedX, expectedY));
    }

    @Test
    void gridRenderSizeScalesTileToItsCell() throws IOException {
        int[] pixels = renderPixels(CASE_DIRECTORY.resolve("render-size.tmx"));
        int tileColor = pixels[32 * 96 + 32];
        assertThat(pixels[47 * 96 + 47]).isEqualTo(tileColor);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == tileColor)).hasSize(256);
    }

    @Test
    void fillModeCentresTileAndObjectOpacityApplies() throws IOException {
        int[] pixels = renderPixels(
                writeMap(TILESET.formatted("fillmode='preserve-aspect-fit'", "")
                        + "<objectgroup><object gid='1' y='16' width='32' height='16' opacity='0.5'/></objectgroup>"),
                "--all-layers");
        assertThat(List.of(pixels[7] >>> 24, pixels[8] >>> 24, pixels[23] >>> 24, pixels[24] >>> 24))
                .containsExactly(0, 128, 128, 0);
    }

    @Test
    void convertDrawsOnlyTileLayersByDefault() throws IOException {
        assertThat(renderPixels(CASE_DIRECTORY.resolve("image-layers.tmx"))).containsOnly(0);
    }

    @Test
    void animationStopsAtFrameWithoutDuration() throws IOException {
        TileMap map = readMap(
                writeMap(
                        TILESET.formatted(
                                "",
                                "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='0'/></animation></tile>")));
        TileImageCache images = new TileImageCache();
        assertThat(images.getFrameImage(map, 1, 99)).isSameAs(images.getTileImage(map, 2));
        assertThat(images.getFrameImage(map, 1, 1010)).isSameAs(images.getTileImage(map, 3));
    }

    @Test
    void stringIsParsedAsJsonOnlyIfFieldIsNotText() throws IOException {
        TileMap map = readMap(writeMap("""
                <objectgroup><object><properties><property name='note' value='[todo] move this'/>
                <property name='sign.text' value='[1]'/><property name='sign.title' value='true'/>
                <property name='sign.pages' value='[1, 2]'/><property name='sign.isLit' value='true'/>
                </properties></object></objectgroup>"""));
        Json components = TiledLevelConverter.getPrefabOverrides(
                        map.getObjects().getFirst())
                .getMember("components");
        assertThat(components.getString("note", "")).isEqualTo("[todo] move this");
        assertThat(RecordJson.readRecord(components.getMember("sign"), new Sign("", "", List.of(), false)))
                .isEqualTo(new Sign("[1]", "true", List.of(1, 2), true));
    }

    @Test
    void listPropertyIsArrayOfItemValues() throws IOException {
        TileMap map = readMap(writeMap("""
                <properties><property name='a' type='list'><item type='int' value='1'/>
                <item type='list'><item value='x'/></item></property></properties>"""));
        assertThat(TiledProperties.getProperties(map.json())).hasToString("{a=[1,[\"x\"]]}");
    }

    @Test
    void unsetColorOverridesNothingAndOmittedValuesHaveDefaults() throws IOException {
        assertThat(readCase("unset-color.tmx").getObjects().getFirst().getProperties())
                .isEmpty();
        TileMap map = readMap(
                writeMap("<properties><property name='a' type='int'/><property name='b' type='bool'/></properties>"));
        assertThat(TiledProperties.getProperties(map.json())).hasToString("{a=0, b=false}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<layer name='a' width='2' height='1'><data encoding='csv'>1,5</data></layer>",
                "<layer name='a' visible='0' width='2' height='1'><data encoding='csv'>1,5</data></layer>",
                "<objectgroup name='a'><object gid='5'/></objectgroup>"
            })
    void checkReportsTileIdPastItsTileset(String layer) throws IOException {
        Result result = CliRunner.runCommand(
                "check", writeMap(TILESET.formatted("", "") + layer).toString());
        assertThat(result.stdout()).contains("map.tmx:1: ", "has tile 5 in layer 'a'");
        assertThat(result.exitCode()).isOne();
    }

    @Test
    void checkNotesEachUnsupportedFeatureOnceAndSucceeds() throws IOException {
        Path map = writeMap(TILESET.formatted("", "<tile id='0'><objectgroup><object/></objectgroup></tile>") + """
                <group parallaxx='0.5' parallaxy='2'>
                <objectgroup mode='screen'>
                <object><text>Hello</text></object>
                <object/><object/></objectgroup></group>""");
        Result result = CliRunner.runCommand("check", map.toString());
        assertThat(result.exitCode()).isZero();
        assertThat(result.stderr())
                .hasLineCount(5)
                .contains(
                        ":1: \"parallaxx\" is not drawn", ":2: \"mode\"", "text object", "shape without", "collision");
    }

    @Test
    void savingRebasesEveryPathButNoRecipeName() throws IOException {
        TileMap map = readMap(writeMap("""
                <properties><property name='music' type='file' value='missing.ogg'/><property name='unset' type='file'/>
                <property name='east' value='east.tmj'/><property name='west' type='file' value='depth-2'/>
                <property name='name' value='a.tmj'/></properties>"""));
        Json saved = map.toJson(ContentPath.of(map.path().content(), tempDirectory.resolve("sub/map.tmj")));
        assertThat(TiledProperties.getProperties(saved).values())
                .map(Json::asString)
                .containsExactly("../missing.ogg", "", "../east.tmj", "depth-2", "a.tmj");
    }

    @Test
    void embeddedImagesSurviveSaving() throws IOException {
        Path original = CASE_DIRECTORY.resolve("image-layers.tmx");
        Path copy = tempDirectory.resolve("copy.tmj");
        CliRunner.runForOutput("convert", original.toString(), copy.toString());
        assertThat(new TileImageCache().getTileImage(readMap(copy), 1)).isNotNull();
        assertThat(renderPixels(copy, "--all-layers")).isEqualTo(renderPixels(original, "--all-layers"));
    }

    @Test
    void resizeMovesImageLayers() {
        TileMap resized = LayerEdits.resizeMap(readCase("image-repeat.tmx"), new Size(9, 9), new Cell(2, 1));
        assertThat(resized.getLeafLayers().get(1).getPixelOffset()).isEqualTo(new Vec2(32, 16));
    }

    @Test
    void newIdsAreUniqueWithoutCounters() throws IOException {
        TileMap map = readMap(writeMap("<group id='7'><objectgroup id='1'><object id='4'/></objectgroup></group>"));
        assertThat(ObjectEdits.addObjects(map, 0, List.of(Json.ofMembers())).getObjects())
                .map(object -> object.json().getDouble("id", 0))
                .containsExactly(4.0, 5.0);
        TileMap extended = LayerEdits.addLayer(map, -1, MapLayer.TYPE_TILES, "new");
        assertThat(extended.layers().getLast().json().getDouble("id", 0)).isEqualTo(8);
    }

    private int[] renderPixels(Path map, String... options) throws IOException {
        Path imageFile = tempDirectory.resolve("actual.png");
        CliRunner.runForOutput(
                Stream.concat(Stream.of("convert", map.toString(), imageFile.toString()), Arrays.stream(options))
                        .toArray(String[]::new));
        return WindowDriver.getPixels(ImageIO.read(imageFile.toFile()));
    }

    private Path writeMap(String body) throws IOException {
        return Files.writeString(
                tempDirectory.resolve("map.tmx"),
                "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>" + body + "</map>");
    }

    private static LevelDefinition readLevel(String fileName) {
        return TiledLevelConverter.toLevelDefinition(readCase(fileName), new Legend(TestGame.createContent()));
    }

    private static TileMap readCase(String fileName) {
        return readMap(CASE_DIRECTORY.resolve(fileName));
    }

    private static TileMap readMap(Path file) {
        return TileMap.readFile(ContentPath.of(TestGame.createContent(), file));
    }
}
