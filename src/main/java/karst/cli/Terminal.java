package karst.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/// Detects whether the standard streams are attached to a terminal, and which charset each must be written in.
final class Terminal {
    private Terminal() {}

    /// Returns whether both standard input and standard output are a terminal.
    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 the console is null unless both streams are terminals.
    static boolean isInteractive() {
        return System.console() != null;
    }

    /// Returns whether standard error is a terminal. Java cannot detect this when standard output is redirected, so
    /// `run.sh` passes it in the `karst.terminal` system property.
    static boolean isStandardErrorTerminal() {
        String propertyValue = System.getProperty("karst.terminal");
        return propertyValue == null ? isInteractive() : Boolean.parseBoolean(propertyValue);
    }

    /// Returns the charset of the terminal that displays standard output, or UTF-8 for a file or a pipe.
    static Charset getStandardOutputCharset() {
        return isInteractive() ? System.out.charset() : StandardCharsets.UTF_8;
    }

    /// Returns the charset of the terminal that displays standard error, or UTF-8 for a file or a pipe. On Windows,
    /// only a console's charset differs from the native encoding, which identifies it when standard output is
    /// redirected.
    static Charset getStandardErrorCharset() {
        boolean hasConsoleCodePage =
                !System.err.charset().equals(Charset.forName(System.getProperty("native.encoding"), null));
        return hasConsoleCodePage || isStandardErrorTerminal() ? System.err.charset() : StandardCharsets.UTF_8;
    }
}
