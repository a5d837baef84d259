package karst.view;

import java.util.Arrays;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;

/// Stores each entity's position after the last two ticks, so that frames between ticks can interpolate it.
final class PositionInterpolator {
    /// A longer move within one tick is a teleport and is not interpolated.
    private static final double MAX_INTERPOLATED_TILES = 3;

    private int[] generations = new int[0];

    /// Holds four values per entity index: x and y after the previous tick, then x and y after the latest tick.
    private double[] coordinates = new double[0];

    static boolean isTeleport(double dx, double dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) > MAX_INTERPOLATED_TILES;
    }

    void observeTick(WorldView world) {
        world.queryAll(Position.class).forEach(entity -> recordPosition(entity, world.get(entity, Position.class)));
    }

    Position getPosition(Entity entity, double tickFraction) {
        int offset = 4 * entity.index();
        return new Position(coordinates[offset], coordinates[offset + 1])
                .interpolateTo(new Position(coordinates[offset + 2], coordinates[offset + 3]), tickFraction);
    }

    private void recordPosition(Entity entity, Position position) {
        if (entity.index() >= generations.length) {
            generations = Arrays.copyOf(generations, 2 * entity.index() + 1);
            coordinates = Arrays.copyOf(coordinates, 4 * generations.length);
        }
        int offset = 4 * entity.index();
        boolean interpolates = generations[entity.index()] == entity.generation()
                && !isTeleport(position.x() - coordinates[offset + 2], position.y() - coordinates[offset + 3]);
        generations[entity.index()] = entity.generation();
        coordinates[offset] = interpolates ? coordinates[offset + 2] : position.x();
        coordinates[offset + 1] = interpolates ? coordinates[offset + 3] : position.y();
        coordinates[offset + 2] = position.x();
        coordinates[offset + 3] = position.y();
    }
}
