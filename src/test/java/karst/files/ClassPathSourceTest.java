package karst.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests content that is spread over several class path entries.
class ClassPathSourceTest {
    @TempDir
    Path tempDirectory;

    @Test
    void listsDirectoryAcrossJarsAndDirectories() throws IOException {
        Path classesDirectory = tempDirectory.resolve("my classes");
        Files.writeString(
                Files.createDirectories(classesDirectory.resolve("textures")).resolve("gem.png"), "classes");
        try (URLClassLoader classLoader = createClassLoader(
                createJar("game", "textures/hero.png", "textures/sounds/hit.png"),
                classesDirectory,
                createJar("library", "textures/Font.png"))) {
            Content content = Content.fromSource(new ClassPathSource(classLoader));

            assertThat(content.listBaseNames("textures", ".png")).containsExactly("font", "gem", "hero");
            assertThat(content.readFile("textures/font.png").decodeText()).isEqualTo("library");
            assertThat(content.listBaseNames("levels", ".json")).isEmpty();
        }
    }

    @Test
    void firstEntryShadowsLaterEntriesIgnoringCase() throws IOException {
        try (URLClassLoader classLoader = createClassLoader(
                createJar("game", "textures/Floor.png", "textures/walls.png"),
                createJar("library", "textures/floor.png", "textures/walls.png"))) {
            Content content = Content.fromSource(new ClassPathSource(classLoader));

            assertThat(content.readFile("textures/floor.png").decodeText()).isEqualTo("game");
            assertThat(content.readFile("textures/walls.png").decodeText()).isEqualTo("game");
        }
    }

    @Test
    void rejectsNamesThatDifferOnlyInCaseWithinOneEntry() throws IOException {
        try (URLClassLoader classLoader =
                createClassLoader(createJar("game", "textures/Floor.png", "textures/floor.png"))) {
            Content content = Content.fromSource(new ClassPathSource(classLoader));

            assertThatThrownBy(() -> content.readBytes("textures/floor.png"))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("textures/Floor.png");
        }
    }

    /// Creates a jar with a `textures` directory in which each of `fileNames` contains `jarName`.
    private Path createJar(String jarName, String... fileNames) throws IOException {
        Path jarFile = tempDirectory.resolve(jarName + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jarFile))) {
            out.putNextEntry(new JarEntry("textures/"));
            for (String fileName : fileNames) {
                out.putNextEntry(new JarEntry(fileName));
                out.write(jarName.getBytes(UTF_8));
            }
        }
        return jarFile;
    }

    private static URLClassLoader createClassLoader(Path... entries) throws IOException {
        URL[] urls = new URL[entries.length];
        for (int i = 0; i < entries.length; i++) {
            urls[i] = entries[i].toUri().toURL();
        }
        return new URLClassLoader(urls, null);
    }
}
