package karst.internal.replay;

import karst.files.BadInput;
import karst.internal.replay.codec.RunFormatException;

/// How the ticks of a run are driven. The mode does not affect the rules.
public enum PlayMode {
    /// A person plays, and ticks run continuously.
    REAL_TIME("real-time"),

    /// A person plays, and ticks run only while that person acts or waits.
    TURN_BASED("turns"),

    /// A bot supplies the input.
    BOT("bot");

    private final String wireName;

    PlayMode(String wireName) {
        this.wireName = wireName;
    }

    /// Returns the name of this mode in run files and in JSON output.
    public String getWireName() {
        return wireName;
    }

    static PlayMode fromWireName(String name) {
        for (PlayMode mode : values()) {
            if (mode.wireName.equals(name)) {
                return mode;
            }
        }
        throw new RunFormatException("mode: expected real-time, turns or bot, got " + BadInput.quote(name));
    }
}
