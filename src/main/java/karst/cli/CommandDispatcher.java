package karst.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.internal.desktop.WindowUnavailableException;
import karst.internal.replay.RunHeader;
import karst.internal.replay.TickFailedException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/// Selects and runs a command, and maps each kind of exception to one message and an exit code.
@Command(
        synopsisSubcommandLabel = "[COMMAND] [OPTIONS]",
        description = "The default command is play. For a command's options and an example, use: help COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ${ROOT-COMMAND-NAME} --seed 42 --fill 48 --passes 4",
            "  ${ROOT-COMMAND-NAME} resume",
            "  ${ROOT-COMMAND-NAME} replay run.karst --verify",
            "  ${ROOT-COMMAND-NAME} bot --seed 42 --record run.karst",
            "  ${ROOT-COMMAND-NAME} check",
            "  ${ROOT-COMMAND-NAME} generate --seed 42 -o cave.png",
            "  ${ROOT-COMMAND-NAME} screenshot --seed 42 -o frame.png"
        })
final class CommandDispatcher {
    static final int EXIT_FAILURE = 1;
    private static final int EXIT_BAD_INPUT = 2;
    private static final List<String> ROOT_OPTIONS = List.of("-h", "--help", "-V", "--version");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean helpRequested;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean versionRequested;

    private CommandDispatcher() {}

    static int runCommand(CommandContext context, String... args) {
        List<String> arguments = new ArrayList<>(List.of(args));
        if (arguments.isEmpty()
                || (arguments.getFirst().startsWith("-") && !ROOT_OPTIONS.contains(arguments.getFirst()))) {
            arguments.addFirst("play");
        }
        try {
            return parseAndExecute(context, arguments);
        } catch (StandardOutput.BrokenPipeException _) {
            return 0;
        } catch (ParameterException e) {
            String helpTopic = e.getCommandLine().getParent() == null
                    ? ""
                    : " " + e.getCommandLine().getCommandName();
            return reportFailure(
                    context,
                    EXIT_BAD_INPUT,
                    e.getMessage() + ". See: " + context.getLauncherCommand() + " help" + helpTopic);
        } catch (BadInput e) {
            return reportFailure(context, EXIT_BAD_INPUT, e.getMessage());
        } catch (UncheckedIOException | CommandFailedException e) {
            return reportFailure(context, EXIT_FAILURE, e.getMessage());
        } catch (TickFailedException e) {
            return reportFailure(context, EXIT_FAILURE, formatCause(e.getCause()) + e.getMessage());
        } catch (WindowUnavailableException e) {
            return reportFailure(
                    context,
                    EXIT_FAILURE,
                    e.getMessage()
                            + "; generate, screenshot, sweep, find, convert, check, bot and replay with --verify, --info or --gif need no window.");
        } catch (OutOfMemoryError _) {
            return reportFailure(
                    context, EXIT_FAILURE, "Out of memory. Increase the heap size, for example with JAVA_OPTS=-Xmx2g.");
        }
    }

    private static int parseAndExecute(CommandContext context, List<String> arguments) {
        CommandLine root = createCommandLine(context, arguments.getFirst());
        CommandLine.ParseResult parseResult = root.parseArgs(arguments.toArray(String[]::new));
        StringWriter buffer = new StringWriter();
        root.setOut(new PrintWriter(buffer));
        if (CommandLine.printHelpIfRequested(parseResult)) {
            context.printLine(buffer.toString().stripTrailing());
            return 0;
        }
        return ((IntSupplier) parseResult.subcommand().commandSpec().userObject()).getAsInt();
    }

    /// Returns the message of `cause` if it is a content error, its stack trace if it is any other error, or "" if it
    /// is null.
    private static String formatCause(@Nullable Throwable cause) {
        StringWriter buffer = new StringWriter();
        if (cause instanceof BadInput) {
            buffer.write(cause.getMessage() + System.lineSeparator());
        } else if (cause != null) {
            cause.printStackTrace(new PrintWriter(buffer));
        }
        return buffer.toString();
    }

    /// Creates the picocli command line. Reading annotations is slow, so if `firstArgument` names a command, only that
    /// command is registered.
    static CommandLine createCommandLine(CommandContext context, String firstArgument) {
        Map<String, Function<CommandContext, Object>> commandFactories = new LinkedHashMap<>();
        commandFactories.put("play", PlayCommand::new);
        commandFactories.put("resume", ResumeCommand::new);
        commandFactories.put("replay", ReplayCommand::new);
        commandFactories.put("bot", BotCommand::new);
        commandFactories.put("generate", GenerateCommand::new);
        commandFactories.put("screenshot", ScreenshotCommand::new);
        commandFactories.put("lab", LabCommand::new);
        commandFactories.put("sweep", SweepCommand::new);
        commandFactories.put("find", FindCommand::new);
        commandFactories.put("edit", EditCommand::new);
        commandFactories.put("convert", ConvertCommand::new);
        commandFactories.put("check", CheckCommand::new);
        if (!context.examples().isEmpty()) {
            commandFactories.put("example", ExampleCommand::new);
            commandFactories.put("new", NewCommand::new);
        }
        commandFactories.put("completion", CompletionCommand::new);
        commandFactories.put("help", _ -> new CommandLine.HelpCommand());
        if (commandFactories.containsKey(firstArgument) && !firstArgument.equals("help")) {
            commandFactories.keySet().retainAll(List.of(firstArgument));
        }
        CommandLine root = new CommandLine(new CommandDispatcher()).setCommandName(context.getLauncherCommand());
        root.getCommandSpec().version(context.game().name() + " on Karst " + RunHeader.getCurrentEngineVersion());
        commandFactories.forEach((name, factory) -> {
            CommandLine subcommand = new CommandLine(factory.apply(context));
            if (!name.equals("help")) {
                subcommand
                        .getCommandSpec()
                        .addOption(OptionSpec.builder(root.getCommandSpec().findOption("-h"))
                                .build());
            }
            if (name.equals("generate")) {
                new GeneratorHelp(context.game().generators()).addTo(subcommand);
            }
            root.addSubcommand(name, subcommand.setStopAtPositional(name.equals("example")));
            escapeLauncherInFooter(subcommand, context.getLauncherCommand());
        });
        escapeLauncherInFooter(root, context.getLauncherCommand());
        // A seed can be any text, so an argument that starts with @ must not be expanded as an argument file.
        return root.setExpandAtFiles(false).setUsageHelpWidth(100);
    }

    /// Escapes each `%` of `launcherCommand` in the examples of `command`, which picocli uses as format strings.
    private static void escapeLauncherInFooter(CommandLine command, String launcherCommand) {
        UsageMessageSpec usage = command.getCommandSpec().usageMessage();
        usage.footer(Stream.of(usage.footer())
                .map(line -> line.replace(launcherCommand, launcherCommand.replace("%", "%%")))
                .toArray(String[]::new));
    }

    private static int reportFailure(CommandContext context, int exitCode, @Nullable String message) {
        context.err().println(message);
        return exitCode;
    }
}
