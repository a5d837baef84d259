package delve.rules;

/// A prefab component (key `heavy`). Any knockback launches the entity at full speed. It deals `damage` to what it
/// hits, activates pressure plates and fills pits.
public record Heavy(int damage) {
    /// Throws an [IllegalArgumentException] if `damage` is out of range.
    public Heavy {
        FieldValidator.requireInRange("damage", damage, 0, FieldValidator.MAX_DAMAGE);
    }
}
