package delve.rules;

import java.util.ArrayList;
import java.util.List;

/// A saved resource that holds the most recent messages to the player, oldest first.
public record MessageLog(List<LogEntry> entries) {
    /// The log at the start of a run.
    public static final MessageLog EMPTY = new MessageLog(List.of());
    private static final int MAX_ENTRIES = 3;

    /// The `text` of a message and the `tick` on which it was logged.
    public record LogEntry(String text, long tick) {}

    /// Returns a copy with `text` appended at `tick`. An earlier entry with the same text is removed.
    MessageLog withMessage(String text, long tick) {
        List<LogEntry> updated = new ArrayList<>(entries);
        updated.removeIf(entry -> entry.text.equals(text));
        updated.add(new LogEntry(text, tick));
        return new MessageLog(updated.subList(Math.max(0, updated.size() - MAX_ENTRIES), updated.size()));
    }
}
