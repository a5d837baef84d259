package testgame;

import java.util.List;
import karst.bot.Bot;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;
import karst.input.Action;
import karst.input.Input;
import karst.level.Footing;
import karst.level.Level;
import karst.physics.Walker;
import karst.standard.Hero;
import org.jspecify.annotations.Nullable;
import testgame.TestRules.Monster;

/// A bot that takes the shortest path to the exit and attacks whenever it can.
public final class ShortestPathBot implements Bot {
    private @Nullable Level level;
    private @Nullable DistanceField exitDistances;

    @Override
    public Input next(WorldView world) {
        if (exitDistances == null || !world.resource(Level.class).equals(level)) {
            level = world.resource(Level.class);
            exitDistances = computeExitDistances(world);
        }
        Cell heroCell = world.get(world.only(Hero.class), Walker.class).tile();
        return new Input(Action.toward(exitDistances.downhill(heroCell, _ -> true)), List.of(TestRules.ATTACK));
    }

    /// Returns the distances to the exit of the level in `world`, avoiding walkers that never move.
    static DistanceField computeExitDistances(WorldView world) {
        BitGrid passable = world.resource(Footing.class).walkable().copy();
        world.query(Walker.class).without(Monster.class).without(Hero.class).forEach(obstacle -> {
            Cell cell = world.get(obstacle, Walker.class).tile();
            passable.setOpen(cell.x(), cell.y(), false);
        });
        return new DistanceField(new Terrain(passable, Metric.OCTILE))
                .toward(List.of(world.resource(Level.class).exit()));
    }
}
