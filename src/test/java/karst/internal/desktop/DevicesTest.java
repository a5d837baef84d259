package karst.internal.desktop;

import static karst.internal.desktop.WindowDriver.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.Subprocess;
import karst.grid.Direction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;
import testgame.TestRules;

/// Tests the clipboard, the mouse and audio output in a real window.
@Tag("window")
class DevicesTest {
    private static final int ACCENT_COLOR = 0xFFF7C95C;
    private static final int PREVIEW_EXIT_COLOR = 0xFF6FDC8C;

    @TempDir
    Path userDataPath;

    @Test
    void acceptsPastedSeedAndRecordsMouseAim() throws Exception {
        try (WindowDriver window = new WindowDriver(
                userDataPath, "-Dfile.encoding=UTF-8", TestGame.class.getName(), "--mute", "--window", "960x540")) {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection("Höhle 7\n"), null);
            window.waitForColor(ACCENT_COLOR);
            window.runXdotool("key Return");
            window.waitForColor(PREVIEW_EXIT_COLOR);
            int[] randomSeedPreview = capturePreview(window);
            window.runXdotool("key Down ctrl+v");
            // The clipboard is read from another process, and the preview changes once its text has arrived.
            waitUntil(() -> capturePreview(window), preview -> !Arrays.equals(preview, randomSeedPreview));
            window.runXdotool("key w Up Return");
            window.waitForPlayScreen();
            assertThat(window.gameProcess.readStdout()).isEqualTo("./run.sh --seed 'höhle 7w'\n");
            window.runXdotool("mousemove --window " + window.windowId + " 950 530 click 1");
            window.waitForRecording(
                    TestGame.NAME,
                    runFile -> RunFixtures.readInputs(runFile).stream()
                            .anyMatch(input -> input.wasPressed(TestRules.ATTACK) && input.aim() != Direction.NONE));
            window.quitFromPauseMenu();
        }
    }

    @Test
    void writesUnclippedAudioUnlessMuted() throws Exception {
        Path rawAudioPath = userDataPath.resolve("out.raw");
        Path alsaConfigPath = Files.writeString(
                userDataPath.resolve("alsa.conf"),
                "pcm.!default { type file; slave.pcm { type null }; file \"" + rawAudioPath + "\"; format raw }");
        for (boolean mute : List.of(true, false)) {
            ProcessBuilder processBuilder = Subprocess.createJavaProcessBuilder(
                    TestGame.class.getName(), "--seed", "1", "--window", "320x200", mute ? "--mute" : "--passes=5");
            processBuilder.environment().put("ALSA_CONFIG_PATH", alsaConfigPath.toString());
            try (WindowDriver window = new WindowDriver(userDataPath, processBuilder)) {
                window.waitForPlayScreen();
                window.runXdotool("key space");
                if (mute) {
                    // Without --mute, the audio device opens on the third frame, and 90 ticks take at least six frames.
                    window.waitForRecording(TestGame.NAME, runFile -> runFile.getLastTick() >= 90);
                    assertThat(rawAudioPath).doesNotExist();
                } else {
                    assertThat(waitUntil(() -> readPeakAmplitude(rawAudioPath), peak -> peak > 1500))
                            .isLessThan(Short.MAX_VALUE);
                }
            }
        }
    }

    /// Returns the pixels of the center of the cave preview on the new run page of a 960x540 window.
    private static int[] capturePreview(WindowDriver window) throws Exception {
        return WindowDriver.getPixels(window.captureScreenshot().getSubimage(570, 250, 160, 60));
    }

    private static int readPeakAmplitude(Path rawAudioPath) throws IOException {
        ShortBuffer samples = ByteBuffer.wrap(
                        Files.exists(rawAudioPath) ? Files.readAllBytes(rawAudioPath) : new byte[0])
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, samples.limit())
                .map(i -> Math.abs(samples.get(i)))
                .max()
                .orElse(0);
    }
}
