package delve.rules.combat;

import delve.rules.Trait;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.math.Vec2;

/// One instance of damage.
///
/// @param kind the source of the damage
/// @param amount the number of health points to subtract
/// @param cause the cause of death that is shown if it kills the miner, with no final period
/// @param impulse the knockback impulse
public record Damage(Kind kind, int amount, String cause, Vec2 impulse) {
    /// The knockback impulse of one hit. It moves a creature of mass 1 and drag 10 by about one tile.
    public static final double UNIT_KNOCKBACK_IMPULSE = 11;

    /// The sources of damage.
    public enum Kind {
        PICK,
        MONSTER,
        FIRE,
        ENVIRONMENT
    }

    /// Creates damage with no knockback.
    public Damage(Kind kind, int amount, String cause) {
        this(kind, amount, cause, Vec2.ZERO);
    }

    /// Returns a copy whose impulse points in `direction` and is `strength` times [#UNIT_KNOCKBACK_IMPULSE].
    public Damage withKnockback(Direction direction, double strength) {
        return new Damage(kind, amount, cause, direction.vector().times(UNIT_KNOCKBACK_IMPULSE * strength));
    }

    /// Returns whether `victim` is immune to this damage.
    boolean isIgnoredBy(WorldView world, Entity victim) {
        return kind == Kind.FIRE && Trait.FIREPROOF.isPresentOn(world, victim);
    }
}
