package karst.level;

import karst.grid.BitGrid;

/// A derived resource that holds the passability grids of a level.
/// @param floor the cells that are not solid
/// @param walkable the cells that walkers can enter, which include closed doors although those are solid
public record Footing(BitGrid floor, BitGrid walkable) {
    /// Computes the grids of `level`.
    public static Footing of(Level level) {
        return new PassabilityTable(level.grounds()).computeFooting(level.rows());
    }
}
