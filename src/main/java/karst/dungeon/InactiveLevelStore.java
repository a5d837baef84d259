package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.app.Activity;
import karst.app.Hidden;
import karst.app.Paused;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.physics.Walker;

/// Stores the levels that the traveller has left. Their entities stay in the world as hidden entities, so recordings
/// include them.
final class InactiveLevelStore {
    /// A component that marks an entity of the inactive level `levelId`.
    /// @param activity the activity to restore
    /// @param walker the entity's [Walker], if any, which is detached so that it does not claim its tile on other
    ///     levels
    record InactiveLevelMember(String levelId, Activity activity, List<Walker> walker) {}

    /// A component that represents the inactive level `levelId`.
    /// @param modifiedMap the level's map if it changed during play, and otherwise an empty list
    record InactiveLevel(String levelId, List<Level> modifiedMap) {}

    private InactiveLevelStore() {}

    /// Hides and returns the entities of the current level `levelId`: those with a [Position] or a [Remembered]
    /// component, except `traveller`.
    static List<Entity> deactivateEntities(Tick tick, String levelId, Entity traveller) {
        List<Entity> entities = new ArrayList<>();
        tick.queryAll(Position.class).without(InactiveLevelMember.class).forEach(entities::add);
        tick.queryAll(Remembered.class).without(InactiveLevelMember.class).forEach(entities::add);
        entities.remove(traveller);
        for (Entity entity : entities) {
            Activity activity = tick.has(entity, Hidden.class)
                    ? Activity.HIDDEN
                    : tick.has(entity, Paused.class) ? Activity.PAUSED : Activity.ACTIVE;
            tick.set(
                    entity,
                    new InactiveLevelMember(
                            levelId,
                            activity,
                            tick.has(entity, Walker.class) ? List.of(tick.get(entity, Walker.class)) : List.of()));
            tick.remove(entity, Walker.class);
            tick.setActivity(entity, Activity.HIDDEN);
        }
        return entities;
    }

    /// Stores the current map as that of `levelId`, unless it equals `initialLevel`, which can be built again.
    static void storeMap(Tick tick, String levelId, Optional<Level> initialLevel) {
        Level currentLevel = tick.resource(Level.class);
        tick.commands()
                .spawn(new InactiveLevel(
                        levelId, initialLevel.equals(Optional.of(currentLevel)) ? List.of() : List.of(currentLevel)));
    }

    /// Restores the map and entities of `levelId`, and returns whether that level was stored.
    static boolean restoreLevel(Tick tick, String levelId) {
        boolean found = false;
        for (Entity entity : tick.queryAll(InactiveLevel.class)) {
            InactiveLevel inactiveLevel = tick.get(entity, InactiveLevel.class);
            if (inactiveLevel.levelId.equals(levelId)) {
                inactiveLevel.modifiedMap.forEach(tick::setResource);
                tick.commands().despawn(entity);
                found = true;
            }
        }
        for (Entity entity : tick.queryAll(InactiveLevelMember.class)) {
            InactiveLevelMember member = tick.get(entity, InactiveLevelMember.class);
            if (member.levelId.equals(levelId)) {
                member.walker.forEach(walker -> tick.set(entity, walker));
                tick.setActivity(entity, member.activity);
                tick.remove(entity, InactiveLevelMember.class);
            }
        }
        return found;
    }
}
