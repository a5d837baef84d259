package karst;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.cli.CliRunner;
import karst.files.Content;
import testgame.TestGame;

/// A copy of a game's content to which a test can add files.
///
/// @param root the directory that holds the copy
public record ContentFixture(Path root) {
    /// Copies the test game's levels and textures into `root`.
    public static ContentFixture createIn(Path root) throws IOException {
        return copyOf(TestGame.CONTENT_DIRECTORY, root);
    }

    /// Copies the `levels` and `textures` directories of `sourceRoot` into `root`.
    public static ContentFixture copyOf(Path sourceRoot, Path root) throws IOException {
        for (String directoryName : List.of("levels", "textures")) {
            try (Stream<Path> files = Files.walk(sourceRoot.resolve(directoryName))) {
                for (Path file : files.toList()) {
                    Files.copy(file, root.resolve(sourceRoot.relativize(file)));
                }
            }
        }
        return new ContentFixture(root);
    }

    /// Writes `text` to `relativePath` and returns the full path. Single quotes become double quotes, so that JSON and
    /// XML need no escapes.
    public Path writeFile(String relativePath, String text) {
        try {
            return Files.writeString(root.resolve(relativePath), text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Returns the content in this directory.
    public Content getContent() {
        return Content.in(root);
    }

    /// Runs the test game's command line with `arguments` on this content.
    public Subprocess.Result runCli(String... arguments) {
        return CliRunner.runCommand(TestGame.GAME, getContent(), arguments);
    }
}
