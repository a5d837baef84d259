package karst.bot;

import karst.ecs.WorldView;
import karst.input.Input;

/// Plays one run using the same actions as a player. A bot may keep state, which is not saved with the run.
public interface Bot {
    /// Returns the input for the tick that follows the state in `world`.
    Input next(WorldView world);

    /// Returns whether the bot can make no further progress.
    default boolean isStuck() {
        return false;
    }
}
