package delve.bot;

import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.Rules;
import java.util.List;
import karst.bot.Bot;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;
import karst.input.Input;
import karst.level.Footing;
import karst.level.Level;
import karst.physics.Walker;
import org.jspecify.annotations.Nullable;

/// A bot that knows the whole map and takes the shortest route to the stairs. It attacks whatever blocks the route and
/// never dodges.
public final class RushBot implements Bot {
    /// The bot is stuck after one minute without getting closer to the exit.
    private static final int NO_PROGRESS_TIMEOUT_TICKS = 3600;

    private String levelId = "";
    private @Nullable DistanceField distanceToExit;
    private double minDistance;
    private int ticksSinceProgress;

    @Override
    public Input next(WorldView world) {
        Cell minerCell = GridGeometry.getCell(world, world.only(Miner.class));
        if (!world.resource(LevelLocation.class).levelId().equals(levelId)) {
            levelId = world.resource(LevelLocation.class).levelId();
            distanceToExit = null;
            minDistance = Double.POSITIVE_INFINITY;
        }
        // The field is also recomputed if the miner was knocked onto a cell that was rock when it was last computed.
        if (distanceToExit == null
                || (Double.isInfinite(distanceToExit.at(minerCell))
                        && ticksSinceProgress % Rules.TICKS_PER_SECOND == 0)) {
            BitGrid passable = world.resource(Footing.class).walkable().copy();
            world.query(Walker.class).without(Health.class).forEach(obstacle -> {
                Cell cell = GridGeometry.getCell(world, obstacle);
                passable.setOpen(cell.x(), cell.y(), false);
            });
            distanceToExit = new DistanceField(new Terrain(passable, Metric.OCTILE))
                    .toward(List.of(world.resource(Level.class).exit()));
        }
        ticksSinceProgress = distanceToExit.at(minerCell) < minDistance ? 0 : ticksSinceProgress + 1;
        minDistance = Math.min(minDistance, distanceToExit.at(minerCell));
        return BotInputs.holdDirection(distanceToExit.downhill(minerCell, _ -> true));
    }

    @Override
    public boolean isStuck() {
        return ticksSinceProgress > NO_PROGRESS_TIMEOUT_TICKS;
    }
}
