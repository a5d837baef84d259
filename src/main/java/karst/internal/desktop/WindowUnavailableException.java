package karst.internal.desktop;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Thrown if this machine cannot open a window. The message names the missing requirement or the root cause.
public final class WindowUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Pattern MISSING_GTK_PATTERN =
            Pattern.compile("libg[dt]k-3|Unable to load glass GTK library|Minimum GTK version");

    /// Creates an exception for `cause`, which JavaFX threw while starting.
    WindowUnavailableException(Throwable cause) {
        super(describeCause(cause), cause);
    }

    private static String describeCause(Throwable cause) {
        List<Throwable> causeChain =
                Stream.iterate(cause, Objects::nonNull, Throwable::getCause).toList();
        String allMessages = causeChain.toString();
        if (allMessages.contains("Unable to open DISPLAY")) {
            return "There is no display to open a window on";
        }
        if (MISSING_GTK_PATTERN.matcher(allMessages).find()) {
            return "Cannot open a window without GTK 3. Install it (libgtk-3-0 on Debian and Ubuntu, gtk3 elsewhere)";
        }
        return "JavaFX failed to start (" + causeChain.getLast() + ")";
    }
}
