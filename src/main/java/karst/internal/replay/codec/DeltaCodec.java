package karst.internal.replay.codec;

import karst.ecs.snapshot.Table;

/// Encodes or decodes one part of a table over the ticks of a segment. The encoder and the decoder keep identical
/// state, so only the differences from their shared prediction are stored.
interface DeltaCodec {
    /// Advances to `table`, adds the mispredicted rows to `deltas`, and returns whether [#writeDelta] must be called.
    boolean computeDelta(Table table, RowDeltaList deltas);

    /// Writes the `deltas` that [#computeDelta] produced.
    void writeDelta(RowDeltaList deltas, BinaryWriter writer);

    /// Advances by one tick for which a delta was written. `scratch` is overwritten.
    void readDelta(RowDeltaList scratch, BinaryReader reader);

    /// Advances by one tick for which no delta was written.
    default void applyPrediction() {}
}
