package karst.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// Implements the `new` command, which creates a starter project.
@Command(
        description = "Create a Maven project that contains a small starter game.",
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} new ../my-game")
final class NewCommand implements IntSupplier {
    /// Matches the class path separator and the characters that Maven rewrites in a path.
    private static final Pattern UNSUPPORTED_PATH_TEXT =
            Pattern.compile("[" + File.pathSeparator + "\\\\\\p{Cc}]|\\$\\{");

    private final CommandContext context;

    @Parameters(paramLabel = "DIR", description = "A new or empty directory. The game is named after it.")
    Path directory = Path.of("");

    NewCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        Path projectDirectory = directory.toAbsolutePath().normalize();
        if (directory.toString().isBlank()) {
            throw new BadInput("DIR is blank. Specify a directory, such as my-game.");
        }
        Matcher unsupportedText =
                UNSUPPORTED_PATH_TEXT.matcher(projectDirectory.toString().replace(File.separatorChar, '/'));
        if (unsupportedText.find()) {
            throw new BadInput("Java and Maven cannot build in '" + projectDirectory + "', because the path contains "
                    + (Character.isISOControl(unsupportedText.group().charAt(0))
                            ? "a control character"
                            : "'" + unsupportedText.group() + "'")
                    + ". Specify another directory.");
        }
        Path pomFile = context.content()
                .findDiskPath("pom.xml")
                .filter(Files::exists)
                .orElseThrow(() -> new CommandFailedException(
                        "A new game is built against Karst's sources, which this installation does not include."
                                + " Run new with the launcher of a checkout."));
        DirectoryWriter.writeFiles(
                directory,
                StarterProject.generateFiles(String.valueOf(projectDirectory.getFileName()), context.content()));
        boolean isWindows = ShellCommand.isWindows(context.launcherArguments());
        context.printLine("Created the project. Install the Karst library, if you have not yet:\n  "
                + ShellCommand.formatCommand(isWindows, "mvn", "-q", "-f", pomFile.toString(), "install", "-DskipTests")
                + "\nThen play:\n  "
                + (isWindows ? "cd /d " : "cd ") + ShellCommand.formatCommand(isWindows, projectDirectory.toString())
                + (isWindows ? "\n  run.bat" : "\n  ./run.sh"));
        return 0;
    }
}
