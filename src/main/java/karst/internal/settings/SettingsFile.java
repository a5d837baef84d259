package karst.internal.settings;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import karst.files.AtomicFile;
import karst.files.BadInput;
import karst.files.IoErrorMessages;
import karst.files.Json;
import karst.files.JsonComments;
import karst.files.JsonOutput;

/// Loads and saves [Settings] as a JSON file. A file that could not be parsed is never overwritten.
public final class SettingsFile {
    private static final int MAX_FILE_BYTES = 1 << 20;

    public final Settings settings;
    private final Path path;
    private final Consumer<String> onError;
    private boolean writable = true;
    private JsonComments comments = JsonComments.NONE;
    private byte[] savedBytes;

    /// Loads the settings from `path`, or uses the defaults if that file is missing or invalid.
    ///
    /// @param onError receives a message if the file cannot be loaded or saved
    public SettingsFile(Path path, Consumer<String> onError) {
        this.path = path;
        this.onError = onError;
        settings = Files.exists(path) ? loadOrDefault() : new Settings();
        savedBytes = serializeSettings();
    }

    /// Writes the settings if they have changed since they were last loaded or saved.
    public void saveIfChanged() {
        byte[] bytes = serializeSettings();
        try {
            if (writable && !Arrays.equals(bytes, savedBytes)) {
                Files.createDirectories(
                        path.resolveSibling(".").toAbsolutePath().normalize());
                byte[] commentedBytes = comments.formatDocument(Json.parse(path.toString(), bytes));
                AtomicFile.writeFile(path, output -> output.write(commentedBytes));
                savedBytes = bytes;
            }
        } catch (IOException e) {
            onError.accept("Cannot save the settings in '" + path + "': " + IoErrorMessages.describeError(e) + ".");
        }
    }

    private Settings loadOrDefault() {
        try {
            try {
                return readSettings();
            } catch (BadInput parseError) {
                Path backupPath = renameBrokenFile();
                onError.accept(parseError.getMessage() + "\nThe file was renamed to " + backupPath.getFileName()
                        + ", and the default settings apply.");
            }
        } catch (IOException e) {
            disableSaving("cannot be read or renamed (" + IoErrorMessages.describeError(e) + ")");
        }
        return new Settings();
    }

    private Settings readSettings() throws IOException {
        long fileSize = Files.size(path);
        if (fileSize > MAX_FILE_BYTES) {
            throw new BadInput(path + ": the file has " + fileSize + " bytes, which exceeds the limit of 1 MB.");
        }
        byte[] bytes = Files.readAllBytes(path);
        Json json = Json.parse(path.toString(), bytes);
        comments = JsonComments.parse(path.toString(), bytes);
        int version = json.getMember("version").asInt(1, Integer.MAX_VALUE);
        if (version > Settings.VERSION) {
            disableSaving("has version " + version + ", from a newer release; this release supports version "
                    + Settings.VERSION);
            return new Settings();
        }
        return Settings.fromJson(json, onError);
    }

    private void disableSaving(String reason) {
        writable = false;
        onError.accept(path + ": " + reason
                + ". The file is not modified. The default settings apply, and changes are not saved.");
    }

    private Path renameBrokenFile() throws IOException {
        Path backupPath = Path.of(path + ".broken");
        for (int suffix = 2; Files.exists(backupPath, LinkOption.NOFOLLOW_LINKS); suffix++) {
            backupPath = Path.of(path + ".broken-" + suffix);
        }
        return Files.move(path, backupPath);
    }

    private byte[] serializeSettings() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            JsonOutput.writePretty(output, settings::writeJson);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return output.toByteArray();
    }
}
