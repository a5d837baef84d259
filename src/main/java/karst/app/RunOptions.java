package karst.app;

import karst.cave.CaveTweaks;
import karst.math.Seed;

/// The options that determine the levels of a run.
///
/// @param seed the seed of all random streams
/// @param cave overrides for the level generator of every depth
/// @param level the file of the starting level, or the empty string for depth 1
public record RunOptions(Seed seed, CaveTweaks cave, String level) {
    /// The maximum width and height of a playable level, in cells. Larger caves can be generated but not played.
    public static final int MAX_LEVEL_SIDE = 1024;

    /// Creates options with `seed` and the overrides `cave` that start at depth 1.
    public RunOptions(Seed seed, CaveTweaks cave) {
        this(seed, cave, "");
    }

    /// Creates options with `seed` and no overrides that start at depth 1.
    public RunOptions(Seed seed) {
        this(seed, CaveTweaks.NONE);
    }
}
