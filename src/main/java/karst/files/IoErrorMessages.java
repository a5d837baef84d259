package karst.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/// Converts I/O exceptions to user-facing text.
public final class IoErrorMessages {
    private IoErrorMessages() {}

    /// Returns a short phrase for the cause of `exception`, such as "permission denied".
    public static String describeError(IOException exception) {
        return switch (exception) {
            case NoSuchFileException _ -> "no such file or directory";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> "file already exists";
            case FileSystemException fileSystemException -> String.valueOf(fileSystemException.getReason());
            default -> String.valueOf(exception.getMessage());
        };
    }
}
