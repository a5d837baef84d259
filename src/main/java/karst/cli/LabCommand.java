package karst.cli;

import java.util.List;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/// Implements the `lab` command, which opens the cave lab.
@Command(
        description = "Open the cave lab, which redraws a level as you change its generator and options.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} lab --seed 42 --fill 48")
final class LabCommand implements IntSupplier {
    private final CommandContext context;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Mixin
    final DepthArgument depthArgument = new DepthArgument();

    @Mixin
    final DisplayArguments displayArguments = new DisplayArguments();

    LabCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        int depth = depthArgument.parseDepth();
        RunOptions options = caveArguments.parseRunOptions(
                RunOptions.MAX_LEVEL_SIDE,
                context,
                () -> List.of(depthArgument.loadRecipe(context).generator()));
        try (WindowSession session = displayArguments.openSession(context)) {
            session.openLab(options, depth);
            return session.runUntilClosed();
        }
    }
}
