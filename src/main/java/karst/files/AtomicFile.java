package karst.files;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/// Replaces files atomically: a reader sees either the complete old contents or the complete new contents.
public final class AtomicFile {
    private static final int MAX_LINK_COUNT = 40;
    private static final int MAX_MOVE_ATTEMPTS = 20;
    private static final Duration MOVE_RETRY_DELAY = Duration.ofMillis(50);

    /// Produces the bytes of a file.
    @FunctionalInterface
    public interface ContentWriter {
        /// Writes the file's contents to `out`.
        void writeTo(OutputStream out) throws IOException;
    }

    /// A file system operation that can be attempted again after it fails.
    @FunctionalInterface
    interface FileOperation {
        void run() throws IOException;
    }

    private AtomicFile() {}

    /// Replaces `file` with the output of `writer`. It follows symbolic links, including dangling ones, and preserves
    /// the permissions of an existing file. A device, a pipe or an open file descriptor such as `/dev/stdout` is
    /// written to instead of being replaced.
    ///
    /// @throws IOException if `file` is read-only or cannot be written
    public static void writeFile(Path file, ContentWriter writer) throws IOException {
        if (isReadOnly(file)) {
            throw new FileSystemException(file.toString(), null, "the file is read-only");
        }
        Path target = followLinks(file);
        if (isFileDescriptor(target) && (target.endsWith("1") || target.endsWith("2"))) {
            // Reopening the path would give a second file offset, and the shell's next write would overwrite ours.
            writeBuffered(new FileOutputStream(target.endsWith("1") ? FileDescriptor.out : FileDescriptor.err), writer);
        } else if (isFileDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                writeBuffered(out, writer);
            }
        } else {
            replaceRegularFile(target, writer);
        }
    }

    /// Returns whether `file` exists and is write-protected. The permission bits count even for root, whom the
    /// operating system lets write any file.
    ///
    /// @throws IOException if the attributes of `file` cannot be read
    public static boolean isReadOnly(Path file) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        Path target = followLinks(file);
        PosixFileAttributes attributes = readPosixAttributes(target);
        return (attributes != null && !attributes.permissions().contains(PosixFilePermission.OWNER_WRITE))
                || (!isFileDescriptor(target) && !Files.isWritable(target));
    }

    /// Runs `operation`, and repeats it for about a second while the file system refuses it. Windows refuses to replace
    /// a file that another program, such as a virus scanner, has open.
    static void runWithRetries(FileOperation operation) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                operation.run();
                return;
            } catch (FileSystemException e) {
                if (attempt == MAX_MOVE_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(MOVE_RETRY_DELAY.toNanos());
            }
        }
    }

    private static void replaceRegularFile(Path target, ContentWriter writer) throws IOException {
        Path tempFile = target.resolveSibling(
                ".karst-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(tempFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                tempFile.toFile().deleteOnExit();
                copyPosixAttributes(target, tempFile);
                writeBuffered(Channels.newOutputStream(channel), writer);
                channel.force(false);
            }
            runWithRetries(() -> Files.move(tempFile, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(tempFile);
        }
    }

    private static void writeBuffered(OutputStream out, ContentWriter writer) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        writer.writeTo(buffered);
        buffered.flush();
    }

    /// Returns the path at the end of the chain of symbolic links that starts at `file`. That path need not exist. The
    /// chain ends at a file descriptor, whose link only describes the open file.
    private static Path followLinks(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int linkCount = 0; Files.isSymbolicLink(path) && !isFileDescriptor(path); linkCount++) {
            if (linkCount == MAX_LINK_COUNT) {
                throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private static boolean isFileDescriptor(Path path) throws IOException {
        Path directory = path.getParent();
        return directory != null
                && directory.endsWith("fd")
                && directory.toRealPath().toString().matches("/dev/fd|/proc/.+/fd");
    }

    private static void copyPosixAttributes(Path source, Path target) throws IOException {
        PosixFileAttributes attributes = readPosixAttributes(source);
        if (attributes != null) {
            PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            view.setPermissions(attributes.permissions());
            try {
                view.setGroup(attributes.group());
                view.setOwner(attributes.owner());
            } catch (FileSystemException _) {
                // Only root may assign any owner and group. For other users, the new file keeps their own.
            }
        }
    }

    /// Returns the attributes of `path` itself, or null if it does not exist or its file system is not POSIX.
    private static @Nullable PosixFileAttributes readPosixAttributes(Path path) throws IOException {
        PosixFileAttributeView view =
                Files.getFileAttributeView(path, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        return view == null || !Files.exists(path) ? null : view.readAttributes();
    }
}
