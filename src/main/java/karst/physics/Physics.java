package karst.physics;

import karst.app.App;
import karst.app.Phase;
import karst.app.Tick;
import karst.grid.Cell;
import karst.level.Level;
import karst.math.Vec2;
import karst.prefab.Prefabs;
import karst.sweep.Sweep;

/// Moves bodies and walkers in [Phase#MOVE], and calls the contact handlers in [Phase#COLLIDE].
public final class Physics {
    final InteractionRegistry interactions = new InteractionRegistry();

    /// The reusable sweep. It carries no state from one tick to the next.
    final Sweep sweep = new Sweep();

    final MovementStep.ScratchBuffers scratch = new MovementStep.ScratchBuffers();

    private Physics() {}

    /// Adds the physics systems to `app`, and the components with the prefab keys `body`, `forces`, `collider` and
    /// `walker`.
    public static void plugin(App app) {
        getOrInstall(app);
    }

    static Physics getOrInstall(App app) {
        return app.getOrCreateContent(Physics.class, () -> {
            Physics physics = new Physics();
            app.add(Level::plugin)
                    .add(Prefabs.component("body", new Body(1, 0)))
                    .add(Prefabs.component("forces", Forces.NONE))
                    .add(Prefabs.component("collider", new Collider("", Vec2.ZERO, new Vec2(0.4, 0.4))))
                    .add(Prefabs.component("walker", Walker.ofTile(new Cell(0, 0))))
                    .add(Prefabs.onCreate(Walkers::snapToCell))
                    .saved(Contacts.NONE)
                    .renamed(Contacts.class, "held", "suspended")
                    .system(Phase.MOVE, tick -> new MovementStep(tick, physics).moveEntities())
                    .system(Phase.COLLIDE, physics::dispatchContacts);
            return physics;
        });
    }

    private void dispatchContacts(Tick tick) {
        ContactTracker.dispatchContacts(tick, interactions.listeners);
    }
}
