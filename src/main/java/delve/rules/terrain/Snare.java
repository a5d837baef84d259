package delve.rules.terrain;

import delve.rules.FieldValidator;

/// A prefab component (key `snare`) that immobilizes a creature on its cell for `ticks` ticks and is then destroyed.
/// Fire and the pick also destroy it.
public record Snare(int ticks) {
    /// Throws an [IllegalArgumentException] if `ticks` is out of range.
    public Snare {
        FieldValidator.requireInRange("ticks", ticks, 0, FieldValidator.MAX_TICKS);
    }
}
