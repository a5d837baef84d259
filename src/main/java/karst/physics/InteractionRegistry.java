package karst.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import karst.app.Tick;
import karst.ecs.WorldView;
import karst.sweep.Sweep;
import org.jspecify.annotations.Nullable;

/// Stores the collision interactions and listeners that plugins declare, in the form that a [Sweep] requires.
final class InteractionRegistry {
    /// A rule that makes two groups block each other or report contacts, if the optional `narrowPhaseTest` passes.
    record Interaction(
            String initiator,
            String recipient,
            boolean blocks,
            @Nullable BiPredicate<WorldView, Approach> narrowPhaseTest) {
        boolean matchesGroups(String firstGroup, String secondGroup) {
            return (initiator.equals(firstGroup) && recipient.equals(secondGroup))
                    || (initiator.equals(secondGroup) && recipient.equals(firstGroup));
        }
    }

    /// A handler for the contacts in `phase` between two groups.
    record Listener(Contact.Phase phase, String selfGroup, String otherGroup, BiConsumer<Tick, Contact> handler) {}

    /// The sweep parameters of a collision group. `id` is negative for a group that interacts with no other.
    record Group(int id, Sweep.Response rockResponse) {}

    private static final Group UNPAIRED_GROUP = new Group(-1, Sweep.Response.BLOCK);

    final List<Listener> listeners = new ArrayList<>();

    /// The interactions that do not involve rock. Each has an entry at the same index of [#pairings].
    final List<Interaction> colliderInteractions = new ArrayList<>();

    final List<Sweep.Pairing> pairings = new ArrayList<>();

    private final List<Interaction> declaredInteractions = new ArrayList<>();
    private final Map<String, Group> groups = new HashMap<>();

    void addInteraction(Interaction interaction) {
        if (declaredInteractions.stream()
                .anyMatch(existing -> existing.matchesGroups(interaction.initiator, interaction.recipient))) {
            throw new IllegalArgumentException(
                    "Duplicate interaction between the groups '" + interaction.initiator + "' and '"
                            + interaction.recipient + "'. Remove one call to Collisions.block or Collisions.report.");
        }
        if (interaction.initiator.equals(Collider.ROCK)
                || (interaction.recipient.equals(Collider.ROCK) && interaction.narrowPhaseTest != null)) {
            throw new IllegalArgumentException(
                    "Invalid interaction between '" + interaction.initiator + "' and '" + interaction.recipient
                            + "': Collider.ROCK must be recipientGroup and cannot have a narrowPhaseTest.");
        }
        declaredInteractions.add(interaction);
        rebuildTables();
    }

    void addListener(Listener listener) {
        if (listener.selfGroup.equals(Collider.ROCK)) {
            throw new IllegalArgumentException(
                    "selfGroup: expected a group of entities, got Collider.ROCK. Pass it as otherGroup.");
        }
        listeners.add(listener);
        rebuildTables();
    }

    Group getGroup(String name) {
        return groups.getOrDefault(name, UNPAIRED_GROUP);
    }

    private void rebuildTables() {
        groups.clear();
        colliderInteractions.clear();
        pairings.clear();
        declaredInteractions.forEach(this::indexInteraction);
        for (Listener listener : listeners) {
            if (!listener.otherGroup.equals(Collider.ROCK)
                    && colliderInteractions.stream()
                            .noneMatch(interaction ->
                                    interaction.matchesGroups(listener.selfGroup, listener.otherGroup))) {
                indexInteraction(new Interaction(listener.selfGroup, listener.otherGroup, false, null));
            }
        }
    }

    private void indexInteraction(Interaction interaction) {
        int initiatorId = getOrAssignGroupId(interaction.initiator);
        if (interaction.recipient.equals(Collider.ROCK)) {
            groups.put(
                    interaction.initiator,
                    new Group(initiatorId, interaction.blocks ? Sweep.Response.BLOCK : Sweep.Response.REPORT));
        } else {
            colliderInteractions.add(interaction);
            pairings.add(new Sweep.Pairing(initiatorId, getOrAssignGroupId(interaction.recipient)));
        }
    }

    private int getOrAssignGroupId(String name) {
        groups.putIfAbsent(name, new Group(groups.size(), Sweep.Response.BLOCK));
        return getGroup(name).id;
    }
}
