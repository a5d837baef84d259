package karst.files;

import java.nio.file.Path;
import java.util.Locale;

/// Splits a file name at its last dot.
public final class FileNames {
    private FileNames() {}

    /// Returns the extension of `file` in lowercase and without the dot, or "" if it has none.
    public static String getExtension(Path file) {
        String fileName = String.valueOf(file.getFileName());
        int dotIndex = fileName.lastIndexOf('.');
        return dotIndex < 0 ? "" : fileName.substring(dotIndex + 1).toLowerCase(Locale.ROOT);
    }

    /// Returns the name of `file` without its directory and extension.
    public static String getBaseName(Path file) {
        String fileName = String.valueOf(file.getFileName());
        int dotIndex = fileName.lastIndexOf('.');
        return dotIndex < 0 ? fileName : fileName.substring(0, dotIndex);
    }
}
