package delve.rules.combat;

import delve.rules.Fuse;
import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Rules;
import delve.rules.SpawnOrigin;
import delve.rules.Trait;
import java.util.List;
import java.util.function.Consumer;
import karst.app.Paused;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.level.Position;
import karst.physics.Body;

/// Enumerates the cells that are about to be hit. The view marks them, and they are the only information that a bot has
/// about an attack.
public final class AttackTelegraphs {
    /// An explosion is marked once its fuse has at most this many ticks left.
    private static final int FUSE_WARNING_TICKS = 60;

    private AttackTelegraphs() {}

    /// Passes to `visitor` each cell in `world` that a monster, golem, missile or explosion is about to hit. A cell may
    /// be passed more than once.
    public static void forEachTargetCell(WorldView world, Consumer<Cell> visitor) {
        BitGrid floor = world.resource(BitGrid.class);

        world.query(MonsterState.class).without(Paused.class).forEach(entity -> {
            MonsterState monster = world.get(entity, MonsterState.class);
            if (monster.attackRange() > 0) {
                Cell monsterCell = GridGeometry.getCell(world, entity);
                (Trait.BURSTS.isPresentOn(world, entity)
                                ? getExplosionCells(world, entity)
                                : monster.getTargetCells(monsterCell, floor))
                        .forEach(visitor);
            }
        });
        world.query(GolemState.class)
                .forEach(entity ->
                        world.get(entity, GolemState.class).targetCells().forEach(visitor));
        world.query(Fuse.class, Position.class).forEach(entity -> {
            int fuseTicks = world.get(entity, Fuse.class).ticks();
            SpawnOrigin origin = SpawnOrigin.of(world, entity);
            if (world.has(entity, Missile.class) && !world.has(origin.owner(), Miner.class)) {
                double remainingDistance =
                        world.get(entity, Body.class).velocity().length() * fuseTicks / Rules.TICKS_PER_SECOND;
                int remainingSteps = (int) Math.ceil(
                        origin.direction().isDiagonal() ? remainingDistance / StrictMath.sqrt(2) : remainingDistance);
                CellShapes.listRayCells(floor, GridGeometry.getCell(world, entity), origin.direction(), remainingSteps)
                        .forEach(visitor);
            } else if (fuseTicks > 0
                    && fuseTicks <= FUSE_WARNING_TICKS
                    && world.has(entity, DeathEffects.Explosion.class)) {
                getExplosionCells(world, entity).forEach(visitor);
            }
        });
    }

    private static List<Cell> getExplosionCells(WorldView world, Entity entity) {
        int radius = world.has(entity, DeathEffects.Explosion.class)
                ? world.get(entity, DeathEffects.Explosion.class).radius()
                : 1;
        return GridGeometry.getExposedCells(world.resource(BitGrid.class), GridGeometry.getCell(world, entity), radius);
    }
}
