package karst.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/// Provides a game's `textures/` and `levels/` files from a directory or from the class path. File names are
/// case-insensitive on every platform. Instances are thread-safe.
public final class Content {
    /// The maximum size of a file that can be read, in units of 2^20 bytes.
    public static final int MAX_FILE_MEGABYTES = 64;

    private final ContentSource source;
    private final Map<String, Map<String, String>> nameIndexByDirectory = new ConcurrentHashMap<>();
    private final Consumer<String> warningSink;
    private final @Nullable SortedMap<String, String> fingerprints;

    private final Map<String, byte[]> unsavedFiles;
    private final Set<Path> inputFiles;
    private final @Nullable FileBundle bundle;

    private Content(
            ContentSource source,
            Consumer<String> warningSink,
            @Nullable SortedMap<String, String> fingerprints,
            Map<String, byte[]> unsavedFiles,
            @Nullable FileBundle bundle,
            Set<Path> inputFiles) {
        this.inputFiles = inputFiles;
        this.bundle = bundle;
        this.unsavedFiles = unsavedFiles;
        this.source = source;
        this.warningSink = warningSink;
        this.fingerprints = fingerprints;
    }

    /// Returns the content whose `textures` and `levels` directories are in `directory`.
    public static Content in(Path directory) {
        return fromSource(new ContentSource.DirectorySource(directory));
    }

    /// Returns the content in the directory named by the `karst.content` system property, or on the class path if the
    /// property is unset.
    public static Content createDefault() {
        String directory = System.getProperty("karst.content");
        return directory == null
                ? fromSource(new ClassPathSource(Content.class.getClassLoader()))
                : in(Path.of(directory));
    }

    /// Returns a copy that reads `levels` from `directory`, which is relative to the content root.
    public Content withLevelDirectory(String directory) {
        return new Content(
                new ContentSource.RemappedSource(source, "levels", directory),
                warningSink,
                fingerprints,
                unsavedFiles,
                bundle,
                inputFiles);
    }

    /// Returns a copy in which the external `file` appears inside the content directory `directory`.
    public Content withOverlayFile(String directory, Path file) {
        return new Content(
                new ContentSource.OverlaySource(source, directory, String.valueOf(file.getFileName()), file),
                warningSink,
                fingerprints,
                unsavedFiles,
                bundle,
                inputFiles);
    }

    /// Returns a copy in which the [ContentPath] called `name` reads as `bytes`. It replaces any earlier unsaved file.
    public Content withUnsavedFile(String name, byte[] bytes) {
        return new Content(source, warningSink, fingerprints, Map.of(name, bytes), bundle, inputFiles);
    }

    Optional<byte[]> findUnsavedFile(String name) {
        return Optional.ofNullable(unsavedFiles.get(name));
    }

    /// Returns a copy whose [ContentPath]s read files and resolve references through `fileBundle`. The copy records no
    /// fingerprints.
    public Content withBundle(FileBundle fileBundle) {
        return new Content(source, warningSink, null, unsavedFiles, fileBundle, inputFiles);
    }

    /// Returns whether this content came from [#withBundle].
    public boolean hasBundle() {
        return bundle != null;
    }

    @Nullable
    FileBundle getBundle() {
        return bundle;
    }

    /// Returns a copy that sends each distinct warning to `sink` instead of standard error.
    public Content withWarningSink(Consumer<String> sink) {
        return new Content(source, deduplicateMessages(sink), fingerprints, unsavedFiles, bundle, inputFiles);
    }

    /// Returns a copy that records a hash of each file it reads. See [#getFingerprints].
    public Content withFingerprinting() {
        return new Content(source, warningSink, new ConcurrentSkipListMap<>(), unsavedFiles, bundle, inputFiles);
    }

    /// Returns a copy whose reads do not affect [#getFingerprints] of this content.
    public Content withoutFingerprinting() {
        return new Content(source, warningSink, null, unsavedFiles, bundle, inputFiles);
    }

    /// Returns the hash of each file read so far by name, or an empty map unless this content came from
    /// [#withFingerprinting]. The hashes ignore whitespace.
    public Map<String, String> getFingerprints() {
        return fingerprints == null ? Map.of() : new TreeMap<>(fingerprints);
    }

    /// Returns the files on disk that this content and its copies have read, and the images that their maps refer to.
    public List<Path> getInputFiles() {
        return List.copyOf(inputFiles);
    }

    void registerInputFile(Path file) {
        inputFiles.add(file);
    }

    /// Reports a non-fatal problem in a content file. A repeated `message` is dropped.
    public void reportWarning(String message) {
        warningSink.accept(message);
    }

    /// Returns the sorted, lowercase base names of the files in `directory` that end with `extension`, such as `.json`.
    /// Hidden files are excluded.
    public List<String> listBaseNames(String directory, String extension) {
        return listFileNames(directory).stream()
                .map(NameMatcher::foldCase)
                .filter(fileName -> fileName.endsWith(extension) && !fileName.startsWith("."))
                .map(fileName -> fileName.substring(0, fileName.length() - extension.length()))
                .distinct()
                .sorted()
                .toList();
    }

    /// Returns the form of the file name `name` to use in messages.
    public String getDisplayName(String name) {
        return source.getDisplayName(resolveActualName(name));
    }

    /// Returns whether the file `name` exists, ignoring case.
    public boolean hasFile(String name) {
        return getSiblingNameIndex(name).containsKey(NameMatcher.foldCase(name));
    }

    /// Reads the file `name` as [#readBytes] does, and pairs the bytes with its display name.
    public ContentFile readFile(String name) {
        return new ContentFile(getDisplayName(name), readBytes(name));
    }

    /// Returns the bytes of the file `name`, such as `textures/miner.png`.
    ///
    /// @throws BadInput if the file is missing, unreadable or larger than 64 MB
    public byte[] readBytes(String name) {
        try (InputStream in = source.openStream(resolveActualName(name))) {
            findDiskPath(name).ifPresent(inputFiles::add);
            byte[] bytes = readWithSizeLimit(in, getDisplayName(name));
            if (fingerprints != null) {
                fingerprints.put(name, computeFingerprint(bytes));
            }
            return bytes;
        } catch (IOException e) {
            throw new BadInput(getDisplayName(name) + ": cannot be read (" + IoErrorMessages.describeError(e)
                    + "). Restore the file.");
        }
    }

    /// Returns the disk path of the file or directory `name`, which need not exist, or an empty optional for content in
    /// a jar.
    public Optional<Path> findDiskPath(String name) {
        return source.findDiskPath(name.contains("/") ? resolveActualName(name) : name);
    }

    static byte[] readWithSizeLimit(InputStream in, String displayName) throws IOException {
        byte[] bytes = in.readNBytes(MAX_FILE_MEGABYTES << 20);
        if (in.read() >= 0) {
            throw new BadInput(
                    displayName + ": exceeds the size limit of " + MAX_FILE_MEGABYTES + " MB. Split the file.");
        }
        return bytes;
    }

    /// Returns `name` in the case that the existing file uses. Each directory is listed once, so reading all of its
    /// files takes linear time.
    String resolveActualName(String name) {
        return getSiblingNameIndex(name).getOrDefault(NameMatcher.foldCase(name), name);
    }

    private Map<String, String> getSiblingNameIndex(String name) {
        return nameIndexByDirectory.computeIfAbsent(
                name.substring(0, Math.max(0, name.lastIndexOf('/'))), this::buildNameIndex);
    }

    private Map<String, String> buildNameIndex(String directory) {
        Map<String, String> actualNameByFoldedName = new TreeMap<>();
        for (String fileName : listFileNames(directory)) {
            String name = directory.isEmpty() ? fileName : directory + "/" + fileName;
            String conflictingName = actualNameByFoldedName.put(NameMatcher.foldCase(name), name);
            if (conflictingName != null) {
                throw new BadInput(source.getDisplayName(name) + ": differs from " + conflictingName
                        + " only in case. Rename or remove one of the files.");
            }
        }
        return actualNameByFoldedName;
    }

    private List<String> listFileNames(String directory) {
        try {
            return source.listFileNames(directory);
        } catch (IOException e) {
            throw new BadInput(source.getDisplayName(directory) + ": cannot be read ("
                    + IoErrorMessages.describeError(e) + "). Restore the directory.");
        }
    }

    static Content fromSource(ContentSource source) {
        return new Content(
                source, deduplicateMessages(System.err::println), null, Map.of(), null, ConcurrentHashMap.newKeySet());
    }

    private static Consumer<String> deduplicateMessages(Consumer<String> sink) {
        Set<String> reportedMessages = ConcurrentHashMap.newKeySet();
        return message -> {
            if (reportedMessages.add(message)) {
                sink.accept(message);
            }
        };
    }

    private static String computeFingerprint(byte[] bytes) {
        CRC32 crc = new CRC32();
        for (byte value : bytes) {
            if (Byte.toUnsignedInt(value) > ' ') {
                crc.update(value);
            }
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
