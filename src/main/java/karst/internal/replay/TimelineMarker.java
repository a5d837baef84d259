package karst.internal.replay;

import java.util.Map;
import java.util.TreeMap;
import karst.app.RunStatus;
import karst.files.BadInput;
import karst.internal.replay.codec.BinaryWriter;
import karst.internal.replay.codec.RunFormatException;

/// A tick at which a run changed depth or ended. Markers have their own blocks, so a timeline can be built without
/// decoding ticks.
public record TimelineMarker(long tick, int depth, RunStatus.Outcome outcome) {
    boolean hasSameStatus(TimelineMarker other) {
        return depth == other.depth && outcome == other.outcome;
    }

    byte[] toBytes() {
        return new BinaryWriter()
                .writeValue(new TreeMap<>(Map.of("depth", (long) depth, "outcome", outcome.name())))
                .drainBytes();
    }

    static TimelineMarker fromBytes(long tick, byte[] bytes) {
        BlockFields fields = new BlockFields(bytes);
        for (RunStatus.Outcome outcome : RunStatus.Outcome.values()) {
            if (outcome.name().equals(fields.getString("outcome"))) {
                return new TimelineMarker(
                        tick, fields.getValue("depth", Long.class).intValue(), outcome);
            }
        }
        throw new RunFormatException(
                "unknown outcome " + BadInput.quote(fields.getString("outcome")) + " in the marker for tick " + tick);
    }
}
