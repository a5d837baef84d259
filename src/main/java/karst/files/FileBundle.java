package karst.files;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;

/// In-memory copies of a file and of the files that it references. A bundle is used through [Content#withBundle].
///
/// An open bundle keeps each file that is read through it. A sealed bundle never reads the disk, and its names are only
/// lookup keys. It also keeps the target of each reference, because that depends on where the content directory was.
/// Instances are thread-safe.
public final class FileBundle {
    /// The relative or absolute path `text` as it is written in the file `referringName`.
    public record Reference(String referringName, String text) implements Comparable<Reference> {
        @Override
        public int compareTo(Reference other) {
            int order = referringName.compareTo(other.referringName);
            return order != 0 ? order : text.compareTo(other.text);
        }
    }

    private final SortedMap<String, ContentFile> filesByName = new ConcurrentSkipListMap<>();
    private final SortedMap<Reference, String> targetNames = new ConcurrentSkipListMap<>();
    private volatile boolean isSealed;

    /// Returns a sealed bundle of the files in `bytesByName` and the resolved references in `targetNames`.
    public static FileBundle of(Map<String, byte[]> bytesByName, Map<Reference, String> targetNames) {
        FileBundle bundle = new FileBundle();
        bytesByName.forEach((name, bytes) -> bundle.addFile(name, new ContentFile(name, bytes)));
        bundle.targetNames.putAll(targetNames);
        bundle.seal();
        return bundle;
    }

    /// Adds `file` as `name`, unless the bundle already has that name.
    public void addFile(String name, ContentFile file) {
        filesByName.putIfAbsent(name, file);
    }

    /// Stops reading from the disk. Reading a file that the bundle lacks is an error from now on.
    public void seal() {
        isSealed = true;
    }

    /// Returns the files, sorted by name.
    public SortedMap<String, ContentFile> getFiles() {
        return Collections.unmodifiableSortedMap(filesByName);
    }

    /// Returns the name of the file that each reference denotes, sorted by reference.
    public SortedMap<Reference, String> getTargetNames() {
        return Collections.unmodifiableSortedMap(targetNames);
    }

    boolean isSealed() {
        return isSealed;
    }

    /// Returns the copy of the file `name`. An open bundle first gets a missing copy from `reader`.
    ContentFile getOrReadFile(String name, Supplier<ContentFile> reader) {
        ContentFile file = isSealed ? filesByName.get(name) : filesByName.computeIfAbsent(name, _ -> reader.get());
        if (file == null) {
            throw new BadInput(name + ": cannot be read (it was missing or invalid when the run loaded the level)."
                    + " Run the check command on the level for the cause.");
        }
        return file;
    }

    /// Returns the stored target of `reference`, or else the result of `resolver`, which an open bundle keeps.
    String getOrResolveTarget(Reference reference, Supplier<String> resolver) {
        return isSealed && !targetNames.containsKey(reference)
                ? resolver.get()
                : targetNames.computeIfAbsent(reference, _ -> resolver.get());
    }
}
