package karst.internal.replay;

import java.util.Map;
import java.util.Optional;

/// Describes how the ticks after a header were played.
///
/// @param mode how the ticks were driven
/// @param takeOverTick the tick after which a person last took over the recording, or empty if nobody did
public record PlayMetadata(PlayMode mode, Optional<Long> takeOverTick) {
    /// The metadata of a new run, and of a header that has neither key.
    public static final PlayMetadata DEFAULT = new PlayMetadata(PlayMode.REAL_TIME, Optional.empty());

    /// Returns a copy whose mode is `newMode`.
    public PlayMetadata withMode(PlayMode newMode) {
        return new PlayMetadata(newMode, takeOverTick);
    }

    /// Returns the metadata with which a person takes over after `tick`. A bot's run continues in real time.
    public PlayMetadata withTakeOverAt(long tick) {
        return new PlayMetadata(mode == PlayMode.BOT ? PlayMode.REAL_TIME : mode, Optional.of(tick));
    }

    void addFieldsTo(Map<String, Object> fields) {
        fields.put("mode", mode.getWireName());
        takeOverTick.ifPresent(tick -> fields.put("takenOverAt", tick));
    }

    static PlayMetadata fromFields(BlockFields fields) {
        return new PlayMetadata(
                fields.getOptionalString("mode").map(PlayMode::fromWireName).orElse(DEFAULT.mode),
                fields.getOptionalValue("takenOverAt", Long.class));
    }
}
