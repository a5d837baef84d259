package delve.rules;

import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.prefab.Color;

/// A prefab component (key `ambience`) that sets the lighting, decorations and music of the entity's level.
///
/// @param gloom the ambient light color
/// @param lamps the light color of emissive decorations
/// @param decor the name of the texture that contains the decorations
/// @param music the name of the music track
public record Ambience(Color gloom, Color lamps, String decor, String music) {
    /// The values of the fields that a content file omits.
    public static final Ambience DEFAULTS = new Ambience(new Color("#42466a"), new Color("#ff8c30"), "decor", "mine");

    /// Returns the ambience of the current level of `world`, or the defaults if the level has none.
    public static Ambience of(WorldView world) {
        for (Entity entity : world.query(Ambience.class)) {
            return world.get(entity, Ambience.class);
        }
        return DEFAULTS;
    }
}
