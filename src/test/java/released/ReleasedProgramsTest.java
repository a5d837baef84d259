package released;

import static org.assertj.core.api.Assertions.assertThat;
import static released.ReleasedRunsTest.assertVerifiedCompletely;
import static released.ReleasedRunsTest.getRunPath;
import static released.ReleasedRunsTest.runDelve;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import karst.StarterProjectFixture;
import karst.cli.CliRunner;
import karst.cli.Example;
import karst.files.Content;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Compiles and runs unchanged copies of the first release's starter, tutorial and examples.
class ReleasedProgramsTest {
    private static final Path PROGRAM_DIRECTORY = Path.of("src/test/resources/released/programs");

    @TempDir
    Path projectDirectory;

    @ParameterizedTest
    @ValueSource(strings = {"starter", "tutorial"})
    void projectPassesItsTestsAndReproducesItsRun(String name) throws Exception {
        copyTree(PROGRAM_DIRECTORY.resolve("starter"), projectDirectory);
        copyTree(PROGRAM_DIRECTORY.resolve(name), projectDirectory);
        StarterProjectFixture project = new StarterProjectFixture(projectDirectory);

        try (URLClassLoader classLoader = project.compileSources()) {
            project.runProjectTests(classLoader);
            assertReproducesRun(StarterProjectFixture.loadGame(classLoader), project.getContent(), name);
        }
    }

    @Test
    void examplesReproduceTheirRuns() throws Exception {
        copyTree(PROGRAM_DIRECTORY.resolve("examples"), projectDirectory);
        copyTree(Path.of("textures"), projectDirectory.resolve("textures"));
        StarterProjectFixture project = new StarterProjectFixture(projectDirectory);

        try (URLClassLoader classLoader = project.compileSources()) {
            List<?> examples = (List<?>) classLoader
                    .loadClass("released.examples.Examples")
                    .getMethod("all")
                    .invoke(null);

            assertThat(examples)
                    .hasSize(5)
                    .map(Example.class::cast)
                    .allSatisfy(example -> assertReproducesRun(
                            example.game().get(), project.getContent(), "example-" + example.name()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gems", "chase", "crates", "bullets", "lights"})
    void currentExampleVerifiesReleasedRun(String name) {
        assertVerifiedCompletely(runDelve(
                "example", name, "replay", getRunPath("example-" + name).toString(), "--verify"));
    }

    private void assertReproducesRun(Game game, Content content, String runName) {
        String runPath = getRunPath(runName).toString();
        Path screenshot = projectDirectory.resolve(runName + ".png");

        assertVerifiedCompletely(CliRunner.runCommand(game, content, "replay", runPath, "--verify"));
        assertThat(CliRunner.runCommand(
                                game,
                                content,
                                "screenshot",
                                "--run",
                                runPath,
                                "--tick",
                                "5",
                                "--window",
                                "320x180",
                                "-o",
                                screenshot.toString())
                        .stderr())
                .isEmpty();
        assertThat(screenshot).isNotEmptyFile();
    }

    private static void copyTree(Path source, Path target) throws IOException {
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(source.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
