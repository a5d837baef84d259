package karst.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.StarterProjectFixture;
import karst.Subprocess.Result;
import karst.cli.CliRunner;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Follows docs/tutorial.md from the `new` command to the finished game.
class TutorialTest {
    private static final Path TUTORIAL_DIRECTORY = Path.of("docs/tutorial");
    private static final Pattern CODE_BLOCK_PATTERN = Pattern.compile("(?s)```(?:java|json)\n(.*?)```");

    @TempDir
    Path directory;

    @Test
    void tutorialGameCompilesPassesTestsAndRecordsVerifiableRun() throws Exception {
        StarterProjectFixture project = StarterProjectFixture.createIn(directory.resolve("rogue"));
        for (Path file : listTutorialFiles()) {
            Path targetPath = project.directory().resolve(TUTORIAL_DIRECTORY.relativize(file));
            Files.createDirectories(targetPath.getParent());
            Files.copy(file, targetPath, StandardCopyOption.REPLACE_EXISTING);
        }
        for (String texture : List.of("rat", "beetle", "salve", "diamond-tip")) {
            for (String file : List.of("textures/" + texture + ".png", "textures/" + texture + ".json")) {
                Files.copy(Path.of(file), project.directory().resolve(file));
            }
        }
        String runPath = directory.resolve("a.karst").toString();

        try (URLClassLoader classLoader = project.compileSources()) {
            Game game = StarterProjectFixture.loadGame(classLoader);
            project.runProjectTests(classLoader);
            Result botResult = CliRunner.runCommand(
                    game, project.getContent(), "bot", "--seed", "1", "--ticks", "20000", "--record", runPath);

            assertThat(CliRunner.runCommand(game, project.getContent(), "check").stdout())
                    .isEqualTo("No problems.\n");
            assertThat(botResult.stdout()).contains("Killed by a");
            assertThat(CliRunner.runCommand(game, project.getContent(), "replay", runPath, "--verify")
                            .exitCode())
                    .isZero();
            assertThat(CliRunner.runCommand(
                                    game,
                                    project.getContent(),
                                    "screenshot",
                                    "--run",
                                    runPath,
                                    "--tick",
                                    "200",
                                    "-o",
                                    runPath + ".png")
                            .exitCode())
                    .isZero();
        }
    }

    @Test
    void everyListingOccursInTutorialSources() throws IOException {
        StringBuilder allSources = new StringBuilder();
        for (Path file : listTutorialFiles()) {
            allSources.append(Files.readString(file));
        }
        String code = removeWhitespace(allSources.toString());

        assertThat(CODE_BLOCK_PATTERN
                        .matcher(Files.readString(Path.of("docs/tutorial.md")))
                        .results()
                        .flatMap(listing -> Stream.of(listing.group(1).split("\n\n"))))
                .isNotEmpty()
                .allMatch(paragraph -> code.contains(removeWhitespace(paragraph)));
    }

    @Test
    void tutorialSourcesDoNotUseInternalPackages() throws IOException {
        assertThat(listTutorialFiles())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(file).content().doesNotContain("karst.internal"));
    }

    private static List<Path> listTutorialFiles() throws IOException {
        try (Stream<Path> files = Files.walk(TUTORIAL_DIRECTORY)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static String removeWhitespace(String text) {
        return text.replaceAll("\\s+", "");
    }
}
