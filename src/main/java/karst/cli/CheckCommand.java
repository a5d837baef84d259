package karst.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import karst.files.BadInput;
import karst.files.ErrorCollector;
import karst.internal.tools.check.PathChecker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// Implements the `check` command, which validates content files.
@Command(
        description = "Validate recipes, maps, prefabs, textures and sounds (exit code 1 on errors). Needs no display.",
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} check levels/prefabs/bat.json")
final class CheckCommand implements IntSupplier {
    private final CommandContext context;

    @Parameters(
            paramLabel = "PATH",
            description = "Files or directories. Default: all content of the game and its examples.")
    List<Path> paths = new ArrayList<>();

    CheckCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInput(path + ": no such file or directory. Check the path.");
            }
        }
        ErrorCollector errors = new ErrorCollector();
        PathChecker checker = new PathChecker(
                context.game(),
                context.examples().stream().map(example -> example.game().get()).toList(),
                context.content(),
                errors);
        if (paths.isEmpty()) {
            checker.checkAllContent(context.content());
        }
        paths.forEach(checker::checkPath);
        List<String> messages = errors.getMessages();
        return context.printCheckResult(messages.isEmpty(), messages.isEmpty() ? List.of("No problems.") : messages);
    }
}
