package karst.physics;

import java.util.HashMap;
import java.util.Map;
import karst.app.Paused;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.math.Vec2;

/// Resolves the blocking contacts of one tick as perfectly inelastic collisions along the contact normal.
final class ImpulseSolver {
    /// Records that `entity` cannot be pushed in `direction`.
    private record BlockedDirection(Entity entity, Vec2 direction) {}

    private final Tick tick;
    private final Map<BlockedDirection, Boolean> blockedDirections = new HashMap<>();

    ImpulseSolver(Tick tick) {
        this.tick = tick;
    }

    void resolveContact(Contact contact) {
        Entity self = contact.self();
        Entity other = contact.other();
        Vec2 normal = contact.normal();
        double selfSpeed = getVelocity(self).dot(normal);
        double otherSpeed = getVelocity(other).dot(normal);
        double selfInverseMass = resistsPush(self, normal, other) ? 0 : getInverseMass(self);
        double otherInverseMass = resistsPush(other, normal.negate(), self) ? 0 : getInverseMass(other);
        if (selfSpeed < otherSpeed && selfInverseMass + otherInverseMass > 0) {
            double commonSpeed = (selfSpeed * otherInverseMass + otherSpeed * selfInverseMass)
                    / (selfInverseMass + otherInverseMass);
            setNormalSpeed(self, normal, commonSpeed, selfInverseMass);
            setNormalSpeed(other, normal, commonSpeed, otherInverseMass);
        }
        if (otherInverseMass == 0 && otherSpeed == 0) {
            blockedDirections.put(new BlockedDirection(self, normal.negate()), true);
        }
        if (selfInverseMass == 0 && selfSpeed == 0) {
            blockedDirections.put(new BlockedDirection(other, normal), true);
        }
    }

    /// Returns whether an obstacle or static friction prevents `pusher` from moving `entity` in `direction`.
    private boolean resistsPush(Entity entity, Vec2 direction, Entity pusher) {
        if (blockedDirections.containsKey(new BlockedDirection(entity, direction))) {
            return true;
        }
        if (!tick.has(entity, Forces.class) || getVelocity(entity).dot(direction) != 0) {
            return false;
        }
        double staticFriction = Math.abs(tick.get(entity, Forces.class)
                .sumAmounts(Force.Kind.STATIC_FRICTION)
                .dot(direction));
        return getVelocity(pusher).dot(direction) <= staticFriction * tick.getDeltaSeconds() * getInverseMass(pusher);
    }

    /// Returns 1 / mass, or 0 if `entity` is rock, has no body, is paused or is a kinematic walker.
    private double getInverseMass(Entity entity) {
        boolean isDynamic = tick.has(entity, Body.class)
                && !tick.has(entity, Paused.class)
                && !Walker.isKinematic(tick.store(Walker.class), entity);
        return isDynamic ? 1 / tick.get(entity, Body.class).mass() : 0;
    }

    private Vec2 getVelocity(Entity entity) {
        if (getInverseMass(entity) > 0) {
            return tick.get(entity, Body.class).velocity();
        }
        boolean isStepping = tick.has(entity, Walker.class)
                && !tick.has(entity, Paused.class)
                && tick.get(entity, Walker.class).isStepping();
        return isStepping ? tick.get(entity, Walker.class).stride().times(1 / tick.getDeltaSeconds()) : Vec2.ZERO;
    }

    private void setNormalSpeed(Entity entity, Vec2 normal, double speed, double inverseMass) {
        if (inverseMass > 0) {
            Vec2 oldVelocity = getVelocity(entity);
            Vec2 newVelocity =
                    oldVelocity.minus(normal.times(oldVelocity.dot(normal))).plus(normal.times(speed));
            tick.update(entity, Body.class, body -> body.withVelocity(newVelocity));
        }
    }
}
