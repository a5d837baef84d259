package karst.physics;

import karst.math.Vec2;

/// Integrates the velocity of a body over one tick.
final class VelocityIntegrator {
    private VelocityIntegrator() {}

    /// Returns the velocity of `body` after `seconds`. Drag is integrated implicitly, at the new velocity, so no mass
    /// or drag causes an overshoot.
    static Vec2 integrateVelocity(Body body, double seconds) {
        return applyImpulseAndDrag(body, body.force().times(seconds), seconds);
    }

    static Vec2 integrateVelocity(Body body, Forces forces, double seconds) {
        Vec2 impulse = body.force()
                .plus(forces.sumAmounts(Force.Kind.PUSH))
                .plus(forces.sumAmounts(Force.Kind.GRAVITY).times(body.mass()))
                .plus(forces.sumAmounts(Force.Kind.CURRENT).times(body.drag()))
                .times(seconds);
        Vec2 momentum = body.velocity().times(body.mass()).plus(impulse);
        Vec2 staticFrictionImpulse =
                forces.sumAmounts(Force.Kind.STATIC_FRICTION).times(seconds);
        boolean heldByFriction = !staticFrictionImpulse.isZero()
                && computeLimitRatio(body.velocity(), staticFrictionImpulse) == 0
                && computeLimitRatio(impulse, staticFrictionImpulse) <= 1;
        Vec2 frictionImpulse = heldByFriction
                ? staticFrictionImpulse
                : forces.sumAmounts(Force.Kind.KINETIC_FRICTION).times(seconds);
        double retainedFraction = Math.max(0, 1 - 1 / computeLimitRatio(momentum, frictionImpulse));
        Vec2 remainingMomentum = new Vec2(
                momentum.x() * (frictionImpulse.x() > 0 ? retainedFraction : 1),
                momentum.y() * (frictionImpulse.y() > 0 ? retainedFraction : 1));
        return applyImpulseAndDrag(body.withVelocity(Vec2.ZERO), remainingMomentum, seconds);
    }

    private static Vec2 applyImpulseAndDrag(Body body, Vec2 impulse, double seconds) {
        double effectiveMass = body.mass() + body.drag() * seconds;
        return body.velocity().times(body.mass() / effectiveMass).plus(impulse.times(1 / effectiveMass));
    }

    /// Returns the length of `vector` after each axis is divided by its `limit`. An axis whose limit is 0 is ignored.
    private static double computeLimitRatio(Vec2 vector, Vec2 limit) {
        return new Vec2(limit.x() > 0 ? vector.x() / limit.x() : 0, limit.y() > 0 ? vector.y() / limit.y() : 0)
                .length();
    }
}
