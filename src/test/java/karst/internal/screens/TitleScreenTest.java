package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import karst.ScreenDriver;
import karst.app.RunOptions;
import karst.files.Content;
import karst.internal.audio.Mixer;
import karst.internal.desktop.WindowDriver;
import karst.internal.image.PngCodec;
import karst.internal.session.GameSession;
import karst.internal.settings.Setting;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.raster.Sprite;
import karst.shell.Game;
import karst.ui.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests the title screen, navigation between screens, asset reloading and audio.
class TitleScreenTest {
    @TempDir
    Path userDataPath;

    private final List<RunOptions> startedRuns = new ArrayList<>();

    @Test
    void configuresPlaysResumesAndReplaysRun() throws IOException {
        try (ScreenDriver driver = new ScreenDriver(TestGame.GAME, userDataPath)) {
            driver.host.setRunStartListener(startedRuns::add);
            driver.host.showTitleScreen();
            int[] previewPixels = driver.runTicks(2)
                    .selectItems("New run")
                    .focusItem("Seed")
                    .runTicks(9)
                    .renderPixels();
            driver.screens.handleTextInput("Mossy");
            driver.focusItem("Fill %").tapKeys("Right", "Right");
            assertThat(driver.renderPixels()).isNotEqualTo(previewPixels);
            driver.selectItems("Start")
                    .runTicks(20)
                    .tapKeys("Esc")
                    .selectItems("Title screen")
                    .runTicks(2)
                    .selectItems("Continue")
                    .runTicks(2)
                    .tapKeys("Left")
                    .runTicks(9);
            assertThat(startedRuns).hasSize(2).allSatisfy(options -> {
                assertThat(options.seed().text()).isEqualTo("mossy");
                assertThat(options.cave().toOptionMap()).isEqualTo(Map.of("fill", "47"));
            });
            driver.tapKeys("Esc")
                    .selectItems("Title screen")
                    .runTicks(2)
                    .selectItems("Replays")
                    .renderPixels();
            driver.tapKeys("Enter").runTicks(2).tapKeys("End");
            assertThat(((ReplayScreen) driver.screens.getTopScreen()).getDisplayedTick())
                    .isBetween(29L, 31L);
            assertThat(driver.errorMessages).isEmpty();
        }
    }

    @Test
    void corruptRunFileShowsErrorAndMenusStayUsable() throws IOException {
        Files.writeString(Files.createDirectory(userDataPath.resolve("runs")).resolve("mine.karst"), "not a run");
        try (ScreenDriver driver = new ScreenDriver(TestGame.GAME, userDataPath)) {
            driver.host.showTitleScreen();
            driver.runTicks(2)
                    .selectItems("Replays")
                    .tapKeys("Enter")
                    .runTicks(2)
                    .renderPixels();
            assertThat(driver.errorMessages).singleElement().asString().contains("mine.karst");
            driver.selectItems("Back", "Back", "Quit");
            assertThat(driver.screens.isFinished()).isTrue();
        }
    }

    @Test
    void loadingScreenAppearsOnlyAfterDelay() {
        CountDownLatch loadLatch = new CountDownLatch(1);
        try (ScreenDriver driver = new ScreenDriver(TestGame.GAME, userDataPath).startRun(1)) {
            int[] initialPixels = driver.renderPixels();
            driver.host.playSession(() -> {
                loadLatch.await();
                return GameSession.startRun(driver.engine, new RunOptions(Seed.of(2)));
            });
            IntStream.range(0, 5).forEach(_ -> driver.screens.runTick());
            int[] pixelsBeforeDelay = driver.renderPixels();
            IntStream.range(0, 30).forEach(_ -> driver.screens.runTick());
            int[] pixelsAfterDelay = driver.renderPixels();
            loadLatch.countDown();
            assertThat(pixelsBeforeDelay).isEqualTo(initialPixels);
            assertThat(pixelsAfterDelay[0]).isEqualTo(Theme.PLAIN.colors().background());
            assertThat(driver.runTicks(1).screens.getTopScreen()).isInstanceOf(PlayScreen.class);
        }
    }

    @Test
    void hotReloadAppliesValidTextureAndRejectsInvalidOne() throws Exception {
        Path pngPath = Files.createDirectory(userDataPath.resolve("textures")).resolve("dot.png");
        Files.writeString(userDataPath.resolve("textures/dot.json"), "{\"size\": [1, 1], \"frames\": {\"dot\": [0]}}");
        Files.write(pngPath, encodeSinglePixelPng(0xFF112233));
        Game game = new Game("Dot", _ -> {}, view -> {
            Sprite cachedSprite = view.textures().sheet("dot").getSprite("dot");
            view.hud((_, hud) -> hud.drawSprite(cachedSprite, 0, 0));
        });
        try (ScreenDriver driver =
                new ScreenDriver(game, Content.in(userDataPath), userDataPath, PlatformServices.HEADLESS).startRun(1)) {
            Files.write(pngPath, Arrays.copyOf(encodeSinglePixelPng(0xFF445566), 45));
            WindowDriver.waitUntil(() -> driver.runTicks(16).errorMessages, errorMessages -> !errorMessages.isEmpty());
            assertThat(driver.renderPixels()[0]).isEqualTo(0xFF112233);
            Files.write(pngPath, encodeSinglePixelPng(0xFF445566));
            WindowDriver.waitUntil(() -> driver.runTicks(16).renderPixels()[0], pixel -> pixel == 0xFF445566);
            Files.writeString(userDataPath.resolve("textures/dot.json"), "{\"size\": [1, 1], \"frames\": {}}");
            WindowDriver.waitUntil(() -> driver.runTicks(16).errorMessages, errorMessages -> errorMessages.size() == 2);
            assertThat(driver.renderPixels()[0]).isEqualTo(0xFF445566);
        }
    }

    @Test
    void soundsUseConfiguredVolume() throws Exception {
        Mixer mixer = new Mixer();
        PlatformServices platform = new PlatformServices() {
            @Override
            public Optional<Mixer> getMixer() {
                return Optional.of(mixer);
            }
        };
        try (ScreenDriver driver =
                new ScreenDriver(TestGame.GAME, TestGame.createContent(), userDataPath, platform).startRun(1)) {
            driver.host.getSettings().setValue(Setting.MUSIC, 0);
            WindowDriver.waitUntil(
                    () -> isMixerAudible(driver.tapKeys("Space").runTicks(20), mixer), audible -> audible);
            driver.host.getSettings().setValue(Setting.EFFECTS, 0);
            isMixerAudible(driver.runTicks(1), mixer);
            assertThat(isMixerAudible(driver.tapKeys("Space").runTicks(20), mixer))
                    .isFalse();
        }
    }

    private static boolean isMixerAudible(ScreenDriver driver, Mixer mixer) {
        assertThat(driver.errorMessages).isEmpty();
        short[] block = new short[2 * Mixer.FRAMES_PER_BLOCK];
        boolean audible = false;
        for (int i = 0; i < 100; i++) {
            mixer.mixBlock(block);
            audible |= !Arrays.equals(block, new short[block.length]);
        }
        return audible;
    }

    private static byte[] encodeSinglePixelPng(int color) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PngCodec.writeOpaque(new Canvas(1, 1, new int[] {color}), output);
        return output.toByteArray();
    }
}
