package delve.rules.items;

import delve.rules.Description;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.prefab.Appearance;
import karst.prefab.Name;

/// The display data of a carried item or relic. It is saved with the run, so that a replay can show the item without
/// its prefab.
public record ItemInfo(String name, String texture, String description) {
    /// Returns the display data of `entity`, with an empty string for a missing texture or description.
    public static ItemInfo of(WorldView world, Entity entity) {
        return new ItemInfo(
                world.get(entity, Name.class).text(),
                world.has(entity, Appearance.class)
                        ? world.get(entity, Appearance.class).texture()
                        : "",
                world.has(entity, Description.class)
                        ? world.get(entity, Description.class).text()
                        : "");
    }
}
