package karst.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import karst.dungeon.LevelDefinition;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.FileNames;
import karst.internal.replay.RecordingTarget;

/// Validates the files that are named on the command line.
final class FileArguments {
    private FileArguments() {}

    /// Throws [BadInput] if `file` is a directory or its parent directory is missing. Commands call this before doing
    /// any work.
    static void validateOutputFile(Path file) {
        Path directory = file.toAbsolutePath().getParent();
        if (directory == null || Files.isDirectory(file)) {
            throw new BadInput("'" + file + "' is a directory. Specify a file.");
        }
        if (!Files.isDirectory(directory)) {
            throw new BadInput(
                    "Cannot write '" + file + "': directory " + directory + " does not exist. Create it first.");
        }
    }

    /// Validates `file` as [#validateOutputFile(Path)] does, and rejects any extension other than `expectedExtension`.
    static void validateOutputFile(Path file, String optionName, String expectedExtension) {
        validateOutputFile(file);
        if (!FileNames.getExtension(file).equals(expectedExtension)
                && !FileNames.getExtension(file).isEmpty()) {
            throw new BadInput(optionName + ": expected a ." + expectedExtension + " file, got '" + file + "'.");
        }
    }

    /// Returns the recording target for `--record`. Throws [BadInput] if `file` exists.
    static RecordingTarget createRecordingTarget(Path file) {
        validateOutputFile(file);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInput("--record: '" + file
                    + "' already exists, and a recording never overwrites a file. Specify another path.");
        }
        return RecordingTarget.forNewRun(file);
    }

    /// Returns the content path of `file`. Throws [BadInput] if it has an extension that no level format uses.
    static ContentPath resolveLevelFile(Content content, Path file) {
        if (!LevelDefinition.MAP_EXTENSIONS.contains(FileNames.getExtension(file))
                && !FileNames.getExtension(file).isEmpty()) {
            throw new BadInput("'" + file + "' is not a level file. Specify a .tmj, .json, .tmx or .txt file.");
        }
        return ContentPath.of(content, file);
    }
}
