package karst.dungeon;

import karst.generator.LevelLayout;
import karst.grid.Cell;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// The inputs and the mutable level that the steps of a [LevelPopulator] share.
/// @param seedDepth the depth that selects the RNG streams, which is a hash for a recipe without a depth number
/// @param depth the depth at which counts and weights are evaluated
record PopulationContext(
        Dungeon dungeon,
        Seed seed,
        int seedDepth,
        int depth,
        LevelLayout layout,
        CarvingPolicy carvingPolicy,
        LevelBuilder builder) {
    /// Limits random placement, because a small layout may have no valid position.
    static final int MAX_PLACEMENT_ATTEMPTS = 100;

    /// Returns a new RNG for the level's stream `streamName`.
    Dice createRng(String streamName) {
        return new Dice(Hash.of(seed.deriveKey(streamName), seedDepth));
    }

    /// Adds `placement` to the level, and requires its cell to be reachable if `required`.
    void addPlacement(Placement placement, boolean required) {
        Cell cell = placement.position().cell();
        builder.placements.add(placement);
        if (dungeon.isObstacle(placement)) {
            builder.obstacleCells.add(cell);
        }
        if (required && !builder.isBlocked(cell.x(), cell.y())) {
            builder.requiredCells.add(cell);
        }
    }
}
