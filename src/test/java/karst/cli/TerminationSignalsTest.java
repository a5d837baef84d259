package karst.cli;

import static karst.internal.desktop.WindowDriver.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import karst.Subprocess;
import karst.internal.desktop.WindowDriver;
import karst.internal.replay.RunFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests that SIGTERM closes the run file of a game in a separate process.
@DisabledOnOs(OS.WINDOWS)
class TerminationSignalsTest {
    @TempDir
    Path directory;

    @Test
    void recordingBotClosesRunFile() throws Exception {
        Path runPath = directory.resolve("run.karst");
        // The level has no exit and no monsters, so the run cannot end by itself.
        Path level = Files.writeString(directory.resolve("room.txt"), "<..\n...");
        try (Subprocess bot = new Subprocess(Subprocess.createJavaProcessBuilder(
                "-XX:TieredStopAtLevel=1",
                TestGame.class.getName(),
                "bot",
                "--seed=1",
                "--style=random",
                "--ticks=2000000000",
                "--level=" + level,
                "--record=" + runPath))) {
            assertCleanShutdown(bot, runPath);
        }
    }

    @Test
    @Tag("window")
    void windowClosesRunFile() throws Exception {
        Path runPath = directory.resolve("run.karst");
        try (WindowDriver window = new WindowDriver(
                directory, TestGame.class.getName(), "--seed=1", "--mute", "--window=640x400", "--record=" + runPath)) {
            assertCleanShutdown(window.gameProcess, runPath);
        }
    }

    private static void assertCleanShutdown(Subprocess game, Path runPath) throws Exception {
        waitUntil(() -> runPath.toFile().length(), length -> length > 0);
        game.getProcess().toHandle().destroy();
        Subprocess.Result result = game.waitForExit();
        assertThat(result.exitCode()).isEqualTo(143);
        assertThat(result.stderr()).doesNotContain("Exception", "\tat ");
        try (RunFile runFile = RunFile.openForReading(runPath, TestGame.NAME)) {
            assertThat(runFile.describeDamage()).isEmpty();
        }
    }
}
