package delve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.RunFixtures;
import karst.cli.CliRunner;
import karst.dungeon.LevelAssertions;
import karst.files.Content;
import karst.files.Json;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Tests that Delve's recipes keep the path length of their caves. Depth 6 is exempt, because a vault holds its exit.
class LevelGenerationTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void levelKeepsPathLengthAndReachability(int depth) {
        try (Engine engine = RunFixtures.createEngine(Delve.GAME)) {
            for (int seed = 0; seed < 18; seed++) {
                LevelAssertions.assertLevelMatchesCave(
                        engine, LevelAssertions.createRunOptions(seed), depth, List.of("shrine", "key", "trader"));
            }
        }
    }

    /// The cave of seed 3 has a path of 168 steps. A chasm blocks it next to a thin wall, behind which is the exit.
    @Test
    void repairDoesNotCarveShortcutAroundChasm() {
        String output = CliRunner.runCommand(
                        Delve.GAME, Content.createDefault(), "generate", "--seed", "3", "--furnish", "--format", "json")
                .stdout();

        assertThat(Json.parse("output", output.getBytes(UTF_8))
                        .getMember("pathLength")
                        .asInt(0, 4000))
                .isGreaterThanOrEqualTo(152);
    }
}
