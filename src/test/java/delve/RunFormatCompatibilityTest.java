package delve;

import static org.assertj.core.api.Assertions.assertThat;

import delve.bot.RushBot;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import karst.RunFixtures;
import karst.app.Simulation;
import karst.files.Json;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.RunFile;
import karst.internal.session.ReplayPlayback;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Users keep their runs, so every later version of Delve must read this fixture completely. Never regenerate it.
class RunFormatCompatibilityTest {
    private static final Path FORMAT_1_FILE = Path.of("src/test/resources/karst/replay/format-1.karst");

    @Test
    void format1RunHasExpectedFinalState() {
        Json info = Json.parse(
                "",
                DelveCli.runForOutput("replay", FORMAT_1_FILE.toString(), "--info")
                        .getBytes(StandardCharsets.UTF_8));

        assertThat(List.of("seed", "ticks", "depth", "outcome", "hash"))
                .map(key -> info.getMember(key).asString())
                .containsExactly("höhle", "2179", "6", "won", "e6ffbc06f771599a");
    }

    @Test
    void format1RunSupportsPlaybackAndBranching(@TempDir Path tempDirectory) {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME);
                RunFile run = RunFile.openForReading(FORMAT_1_FILE, "Delve");
                ReplayPlayback playback = new ReplayPlayback(engine, run);
                Simulation simulation = engine.restoreSimulation(run, 500)) {
            for (int step = 0; step < 20; step++) {
                double time = (double) run.getLastTick() * step / 19;
                assertThat(RunFixtures.renderPixels(drawList -> playback.drawFrame(time, drawList)))
                        .as("a full heart")
                        .containsAnyOf(0xFFE8484F);
            }
            assertThat(RunFixtures.recordTicks(
                            engine,
                            simulation,
                            RecordingTarget.forBranch(run, 500, tempDirectory.resolve("on.karst")),
                            new RushBot(),
                            100))
                    .hasSize(101)
                    .doesNotHaveDuplicates();
        }
    }
}
