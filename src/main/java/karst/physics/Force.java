package karst.physics;

import karst.math.Vec2;

/// A persistent force that acts on a [Body] in every tick until it is removed by `name`. The meaning of `amount`
/// depends on `kind`.
public record Force(String name, Kind kind, Vec2 amount) {
    /// Defines how the `amount` of a [Force] is interpreted.
    public enum Kind {
        /// The amount is a force.
        PUSH,
        /// The amount is an acceleration, which is independent of the mass.
        GRAVITY,
        /// The amount is the velocity of the surrounding fluid, toward which drag pulls the body.
        CURRENT,
        /// The amount is the maximum force that a resting body resists on each axis. An axis with 0 has no friction.
        STATIC_FRICTION,
        /// The amount is the force that opposes motion on each axis. It can stop a body but never reverses it.
        KINETIC_FRICTION
    }

    /// Validates the amount.
    /// @throws IllegalArgumentException if the absolute components of `amount` sum to more than 1e24, or a friction
    ///     is negative
    public Force {
        boolean isFriction = kind == Kind.STATIC_FRICTION || kind == Kind.KINETIC_FRICTION;
        if (!(Math.abs(amount.x()) + Math.abs(amount.y()) <= 1e24)
                || (isFriction && Math.min(amount.x(), amount.y()) < 0)) {
            throw new IllegalArgumentException(
                    "amount must satisfy |x| + |y| <= 1e24 and must not be negative for friction, got (" + amount.x()
                            + ", " + amount.y() + ") for " + kind);
        }
    }
}
