package delve.rules;

import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.CornerRule;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Transparency;

/// The rule by which the miner and monsters see on the current level. It is valid until the level changes.
public record Visibility(Transparency transparency, CornerRule cornerRule) {
    /// Returns the rule for the level in `world`. Sight passes corners on a level with doors, so that a walker in a
    /// doorway sees the cells on both sides of it.
    public static Visibility of(WorldView world) {
        boolean hasDoors = false;
        for (Ground ground : world.resource(Level.class).grounds()) {
            hasDoors |= ground.isDoor();
        }
        return new Visibility(Transparency.of(world), hasDoors ? CornerRule.PERMISSIVE : CornerRule.STRICT);
    }

    /// Returns whether nothing opaque hides `cell` from `viewpoint`.
    public boolean hasLineOfSight(Cell viewpoint, Cell cell) {
        return transparency.hasLineOfSight(viewpoint, cell, cornerRule);
    }

    /// Returns whether `cell` is within `radius` tiles of `viewpoint` and in its line of sight.
    public boolean isInView(Cell viewpoint, Cell cell, int radius) {
        return CellShapes.isWithinRadius(viewpoint, cell, radius) && hasLineOfSight(viewpoint, cell);
    }
}
