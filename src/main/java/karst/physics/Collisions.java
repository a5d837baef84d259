package karst.physics;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import karst.app.App;
import karst.app.Tick;
import karst.ecs.WorldView;

/// Provides plugins that declare how [Collider] groups interact and handle their contacts. Groups with no declared
/// interaction pass through each other without contacts.
public final class Collisions {
    private Collisions() {}

    /// Makes `initiatorGroup` and `recipientGroup` block each other. Colliding bodies exchange momentum according to
    /// their masses.
    public static Consumer<App> block(String initiatorGroup, String recipientGroup) {
        return app -> Physics.getOrInstall(app)
                .interactions
                .addInteraction(new InteractionRegistry.Interaction(initiatorGroup, recipientGroup, true, null));
    }

    /// Makes `initiatorGroup` and `recipientGroup` block each other when `narrowPhaseTest` returns true, as for a
    /// one-way platform.
    public static Consumer<App> block(
            String initiatorGroup, String recipientGroup, BiPredicate<WorldView, Approach> narrowPhaseTest) {
        return app -> Physics.getOrInstall(app)
                .interactions
                .addInteraction(
                        new InteractionRegistry.Interaction(initiatorGroup, recipientGroup, true, narrowPhaseTest));
    }

    /// Makes `initiatorGroup` and `recipientGroup` pass through each other and report contacts. With [Collider#ROCK] as
    /// `recipientGroup`, the initiator passes through rock.
    public static Consumer<App> report(String initiatorGroup, String recipientGroup) {
        return app -> Physics.getOrInstall(app)
                .interactions
                .addInteraction(new InteractionRegistry.Interaction(initiatorGroup, recipientGroup, false, null));
    }

    /// Reports contacts between `initiatorGroup` and `recipientGroup` when `narrowPhaseTest` returns true, as for a
    /// shape that is smaller than its AABB.
    public static Consumer<App> report(
            String initiatorGroup, String recipientGroup, BiPredicate<WorldView, Approach> narrowPhaseTest) {
        return app -> Physics.getOrInstall(app)
                .interactions
                .addInteraction(
                        new InteractionRegistry.Interaction(initiatorGroup, recipientGroup, false, narrowPhaseTest));
    }

    /// Calls `handler` in chronological order for each contact in `phase`, from the perspective of `selfGroup`. If
    /// `otherGroup` is the same group, it is called once for each side. Groups with no declared interaction are
    /// made to report contacts.
    ///
    /// After an entity is despawned, its contacts no longer start or continue. An item that two entities reach in
    /// one tick is therefore collected once.
    public static Consumer<App> on(
            Contact.Phase phase, String selfGroup, String otherGroup, BiConsumer<Tick, Contact> handler) {
        return app -> Physics.getOrInstall(app)
                .interactions
                .addListener(new InteractionRegistry.Listener(phase, selfGroup, otherGroup, handler));
    }

    /// Calls `handler` when a contact between `selfGroup` and `otherGroup` starts. It is [#on] with
    /// [Contact.Phase#START].
    public static Consumer<App> onStart(String selfGroup, String otherGroup, BiConsumer<Tick, Contact> handler) {
        return on(Contact.Phase.START, selfGroup, otherGroup, handler);
    }
}
