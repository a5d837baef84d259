package game;

import java.util.List;
import java.util.stream.Stream;
import karst.app.Tick;

/** The last few messages, oldest first. */
record Log(List<String> lines) {
    private static final int KEPT = 5;

    static void say(Tick tick, String line) {
        List<String> old = tick.resource(Log.class).lines();
        Stream<String> kept = old.stream().skip(old.size() < KEPT ? 0 : 1);
        tick.setResource(new Log(Stream.concat(kept, Stream.of(line)).toList()));
    }
}
