package delve.rules;

import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.physics.Walker;

/// Delivers noises to monsters, which wake and investigate the source. Rock does not block noise.
public final class NoisePropagation {
    private NoisePropagation() {}

    /// Emits a noise of `radius` tiles at the miner's cell, unless the miner has the trait `SNEAKS`.
    public static void emitMinerNoise(RuleContext context, int radius) {
        if (!Trait.SNEAKS.isPresentOn(context.tick, context.miner)) {
            emitNoise(context, context.getMinerCell(), radius);
        }
    }

    /// Alerts every monster within `radius` tiles of `source`.
    public static void emitNoise(RuleContext context, Cell source, int radius) {
        context.tick.query(MonsterState.class, Walker.class).forEach(entity -> {
            if (CellShapes.isWithinRadius(source, context.getCell(entity), radius)) {
                context.tick.update(entity, MonsterState.class, monster -> monster.withNoiseHeardAt(source));
            }
        });
    }
}
