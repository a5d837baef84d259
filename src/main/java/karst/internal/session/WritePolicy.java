package karst.internal.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.files.AtomicFile;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.IoErrorMessages;
import karst.files.Json;
import karst.files.JsonComments;
import karst.internal.replay.RunFile;

/// Writes the output files of all commands and of the editor. It never overwrites a read-only file, a run file or an
/// input file, except to save a map to its own file.
public final class WritePolicy {
    private final Content content;
    private final List<Path> ownMapFiles;

    /// Creates a policy that protects the [input files][Content#getInputFiles] of `content`.
    public WritePolicy(Content content) {
        this(content, List.of());
    }

    private WritePolicy(Content content, List<Path> ownMapFiles) {
        this.content = content;
        this.ownMapFiles = ownMapFiles;
    }

    /// Returns a copy that may overwrite the file at `mapPath`, because it holds the map that is being saved.
    public WritePolicy withOwnMapFile(ContentPath mapPath) {
        List<Path> files = new ArrayList<>(ownMapFiles);
        mapPath.findDiskPath().filter(file -> !files.contains(file)).ifPresent(files::add);
        return new WritePolicy(content, files);
    }

    /// Checks that `file` may be overwritten.
    ///
    /// @throws BadInput if it is protected
    /// @throws UncheckedIOException if it cannot be examined
    public void requireUnprotected(Path file) {
        try {
            if (AtomicFile.isReadOnly(file)) {
                throw new BadInput("'" + file + "' is read-only. Make it writable, or specify another path.");
            }
            if (RunFile.isRunFile(file)) {
                throw new BadInput("'" + file + "' is a run file, which is never overwritten. Specify another path.");
            }
            // Content names ignore case on every platform, so a name in another case would collide with the input.
            Path contentFile = ContentPath.of(content, file).findDiskPath().orElse(file);
            if (!containsFile(ownMapFiles, file) && containsFile(content.getInputFiles(), contentFile)) {
                throw new BadInput(
                        "'" + file + "' is an input file, which is never overwritten. Specify another path.");
            }
        } catch (IOException e) {
            throw createWriteError(file, e);
        }
    }

    /// Replaces `file` with the output of `writer`, as [AtomicFile#writeFile] does.
    ///
    /// @throws BadInput if `file` is protected
    /// @throws UncheckedIOException if it cannot be written
    public void writeFile(Path file, AtomicFile.ContentWriter writer) {
        requireUnprotected(file);
        try {
            AtomicFile.writeFile(file, out -> {
                writer.writeTo(out);
                // The writer can read further input files, as the GIF exporter does.
                requireUnprotected(file);
            });
        } catch (IOException e) {
            throw createWriteError(file, e);
        }
    }

    /// Replaces `file` with `json` and `comments`.
    ///
    /// @throws BadInput if `file` is protected, or would be too large to be read again
    /// @throws UncheckedIOException if it cannot be written
    public void writeJson(Path file, Json json, JsonComments comments) {
        byte[] bytes = comments.formatDocument(json);
        if (bytes.length > Content.MAX_FILE_MEGABYTES << 20) {
            throw new BadInput("'" + file + "' would have " + bytes.length + " bytes, which exceeds the size limit of "
                    + Content.MAX_FILE_MEGABYTES + " MB. Split the map, or compress its layers in Tiled.");
        }
        writeFile(file, out -> out.write(bytes));
    }

    /// Returns whether `file` exists and is one of `files` under any path, symbolic link or hard link.
    private static boolean containsFile(List<Path> files, Path file) throws IOException {
        for (Path candidate : Files.exists(file) ? files : List.<Path>of()) {
            if (Files.exists(candidate) && Files.isSameFile(candidate, file)) {
                return true;
            }
        }
        return false;
    }

    private static UncheckedIOException createWriteError(Path file, IOException cause) {
        return new UncheckedIOException(
                "Cannot write '" + file + "': " + IoErrorMessages.describeError(cause) + ".", cause);
    }
}
