package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.ContentFixture;
import karst.Subprocess.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests the `check` command.
class CheckCommandTest {
    @TempDir
    Path tempDirectory;

    @Test
    void acceptsValidContent() throws IOException {
        ContentFixture.createIn(tempDirectory);
        assertThat(CliRunner.runForOutput("check")).isEqualTo("No problems.\n");
        assertThat(CliRunner.runForOutput(
                        "check",
                        tempDirectory.resolve("levels").toString(),
                        tempDirectory.resolve("textures/bat.png").toString(),
                        tempDirectory.toString()))
                .isEqualTo("No problems.\n");
    }

    @Test
    void reportsEveryErrorWithFileAndLine() throws IOException {
        ContentFixture.createIn(tempDirectory);
        writeFile(
                "levels/prefabs/bat.json",
                "{'extends': 'creature', 'symbol': 'b', 'components': {\n'helth': 2,\n'monster': {'sight': 'far',\n'rech': 2}}}");
        writeFile("levels/prefabs/ghost.json", "{'components': {\n'appearance': 'bta'}}");
        writeFile(
                "levels/depth-2.json", "{'name': 'x', 'cave': {\n'fill': 1,\n'passes': -1},\n'spawns': {'beetel': 1}}");
        writeFile("levels/depth-9.json", "{'name': 'x'}");
        writeFile("textures/logo.png", "not an image");

        Result result = CliRunner.runCommand("check", tempDirectory.toString());

        assertThat(result.stdout().replace(tempDirectory + "/", "").lines())
                .map(line -> line.replaceAll(" .*", ""))
                .containsExactlyInAnyOrder(
                        "levels/prefabs/bat.json:2:",
                        "levels/prefabs/bat.json:3:",
                        "levels/prefabs/bat.json:4:",
                        "levels/prefabs/ghost.json:2:",
                        "levels/depth-2.json:2:",
                        "levels/depth-2.json:3:",
                        "levels/depth-2.json:4:",
                        "levels/depth-9.json:",
                        "textures/logo.png:");
        assertThat(result.stdout()).contains("\"health\"?", "\"reach\"?", "\"bat\"?", "\"beetle\"?");
        assertThat(result.exitCode()).isOne();
        assertThat(CliRunner.runCommand(
                                "check",
                                tempDirectory
                                        .resolve("levels/prefabs/ghost.json")
                                        .toString())
                        .stdout())
                .hasLineCount(1);
    }

    @Test
    void reportsMissingRequiredPrefab() throws IOException {
        ContentFixture.createIn(tempDirectory);
        Files.delete(tempDirectory.resolve("levels/prefabs/hero.json"));

        assertThat(CliRunner.runCommand("check", tempDirectory.toString()).stdout())
                .contains("hero.json: is missing")
                .hasLineCount(1);
    }

    @Test
    void validatesExternalFileAgainstGameContent() throws IOException {
        Path prefabFile =
                writeFile("My Rat.JSON", "{'extends': 'bat', 'components': {'health': {'max': 9}, 'sound': 'squeak'}}");
        Path recipeFile = writeFile("new.json", "{'name': 'x',\n'spawns': {'dragon': 1}}");

        Result validResult = CliRunner.runCommand("check", prefabFile.toString());
        assertThat(validResult.stderr()).contains("\"sound\" is skipped").hasLineCount(1);
        assertThat(validResult.exitCode()).isZero();
        assertThat(CliRunner.runCommand("check", recipeFile.toString()).stdout())
                .startsWith(recipeFile + ":2: \"dragon\" is not a prefab");
        assertThat(CliRunner.runCommand(
                                "check", tempDirectory.resolve("nothing").toString())
                        .exitCode())
                .isEqualTo(2);
    }

    private Path writeFile(String name, String text) throws IOException {
        return Files.writeString(tempDirectory.resolve(name), text.replace('\'', '"'));
    }
}
