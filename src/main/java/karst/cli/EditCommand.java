package karst.cli;

import java.nio.file.Path;
import java.util.function.IntSupplier;
import karst.internal.tools.editor.EditorLauncher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/// Implements the `edit` command, which opens the level editor.
@Command(
        description = "Open the level editor.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} edit hall.tmj")
final class EditCommand implements IntSupplier {
    private final CommandContext context;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A .tmj, .json, .tmx or .txt map, or a new .tmj. Default: choose from a menu.")
    @Nullable
    Path file;

    @Mixin
    final DisplayArguments displayArguments = new DisplayArguments();

    EditCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (file != null) {
            FileArguments.validateOutputFile(file);
        }
        try (WindowSession session = displayArguments.openSession(context)) {
            EditorLauncher editorLauncher = new EditorLauncher(session.host);
            if (file == null) {
                editorLauncher.showStartMenu();
            } else {
                editorLauncher.openFile(FileArguments.resolveLevelFile(session.host.engine.getContent(), file));
            }
            return session.runUntilClosed();
        }
    }
}
