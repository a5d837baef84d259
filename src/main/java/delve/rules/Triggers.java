package delve.rules;

import java.util.List;
import java.util.stream.Stream;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.level.Position;
import karst.prefab.Refers;

/// A prefab component (key `triggers`) that lists the prefabs that an entity spawns on certain conditions. A relic
/// gives its triggers to the miner.
public record Triggers(List<Trigger> all) implements Refers {
    /// The empty list of triggers.
    public static final Triggers NONE = new Triggers(List.of());
    private static final int MAX_PREFABS_PER_TRIGGER = 20;

    /// The conditions on which a trigger can fire.
    public enum Condition {
        /// The entity is destroyed: it is killed, its fuse expires or, for a missile, it hits something.
        END,
        /// The entity takes damage.
        HURT,
        /// The miner dashes. The prefabs spawn on each tile that the dash leaves.
        DASH,
        /// The pick hits a monster. The prefabs spawn at the monster's position.
        HIT,
        /// The pick kills a creature. The prefabs spawn at the creature's position.
        KILL
    }

    /// Spawns each prefab in `makes` on the condition `when`. A prefab that is listed twice is spawned twice.
    record Trigger(Condition when, List<String> makes) {
        /// Throws an [IllegalArgumentException] if `makes` is too long or contains an empty name.
        public Trigger {
            FieldValidator.requireInRange("length of makes", makes.size(), 0, MAX_PREFABS_PER_TRIGGER);
            FieldValidator.requireNonEmptyNames("makes", makes);
        }
    }

    /// Returns the triggers of `entity`, or [#NONE] if it has none.
    public static Triggers of(WorldView world, Entity entity) {
        return world.has(entity, Triggers.class) ? world.get(entity, Triggers.class) : NONE;
    }

    /// Spawns the prefabs of each trigger of `owner` that matches `condition`, at `position` and aimed in `direction`.
    public static void fireTriggers(
            RuleContext context, Entity owner, Condition condition, Position position, Direction direction) {
        for (Trigger trigger : of(context.tick, owner).all) {
            if (trigger.when == condition) {
                trigger.makes.forEach(
                        prefabName -> context.spawnPrefab(prefabName, position, new SpawnOrigin(direction, owner)));
            }
        }
    }

    @Override
    public List<String> prefabs() {
        return all.stream().flatMap(trigger -> trigger.makes.stream()).toList();
    }

    /// Returns these triggers followed by those of `other`.
    public Triggers mergeWith(Triggers other) {
        return new Triggers(Stream.concat(all.stream(), other.all.stream()).toList());
    }
}
