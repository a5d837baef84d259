package karst.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.FileNames;
import karst.files.IoErrorMessages;

/// Writes a set of files into a missing or empty directory, and rolls back if any write fails.
final class DirectoryWriter {
    /// The paths created so far, newest first.
    private final Deque<Path> createdPaths = new ArrayDeque<>();

    private DirectoryWriter() {}

    /// Writes `files`, keyed by relative path, into `directory`. An existing empty directory is kept rather than
    /// replaced, because it may be the working directory of the user's shell.
    static void writeFiles(Path directory, Map<String, byte[]> files) {
        DirectoryWriter writer = new DirectoryWriter();
        try {
            requireMissingOrEmpty(directory);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                writer.createFile(directory.resolve(file.getKey()), file.getValue());
            }
        } catch (IOException e) {
            writer.createdPaths.forEach(path -> path.toFile().delete());
            throw new UncheckedIOException(
                    "Cannot write '" + directory + "': " + IoErrorMessages.describeError(e) + ".", e);
        }
    }

    private static void requireMissingOrEmpty(Path directory) throws IOException {
        if (Files.isDirectory(directory)) {
            try (Stream<Path> entries = Files.list(directory)) {
                if (entries.findAny().isPresent()) {
                    throw new BadInput("'" + directory + "' is not empty. Specify a new or empty directory.");
                }
            }
        }
        for (Path ancestor = directory;
                ancestor != null && !Files.isDirectory(ancestor);
                ancestor = ancestor.getParent()) {
            if (Files.exists(ancestor, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInput("'" + ancestor + "' is a file. Specify a new or empty directory.");
            }
        }
    }

    private void createFile(Path file, byte[] bytes) throws IOException {
        createParentDirectories(file);
        createdPaths.push(Files.createFile(file));
        Files.write(file, bytes);
        if (FileNames.getExtension(file).equals("sh")) {
            file.toFile().setExecutable(true, false);
        }
    }

    private void createParentDirectories(Path path) throws IOException {
        Path directory = path.getParent();
        if (directory != null && !Files.isDirectory(directory)) {
            createParentDirectories(directory);
            createdPaths.push(Files.createDirectory(directory));
        }
    }
}
