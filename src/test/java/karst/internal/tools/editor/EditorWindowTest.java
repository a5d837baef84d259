package karst.internal.tools.editor;

import static karst.internal.desktop.WindowDriver.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import karst.cli.CliRunner;
import karst.internal.desktop.WindowDriver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;
import testgame.TestView;

/// Tests the editor in a real window. At 1280x720 a blank map has 32 pixels per cell, and cell (0, 0) is centred at
/// (248, 56).
@Tag("window")
class EditorWindowTest {
    private static final Rectangle DISTANT_CELL_BOUNDS = new Rectangle(248 + 32 * 16, 56 + 32 * 12, 8, 8);
    private static final Rectangle OBJECTS_TAB_BOUNDS = new Rectangle(90, 40, 60, 16);

    @TempDir
    Path dataDirectory;

    @Test
    void recoversSavesAndPlaysLevelAfterProcessIsKilled() throws Exception {
        Path mapFile = dataDirectory.resolve("mine.tmj");
        String[] editArguments = {TestGame.class.getName(), "edit", mapFile.toString(), "--window", "1280x720", "--mute"
        };
        try (WindowDriver window = openWindow(editArguments, 0xFFF7C95C)) {
            drawShape(window, "r", 2, 2, 6, 4);
            drawShape(window, "l", 6, 3, 12, 3);
            int[] unfilledCell = captureRegion(window, DISTANT_CELL_BOUNDS);
            window.runXdotool("key f " + buildDragCommand(window, 0, 0, 0, 0));
            waitUntil(() -> captureRegion(window, DISTANT_CELL_BOUNDS), cell -> !Arrays.equals(cell, unfilledCell));
            window.runXdotool("key ctrl+z Tab");
            waitUntil(
                    () -> captureRegion(window, OBJECTS_TAB_BOUNDS),
                    tab -> Arrays.stream(tab).anyMatch(pixel -> pixel == 0xFFF7C95C));
            window.runXdotool(buildClickCommand(window, 60, 84) + " " + buildDragCommand(window, 2, 3, 2, 3) + " "
                    + buildClickCommand(window, 60, 124) + " " + buildDragCommand(window, 12, 3, 12, 3));
            waitUntil(() -> readRecoveryFile(dataDirectory), text -> text.contains("\"exit\""));
        }
        assertThat(mapFile).doesNotExist();
        try (WindowDriver window = openWindow(editArguments, 0xFFF7C95C)) {
            window.runXdotool("key Return");
            window.waitForColor(0xFF6FDC8C);
            window.runXdotool("key ctrl+s");
            waitUntil(() -> Files.exists(mapFile), exists -> exists);
            window.runXdotool("key Escape");
            assertThat(window.gameProcess.waitForExit().exitCode()).isZero();
        }
        CliRunner.runForOutput(
                "convert", mapFile.toString(), dataDirectory.resolve("mine.txt").toString());
        assertThat(Files.readAllLines(dataDirectory.resolve("mine.txt")).subList(1, 6))
                .map(row -> row.substring(0, 14))
                .containsExactly(
                        "##############", "##.....#######", "##<.........>#", "##.....#######", "##############");
        try (WindowDriver window = openWindow(editArguments, 0xFF6FDC8C)) {
            window.runXdotool(buildMoveCommand(window, 9, 3) + " key F5");
            window.waitForColor(TestView.HEALTH_BAR_COLOR);
            window.runXdotool("keydown Right");
            window.waitForColor(0xFFF7C95C);
            window.runXdotool("keyup Right");
            waitUntil(
                    () -> {
                        window.runXdotool("key Up Return");
                        return containsColor(window, 0xFF6FDC8C);
                    },
                    isEditorShown -> isEditorShown);
        }
        assertThat(CliRunner.runForOutput("bot", "--seed", "1", "--level", mapFile.toString()))
                .contains("won");
    }

    private WindowDriver openWindow(String[] arguments, int color) throws Exception {
        WindowDriver window = new WindowDriver(dataDirectory, arguments);
        window.waitForColor(color);
        return window;
    }

    /// Selects the tool of `toolKey` and drags it between two cells. The button is released once the end cell is
    /// redrawn.
    private static void drawShape(WindowDriver window, String toolKey, int fromX, int fromY, int toX, int toY)
            throws Exception {
        Rectangle endCellBounds = new Rectangle(248 + 32 * toX, 56 + 32 * toY, 8, 8);
        int[] originalEndCell = captureRegion(window, endCellBounds);
        window.runXdotool("key " + toolKey + " " + buildMoveCommand(window, fromX, fromY) + " mousedown 1");
        waitUntil(
                () -> {
                    window.runXdotool(buildMoveCommand(window, toX, toY) + " mousemove_relative 1 1");
                    return captureRegion(window, endCellBounds);
                },
                cell -> !Arrays.equals(cell, originalEndCell));
        window.runXdotool("mouseup 1");
    }

    private static int[] captureRegion(WindowDriver window, Rectangle bounds) throws Exception {
        return WindowDriver.getPixels(
                window.captureScreenshot().getSubimage(bounds.x, bounds.y, bounds.width, bounds.height));
    }

    private static boolean containsColor(WindowDriver window, int color) throws Exception {
        return Arrays.stream(WindowDriver.getPixels(window.captureScreenshot())).anyMatch(rgb -> rgb == color);
    }

    private static String readRecoveryFile(Path dataDirectory) throws IOException {
        File[] files = dataDirectory.resolve("recovery").toFile().listFiles((_, name) -> name.endsWith(".tmj"));
        return files == null || files.length == 0 ? "" : Files.readString(files[0].toPath());
    }

    private static String buildDragCommand(WindowDriver window, int fromX, int fromY, int toX, int toY) {
        return buildMoveCommand(window, fromX, fromY) + " mousedown 1 " + buildMoveCommand(window, toX, toY)
                + " mouseup 1";
    }

    private static String buildMoveCommand(WindowDriver window, int x, int y) {
        return "mousemove --window " + window.windowId + " " + (248 + 32 * x) + " " + (56 + 32 * y);
    }

    private static String buildClickCommand(WindowDriver window, int x, int y) {
        return "mousemove --window " + window.windowId + " " + x + " " + y + " click 1";
    }
}
