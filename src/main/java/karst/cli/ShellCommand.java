package karst.cli;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.math.Seed;

/// Formats commands that a user can paste into a POSIX shell or `cmd.exe`.
final class ShellCommand {
    private static final Pattern SHELL_SAFE_PATTERN = Pattern.compile("[\\p{L}\\p{N}_./:+-]+");

    private static final Pattern ASSIGNMENT_PATTERN = Pattern.compile("\\w+=" + SHELL_SAFE_PATTERN.pattern());

    private ShellCommand() {}

    /// Returns the command that starts a run with the same `options`.
    static String formatPlayCommand(List<String> launcherArguments, RunOptions options) {
        List<String> arguments = new ArrayList<>(launcherArguments);
        arguments.addAll(formatSeedArguments(options.seed(), isWindows(launcherArguments)));
        options.cave().toOptionMap().forEach((name, value) -> arguments.addAll(List.of("--" + name, value)));
        options.cave()
                .getOtherParameters()
                .forEach((name, value) -> arguments.addAll(List.of("--param", name + "=" + value)));
        arguments.addAll(options.level().isEmpty() ? List.of() : List.of("--level", options.level()));
        return formatCommand(isWindows(launcherArguments), arguments.toArray(String[]::new));
    }

    static boolean isWindows(List<String> launcherArguments) {
        return launcherArguments.getFirst().matches(".*\\.(bat|exe)");
    }

    static String formatCommand(boolean isWindows, String... arguments) {
        return Stream.of(arguments)
                .map(argument -> quoteArgument(argument, isWindows))
                .collect(Collectors.joining(" "));
    }

    /// Returns whether `argument` needs no quoting.
    static boolean isShellSafe(String argument) {
        return SHELL_SAFE_PATTERN.matcher(argument).matches();
    }

    /// Returns `--seed` and the text of `seed`, or `--seed-hex` if that text would not arrive unchanged. No argument
    /// can contain U+0000, and on Windows only printable ASCII survives both `cmd.exe` and every code page.
    private static List<String> formatSeedArguments(Seed seed, boolean isWindows) {
        String text = seed.text();
        if (!seed.isTypeable() || text.chars().anyMatch(unit -> isWindows ? unit < ' ' || unit > '~' : unit == 0)) {
            return List.of("--seed-hex", HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)));
        }
        return text.startsWith("-") ? List.of("--seed=" + text) : List.of("--seed", text);
    }

    private static String quoteArgument(String argument, boolean isWindows) {
        if (isShellSafe(argument)) {
            return argument;
        }
        if (!isWindows) {
            // A POSIX shell passes KEY=VALUE on unchanged, whereas cmd.exe splits an unquoted argument at the equals
            // sign.
            if (ASSIGNMENT_PATTERN.matcher(argument).matches()) {
                return argument;
            }
            return "'" + argument.replace("'", "'\\''") + "'";
        }
        // cmd.exe expands % and ! inside quotes, so they are escaped outside them. Backslashes before a quote are
        // doubled.
        return '"'
                + argument.replaceAll("(\\\\+)(?=[\"%!]|$)", "$1$1")
                        .replace("\"", "\"\"")
                        .replaceAll("[%!]", "\"^$0\"")
                + '"';
    }
}
