package karst.files;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.stream.Collectors;

/// Reads the resources of `classLoader`. A directory is the union of that directory in every jar and directory of the
/// class path. If several entries have a file of the same name, ignoring case, the first entry's file is used.
record ClassPathSource(ClassLoader classLoader) implements ContentSource {
    @Override
    public InputStream openStream(String name) throws IOException {
        InputStream in = classLoader.getResourceAsStream(name);
        if (in == null) {
            throw new NoSuchFileException(name);
        }
        return in;
    }

    @Override
    public List<String> listFileNames(String directory) throws IOException {
        List<String> fileNames = new ArrayList<>();
        for (URL url : Collections.list(classLoader.getResources(directory))) {
            Set<String> shadowedNames =
                    fileNames.stream().map(NameMatcher::foldCase).collect(Collectors.toSet());
            for (String fileName : listEntry(url, directory)) {
                if (!shadowedNames.contains(NameMatcher.foldCase(fileName))) {
                    fileNames.add(fileName);
                }
            }
        }
        return fileNames;
    }

    @Override
    public String getDisplayName(String name) {
        return name;
    }

    /// Lists the files of `directory` in the one class path entry that `url` points into.
    private static List<String> listEntry(URL url, String directory) throws IOException {
        if (url.openConnection() instanceof JarURLConnection jarConnection) {
            String prefix = directory + "/";
            return jarConnection.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .map(name -> name.substring(prefix.length()))
                    .filter(name -> !name.isEmpty() && !name.contains("/"))
                    .toList();
        }
        try {
            return new DirectorySource(Path.of(url.toURI())).listFileNames("");
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
