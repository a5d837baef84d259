package delve.rules;

/// A prefab component (key `launch`) of a body that starts at `speed` tiles per second in the direction in which it was
/// spawned.
public record LaunchSpeed(double speed) {
    /// Throws an [IllegalArgumentException] if `speed` is out of range.
    public LaunchSpeed {
        FieldValidator.requireInRange("speed", speed, 0, 100);
    }
}
