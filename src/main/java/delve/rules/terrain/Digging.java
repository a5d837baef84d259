package delve.rules.terrain;

import delve.rules.GameEvent;
import delve.rules.NoisePropagation;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import delve.rules.Trait;
import java.util.Optional;
import java.util.stream.Stream;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Level;
import karst.level.Position;

/// Removes rock, either gradually and noisily with the pick, or at once by explosions and monsters.
public final class Digging {
    private static final int NOISE_RADIUS = 9;

    /// A saved resource that holds the `cell` that the miner is digging and the number of hits that it still needs.
    public record DigProgress(Cell cell, int remainingHits) {
        /// The value while no cell is partly dug.
        public static final DigProgress NONE = new DigProgress(Level.NO_CELL, 0);
    }

    private Digging() {}

    /// Hits the rock next to `minerCell` in `aimDirection`. A diagonal swing digs one of the two orthogonal neighbours,
    /// because steps cannot cut corners.
    public static void strikeRock(RuleContext context, Cell minerCell, Direction aimDirection) {
        Stream.of(
                        aimDirection.isDiagonal() ? aimDirection.rotateClockwise(-1) : aimDirection,
                        aimDirection.isDiagonal() ? aimDirection.rotateClockwise(1) : aimDirection)
                .map(minerCell::getNeighbour)
                .filter(cell -> !context.getFloor().isOpen(cell))
                .findFirst()
                .ifPresent(cell -> TerrainProperties.findDiggable(context.tick, cell)
                        .ifPresentOrElse(rock -> damageRock(context, cell, rock), () -> {
                            context.sendEvent(GameEvent.Kind.CLANG, Position.centreOf(cell));
                            context.logMessage("The pick rings off bedrock.");
                        }));
    }

    /// Replaces `cell` with floor and spawns what it yields. Returns false, and does nothing, if `cell` is not
    /// diggable.
    public static boolean destroyRock(RuleContext context, Cell cell) {
        Optional<TerrainProperties.Diggable> rock = TerrainProperties.findDiggable(context.tick, cell);
        rock.ifPresent(diggable -> {
            TerrainProperties.setTerrain(context.tick, cell, "");
            context.sendEvent(GameEvent.Kind.CRUMBLE, Position.centreOf(cell));
            if (!diggable.yields().isEmpty()) {
                context.spawnPrefab(diggable.yields(), Position.centreOf(cell), SpawnOrigin.NONE);
            }
            if (context.tick.resource(DigProgress.class).cell.equals(cell)) {
                context.tick.setResource(DigProgress.NONE);
            }
        });
        return rock.isPresent();
    }

    private static void damageRock(RuleContext context, Cell cell, TerrainProperties.Diggable rock) {
        DigProgress progress = context.tick.resource(DigProgress.class);
        int remaining = (progress.cell.equals(cell) ? progress.remainingHits : rock.blows()) - 1;
        context.sendEvent(GameEvent.Kind.DIG, Position.centreOf(cell));
        NoisePropagation.emitMinerNoise(context, NOISE_RADIUS);
        if (remaining == 0 || Trait.QUARRIES.isPresentOn(context.tick, context.miner)) {
            destroyRock(context, cell);
            PlayerStatistics.incrementCount(context.tick, PlayerStatistics.Statistic.DIG, 1);
        } else {
            context.tick.setResource(new DigProgress(cell, remaining));
        }
    }
}
