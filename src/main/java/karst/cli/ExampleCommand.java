package karst.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import karst.files.BadInput;
import karst.files.NameMatcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// Implements the `example` command, which lists the examples or runs a command for one of them.
@Command(
        description = {
            "List the examples, or run one. Any command or option may follow its name.",
            "With -o FILE.png and --tick N, it saves that frame and needs no display."
        },
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} example crates -o crates.png --tick 60")
final class ExampleCommand implements IntSupplier {
    private final CommandContext context;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description = "The example to run. Default: list the examples.")
    @Nullable
    String exampleName;

    @Parameters(index = "1..*", paramLabel = "ARG", description = "The command and options to pass to the example.")
    List<String> exampleArguments = new ArrayList<>();

    ExampleCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        if (exampleName == null) {
            context.examples()
                    .forEach(example -> context.printLine(example.name()
                            + " ".repeat(Math.max(2, 10 - example.name().length()))
                            + example.description()));
            return 0;
        }
        List<String> arguments = new ArrayList<>(exampleArguments);
        if (!arguments.isEmpty()
                && arguments.getFirst().startsWith("-")
                && arguments.stream()
                        .anyMatch(argument -> argument.startsWith("-o") || argument.startsWith("--output"))) {
            arguments.addFirst("screenshot");
        }
        for (Example example : context.examples()) {
            if (example.name().equalsIgnoreCase(exampleName.strip())) {
                return CommandDispatcher.runCommand(context.withExample(example), arguments.toArray(String[]::new));
            }
        }
        throw new BadInput(BadInput.quote(exampleName) + " is not an example. "
                + NameMatcher.formatSuggestion(
                        exampleName,
                        context.examples().stream().map(Example::name).toList()));
    }
}
