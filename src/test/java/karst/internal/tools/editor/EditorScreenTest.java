package karst.internal.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import karst.ContentFixture;
import karst.ScreenDriver;
import karst.files.ContentPath;
import karst.files.Json;
import karst.input.Key;
import karst.internal.screens.PlatformServices;
import karst.math.Dice;
import karst.raster.DrawList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests the editor without a window. The centre of the map viewport is near pixel (290, 135).
class EditorScreenTest {
    @TempDir
    Path tempDirectory;

    private ContentFixture contentDirectory;
    private Path mapFile;

    @BeforeEach
    void copyContent() throws IOException {
        contentDirectory = ContentFixture.createIn(tempDirectory);
        mapFile = tempDirectory.resolve("levels/maps/gate.tmj");
    }

    @Test
    void savePreservesUnknownJsonMembers() throws IOException {
        Files.writeString(
                mapFile,
                Files.readString(mapFile)
                        .replace("\"visible\"", "\"mine\": {\"deep\": [1, 2.50, null]}, \"visible\"")
                        .replaceFirst("\\{", "{\"editorsettings\": \"é\","));
        String originalJson = readJson(mapFile).toString();
        try (ScreenDriver driver = openEditor(mapFile)) {
            pressWithCtrl(driver.clickAt(172, 135), "S");
        }
        assertThat(readJson(mapFile).toString()).isNotEqualTo(originalJson);
        assertThat(removeTileData(readJson(mapFile).toString())).isEqualTo(removeTileData(originalJson));
    }

    @Test
    void savePreservesCommentsAfterEditsAndRecovery() throws IOException {
        String originalText = "// The boss room.\n"
                + Files.readString(mapFile).replaceFirst("\"data\"", "/* Keep the east side open. */ \"data\"");
        Files.writeString(mapFile, originalText);
        try (ScreenDriver driver = openEditor(mapFile)) {
            driver.clickAt(172, 135).screens.requestFinish();
            assertThat(driver.screens.isFinished()).isTrue();
        }
        try (ScreenDriver driver = openEditor(mapFile)) {
            pressWithCtrl(driver.selectItems("Recover them").runTicks(2), "S");
        }
        assertThat(mapFile)
                .content()
                .isNotEqualTo(originalText)
                .startsWith("// The boss room.\n{")
                .containsPattern("Keep the east side open. \\*/\\s+\"data\"");
    }

    @Test
    void saveRejectsReadOnlyAndInputFiles() throws IOException {
        Path prefabFile = tempDirectory.resolve("levels/prefabs/bat.json");
        List<String> originalTexts = List.of(Files.readString(mapFile), Files.readString(prefabFile));
        assertThat(mapFile.toFile().setReadOnly()).isTrue();
        try (ScreenDriver driver = openEditor(mapFile)) {
            pressWithCtrl(driver.clickAt(172, 135), "S").tapKeys("Esc");
            driver.screens.handleKeyPress(new Key("Shift"));
            pressWithCtrl(driver, "S").screens.handleTextInput(prefabFile.toString());
            driver.selectItems("Save");
            assertThat(driver.screens.handleCloseRequest()).isFalse();
        }
        assertThat(List.of(Files.readString(mapFile), Files.readString(prefabFile)))
                .isEqualTo(originalTexts);
    }

    @Test
    void savesTextMapAsNewFileAndConfirmsOverwrites() throws IOException {
        Path textMapFile = contentDirectory.writeFile("cave.txt", "###\n###\n###");
        Path existingFile = contentDirectory.writeFile("cave.tmj", "precious");
        try (ScreenDriver driver = openEditor(textMapFile)) {
            pressWithCtrl(driver.clickAt(290, 135), "S");
            assertThat(tempDirectory.resolve("cave-2.tmj")).content().contains("orthogonal");
            contentDirectory.writeFile("cave-2.tmj", "changed by Tiled");
            pressWithCtrl(driver, "S")
                    .selectItems("Save under another name")
                    .screens
                    .handleTextInput("cave");
            driver.selectItems("Save", "Cancel");
        }
        assertThat(List.of(textMapFile, existingFile, tempDirectory.resolve("cave-2.tmj")))
                .map(Files::readString)
                .containsExactly("###\n###\n###", "precious", "changed by Tiled");
    }

    @Test
    void saveAsRewritesRelativePaths() throws IOException {
        try (ScreenDriver driver = openEditor(mapFile)) {
            driver.screens.handleKeyPress(new Key("Shift"));
            pressWithCtrl(driver, "S").screens.handleTextInput("../../far/away");
            assertThat(driver.selectItems("Save").screens.handleCloseRequest()).isTrue();
        }
        assertThat(tempDirectory.resolve("far/away.tmj"))
                .content()
                .contains("\"../levels/maps/hall.tmj\"", "\"../textures/floor.png\"");
    }

    @Test
    void confirmsCloseAndOffersRecoveryOnNextOpen() throws IOException {
        String originalJson = Files.readString(mapFile);
        try (ScreenDriver driver = openEditor(mapFile)) {
            assertThat(driver.screens.handleCloseRequest()).isTrue();
            assertThat(driver.clickAt(172, 135).screens.handleCloseRequest()).isFalse();
            driver.tapKeys("Esc");
        }
        try (ScreenDriver driver = openEditor(mapFile)) {
            assertThat(driver.selectItems("Recover them").runTicks(2).screens.handleCloseRequest())
                    .isFalse();
            assertThat(mapFile).hasContent(originalJson);
            assertThat(driver.selectItems("Save").screens.isFinished()).isTrue();
        }
        assertThat(mapFile).content().isNotEqualTo(originalJson).doesNotContain("karstRecovery");
        try (ScreenDriver driver = openEditor(mapFile)) {
            assertThat(driver.clickAt(172, 110)
                            .tapKeys("Esc")
                            .selectItems("Throw the changes away")
                            .screens
                            .isFinished())
                    .isTrue();
        }
        assertThat(tempDirectory.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void inspectorValidatesFieldsAndSavesPrefab() throws IOException {
        try (ScreenDriver driver = openEditor(contentDirectory.writeFile("cave.txt", "...\n.*.\n..."))) {
            driver.tapKeys("S")
                    .clickAt(290, 135)
                    .tapKeys("Enter")
                    .focusItem("light.radius")
                    .screens
                    .handleTextInput("9,5");
            driver.focusItem("light.brightness").screens.handleTextInput("77");
            driver.tapKeys("Esc");
            pressWithCtrl(driver, "S");
            assertThat(readJson(tempDirectory.resolve("cave.tmj")).toString())
                    .contains("\"properties\":[{\"name\":\"light.radius\",\"type\":\"float\",\"value\":9.5}]");
            driver.tapKeys("Enter").selectItems("Save as a prefab").screens.handleTextInput("Big lamp");
            pressWithCtrl(driver.selectItems("Save"), "S").renderPixels();
        }
        assertThat(readJson(tempDirectory.resolve("levels/prefabs/big lamp.json")))
                .hasToString(
                        "{\"name\":\"big lamp\",\"extends\":\"light\",\"components\":{\"light\":{\"radius\":9.5}}}");
        assertThat(tempDirectory.resolve("cave.tmj"))
                .content()
                .contains("\"type\": \"big lamp\"")
                .doesNotContain("9.5");
        assertThat(contentDirectory
                        .runCli("check", tempDirectory.resolve("cave.tmj").toString())
                        .stdout())
                .isEqualTo("No problems.\n");
    }

    @Property(seed = "1", tries = 6)
    void randomKeysAndClicksNeverThrow(@ForAll long seed) throws IOException {
        Path dataDirectory = Files.createTempDirectory(Path.of("target"), "editor");
        Dice random = new Dice(seed);
        List<String> keys = List.of(
                "B L R F I M S T U X Z Tab Plus Minus Home Delete Enter Enter Down Down Left Right Period Backspace F5 Esc"
                        .split(" ", -1));
        try (ScreenDriver driver = new ScreenDriver(
                TestGame.GAME,
                ContentFixture.createIn(dataDirectory).getContent(),
                dataDirectory,
                PlatformServices.HEADLESS)) {
            for (int step = 0; step < 400; step++) {
                if (driver.screens.isFinished()) {
                    new EditorLauncher(driver.host)
                            .openFile(new ContentPath(driver.engine.getContent(), "levels/maps/rift.tmj"));
                }
                driver.screens.handleMouseMove(
                        random.below(random.pickElement(List.of(104, 480))),
                        random.below(random.pickElement(List.of(15, 270, 270))));
                Key button =
                        new Key(random.pickElement(List.of("Mouse Left", "Mouse Left", "Mouse Right", "Mouse Middle")));
                (random.rollPercent(50)
                                ? (Consumer<Key>) driver.screens::handleKeyPress
                                : (Consumer<Key>) driver.screens::handleKeyRelease)
                        .accept(button);
                if (random.rollPercent(10)) {
                    pressWithCtrl(driver, random.pickElement(List.of("Z", "Y", "C", "V", "X")));
                } else if (random.rollPercent(40)) {
                    driver.tapKeys(random.pickElement(keys))
                            .screens
                            .handleTextInput(random.pickElement(List.of("", "", "7", "x")));
                }
                driver.screens.drawFrame(1, new DrawList(480, 270));
            }
            assertThat(driver.errorMessages)
                    .allMatch(message ->
                            message.contains(dataDirectory.getFileName().toString()));
        }
    }

    private ScreenDriver openEditor(Path file) {
        ScreenDriver driver = new ScreenDriver(
                TestGame.GAME, contentDirectory.getContent(), tempDirectory, PlatformServices.HEADLESS);
        new EditorLauncher(driver.host).openFile(ContentPath.of(driver.engine.getContent(), file));
        return driver.runTicks(2);
    }

    private static ScreenDriver pressWithCtrl(ScreenDriver driver, String key) {
        driver.screens.handleKeyPress(new Key("Ctrl"));
        driver.tapKeys(key).screens.handleKeyRelease(new Key("Ctrl"));
        return driver;
    }

    private static Json readJson(Path file) throws IOException {
        return Json.parse("", Files.readAllBytes(file));
    }

    private static String removeTileData(String json) {
        return json.replaceAll(",\"data\":\\[[^]]*]", "");
    }
}
