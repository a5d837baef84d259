package karst.app;

import java.util.Arrays;
import java.util.Locale;

/// The source location at which a system was registered. It serves as the name of the system, because a lambda has
/// none. The name is computed lazily.
final class SystemCallSite {
    private final Phase phase;
    private final Throwable trace = new Throwable();
    private String name = "";

    SystemCallSite(Phase phase) {
        this.phase = phase;
    }

    String getName() {
        if (name.isEmpty()) {
            name = Arrays.stream(trace.getStackTrace())
                            .filter(frame ->
                                    !frame.getClassName().startsWith(SystemCallSite.class.getPackageName() + "."))
                            .findFirst()
                            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + " ")
                            .orElse("")
                    + phase.name().toLowerCase(Locale.ROOT);
        }
        return name;
    }
}
