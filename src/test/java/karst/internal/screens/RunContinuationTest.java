package karst.internal.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import karst.RunFixtures;
import karst.ScreenDriver;
import karst.app.RunOptions;
import karst.cli.CliRunner;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.PlayMode;
import karst.internal.replay.RunFile;
import karst.internal.replay.RunFileTail;
import karst.internal.session.RunRepository;
import karst.internal.session.UserDataDirectory;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.ShortestPathBot;
import testgame.TestGame;

/// Tests which run is continued, in which play mode, and how a take-over is marked.
class RunContinuationTest {
    @TempDir
    Path directory;

    private final List<String> clipboardTexts = new ArrayList<>();

    @Test
    void continueKeepsTurnModeAndStoresEachSwitch() {
        try (ScreenDriver driver = createDriver()) {
            driver.host.showTitleScreen();
            driver.runTicks(2)
                    .selectItems("New run", "Take turns", "Start")
                    .runTicks(2)
                    .tapKeys("Left")
                    .runTicks(50);
        }
        long turnTicks = RunFixtures.readLastTick(findLatestRun());
        assertThat(turnTicks).isBetween(1L, 40L);
        try (ScreenDriver driver = createDriver()) {
            continueRun(driver).tapKeys("Left").runTicks(200);
        }
        assertThat(RunFixtures.readLastTick(findLatestRun())).isBetween(turnTicks + 1, turnTicks + 40);
        try (ScreenDriver driver = createDriver()) {
            continueRun(driver).tapKeys("Esc").selectItems("Take turns");
        }
        assertThat(readMetadata(findLatestRun()))
                .as("a switch that no tick followed")
                .isEqualTo(PlayMetadata.DEFAULT);
        try (ScreenDriver driver = createDriver()) {
            continueRun(driver)
                    .tapKeys("Left")
                    .runTicks(100)
                    .tapKeys("Esc")
                    .selectItems("Take turns")
                    .tapKeys("Esc", "Left");
        }
        assertThat(RunFixtures.readLastTick(findLatestRun())).isGreaterThan(100);
        assertThat(readMetadata(findLatestRun()).mode()).isEqualTo(PlayMode.TURN_BASED);
        assertThat(CliRunner.runForOutput("replay", findLatestRun().toString(), "--verify"))
                .contains("as recorded");
    }

    @Test
    void forcedTurnModeOverridesStoredModeUntilPlayerSwitches() throws IOException {
        Path file = recordUnfinishedRun(
                Files.createDirectory(directory.resolve("runs")).resolve("a.karst"));
        try (ScreenDriver driver = createDriver()) {
            driver.host.forceTurnMode();
            continueRun(driver).tapKeys("Left").runTicks(100).tapKeys("Esc").selectItems("Take turns", "Title screen");
            assertThat(RunFixtures.readLastTick(file)).isLessThan(60);
            driver.runTicks(2)
                    .selectItems("Continue")
                    .runTicks(2)
                    .tapKeys("Left")
                    .runTicks(100);
        }
        assertThat(RunFixtures.readLastTick(file)).isGreaterThan(100);
    }

    @Test
    void hudShowsTurnMode() {
        try (ScreenDriver driver = createDriver().startRun(1)) {
            int[] realTimePixels = driver.renderPixels();
            driver.tapKeys("Esc").selectItems("Take turns").screens.pop();
            assertThat(driver.renderPixels())
                    .isNotEqualTo(realTimePixels)
                    .endsWith(Arrays.copyOfRange(realTimePixels, 480 * 16, realTimePixels.length));
        }
    }

    @Test
    void takeOverKeepsModeOfDisplayedTickAndIsMarked() {
        try (ScreenDriver driver = createDriver()) {
            driver.host.startRun(new RunOptions(Seed.of(1)));
            driver.runTicks(30)
                    .tapKeys("Esc")
                    .selectItems("Take turns")
                    .tapKeys("Esc", "Left")
                    .runTicks(30);
        }
        Path original = findLatestRun();
        for (long tick : new long[] {5, RunFixtures.readLastTick(original)}) {
            try (ScreenDriver driver = createDriver()) {
                driver.host.playSession(driver.host.runRepository.branchRun(original, tick));
                driver.tapKeys("Left");
            }
            try (ScreenDriver driver = createDriver()) {
                continueRun(driver).tapKeys("Left");
            }
            assertThat(readMetadata(findLatestRun()))
                    .isEqualTo(
                            new PlayMetadata(tick == 5 ? PlayMode.REAL_TIME : PlayMode.TURN_BASED, Optional.of(tick)));
        }
        assertThat(readMetadata(original).takeOverTick()).isEmpty();
    }

    @Test
    void winAfterTakeOverIsMarkedInListAndInfo() {
        Path original = directory.resolve("won.karst");
        RunFixtures.recordRun(TestGame.GAME, new ShortestPathBot(), 100_000, original);
        long tick = RunFixtures.readLastTick(original) - 1;
        Path branch;
        try (ScreenDriver driver = createDriver()) {
            driver.host.playSession(driver.host.runRepository.branchRun(original, tick));
            driver.tapKeys("Space");
            branch = driver.host.runRepository.listRunFiles().getFirst();
        }
        try (RunFile runFile = RunFile.openForReading(branch, TestGame.NAME)) {
            assertThat(ReplaysPage.describeResult(runFile)).isEqualTo("taken over: won");
        }
        assertThat(CliRunner.runForOutput("replay", branch.toString(), "--info"))
                .contains("\"takenOverAt\": " + tick);
        assertThat(CliRunner.runForOutput("replay", original.toString(), "--info"))
                .contains("\"takenOverAt\": null");
    }

    @Test
    void resumingBotRunCountsAsTakeOver() throws IOException {
        Path file = Files.createDirectory(directory.resolve("runs")).resolve("bot.karst");
        CliRunner.runForOutput("bot", "--seed", "1", "--ticks", "20", "--record", file.toString());
        assertThat(readMetadata(file).mode()).isEqualTo(PlayMode.BOT);
        try (ScreenDriver driver = createDriver()) {
            continueRun(driver).tapKeys("Left");
        }
        assertThat(readMetadata(file)).isEqualTo(new PlayMetadata(PlayMode.REAL_TIME, Optional.of(20L)));
    }

    @Test
    void findsLatestUnfinishedRunInAnyDirectoryBehindFinishedOnes() throws IOException {
        Path runsDirectory = Files.createDirectory(directory.resolve("runs"));
        Path stored = recordUnfinishedRun(runsDirectory.resolve("stored.karst"));
        Path external = recordUnfinishedRun(directory.resolve("my own.run"));
        Files.setLastModifiedTime(stored, FileTime.fromMillis(1000));
        Files.setLastModifiedTime(external, FileTime.fromMillis(2000));
        Path finished = runsDirectory.resolve("finished.karst");
        RunFixtures.recordRun(TestGame.GAME, new ShortestPathBot(), 100_000, finished);
        for (int copyIndex = 0; copyIndex < 30; copyIndex++) {
            Files.copy(finished, runsDirectory.resolve(copyIndex + ".karst"));
        }
        for (Path file : List.of(external, external, stored, directory.resolve("missing.karst"))) {
            new UserDataDirectory(directory).linkRunFile(TestGame.NAME, file);
        }

        assertThat(RunFileTail.hasFinalOutcome(finished))
                .as("skipped without a scan")
                .isTrue();
        assertThat(findLatestRun()).isEqualTo(external);
        try (ScreenDriver driver = createDriver()) {
            assertThat(driver.host.runRepository.listRunFiles()).hasSize(33).endsWith(external, stored);
            assertThat(continueRun(driver).screens.getTopScreen()).isInstanceOf(PlayScreen.class);
        }
        Files.delete(external);
        assertThat(findLatestRun()).isEqualTo(stored);
    }

    @Test
    void pauseAndEndMenusCopyCommandLine() {
        Path original = directory.resolve("won.karst");
        RunFixtures.recordRun(TestGame.GAME, new ShortestPathBot(), 100_000, original);
        try (ScreenDriver driver = createDriver()) {
            driver.host.setPlayCommandFormatter(options -> "play " + options.seed());
            driver.host.playSession(
                    driver.host.runRepository.branchRun(original, RunFixtures.readLastTick(original) - 1));
            driver.tapKeys("Esc").selectItems("Copy the command line", "Take turns");
            driver.tapKeys("Esc", "Space")
                    .runTicks(30)
                    .selectItems("Copy the command line")
                    .focusItem("Same seed again");
        }
        try (RunFile runFile = RunFile.openForReading(original, TestGame.NAME)) {
            String command = "play " + runFile.getHeader().options().seed();
            assertThat(clipboardTexts).containsExactly(command, command + " --turns");
        }
    }

    private ScreenDriver createDriver() {
        return new ScreenDriver(TestGame.GAME, TestGame.createContent(), directory, new PlatformServices() {
            @Override
            public void copyToClipboard(String text) {
                clipboardTexts.add(text);
            }
        });
    }

    private Path findLatestRun() {
        try (RunFile runFile = RunRepository.claimLatestUnfinishedRun(new UserDataDirectory(directory), TestGame.NAME)
                .orElseThrow()) {
            return runFile.getPath();
        }
    }

    private static ScreenDriver continueRun(ScreenDriver driver) {
        driver.host.showTitleScreen();
        return driver.runTicks(2).selectItems("Continue").runTicks(2);
    }

    private static Path recordUnfinishedRun(Path file) {
        RunFixtures.recordRun(TestGame.GAME, RunFixtures.IDLE_BOT, 10, file);
        return file;
    }

    private static PlayMetadata readMetadata(Path file) {
        try (RunFile runFile = RunFile.openForReading(file, TestGame.NAME)) {
            return runFile.getPlayMetadataAfter(runFile.getLastTick());
        }
    }
}
