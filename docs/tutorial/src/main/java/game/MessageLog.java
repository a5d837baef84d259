package game;

import java.util.List;
import java.util.stream.Stream;
import karst.app.Tick;

/// The saved resource that holds the most recent messages, oldest first.
record MessageLog(List<String> messages) {
    private static final int MAX_MESSAGES = 5;

    static void addMessage(Tick tick, String message) {
        List<String> previous = tick.resource(MessageLog.class).messages();
        Stream<String> retained = previous.stream().skip(previous.size() < MAX_MESSAGES ? 0 : 1);
        tick.setResource(
                new MessageLog(Stream.concat(retained, Stream.of(message)).toList()));
    }
}
