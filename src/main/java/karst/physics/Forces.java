package karst.physics;

import java.util.ArrayList;
import java.util.List;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.math.Vec2;

/// A component that holds the persistent forces on a [Body].
public record Forces(List<Force> all) {
    static final Forces NONE = new Forces(List.of());

    /// Adds `force` to `entity`, replacing any force with the same name.
    public static void set(Tick tick, Entity entity, Force force) {
        List<Force> updatedForces = copyForcesExcept(tick, entity, force.name());
        updatedForces.add(force);
        tick.set(entity, new Forces(updatedForces));
    }

    /// Removes the force called `name` from `entity`, if it has one.
    public static void remove(Tick tick, Entity entity, String name) {
        tick.set(entity, new Forces(copyForcesExcept(tick, entity, name)));
    }

    Vec2 sumAmounts(Force.Kind kind) {
        Vec2 sum = Vec2.ZERO;
        for (int i = 0; i < all.size(); i++) {
            sum = all.get(i).kind() == kind ? sum.plus(all.get(i).amount()) : sum;
        }
        return sum;
    }

    private static List<Force> copyForcesExcept(Tick tick, Entity entity, String name) {
        List<Force> forces =
                new ArrayList<>(tick.has(entity, Forces.class) ? tick.get(entity, Forces.class).all : List.of());
        forces.removeIf(force -> force.name().equals(name));
        return forces;
    }
}
