package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.StarterProjectFixture;
import karst.Subprocess.Result;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// Tests the `new` command and the project that it generates.
class NewCommandTest {
    @TempDir
    Path tempDirectory;

    @Test
    void starterIsSmallPassesItsTestsAndSupportsEngineCommands() throws Exception {
        StarterProjectFixture project = StarterProjectFixture.createIn(tempDirectory.resolve("games/Gem Hunt"));
        String runPath = tempDirectory.resolve("a.karst").toString();

        try (URLClassLoader classLoader = project.compileSources()) {
            Game game = StarterProjectFixture.loadGame(classLoader);
            project.runProjectTests(classLoader);

            assertThat(game.name()).isEqualTo("Gem Hunt");
            assertThat(CliRunner.runCommand(game, project.getContent(), "check").stdout())
                    .isEqualTo("No problems.\n");
            assertThat(CliRunner.runCommand(
                                    game,
                                    project.getContent(),
                                    "bot",
                                    "--seed",
                                    "3",
                                    "--fill",
                                    "40",
                                    "--ticks",
                                    "500",
                                    "--record",
                                    runPath)
                            .exitCode())
                    .isZero();
            assertThat(CliRunner.runCommand(game, project.getContent(), "replay", runPath, "--verify")
                            .stdout())
                    .contains("0 to 500 are as recorded");
        }
        assertThat(Files.readAllLines(project.directory().resolve("src/main/java/game/Main.java"))
                                .size()
                        + Files.readAllLines(project.directory().resolve("src/test/java/game/MainTest.java"))
                                .size())
                .isLessThan(100);
        assertThat(project.directory().resolve("run.sh"))
                .isExecutable()
                .content()
                .contains("game.Main")
                .doesNotContain("Delve");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void escapesDirectoryNameInGeneratedFiles() throws Exception {
        String name = "1 \"class\" & <x> $HOME @version@";
        StarterProjectFixture project = StarterProjectFixture.createIn(tempDirectory.resolve(name));

        try (URLClassLoader classLoader = project.compileSources()) {
            assertThat(StarterProjectFixture.loadGame(classLoader).name()).isEqualTo(name);
        }
        assertThat(project.directory().resolve("pom.xml"))
                .content()
                .contains("<artifactId>1-class-x-home-version</artifactId>");
        assertThat(StarterProjectFixture.runNewCommand(tempDirectory.resolve("a\\u0022b"))
                        .stderr())
                .contains("because the path contains '\\'");
    }

    @Test
    void rejectsNonEmptyDirectoryAndRegularFile() throws IOException {
        Path existingFile = Files.writeString(tempDirectory.resolve(".notes"), "mine");

        for (Path target : new Path[] {tempDirectory, existingFile, existingFile.resolve("inside")}) {
            Result result = StarterProjectFixture.runNewCommand(target);
            assertThat(result.stderr())
                    .contains("Specify a new or empty directory")
                    .hasLineCount(1);
            assertThat(result.exitCode()).isEqualTo(2);
        }
        assertThat(tempDirectory.toFile().list()).containsExactly(".notes");
        assertThat(existingFile).hasContent("mine");
    }
}
