package karst.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.RunFixtures;
import karst.ScreenDriver;
import karst.Subprocess;
import karst.Subprocess.Result;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.cli.CliRunner;
import karst.input.Action;
import karst.input.Input;
import karst.internal.desktop.WindowDriver;
import karst.internal.session.RunRepository;
import karst.internal.session.UserDataDirectory;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

class RecorderTest {
    private static final Action CRASH_ACTION = new Action("boom");

    @TempDir
    Path tempDirectory;

    @Test
    void killedProcessLosesAtMostOneSecond() throws Exception {
        Path file = tempDirectory.resolve("run.karst");
        long playedTickCount;
        try (Subprocess game = new Subprocess(
                Subprocess.createJavaProcessBuilder(RealTimeRecordingMain.class.getName(), file.toString()))) {
            WindowDriver.waitUntil(game::readStdout, output -> output.length() > 200);
            assertThat(RunFile.tryOpenForAppending(file, TestGame.NAME))
                    .as("lock attempt by a second process")
                    .isEmpty();
            game.getProcess().destroyForcibly().waitFor();
            playedTickCount = game.readStdout().length();
        }

        assertThat(RunFixtures.readLastTick(file)).isBetween(playedTickCount - 60, playedTickCount + 1);
        RunFixtures.resumeRun(TestGame.GAME, RunFixtures.IDLE_BOT, 100, file);
        assertThat(CliRunner.runForOutput("replay", file.toString(), "--verify"))
                .contains("as recorded");
    }

    /// Records a run in real time and prints a dot for each tick.
    static final class RealTimeRecordingMain {
        public static void main(String[] args) throws InterruptedException {
            Engine engine = new Engine(TestGame.GAME, TestGame.createContent());
            Recorder recorder = engine.createRecorder(
                    engine.start(new RunOptions(Seed.of(1))),
                    RecordingTarget.forNewRun(Path.of(args[0])),
                    System.err::println);
            for (int tick = 0; tick < 6000; tick++) {
                recorder.runTick(Input.NONE);
                System.out.print('.');
                System.out.flush();
                Thread.sleep(16);
            }
        }
    }

    @Test
    void systemExceptionRecordsInputAndPrintsPath() {
        String file = tempDirectory.resolve("crash.karst").toString();
        Game failingGame = new Game(
                "Buggy",
                app -> app.actions(CRASH_ACTION).system(Phase.REACT, tick -> {
                    if (tick.number() > 50 && tick.input().wasPressed(CRASH_ACTION)) {
                        throw new IllegalStateException("kaput");
                    }
                }),
                _ -> {});

        Result crash =
                CliRunner.runCommand(failingGame, TestGame.createContent(), "bot", "--seed", "1", "--record", file);

        assertThat(crash.stderr()).contains("kaput", file);
        assertThat(crash.exitCode()).isOne();
        try (RunFile run = RunFile.openForReading(Path.of(file), "Buggy")) {
            assertThat(run.describeDamage()).isEmpty();
            assertThat(run.getFailure().orElseThrow())
                    .matches(failure -> failure.tick() == run.getLastTick() + 1
                            && failure.input().wasPressed(CRASH_ACTION));
        }
        Result verification = CliRunner.runCommand(failingGame, TestGame.createContent(), "replay", file, "--verify");
        assertThat(verification.stdout()).contains("fails again", "kaput", "RecorderTest.java");
        assertThat(verification.exitCode()).isOne();

        Game fixedGame = new Game("Buggy", _ -> {}, _ -> {});
        assertThat(CliRunner.runCommand(fixedGame, TestGame.createContent(), "replay", file, "--verify")
                        .stdout())
                .contains("no longer fails");
        RunFixtures.resumeRun(fixedGame, RunFixtures.IDLE_BOT, 5, Path.of(file));
        assertThat(CliRunner.runCommand(failingGame, TestGame.createContent(), "replay", file, "--verify")
                        .stdout())
                .hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void reportsFullDiskAndKeepsFileReadable() throws Exception {
        Path file = tempDirectory.resolve("run.karst");
        ProcessBuilder builder = Subprocess.createJavaProcessBuilder(
                "-XX:-UsePerfData", TestGame.class.getName(), "bot", "--seed", "1", "--record", file.toString());
        builder.command().addAll(0, List.of("bash", "-c", "ulimit -f 20; exec \"$@\"", "-"));

        Result result = Subprocess.runToCompletion(builder);

        assertThat(result.stderr()).startsWith("Cannot record to '" + file).hasLineCount(1);
        assertThat(result.exitCode()).isOne();
        assertThat(RunFixtures.readLastTick(file)).isGreaterThan(100);
        assertThat(CliRunner.runCommand("replay", file.toString(), "--verify").exitCode())
                .isZero();
    }

    @Test
    void runContinuesWithOnScreenWarningWhenRecordingFails() throws Exception {
        Path existingFile = Files.writeString(tempDirectory.resolve("older.karst"), "precious");
        try (ScreenDriver reference = new ScreenDriver(TestGame.GAME, tempDirectory).startRun(1);
                ScreenDriver failing = new ScreenDriver(TestGame.GAME, tempDirectory)) {
            RunRepository repository =
                    new RunRepository(failing.engine, new UserDataDirectory(tempDirectory), failing.errorMessages::add);
            failing.host.playSession(
                    repository.startRun(new RunOptions(Seed.of(1)), RecordingTarget.forNewRun(existingFile)));
            int[] expected = reference.runTicks(100).renderPixels();
            failing.runTicks(100)
                    .engine
                    .getJobs()
                    .queue("recorder", 1)
                    .submitRunnable(() -> {})
                    .await();

            assertThat(failing.renderPixels())
                    .isNotEqualTo(expected)
                    .endsWith(Arrays.copyOfRange(expected, 480 * 60, expected.length));
            assertThat(failing.errorMessages).singleElement().asString().contains("older.karst");
        }
        assertThat(existingFile).hasContent("precious");
    }

    @Test
    void recordsComponentDeclaredMidRun() {
        record LateComponent(int value) {}
        Game game = new Game(
                "Late",
                app -> app.system(Phase.REACT, tick -> {
                    if (tick.number() == 5) {
                        app.components(LateComponent.class);
                        tick.commands().spawn(new LateComponent(1));
                    }
                }),
                _ -> {});
        List<Long> hashes = RunFixtures.recordRun(game, RunFixtures.IDLE_BOT, 9, tempDirectory.resolve("late.karst"));

        try (RunFile run = RunFile.openForReading(tempDirectory.resolve("late.karst"), "Late")) {
            assertThat(RunFixtures.readHashes(run)).isEqualTo(hashes);
        }
    }
}
