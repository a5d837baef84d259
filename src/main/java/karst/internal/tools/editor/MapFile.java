package karst.internal.tools.editor;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.JsonComments;
import karst.internal.session.WritePolicy;
import karst.internal.tiled.TileMap;
import org.jspecify.annotations.Nullable;

/// Tracks the file that a map is saved to and the version that was last saved.
final class MapFile {
    private static final String EXTENSION = ".tmj";

    ContentPath path;

    /// The modification stamp of the file when the editor last read or wrote it, or 0 if it has done neither.
    long fileStamp;

    boolean hasUserChosenPath;

    private final JsonComments comments;
    private WritePolicy writePolicy;
    private @Nullable TileMap savedMap;

    MapFile(ContentPath path, long fileStamp, boolean hasUserChosenPath, @Nullable TileMap savedMap) {
        this.path = path;
        this.fileStamp = fileStamp;
        this.hasUserChosenPath = hasUserChosenPath;
        this.savedMap = savedMap;
        writePolicy = new WritePolicy(path.content()).withOwnMapFile(path);
        // The file of a recovered map may have been removed or corrupted since the editor read it.
        comments = new ErrorCollector().tryCompute(path::readComments).orElse(JsonComments.NONE);
    }

    /// Returns the save state of a newly opened `map`. A map in another format gets a new `.tmj` path in the same
    /// directory.
    static MapFile of(TileMap map) {
        ContentPath source = map.path();
        return source.hasJsonExtension()
                ? new MapFile(source, source.getModificationStamp(), true, map)
                : new MapFile(findUnusedPath(source), 0, true, map);
    }

    /// Returns a `.tmj` path that does not exist yet, with the directory and stem of `basePath` and a numeric suffix if
    /// needed.
    static ContentPath findUnusedPath(ContentPath basePath) {
        ContentPath path = basePath.resolveReference(basePath.getBaseName() + EXTENSION);
        for (int suffix = 2; path.getModificationStamp() != 0; suffix++) {
            path = basePath.resolveReference(basePath.getBaseName() + "-" + suffix + EXTENSION);
        }
        return path;
    }

    /// Resolves `text`, which may have quotes, start with `~` or lack an extension, against this file's directory.
    ContentPath resolveUserPath(String text) {
        String pathText = text.strip()
                .replaceAll("^[\"']|[\"']$", "")
                .replaceFirst("^~(?=[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home")));
        if (pathText.isEmpty()) {
            throw new BadInput("The file name is empty. Enter the path of a map.");
        }
        ContentPath resolved = path.resolveReference(pathText);
        return resolved.getExtension().isEmpty() ? path.resolveReference(pathText + EXTENSION) : resolved;
    }

    boolean isSaved(TileMap map) {
        return map.equals(savedMap);
    }

    /// Returns whether saving to `target` would overwrite contents that the editor has not read or written.
    boolean hasConflictAt(ContentPath target) {
        return target.getModificationStamp() != 0
                && !(target.equals(path) && target.getModificationStamp() == fileStamp);
    }

    /// Returns the disk path of `target`.
    ///
    /// @throws BadInput if the map must not be saved there
    Path validateTarget(ContentPath target) {
        if (!target.hasJsonExtension()) {
            throw new BadInput(target + ": does not have the extension of a Tiled JSON map. Use " + EXTENSION + ".");
        }
        Path file = target.findDiskPath()
                .orElseThrow(
                        () -> new BadInput(target + ": is in the game's read-only jar. Enter an absolute file path."));
        runFileOperation(() -> writePolicy.requireUnprotected(file));
        return file;
    }

    /// Writes `map` to `target`, and returns the map with its file references relative to `target`.
    TileMap saveMap(TileMap map, ContentPath target) {
        Json json = map.toJson(target);
        writeJson(writePolicy, validateTarget(target), json, comments);
        writePolicy = writePolicy.withOwnMapFile(target);
        path = target;
        fileStamp = target.getModificationStamp();
        hasUserChosenPath = true;
        savedMap = map.path().isSiblingOf(target) ? map : TileMap.of(json, target);
        return savedMap;
    }

    /// Writes `json` and `comments` to `file` under `policy`, creating its parent directories if needed.
    static void writeJson(WritePolicy policy, Path file, Json json, JsonComments comments) {
        // If the directories cannot be created, the write fails and reports the cause.
        file.toAbsolutePath().resolveSibling("").toFile().mkdirs();
        runFileOperation(() -> policy.writeJson(file, json, comments));
    }

    /// Runs `operation`, and converts an I/O error to a [BadInput], which the editor shows without closing.
    private static void runFileOperation(Runnable operation) {
        try {
            operation.run();
        } catch (UncheckedIOException e) {
            throw new BadInput(e.getMessage() + " Nothing was changed. Save to another path.");
        }
    }
}
