package delve.rules;

/// A prefab component (key `fuse`) that destroys its entity after `ticks` ticks, which runs its [DeathEffects].
public record Fuse(int ticks) {
    /// Throws an [IllegalArgumentException] if `ticks` is out of range.
    public Fuse {
        FieldValidator.requireInRange("ticks", ticks, 0, FieldValidator.MAX_TICKS);
    }
}
