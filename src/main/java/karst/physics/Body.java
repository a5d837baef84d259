package karst.physics;

import karst.math.Vec2;

/// A component for an entity that moves under forces. A constant force gives a terminal speed of force / drag,
/// regardless of the mass.
/// @param mass the mass, from 1e-12 to 1e12
/// @param drag the opposing force per tile per second of speed, from 0 to 1e12
/// @param velocity the velocity in tiles per second, clamped to [#MAX_SPEED] on each axis
/// @param force the force accumulated so far in this tick
public record Body(double mass, double drag, Vec2 velocity, Vec2 force) {
    /// The maximum speed on each axis, in tiles per second.
    public static final double MAX_SPEED = 1e6;

    private static final double MAX_MASS_OR_DRAG = 1e12;

    /// Clamps `velocity` and `force`.
    /// @throws IllegalArgumentException if `mass` or `drag` is out of range, or a vector contains NaN
    public Body {
        if (!(mass >= 1 / MAX_MASS_OR_DRAG && mass <= MAX_MASS_OR_DRAG && drag >= 0 && drag <= MAX_MASS_OR_DRAG)) {
            throw new IllegalArgumentException(
                    "mass must be from 1e-12 to 1e12 and drag from 0 to 1e12, got mass " + mass + " and drag " + drag);
        }
        velocity = new Vec2(clampMagnitude(velocity.x(), MAX_SPEED), clampMagnitude(velocity.y(), MAX_SPEED));
        force = new Vec2(
                clampMagnitude(force.x(), MAX_MASS_OR_DRAG * MAX_MASS_OR_DRAG),
                clampMagnitude(force.y(), MAX_MASS_OR_DRAG * MAX_MASS_OR_DRAG));
    }

    /// Creates a body at rest with the given `mass` and `drag`.
    public Body(double mass, double drag) {
        this(mass, drag, Vec2.ZERO, Vec2.ZERO);
    }

    /// Returns a copy that moves at `newVelocity`, in tiles per second.
    public Body withVelocity(Vec2 newVelocity) {
        return new Body(mass, drag, newVelocity, force);
    }

    /// Returns a copy with `additionalForce` added to the force for this tick.
    public Body pushed(Vec2 additionalForce) {
        return new Body(mass, drag, velocity, force.plus(additionalForce));
    }

    /// Returns a copy whose momentum is changed by `impulse`.
    public Body kicked(Vec2 impulse) {
        return withVelocity(velocity.plus(impulse.times(1 / mass)));
    }

    private static double clampMagnitude(double value, double limit) {
        if (Math.abs(value) <= limit) {
            return value;
        }
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("velocity and force must have numeric components, got NaN");
        }
        return Math.copySign(limit, value);
    }
}
