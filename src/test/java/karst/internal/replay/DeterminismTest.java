package karst.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import karst.RunFixtures;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.input.Input;
import karst.internal.session.ReplayPlayback;
import karst.internal.session.ViewManager;
import karst.jobs.Jobs;
import karst.math.Dice;
import karst.math.Seed;
import karst.raster.DrawList;
import karst.shell.Engine;
import karst.view.ViewRuntime;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.ShortestPathBot;
import testgame.TestGame;

/// Checks that recording, restoring, replaying and branching all reproduce one run of several depths.
class DeterminismTest {
    private static final RunOptions OPTIONS = new RunOptions(Seed.of(1));

    @TempDir
    static Path tempDirectory;

    private static List<Long> hashes;
    private static List<Input> inputs;
    private static RunFile run;

    @BeforeAll
    static void recordRun() {
        hashes = RunFixtures.recordRun(TestGame.GAME, new ShortestPathBot(), 3000, tempDirectory.resolve("run.karst"));
        run = RunFile.openForReading(tempDirectory.resolve("run.karst"), TestGame.NAME);
        inputs = RunFixtures.readInputs(run);
        assertThat(run.getMarkers()).as("depths reached").hasSizeGreaterThan(2);
    }

    @AfterAll
    static void closeRun() {
        run.close();
    }

    @Test
    void readsEveryTickSequentiallyAndByRandomAccess() {
        assertThat(RunFixtures.readHashes(run)).isEqualTo(hashes);
        Dice random = new Dice(1);
        for (int i = 0; i < 200; i++) {
            int tick = random.below(hashes.size());
            assertThat(run.readSnapshot(tick).computeHash()).isEqualTo(hashes.get(tick));
        }
        assertThat(run.describeDamage()).isEmpty();
        assertThat(run.getMarkers())
                .allMatch(marker -> run.readStatus(marker.tick()).depth() == marker.depth()
                        && (marker.tick() == 0
                                || run.readStatus(marker.tick() - 1).depth() < marker.depth()));
    }

    @Test
    void restoringAnyTickReproducesFinalState() {
        // The markers are the ticks that end with a pending state transition.
        List<Integer> startTicks = new ArrayList<>(
                run.getMarkers().stream().map(marker -> (int) marker.tick()).toList());
        Dice random = new Dice(2);
        for (int i = 0; i < 25; i++) {
            startTicks.add(random.below(inputs.size()));
        }
        for (int startTick : startTicks) {
            try (Engine engine = RunFixtures.createEngine(TestGame.GAME);
                    Simulation simulation = engine.restoreSimulation(run, startTick)) {
                assertThat(simulation.world().hash()).isEqualTo(hashes.get(startTick));
                inputs.stream().skip(startTick).forEach(simulation::tick);
                assertThat(simulation.world().hash()).as("from %d", startTick).isEqualTo(hashes.get(inputs.size()));
            }
        }
    }

    @Test
    void jobThreadingAndDelaysDoNotAffectState() {
        assertThat(replayInputs(new Jobs(3), _ -> {})).isEqualTo(hashes);

        Jobs delayedJobs = new Jobs(1);
        Consumer<Simulation> blockWorker = simulation -> {
            if (run.getMarkers().stream().anyMatch(marker -> marker.tick() == simulation.getTickNumber())) {
                delayedJobs.defaultQueue().submit(() -> new CountDownLatch(1).await(400, TimeUnit.MILLISECONDS));
            }
        };
        assertThat(replayInputs(delayedJobs, blockWorker)).isEqualTo(hashes);
    }

    @Test
    void drawingDoesNotAffectStateAndSeekingReproducesPixels() {
        try (Engine engine = RunFixtures.createEngine(TestGame.GAME);
                ReplayPlayback playback = new ReplayPlayback(engine, run);
                ViewManager liveViews = new ViewManager(engine, run.getHeader().options())) {
            List<int[]> frames = new ArrayList<>();
            List<Long> hashesWithDrawing = replayInputs(new Jobs(0), simulation -> {
                liveViews.observeTick(simulation.world());
                ViewRuntime view = liveViews.getViewRuntime();
                view.drawFrame(simulation.world(), 0.5, new DrawList(100, 100));
                if (simulation.getTickNumber() % 43 == 0) {
                    frames.add(RunFixtures.renderPixels(drawList -> view.drawFrame(simulation.world(), 1, drawList)));
                }
            });

            assertThat(hashesWithDrawing).isEqualTo(hashes);
            for (int i = 0; i < 2 * frames.size(); i++) {
                int frameIndex = Math.abs(i - frames.size() + 1) % frames.size();
                assertThat(RunFixtures.renderPixels(drawList -> playback.drawFrame(43 * frameIndex, drawList)))
                        .as("frame %d", frameIndex)
                        .isEqualTo(frames.get(frameIndex));
            }
        }
    }

    @Test
    void branchingCreatesCompleteRunAndPreservesOriginal() throws Exception {
        byte[] original = Files.readAllBytes(run.getPath());
        for (int tick : new int[] {0, 299, 300, 1777}) {
            Path file = tempDirectory.resolve("from-" + tick + ".karst");
            List<Long> expected = new ArrayList<>(hashes.subList(0, tick));
            try (Engine engine = RunFixtures.createEngine(TestGame.GAME);
                    Simulation simulation = engine.restoreSimulation(run, tick)) {
                expected.addAll(RunFixtures.recordTicks(
                        engine, simulation, RecordingTarget.forBranch(run, tick, file), RunFixtures.IDLE_BOT, 50));
                try (RunFile branch = RunFile.openForReading(file, TestGame.NAME)) {
                    assertThat(RunFixtures.readHashes(branch)).isEqualTo(expected);
                    assertThat(branch.getMarkers())
                            .isEqualTo(run.getMarkers().stream()
                                    .filter(marker -> marker.tick() <= tick)
                                    .toList());
                    assertThat(VerificationResult.verifyRun(branch, engine.start(OPTIONS))
                                    .isMatch())
                            .isTrue();
                }
            }
        }
        assertThat(run.getPath()).hasBinaryContent(original);
    }

    private static List<Long> replayInputs(Jobs jobs, Consumer<Simulation> afterTick) {
        List<Long> actualHashes = new ArrayList<>();
        try (Engine engine = new Engine(TestGame.GAME, TestGame.createContent(), jobs);
                Simulation simulation = engine.start(OPTIONS)) {
            for (int tick = 0; tick <= inputs.size(); tick++) {
                if (tick > 0) {
                    simulation.tick(inputs.get(tick - 1));
                }
                afterTick.accept(simulation);
                actualHashes.add(simulation.world().hash());
            }
        }
        return actualHashes;
    }
}
