package karst.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// Tests [AtomicFile].
class AtomicFileTest {
    @TempDir
    Path tempDirectory;

    @Test
    void failedWriteKeepsOriginalAndDeletesTempFile() throws IOException {
        Path file = Files.writeString(tempDirectory.resolve("cave.txt"), "old");
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.writeFile(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("disk full");
                }));
        assertThat(file).hasContent("old");
        assertThat(tempDirectory.toFile().list()).containsExactly("cave.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void preservesSymbolicLinkAndPermissions() throws IOException {
        Path file = Files.writeString(tempDirectory.resolve("cave.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(tempDirectory.resolve("link.txt"), file);
        AtomicFile.writeFile(link, out -> out.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughDanglingLinksAndRejectsLinkCycles() throws IOException {
        Path link = Files.createSymbolicLink(tempDirectory.resolve("a.txt"), Path.of("b.txt"));
        Files.createSymbolicLink(tempDirectory.resolve("b.txt"), Path.of("c.txt"));
        AtomicFile.writeFile(link, out -> out.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(tempDirectory.resolve("c.txt")).hasContent("x");

        Path cycle = Files.createSymbolicLink(tempDirectory.resolve("cycle"), Path.of("cycle"));
        assertThatIOException().isThrownBy(() -> AtomicFile.writeFile(cycle, out -> out.write('x')));
        assertThat(Files.isSymbolicLink(cycle)).isTrue();
    }

    @Test
    void rejectsReadOnlyFile() throws IOException {
        Path file = Files.writeString(tempDirectory.resolve("cave.txt"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.writeFile(file, out -> out.write('x')))
                .withMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void retriesRefusedOperationAndReportsPersistentFailure() throws IOException {
        AtomicInteger attemptCount = new AtomicInteger();
        AtomicFile.runWithRetries(() -> {
            if (attemptCount.incrementAndGet() < 3) {
                throw new AccessDeniedException("cave.txt");
            }
        });
        assertThat(attemptCount).hasValue(3);
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.runWithRetries(() -> {
                    throw new AccessDeniedException("cave.txt");
                }))
                .isInstanceOf(AccessDeniedException.class);
    }
}
