package karst.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.Subprocess;
import karst.TestData;
import karst.cli.CliRunner;
import karst.files.AtomicFile;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Size;
import karst.internal.desktop.WindowDriver;
import karst.internal.image.PngCodec;
import karst.math.Dice;
import karst.raster.Argb;
import karst.raster.Canvas;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Compares the maps that Karst reads and writes with the output of Tiled's own renderer.
class TiledCompatibilityTest {
    private static final Path TMX_RASTERIZER = Path.of("/usr/bin/tmxrasterizer");

    @TempDir
    Path tempDirectory;

    @Test
    @Tag("slow")
    @Timeout(300)
    void publicMapsMatchTiledOrAreRejectedForOrientation() throws Exception {
        Path dataDirectory = TestData.requireDirectory("tiled");
        List<Path> maps = Files.readAllLines(dataDirectory.resolve("MAPS.tsv")).stream()
                .skip(1)
                .map(line -> dataDirectory.resolve(line.split("\t", -1)[0]))
                .toList();
        int matchedCount = 0;
        for (Path map : maps) {
            if (Files.readString(map).matches("(?s).*orientation\"?\\s*[=:]\\s*\"(hexagonal|isometric|oblique)\" .*")) {
                assertThat(CliRunner.runCommand(
                                        "convert",
                                        map.toString(),
                                        tempDirectory.resolve("a.png").toString())
                                .stderr())
                        .contains(":2: \"orientation\"", "Use an orthogonal map");
            } else {
                assertRenderingMatchesTiled(map, 0);
                assertAllLayersMatchTiled(map);
                matchedCount++;
            }
        }
        assertThat(matchedCount).isEqualTo(maps.size() - 3).isGreaterThan(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"right-down", "left-up"})
    void flipsOffsetsTintsAndOversizedTilesMatchTiled(String renderOrder) throws Exception {
        Dice random = new Dice(renderOrder.length());
        int[] colors = IntStream.generate(() -> random.pickElement(List.of(0xFF00FF, 0xC8280A, 0x14C85A, 0xF0F0C8)))
                .limit(41 * 44)
                .toArray();
        AtomicFile.writeFile(
                tempDirectory.resolve("t.png"), out -> PngCodec.writeOpaque(new Canvas(41, 44, colors), out));
        Supplier<String> randomTileData =
                () -> Stream.generate(() -> Integer.toUnsignedString(random.between(1, 6) | random.below(8) << 29))
                        .limit(20)
                        .collect(Collectors.joining(",", "<data encoding='csv'>", "</data>"));
        assertRenderingMatchesTiled(
                Files.writeString(tempDirectory.resolve("map.tmx"), """
                <map orientation='orthogonal' renderorder='%s' width='5' height='4' tilewidth='10' tileheight='14'>
                <tileset firstgid='1' name='t' tilewidth='12' tileheight='20' margin='2' spacing='1' tilecount='6' columns='3'>
                <tileoffset x='3' y='-2'/><image source='t.png' trans='ff00ff' width='41' height='44'/>
                <tile id='1'><animation><frame tileid='4' duration='100'/><frame tileid='2' duration='100'/></animation></tile>
                </tileset><layer name='a' width='5' height='4'>%s</layer>
                <group name='g' offsetx='-7' offsety='5' opacity='0.8' tintcolor='#ff8040'>
                <layer name='b' width='5' height='4' opacity='0.5' offsetx='2'>%s</layer></group>
                <layer name='hidden' visible='0' offsetx='30' width='5' height='4'>%s</layer></map>""".formatted(
                                renderOrder, randomTileData.get(), randomTileData.get(), randomTileData.get())),
                3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "draw-order.tmx",
                "object-offset.tmx",
                "object-no-size.tmx",
                "image-repeat.tmx",
                "object-transforms.tmx",
                "image-layers.tmx"
            })
    void tileObjectsAndImageLayersMatchTiled(String fileName) throws Exception {
        Path map = TiledAttributesTest.CASE_DIRECTORY.resolve(fileName);
        assertThat(computeMaxDifference(renderAllLayers(map), map, "--hide-layer=start"))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void tiledReadsGeneratedMaps() throws Exception {
        CliRunner.runCommand(
                TestGame.GAME,
                TestGame.createContent(),
                "generate",
                "--seed",
                "1",
                "--size",
                "30x20",
                "--depth",
                "3",
                "--furnish",
                "-o",
                tempDirectory.resolve("cave.tmj").toString());
        assertRenderingMatchesTiled(tempDirectory.resolve("cave.tmj"), 0);
    }

    private void assertRenderingMatchesTiled(Path map, int tolerance) throws Exception {
        Path copy = Files.createDirectories(tempDirectory.resolve("elsewhere")).resolve("copy.tmj");
        CliRunner.runForOutput(
                "convert", map.toString(), tempDirectory.resolve("actual.png").toString());
        CliRunner.runForOutput("convert", map.toString(), copy.toString());
        BufferedImage actual = ImageIO.read(tempDirectory.resolve("actual.png").toFile());
        for (Path source : List.of(map, copy)) {
            String[] options = listHideOptions(readMap(source), layer -> !layer.hasType(MapLayer.TYPE_TILES));
            assertThat(computeMaxDifference(actual, source, options))
                    .as("%s of %s", source, map)
                    .isLessThanOrEqualTo(tolerance);
        }
    }

    /// Compares all layers of a copy of `mapFile` without the shapes and text that only Tiled draws. Tiled 1.8 ignores
    /// `repeatx` and `repeaty` in JSON, so it renders the original of a map that has them, without the object
    /// layers.
    private void assertAllLayersMatchTiled(Path mapFile) throws Exception {
        TileMap map = readMap(mapFile);
        if (map.getObjects().stream().allMatch(object -> object.gid() == 0)
                && map.getLeafLayers().stream().noneMatch(leaf -> leaf.layer().hasType(MapLayer.TYPE_IMAGE))) {
            return;
        }
        boolean hasRepeat = map.getLeafLayers().stream()
                .map(leaf -> leaf.layer().json())
                .anyMatch(json -> json.getBoolean("repeatx", false) || json.getBoolean("repeaty", false));
        List<Json> removedObjects = map.getObjects().stream()
                .filter(object -> hasRepeat || object.gid() == 0)
                .map(MapObject::json)
                .toList();
        Path copy = tempDirectory.resolve("no-shapes.tmj");
        Files.writeString(
                copy,
                ObjectEdits.replaceObjects(map, removedObjects::contains, _ -> List.of())
                        .toJson(ContentPath.of(TestGame.createContent(), copy))
                        .toString());
        String[] options = listHideOptions(map, layer -> hasRepeat && layer.hasType(MapLayer.TYPE_OBJECTS));
        assertThat(computeMaxDifference(renderAllLayers(copy), hasRepeat ? mapFile : copy, options))
                .as("all layers of %s", mapFile)
                .isLessThanOrEqualTo(3);
    }

    private BufferedImage renderAllLayers(Path map) throws Exception {
        Path imageFile = tempDirectory.resolve("actual.png");
        CliRunner.runForOutput("convert", "--all-layers", map.toString(), imageFile.toString());
        return ImageIO.read(imageFile.toFile());
    }

    private static TileMap readMap(Path file) {
        return TileMap.readFile(ContentPath.of(TestGame.createContent(), file));
    }

    private static String[] listHideOptions(TileMap map, Predicate<MapLayer> isHidden) {
        return map.getLeafLayers().stream()
                .map(LeafLayer::layer)
                .filter(isHidden)
                .map(layer -> "--hide-layer=" + layer.getName())
                .toArray(String[]::new);
    }

    /// Renders `map` with Tiled, and returns the largest channel difference from `actual` in any pixel.
    private int computeMaxDifference(BufferedImage actual, Path map, String... rasterizerOptions) throws Exception {
        assumeTrue(Files.exists(TMX_RASTERIZER) || Boolean.getBoolean("karst.requireWindow"), "needs Tiled");
        Path imageFile = tempDirectory.resolve("expected.png");
        List<String> command = new ArrayList<>(
                List.of(TMX_RASTERIZER.toString(), "--no-smoothing", map.toString(), imageFile.toString()));
        command.addAll(List.of(rasterizerOptions));
        ProcessBuilder processBuilder = new ProcessBuilder(command);
        processBuilder.environment().put("QT_QPA_PLATFORM", "offscreen");
        assertThat(Subprocess.runToCompletion(processBuilder).exitCode())
                .as("Tiled reads %s", map)
                .isZero();
        BufferedImage expected = ImageIO.read(imageFile.toFile());
        assertThat(new Size(actual.getWidth(), actual.getHeight()))
                .as("%s", map)
                .isEqualTo(new Size(expected.getWidth(), expected.getHeight()));
        return computeMaxChannelDifference(WindowDriver.getPixels(actual), WindowDriver.getPixels(expected));
    }

    private static int computeMaxChannelDifference(int[] firstPixels, int[] secondPixels) {
        int maxDifference = 0;
        for (int i = 0; i < firstPixels.length; i++) {
            for (int shift = 0; shift < 32 && firstPixels[i] != secondPixels[i]; shift += 8) {
                maxDifference = Math.max(
                        maxDifference,
                        Math.abs((Argb.premultiplyAlpha(firstPixels[i]) >>> shift & 0xFF)
                                - (Argb.premultiplyAlpha(secondPixels[i]) >>> shift & 0xFF)));
            }
        }
        return maxDifference;
    }
}
