package karst.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// A source of files with slash-separated names such as `textures/miner.png`.
interface ContentSource {
    /// Opens the file `name` for reading.
    InputStream openStream(String name) throws IOException;

    /// Returns the simple names of the files directly in `directory`, or an empty list if it does not exist.
    List<String> listFileNames(String directory) throws IOException;

    /// Returns the form of `name` to use in messages.
    String getDisplayName(String name);

    /// Returns the disk path of `name`, or an empty optional if this source is not on disk.
    default Optional<Path> findDiskPath(String name) {
        return Optional.empty();
    }

    /// Reads files under the directory `root`.
    record DirectorySource(Path root) implements ContentSource {
        @Override
        public Optional<Path> findDiskPath(String name) {
            return Optional.of(root.resolve(name).toAbsolutePath().normalize());
        }

        @Override
        public InputStream openStream(String name) throws IOException {
            return Files.newInputStream(root.resolve(name));
        }

        @Override
        public List<String> listFileNames(String directory) throws IOException {
            if (!Files.isDirectory(root.resolve(directory))) {
                return List.of();
            }
            try (Stream<Path> files = Files.list(root.resolve(directory))) {
                return files.filter(file -> !Files.isDirectory(file))
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList();
            }
        }

        @Override
        public String getDisplayName(String name) {
            return root
                    + root.getFileSystem().getSeparator()
                    + name.replace("/", root.getFileSystem().getSeparator());
        }
    }

    /// Wraps `delegate` and redirects names under `virtualDirectory` to `actualDirectory`.
    record RemappedSource(ContentSource delegate, String virtualDirectory, String actualDirectory)
            implements ContentSource {
        @Override
        public InputStream openStream(String name) throws IOException {
            return delegate.openStream(remapName(name));
        }

        @Override
        public List<String> listFileNames(String directory) throws IOException {
            return delegate.listFileNames(remapName(directory));
        }

        @Override
        public String getDisplayName(String name) {
            return delegate.getDisplayName(remapName(name));
        }

        @Override
        public Optional<Path> findDiskPath(String name) {
            return delegate.findDiskPath(remapName(name));
        }

        private String remapName(String name) {
            return (name + "/").startsWith(virtualDirectory + "/")
                    ? actualDirectory + name.substring(virtualDirectory.length())
                    : name;
        }
    }

    /// Wraps `delegate` and exposes `overlayFile` as `fileName` in `directory`.
    record OverlaySource(ContentSource delegate, String directory, String fileName, Path overlayFile)
            implements ContentSource {
        @Override
        public InputStream openStream(String name) throws IOException {
            return name.equals(directory + "/" + fileName)
                    ? Files.newInputStream(overlayFile)
                    : delegate.openStream(name);
        }

        @Override
        public List<String> listFileNames(String requestedDirectory) throws IOException {
            List<String> names = delegate.listFileNames(requestedDirectory);
            return requestedDirectory.equals(directory)
                    ? Stream.concat(
                                    names.stream().filter(name -> !name.equalsIgnoreCase(fileName)),
                                    Stream.of(fileName))
                            .toList()
                    : names;
        }

        @Override
        public String getDisplayName(String name) {
            return name.equals(directory + "/" + fileName) ? overlayFile.toString() : delegate.getDisplayName(name);
        }
    }
}
