package karst.cli;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import karst.generator.Generators;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/// Implements the `completion` command, which prints a bash completion script.
@Command(
        description = "Print a bash completion script for commands, options and files.",
        footerHeading = "%nExample:%n",
        footer = "  eval \"$(${ROOT-COMMAND-NAME} completion)\"")
final class CompletionCommand implements IntSupplier {
    private final CommandContext context;

    CompletionCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        CommandLine root = CommandDispatcher.createCommandLine(context, "help");
        CommandSpec rootSpec = root.getCommandSpec();
        root.getSubcommands().values().forEach(command -> addGeneratorCandidates(command.getCommandSpec()));
        // The default command is `play`, so the root command accepts its options.
        getSubcommandSpec(root, "play").options().stream()
                .filter(option -> !option.usageHelp())
                .forEach(option -> rootSpec.addOption(OptionSpec.builder(option).build()));
        setCompletionCandidates(
                getSubcommandSpec(root, "generate"),
                "--format",
                Stream.of(CaveReport.Format.values())
                        .map(format -> format.name().toLowerCase(Locale.ROOT)));
        setCompletionCandidates(
                getSubcommandSpec(root, "bot"),
                "--style",
                BotCommand.getBotFactories(context.game()).keySet().stream()
                        .map(style -> style.toLowerCase(Locale.ROOT)));
        if (!context.examples().isEmpty()) {
            CommandSpec exampleSpec = getSubcommandSpec(root, "example");
            PositionalParamSpec nameParameter =
                    exampleSpec.positionalParameters().getFirst();
            exampleSpec.remove(nameParameter);
            exampleSpec.addPositional(PositionalParamSpec.builder(nameParameter)
                    .completionCandidates(filterShellSafe(context.examples().stream()
                            .map(example -> example.name().toLowerCase(Locale.ROOT))))
                    .build());
        }
        // The value follows a completed KEY= directly, so bash must not append a space.
        context.printLine(AutoComplete.bash(getScriptName(), root)
                .replace("'--param')\n", "'--param')\n      type compopt &>/dev/null && compopt -o nospace\n")
                .stripTrailing());
        return 0;
    }

    /// Completes the values of `--generator` and the keys of `--param`, if `command` has these options.
    private void addGeneratorCandidates(CommandSpec command) {
        Generators generators = context.game().generators();
        if (command.findOption("--generator") != null) {
            setCompletionCandidates(command, "--generator", generators.getNames().stream());
        }
        if (command.findOption("--param") != null) {
            setCompletionCandidates(
                    command,
                    "--param",
                    generators.getNames().stream()
                            .flatMap(name -> generators.getGenerator(name).getParameters().stream())
                            .map(parameter -> parameter.name() + "="));
        }
    }

    /// Returns the launcher's base name. Bash looks up completions by the last path segment, and picocli appends `.sh`.
    private String getScriptName() {
        return context.launcherArguments()
                .getFirst()
                .replaceAll(".*[/\\\\]|\\.(sh|bat)$", "")
                .replaceAll("[^\\w.-]", "_");
    }

    private static CommandSpec getSubcommandSpec(CommandLine root, String name) {
        return Objects.requireNonNull(root.getSubcommands().get(name)).getCommandSpec();
    }

    private static void setCompletionCandidates(CommandSpec command, String optionName, Stream<String> values) {
        OptionSpec option = command.findOption(optionName);
        command.remove(option);
        // The script names each array of candidates after its label, so two options must not share a label.
        command.addOption(OptionSpec.builder(option)
                .paramLabel(optionName.substring("--".length()))
                .completionCandidates(filterShellSafe(values))
                .build());
    }

    /// Returns the `candidates` that need no shell quoting. The script embeds them without escaping.
    private static List<String> filterShellSafe(Stream<String> candidates) {
        return candidates
                .filter(candidate -> ShellCommand.isShellSafe(candidate.replace("=", "")))
                .distinct()
                .toList();
    }
}
