package karst.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.Subprocess;
import karst.files.BadInput;
import karst.internal.replay.RunFile;
import karst.internal.session.UserDataDirectory;

/// Runs a game in a separate JVM on the X display, sends it real input events and captures its window.
public final class WindowDriver implements AutoCloseable {
    /// Options that shorten the start of a JVM. These processes exit before the optimizing compiler would pay off.
    private static final List<String> FAST_START_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    public final Subprocess gameProcess;
    public final String windowId;

    private final Path userDataPath;

    /// Starts a JVM with `javaArguments` and `userDataPath` as `KARST_HOME`, and waits for its window.
    public WindowDriver(Path userDataPath, String... javaArguments) throws Exception {
        this(userDataPath, Subprocess.createJavaProcessBuilder(javaArguments));
    }

    /// Starts the JVM of `builder` with `userDataPath` as `KARST_HOME`, and waits for its window. The test is
    /// skipped if X11 or its tools are missing, unless `karst.requireWindow` is set.
    public WindowDriver(Path userDataPath, ProcessBuilder builder) throws Exception {
        boolean hasX11Tools = System.getenv("DISPLAY") != null
                && Files.exists(Path.of("/usr/bin/xdotool"))
                && Files.exists(Path.of("/usr/bin/xwininfo"));
        assumeTrue(
                hasX11Tools || Boolean.getBoolean("karst.requireWindow"), "needs an X display, xdotool and xwininfo");

        this.userDataPath = userDataPath;
        builder.command().addAll(1, FAST_START_OPTIONS);
        builder.environment().put("KARST_HOME", userDataPath.toString());
        gameProcess = new Subprocess(builder);
        try {
            String pid = String.valueOf(gameProcess.getProcess().pid());
            windowId = waitUntil(
                    () -> runCommand("xdotool", "search", "--all", "--onlyvisible", "--pid", pid, "--name", "."),
                    searchOutput -> !searchOutput.isEmpty());
            activateWindow();
        } catch (Exception | AssertionError e) {
            e.addSuppressed(new AssertionError(gameProcess.readStderr()));
            gameProcess.close();
            throw e;
        }
    }

    /// Gives the window the keyboard focus.
    public void activateWindow() throws Exception {
        runXdotool("windowactivate --sync " + windowId);
    }

    /// Runs `xdotool` with the space-separated `arguments` and asserts that it succeeds.
    public void runXdotool(String arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(Arrays.asList(arguments.split(" ", -1)));
        assertThat(Subprocess.runToCompletion(new ProcessBuilder(command)).exitCode())
                .as(arguments)
                .isZero();
    }

    /// Waits for the command line that the play screen prints on its first tick. Until then, a loading screen may be
    /// on top, and it discards keys.
    public void waitForPlayScreen() throws Exception {
        waitUntil(gameProcess::readStdout, output -> output.endsWith("\n"));
    }

    /// Waits until the only run file of `gameName` in the user data directory satisfies `condition`, and returns its
    /// path.
    public Path waitForRecording(String gameName, Predicate<RunFile> condition) throws Exception {
        return waitUntil(() -> findRecording(gameName, condition), Optional::isPresent)
                .orElseThrow();
    }

    /// Activates Quit, the last item of the pause menu, and asserts that the process exits with code 0.
    public void quitFromPauseMenu() throws Exception {
        runXdotool("key Escape Up Return");
        assertThat(gameProcess.waitForExit().exitCode()).isZero();
    }

    /// Waits until the window has a pixel with the ARGB value `color`.
    public void waitForColor(int color) throws Exception {
        waitUntil(
                () -> Arrays.stream(getPixels(captureScreenshot())).anyMatch(pixel -> pixel == color), found -> found);
    }

    /// Returns the bounds of the window in screen pixels.
    public Rectangle getBounds() throws Exception {
        Matcher matcher = Pattern.compile("(?s)X: +(-?\\d+).*?Y: +(-?\\d+).*Width: (\\d+).*?Height: (\\d+)")
                .matcher(runCommand("xwininfo", "-id", windowId));
        assertThat(matcher.find()).isTrue();
        return new Rectangle(
                Integer.parseInt(matcher.group(1)),
                Integer.parseInt(matcher.group(2)),
                Integer.parseInt(matcher.group(3)),
                Integer.parseInt(matcher.group(4)));
    }

    /// Captures the current pixels of the window.
    public BufferedImage captureScreenshot() throws Exception {
        return new Robot().createScreenCapture(getBounds());
    }

    /// Waits until the pixels of the window equal `expected`.
    public void waitForImage(BufferedImage expected) throws Exception {
        waitUntil(() -> Arrays.equals(getPixels(captureScreenshot()), getPixels(expected)), matches -> matches);
    }

    /// Returns the ARGB pixels of `image` in row-major order.
    public static int[] getPixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /// Polls `supplier` until its value satisfies `condition`, and returns that value. Fails after 30 seconds.
    public static <T> T waitUntil(Callable<T> supplier, Predicate<T> condition) throws Exception {
        long deadlineNanos = System.nanoTime() + 30_000_000_000L;
        T actual = supplier.call();
        for (; !condition.test(actual); actual = supplier.call()) {
            assertThat(System.nanoTime() - deadlineNanos)
                    .as("the timeout expired; the last value was %s", actual)
                    .isNegative();
            Thread.sleep(50);
        }
        return actual;
    }

    private Optional<Path> findRecording(String gameName, Predicate<RunFile> condition) throws IOException {
        Path runsDirectory = new UserDataDirectory(userDataPath).getRunsDirectory();
        if (!Files.isDirectory(runsDirectory)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.list(runsDirectory)) {
            return files.findAny().filter(path -> {
                try (RunFile runFile = RunFile.openForReading(path, gameName)) {
                    return condition.test(runFile);
                } catch (BadInput _) {
                    // The game has created the file but has not written its first tick yet.
                    return false;
                }
            });
        }
    }

    private static String runCommand(String... command) throws IOException, InterruptedException {
        return Subprocess.runToCompletion(new ProcessBuilder(command)).stdout().strip();
    }

    @Override
    public void close() throws IOException {
        gameProcess.close();
    }
}
