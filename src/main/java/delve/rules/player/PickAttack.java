package delve.rules.player;

import delve.rules.Fuse;
import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Heavy;
import delve.rules.MonsterState;
import delve.rules.NoisePropagation;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import delve.rules.Trait;
import delve.rules.Triggers;
import delve.rules.combat.Combat;
import delve.rules.combat.Damage;
import delve.rules.combat.Missile;
import delve.rules.terrain.Digging;
import delve.rules.terrain.Snare;
import java.util.LinkedHashMap;
import java.util.Map;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.physics.Body;

/// Executes one swing of the pick. The swing covers the tile ahead and the two tiles beside it, and digs if it hits no
/// entity.
final class PickAttack {
    private static final Damage PICK_DAMAGE = new Damage(Damage.Kind.PICK, 1, "");
    private static final int NOISE_RADIUS = 4;
    private static final int PARRY_RANGE_TILES = 2;

    private PickAttack() {}

    static void executeSwing(RuleContext context, Direction aimDirection) {
        Tick tick = context.tick;
        Cell minerCell = context.getMinerCell();
        int maxRotation = Trait.WHIRLS.isPresentOn(tick, context.miner) ? 4 : 1;
        int range = Trait.REACHES.isPresentOn(tick, context.miner) ? 2 : 1;
        Map<Entity, Direction> targets = new LinkedHashMap<>();
        boolean hasCutWeb = false;
        for (int rotation = -maxRotation; rotation <= maxRotation; rotation++) {
            for (Cell cell : CellShapes.listRayCells(
                    context.getFloor(), minerCell, aimDirection.rotateClockwise(rotation), range)) {
                Entity target = context.getOccupant(cell);
                // An object that is not a creature is hit only if it is directly in the aim direction.
                if (tick.has(target, MonsterState.class)
                        || tick.has(target, GolemState.class)
                        || (rotation == 0 && tick.has(target, Health.class))) {
                    targets.putIfAbsent(target, aimDirection.rotateClockwise(rotation));
                }
                Entity web = context.getCellIndex(Snare.class).get(cell);
                if (web != null && tick.commands().despawn(web)) {
                    context.sendEvent(GameEvent.Kind.SNARE, web);
                    hasCutWeb = true;
                }
            }
        }
        targets.forEach((target, direction) -> hitTarget(context, target, direction));
        if (Trait.PARRIES.isPresentOn(tick, context.miner)) {
            reflectProjectiles(context);
        }
        if (!targets.isEmpty()) {
            NoisePropagation.emitMinerNoise(context, NOISE_RADIUS);
        } else if (!hasCutWeb) {
            Digging.strikeRock(context, minerCell, aimDirection);
        }
    }

    private static void hitTarget(RuleContext context, Entity target, Direction direction) {
        if (context.tick.has(target, MonsterState.class)) {
            Triggers.fireTriggers(
                    context, context.miner, Triggers.Condition.HIT, context.getPosition(target), direction);
        } else if (context.tick.has(target, Heavy.class)) {
            PlayerStatistics.incrementCount(context.tick, PlayerStatistics.Statistic.SHOVE, 1);
        }
        Combat.applyDamage(context, target, PICK_DAMAGE.withKnockback(direction, 1));
    }

    private static void reflectProjectiles(RuleContext context) {
        Tick tick = context.tick;
        for (Entity projectile : tick.query(Missile.class, Body.class)) {
            SpawnOrigin origin = SpawnOrigin.of(tick, projectile);
            if (!origin.owner().equals(context.miner)
                    && context.getCell(projectile).getChebyshevDistance(context.getMinerCell()) <= PARRY_RANGE_TILES) {
                tick.set(projectile, new SpawnOrigin(origin.direction().getOpposite(), context.miner));
                tick.set(projectile, new Fuse(Dash.COOLDOWN_TICKS));
                tick.update(
                        projectile,
                        Body.class,
                        body -> body.withVelocity(body.velocity().negate()));
                context.sendEvent(GameEvent.Kind.PARRY, projectile);
            }
        }
    }
}
