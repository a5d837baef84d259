package karst.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/// The path of a file, either inside a game's content or anywhere on disk, against which relative references are
/// resolved.
///
/// @param content the game's content
/// @param name a content-relative name such as `levels/maps/hall.tmj`, or an absolute path
public record ContentPath(Content content, String name) {
    /// Returns the path of `file`, with a content-relative name if the file is inside `content`.
    public static ContentPath of(Content content, Path file) {
        Path absolutePath = file.toAbsolutePath().normalize();
        for (String directory : new String[] {"levels", "textures"}) {
            Path root = content.findDiskPath(directory).orElse(null);
            if (root != null && absolutePath.startsWith(root) && !absolutePath.equals(root)) {
                return new ContentPath(
                        content,
                        content.resolveActualName(directory + "/" + toSlashSeparated(root.relativize(absolutePath))));
            }
        }
        return new ContentPath(content, absolutePath.toString());
    }

    /// Resolves `reference` against this file's directory. Backslash separators are accepted on every platform.
    ///
    /// @throws BadInput if `reference` is not a valid path
    public ContentPath resolveReference(String reference) {
        FileBundle bundle = content.getBundle();
        return bundle == null
                ? resolveOnDisk(reference)
                : new ContentPath(
                        content,
                        bundle.getOrResolveTarget(
                                new FileBundle.Reference(name, reference), () -> resolveOnDisk(reference).name));
    }

    /// Returns whether this is the image of one of the game's own sheets, `textures/NAME.png` with
    /// `textures/NAME.json`.
    public boolean isGameTexture() {
        return name.matches("textures/[^/\\\\]+\\.png") && content.hasFile("textures/" + getBaseName() + ".json");
    }

    private ContentPath resolveOnDisk(String reference) {
        try {
            Path referencePath = Path.of(reference.replace('\\', '/'));
            Path diskPath = findDiskPath().orElse(null);
            return diskPath == null && !referencePath.isAbsolute()
                    ? new ContentPath(
                            content,
                            toSlashSeparated(
                                    Path.of(name).resolveSibling(referencePath).normalize()))
                    : of(content, diskPath == null ? referencePath : diskPath.resolveSibling(referencePath));
        } catch (InvalidPathException _) {
            throw new BadInput(BadInput.quote(reference)
                    + " is not a path that this platform supports. Remove the invalid characters.");
        }
    }

    /// Returns whether this file and `other` are in the same directory.
    public boolean isSiblingOf(ContentPath other) {
        return Objects.equals(Path.of(name).getParent(), Path.of(other.name).getParent());
    }

    /// Returns the slash-separated path from this file's directory to `other`. It is absolute if the two have different
    /// roots.
    public String getRelativeReference(ContentPath other) {
        Path baseDirectory = findDiskPath().orElse(Path.of(name)).resolveSibling("");
        Path targetPath = other.findDiskPath().orElse(Path.of(other.name));
        return toSlashSeparated(
                String.valueOf(baseDirectory.getRoot()).equals(String.valueOf(targetPath.getRoot()))
                        ? baseDirectory.relativize(targetPath)
                        : targetPath);
    }

    /// Returns the file's disk path, or an empty optional for a file in a jar.
    public Optional<Path> findDiskPath() {
        return isInsideContent() ? content.findDiskPath(name) : Optional.of(Path.of(name));
    }

    /// Returns the extension in lowercase and without the dot, or "" if there is none.
    public String getExtension() {
        return FileNames.getExtension(Path.of(name));
    }

    /// Returns whether the extension is `tmj` or `json`.
    public boolean hasJsonExtension() {
        return getExtension().matches("tmj|json");
    }

    /// Returns the file name without its extension.
    public String getBaseName() {
        // A bundle may come from a run that was recorded on Windows.
        return FileNames.getBaseName(Path.of(content.hasBundle() ? name.replace('\\', '/') : name));
    }

    /// Returns a value that changes when the file is modified, or 0 if the file is not on disk.
    public long getModificationStamp() {
        return findDiskPath()
                .map(Path::toFile)
                .filter(File::exists)
                .map(file -> (file.lastModified() << 24) + file.length() + 1)
                .orElse(0L);
    }

    /// Reads the file, preferring bytes set by [Content#withUnsavedFile]. If the content has a [FileBundle], every
    /// file but a game texture is read through it.
    ///
    /// @throws BadInput if the file is missing, unreadable or too large
    public ContentFile readFile() {
        FileBundle bundle = content.getBundle();
        return bundle == null || (!bundle.getFiles().containsKey(name) && isGameTexture())
                ? readCurrentFile()
                : bundle.getOrReadFile(name, this::readCurrentFile);
    }

    private ContentFile readCurrentFile() {
        return content.findUnsavedFile(name)
                .map(bytes -> new ContentFile(toString(), bytes))
                .orElseGet(this::readSavedFile);
    }

    /// Reads the comments of this file, or returns none if it is not JSON.
    ///
    /// @throws BadInput if the file is unreadable or invalid
    public JsonComments readComments() {
        return hasJsonExtension() ? JsonComments.parse(toString(), readFile().getBytes()) : JsonComments.NONE;
    }

    /// Adds the file that `reference` names to [Content#getInputFiles] without reading it.
    ///
    /// @throws BadInput if `reference` is not a valid path
    public void registerReferenceAsInput(String reference) {
        resolveOnDisk(reference).findDiskPath().ifPresent(content::registerInputFile);
    }

    private ContentFile readSavedFile() {
        if (isInsideContent()) {
            return content.readFile(name);
        }
        if (Files.exists(Path.of(name)) && !Files.isRegularFile(Path.of(name))) {
            throw new BadInput(name + ": is a directory or device. Specify a regular file.");
        }
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            content.registerInputFile(Path.of(name));
            return new ContentFile(name, Content.readWithSizeLimit(in, name));
        } catch (IOException e) {
            throw new BadInput(name + ": cannot be read (" + IoErrorMessages.describeError(e) + "). Check the path.");
        }
    }

    /// Returns the name to use in messages.
    @Override
    public String toString() {
        FileBundle bundle = content.getBundle();
        return isInsideContent() && (bundle == null || !bundle.isSealed()) ? content.getDisplayName(name) : name;
    }

    private boolean isInsideContent() {
        return !Path.of(name).isAbsolute();
    }

    private static String toSlashSeparated(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }
}
