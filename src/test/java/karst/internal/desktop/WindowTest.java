package karst.internal.desktop;

import static karst.internal.desktop.WindowDriver.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import karst.RunFixtures;
import karst.ScreenDriver;
import karst.Subprocess.Result;
import karst.app.Simulation;
import karst.cli.CliRunner;
import karst.grid.Size;
import karst.input.Action;
import karst.input.Input;
import karst.input.Key;
import karst.internal.replay.RunFile;
import karst.jobs.Jobs;
import karst.raster.Argb;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Image;
import karst.raster.Rasterizer;
import karst.raster.Sprite;
import karst.shell.Engine;
import karst.ui.Screen;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests the game in a real window on an X display.
@Tag("window")
class WindowTest {
    @TempDir
    Path userDataPath;

    @Test
    void keyEventsMoveMinerAndQuit() throws Exception {
        // The level is an open room that fits on screen, so the camera does not move. The miner starts in a corner.
        // In real time, the bats would block the miner within two seconds, which a slow machine can exceed.
        String[] javaArguments = {
            "--add-modules=jdk.incubator.vector",
            TestGame.class.getName(),
            "--seed",
            "1",
            "--fill",
            "0",
            "--passes",
            "0",
            "--size",
            "16x16",
            "--turns",
            "--window",
            "640x400"
        };
        try (WindowDriver window = new WindowDriver(userDataPath, javaArguments)) {
            int startX = waitUntil(() -> findHelmetX(window.captureScreenshot()), x -> x > 0);
            int sign = startX < 320 ? 1 : -1;
            List<String> keys = sign > 0 ? List.of("Right", "d", "Right") : List.of("Left", "a", "Left");
            for (int i = 0; i < keys.size(); i++) {
                int expectedX = startX + sign * 16 * (i + 1);
                window.runXdotool("key " + keys.get(i));
                waitUntil(() -> findHelmetX(window.captureScreenshot()), x -> Math.abs(x - expectedX) < 6);
            }
            window.quitFromPauseMenu();
            assertThat(window.gameProcess.readStdout())
                    .isEqualTo("./run.sh --seed 1 --fill 0 --passes 0 --size 16x16\n");
        }
    }

    @Test
    void recordingVerifiesAfterMenusResizeKillAndResume() throws Exception {
        Path file;
        try (WindowDriver window =
                new WindowDriver(userDataPath, TestGame.class.getName(), "--seed", "5", "--window", "640x400")) {
            window.waitForPlayScreen();
            window.runXdotool("key Left Up space Escape Down Up Return Right Escape Escape Down");
            window.runXdotool("windowsize " + window.windowId + " 500 333 keydown Left");
            file = window.waitForRecording(TestGame.NAME, runFile -> countTicksHeld(runFile, Action.LEFT) >= 30);
            window.runXdotool("keyup Left");
            assertThat(CliRunner.runCommand("resume", file.toString()).stderr())
                    .contains("locked by another game process");
        }
        Result verifyResult = CliRunner.runCommand("replay", file.toString(), "--verify");
        assertThat(verifyResult.stderr()).contains("has no end");
        assertThat(verifyResult.exitCode()).isZero();
        long lastTickBeforeResume = RunFixtures.readLastTick(file);

        try (WindowDriver window = new WindowDriver(userDataPath, TestGame.class.getName(), "resume")) {
            window.waitForPlayScreen();
            window.runXdotool("key Right");
            window.waitForRecording(TestGame.NAME, runFile -> runFile.getLastTick() > lastTickBeforeResume);
            window.quitFromPauseMenu();
        }
        assertThat(CliRunner.runForOutput("replay", file.toString(), "--verify"))
                .isEqualTo("Ticks 0 to " + RunFixtures.readLastTick(file) + " are as recorded.\n");
        try (Engine engine = RunFixtures.createEngine(TestGame.GAME);
                RunFile runFile = RunFile.openForReading(file, TestGame.NAME);
                Simulation headless = engine.start(runFile.getHeader().options())) {
            List<Input> inputs = RunFixtures.readInputs(runFile);
            inputs.forEach(headless::tick);
            assertThat(inputs).anyMatch(input -> input.isHeld(Action.LEFT));
            assertThat(headless.world().hash())
                    .isEqualTo(runFile.readSnapshot(runFile.getLastTick()).computeHash());
        }
    }

    @Test
    void timelineClickSeeksAndEnterTakesOver() throws Exception {
        Path sourcePath = userDataPath.resolve("bot.karst");
        CliRunner.runForOutput("bot", "--seed", "1", "--ticks", "2000", "--record", sourcePath.toString());
        String[] javaArguments = {
            "-Dglass.gtk.uiScale=1.5", TestGame.class.getName(), "replay", sourcePath.toString(), "--window", "960x540"
        };
        Path branchPath;
        try (WindowDriver window = new WindowDriver(userDataPath, javaArguments)) {
            waitUntil(() -> findHelmetX(window.captureScreenshot()), x -> x > 0);
            window.runXdotool("key space mousemove --window " + window.windowId + " 710 482 click 1 key Return");
            window.waitForPlayScreen();
            // The new run stays paused, and has no file, until the player presses a key.
            window.runXdotool("key space");
            branchPath = window.waitForRecording(TestGame.NAME, runFile -> runFile.getLastTick() >= 1490);
            window.quitFromPauseMenu();
        }
        assertThat(RunFixtures.readLastTick(branchPath)).isBetween(1490L, 1900L);
        assertThat(CliRunner.runForOutput("replay", branchPath.toString(), "--verify"))
                .contains("as recorded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.25", "1.5", "2"})
    void windowMatchesScreenshotAtEveryScale(String scale) throws Exception {
        try (WindowDriver window =
                new WindowDriver(userDataPath, "-Dglass.gtk.uiScale=" + scale, FrozenGameMain.class.getName())) {
            window.waitForImage(renderScreenshot(900, 600));
            window.runXdotool("windowsize --sync " + window.windowId + " 777 501");
            window.waitForImage(renderScreenshot(777, 501));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.25"})
    void partialUpdatesLeaveNoStalePixels(String scale) throws Exception {
        try (WindowDriver window =
                new WindowDriver(userDataPath, "-Dglass.gtk.uiScale=" + scale, MovingSquareScreen.class.getName())) {
            MovingSquareScreen expected = new MovingSquareScreen();
            for (int step = 0; step < 5; step++) {
                window.waitForImage(expected.renderImage());
                window.runXdotool("key space");
                expected.handleKeyPress(new Key("Space"));
            }
            window.runXdotool("windowminimize --sync " + window.windowId);
            window.activateWindow();
            window.waitForImage(expected.renderImage());
        }
    }

    @Test
    void supportsOnePixelWindowAndFullscreen() throws Exception {
        try (WindowDriver window = new WindowDriver(userDataPath, FrozenGameMain.class.getName())) {
            window.runXdotool("windowsize " + window.windowId + " 1 1");
            window.waitForImage(renderScreenshot(1, 1));
            window.runXdotool("key F11");
            Dimension screenSize = Toolkit.getDefaultToolkit().getScreenSize();
            window.waitForImage(renderScreenshot(screenSize.width, screenSize.height));
        }
    }

    @Test
    void reportsKeyLabelsAndSkipsDrawingWhileMinimized() throws Exception {
        try (WindowDriver window =
                new WindowDriver(userDataPath, "-Dfile.encoding=UTF-8", EventLoggingScreen.class.getName())) {
            window.runXdotool("key Up KP_Home Escape space");
            waitUntil(
                    window.gameProcess::readStdout,
                    output -> output.replaceAll("draw\n|tick\n", "")
                            .endsWith("+UP\n-UP\n+HOME\n-HOME\n+ESC\n-ESC\n+SPACE\n-SPACE\n"));
            window.runXdotool("windowminimize --sync " + window.windowId);
            waitUntil(window.gameProcess::readStdout, output -> output.contains("lost focus"));
            // These 90 ticks take at least six frames, none of which is drawn.
            String outputWhileMinimized =
                    waitUntil(window.gameProcess::readStdout, output -> output.endsWith("tick\n".repeat(90)));
            window.activateWindow();
            waitUntil(
                    window.gameProcess::readStdout,
                    output -> output.substring(outputWhileMinimized.length()).contains("draw"));
        }
    }

    /// Shows the test game in a window with a constant clock, so that no tick runs.
    static final class FrozenGameMain {
        public static void main(String[] args) {
            try (ScreenDriver driver = new ScreenDriver(TestGame.GAME, Path.of("target", "no-home")).startRun(42);
                    DesktopPlatform desktop = new DesktopPlatform(
                            driver.engine.getJobs(),
                            new WindowOptions("Frozen game", Optional.of(new Size(900, 600)), false, true))) {
                desktop.showWindow(
                        (_, drawList) -> driver.screens.getTopScreen().drawFrame(1, drawList), () -> 0);
            }
        }
    }

    /// A screen of noise with a square that each key press moves, so that few pixels change at a time.
    static final class MovingSquareScreen implements Screen {
        private static final Size SIZE = new Size(615, 405);

        private final Sprite noise = new Sprite(
                Image.fromFunction(SIZE.width(), SIZE.height(), (x, y) -> Argb.BLACK | (x * 7919 + y) * 104_729));
        private int pressCount;

        public static void main(String[] args) {
            new DesktopPlatform(new Jobs(), new WindowOptions("Moving square", Optional.of(SIZE), false, true))
                    .showWindow(new MovingSquareScreen(), System::nanoTime);
        }

        @Override
        public void handleKeyPress(Key key) {
            pressCount++;
        }

        @Override
        public void drawFrame(double fraction, DrawList drawList) {
            drawList.sprite(noise, 0, 0);
            drawList.rectangle(pressCount % 3 * 140, pressCount * 70, 30, 30, Argb.WHITE);
        }

        BufferedImage renderImage() {
            DrawList drawList = new DrawList(SIZE.width(), SIZE.height());
            drawFrame(0, drawList);
            Canvas canvas = new Canvas(SIZE.width(), SIZE.height());
            try (Jobs jobs = new Jobs();
                    Rasterizer rasterizer = new Rasterizer(jobs.defaultQueue())) {
                rasterizer.render(drawList, canvas);
            }
            BufferedImage image = new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_RGB);
            image.setRGB(0, 0, SIZE.width(), SIZE.height(), canvas.pixels(), 0, SIZE.width());
            return image;
        }
    }

    /// A screen that writes the key, focus, tick and draw calls that it receives to `log`.
    record EventLoggingScreen(Consumer<String> log) implements Screen {
        public static void main(String[] args) {
            new DesktopPlatform(new Jobs(), new WindowOptions("Event log", Optional.empty(), false, true))
                    .showWindow(new EventLoggingScreen(System.out::println), System::nanoTime);
        }

        @Override
        public void handleKeyPress(Key key) {
            log.accept("+" + key.label());
        }

        @Override
        public void handleKeyRelease(Key key) {
            log.accept("-" + key.label());
        }

        @Override
        public void handleFocusLoss() {
            log.accept("lost focus");
        }

        @Override
        public void runTick() {
            log.accept("tick");
        }

        @Override
        public void drawFrame(double fraction, DrawList drawList) {
            log.accept("draw");
        }
    }

    private static long countTicksHeld(RunFile runFile, Action action) {
        return RunFixtures.readInputs(runFile).stream()
                .filter(input -> input.isHeld(action))
                .count();
    }

    private BufferedImage renderScreenshot(int width, int height) throws Exception {
        Path file = userDataPath.resolve("expected.png");
        CliRunner.runForOutput("screenshot", "--seed", "42", "--window", width + "x" + height, "-o", file.toString());
        return ImageIO.read(file.toFile());
    }

    /// Returns the mean x coordinate of the bright yellow pixels in `image`, or 0 if there are none.
    private static int findHelmetX(BufferedImage image) {
        int[] pixels = WindowDriver.getPixels(image);
        IntSummaryStatistics columns = IntStream.range(0, pixels.length)
                .filter(i -> (pixels[i] >> 16 & 0xFF) > 225 && (pixels[i] >> 8 & 0xFF) > 165 && (pixels[i] & 0xFF) < 85)
                .map(i -> i % image.getWidth())
                .summaryStatistics();
        return (int) columns.getAverage();
    }
}
