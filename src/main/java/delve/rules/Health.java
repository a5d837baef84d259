package delve.rules;

/// A prefab component (key `health`) of an entity that can be damaged.
///
/// @param max the maximum number of health points
/// @param wounds the number of points lost
/// @param hurtAt the tick on which it last took damage
public record Health(int max, int wounds, long hurtAt) {
    private static final int MAX_POINTS = 100;
    private static final long NEVER_HURT_TICK = -1000;

    /// Throws an [IllegalArgumentException] if `max` or `wounds` is out of range.
    public Health {
        FieldValidator.requireInRange("max", max, 1, MAX_POINTS);
        FieldValidator.requireInRange("wounds", wounds, 0, MAX_POINTS);
    }

    /// Returns undamaged health with `max` points.
    public static Health ofMax(int max) {
        return new Health(max, 0, NEVER_HURT_TICK);
    }

    /// Returns the remaining health points, which are never negative.
    public int getPoints() {
        return Math.max(0, max - wounds);
    }

    /// Returns a copy with up to `points` points restored.
    public Health withHealing(int points) {
        return new Health(max, Math.max(0, wounds - points), hurtAt);
    }
}
