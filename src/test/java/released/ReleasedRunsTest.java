package released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delve.Delve;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.RunFixtures;
import karst.Subprocess.Result;
import karst.app.Simulation;
import karst.cli.CliRunner;
import karst.ecs.WorldStorage;
import karst.ecs.snapshot.Snapshot;
import karst.files.Content;
import karst.files.Json;
import karst.input.Input;
import karst.internal.replay.RunFile;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Opens the runs that the first release recorded. Together they hold every record type that Delve stored. Users keep
/// their runs, so these files are never recorded again.
class ReleasedRunsTest {
    static final Path RUN_DIRECTORY = Path.of("src/test/resources/released/runs");

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @CsvSource({
        "death, 1699, 1, died, ac72a01ea896019e",
        "ember-warrens, 3600, 6, stopped, 9bc048666de34d4f",
        "flooded-galleries, 3600, 3, stopped, adb70630911e031a",
        "frozen-halls, 3600, 5, stopped, e2375fe791ff2338",
        "golem-victory, 3375, 6, won, 6a1723f095805418",
        "linked-maps, 399, 1, stopped, 952ce26524c2e158",
        "rope, 311, 4, stopped, 981b033e7b8773b5"
    })
    void opensWithRecordedFinalState(String name, String lastTick, String depth, String outcome, String hash) {
        Json info = parseJson(
                runDelve("replay", getRunPath(name).toString(), "--info").stdout());

        assertThat(List.of("ticks", "depth", "outcome", "hash"))
                .map(key -> info.getMember(key).asString())
                .containsExactly(lastTick, depth, outcome, hash);
        assertThat(info.getMember("whole").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"death", "flooded-galleries", "frozen-halls", "golem-victory", "linked-maps", "rope"})
    void verifiesWithEveryFieldCompared(String name) {
        assertVerifiedCompletely(runDelve("replay", getRunPath(name).toString(), "--verify"));
    }

    /// Verification starts from tick 0, so it passes only if resuming restored the whole state.
    @ParameterizedTest
    @ValueSource(strings = {"frozen-halls", "linked-maps", "rope"})
    void resumesFromCompleteState(String name) throws IOException {
        Path copy = Files.copy(getRunPath(name), tempDirectory.resolve("run.karst"));

        List<Long> hashes = RunFixtures.resumeRun(Delve.GAME, RunFixtures.IDLE_BOT, 60, copy);

        assertThat(hashes).hasSize(61).doesNotHaveDuplicates();
        assertVerifiedCompletely(runDelve("replay", copy.toString(), "--verify"));
    }

    /// The first level of this run has a shortcut that the generator no longer carves.
    @Test
    void verificationNamesChangedLevel() {
        Result verification = runDelve("replay", getRunPath("ember-warrens").toString(), "--verify");

        assertThat(verification.stdout())
                .contains("First difference at tick 0", "Level.rows")
                .doesNotContain("Not compared");
        assertThat(verification.exitCode()).isOne();
    }

    /// The recorded inputs reproduce the final state only if every stored record was migrated.
    @Test
    void runOnChangedLevelIsReproducedFromItsFirstSnapshot() {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME);
                RunFile runFile = RunFile.openForReading(getRunPath("ember-warrens"), Delve.GAME.name());
                Simulation simulation = engine.restoreSimulation(runFile, 0)) {
            for (long tick = 1; tick <= runFile.getLastTick(); tick++) {
                Snapshot recorded = simulation.migrateSnapshot(runFile.readSnapshot(tick));
                simulation.tick(WorldStorage.readResource(recorded, Input.class));
                assertThat(simulation.world().hash()).as("tick %d", tick).isEqualTo(recorded.computeHash());
            }
        }
    }

    @Test
    void resumesRunOnChangedLevel() throws IOException {
        Path copy = Files.copy(getRunPath("ember-warrens"), tempDirectory.resolve("run.karst"));

        assertThat(RunFixtures.resumeRun(Delve.GAME, RunFixtures.IDLE_BOT, 60, copy))
                .hasSize(61)
                .doesNotHaveDuplicates();
        assertThat(parseJson(runDelve("replay", copy.toString(), "--info").stdout())
                        .getMember("ticks")
                        .asString())
                .isEqualTo("3660");
    }

    static Path getRunPath(String name) {
        return RUN_DIRECTORY.resolve(name + ".karst");
    }

    static void assertVerifiedCompletely(Result verification) {
        assertThat(verification.stdout()).contains("are as recorded").doesNotContain("Not compared");
        assertThat(verification.exitCode()).isZero();
    }

    static Result runDelve(String... arguments) {
        return CliRunner.runCommand(Delve.GAME, Content.in(Path.of("")), arguments);
    }

    private static Json parseJson(String text) {
        return Json.parse("output", text.getBytes(UTF_8));
    }
}
