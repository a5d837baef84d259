package karst.internal.session;

import java.util.Optional;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.dungeon.Dungeon;
import karst.ecs.WorldView;
import karst.files.BadInput;
import karst.prefab.Prefabs;
import karst.shell.Engine;

/// The prefabs and levels of a game, for tools that read its content without playing a run.
///
/// @param prefabs the prefab factory with every component key registered, or empty if the game uses no prefabs
/// @param dungeon the game's levels, or empty if it does not load them from files
public record ContentCatalog(Optional<Prefabs> prefabs, Optional<Dungeon> dungeon) {
    /// Applies the rules plugin of the game in `engine`, which is what registers the prefab keys. No start-up hook or
    /// system runs. Generated levels use `options`.
    ///
    /// @throws BadInput if a file that the plugin reads is invalid
    public static ContentCatalog load(Engine engine, RunOptions options) {
        try (Simulation simulation = engine.createEmptySimulation(options)) {
            WorldView world = simulation.world();
            return new ContentCatalog(findResource(world, Prefabs.class), findResource(world, Dungeon.class));
        }
    }

    /// Returns the game's levels.
    /// @throws BadInput if the game does not load its levels from files
    public Dungeon requireDungeon() {
        return dungeon.orElseThrow(() -> new BadInput(
                "This game does not load its levels from files. Add Standard::rules or Travel.plugin to its rules."));
    }

    private static <T> Optional<T> findResource(WorldView world, Class<T> type) {
        return world.hasResource(type) ? Optional.of(world.resource(type)) : Optional.empty();
    }
}
