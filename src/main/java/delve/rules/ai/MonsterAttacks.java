package delve.rules.ai;

import delve.rules.FieldValidator;
import delve.rules.Fuse;
import delve.rules.GameEvent;
import delve.rules.GridGeometry;
import delve.rules.LanternState;
import delve.rules.LaunchSpeed;
import delve.rules.MonsterState;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import delve.rules.Species;
import delve.rules.Trait;
import delve.rules.combat.Combat;
import delve.rules.combat.Damage;
import delve.rules.combat.DeathEffects;
import delve.rules.combat.KnockbackSystem;
import delve.rules.items.StolenLoot;
import delve.rules.terrain.TerrainMovement;
import delve.rules.terrain.TerrainProperties;
import java.util.Optional;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.physics.Body;

/// Starts and executes monster attacks. Every attack marks its target cells during a wind-up, and no attack starts from
/// outside the miner's field of view.
final class MonsterAttacks {
    private static final int CHARGE_STEP_TICKS = 4;
    private static final int RECOVERY_TICKS = 30;
    private static final int STUN_TICKS = 100;

    private MonsterAttacks() {}

    /// Returns the wind-up state of `monster`, or empty if none of its attacks would reach the miner.
    static Optional<MonsterState> tryStartAttack(RuleContext context, Entity entity, MonsterState monster) {
        Tick tick = context.tick;
        Cell monsterCell = context.getCell(entity);
        Species species = tick.get(entity, Species.class);
        int reach = species.reach();
        if (monsterCell.getChebyshevDistance(context.getMinerCell()) > reach && tick.has(entity, RangedAttack.class)) {
            RangedAttack rangedAttack = tick.get(entity, RangedAttack.class);
            reach = tick.number() >= rangedAttack.readyAt() ? rangedAttack.range() : reach;
        }
        MonsterState windingUp = monster.withFacing(monsterCell.getDirectionTo(context.getMinerCell()))
                .withMode(MonsterState.Mode.WINDING_UP, species.windUpTicks(), reach);
        return GridGeometry.isAligned(monsterCell, context.getMinerCell())
                        && windingUp
                                .getTargetCells(monsterCell, context.getFloor())
                                .contains(context.getMinerCell())
                        && LanternState.isVisible(tick, monsterCell)
                ? Optional.of(windingUp)
                : Optional.empty();
    }

    /// Advances the attack of `entity` by one tile and returns its next state. A melee attack lasts one tile; a charge
    /// continues until something stops it.
    static MonsterState executeAttack(RuleContext context, Entity entity, MonsterState monster) {
        Tick tick = context.tick;
        Species species = tick.get(entity, Species.class);
        Cell monsterCell = context.getCell(entity);
        MonsterState recovering = monster.withMode(MonsterState.Mode.RECOVERING, RECOVERY_TICKS);
        if (Trait.BURSTS.isPresentOn(tick, entity)) {

            DeathEffects.destroyEntity(context, entity, Direction.NONE);
        } else if (monster.attackRange() > species.reach() && tick.has(entity, RangedAttack.class)) {
            fireProjectile(context, entity, monster.facing());
        } else if (monster.attackRange() > 0
                && monsterCell.getNeighbour(monster.facing()).equals(context.getMinerCell())) {
            executeMeleeAttack(context, entity, species, monster.facing());
        } else if (species.hasChargeAttack()) {
            return advanceCharge(context, entity, monster, monsterCell).orElse(recovering);
        }
        return recovering;
    }

    private static void fireProjectile(RuleContext context, Entity entity, Direction direction) {
        RangedAttack rangedAttack = context.tick.get(entity, RangedAttack.class);
        context.tick.set(entity, rangedAttack.withShotFiredAt(context.tick.number()));
        if (LanternState.isVisible(context.tick, context.getCell(entity))
                && !rangedAttack.shot().isEmpty()) {
            Entity projectile = context.spawnPrefab(
                    rangedAttack.shot(), context.getPosition(entity), new SpawnOrigin(direction, entity));
            context.sendEvent(GameEvent.Kind.SHOOT, entity);
            if (context.tick.has(projectile, LaunchSpeed.class)) {
                // The fuse limits the projectile to the range that was marked during the wind-up.
                double distanceInTiles = rangedAttack.range() * (direction.isDiagonal() ? StrictMath.sqrt(2) : 1);
                double tilesPerTick =
                        context.tick.get(projectile, LaunchSpeed.class).speed() * context.tick.getDeltaSeconds();
                context.tick.set(
                        projectile, new Fuse((int) Math.min(FieldValidator.MAX_TICKS, distanceInTiles / tilesPerTick)));
            }
        }
    }

    private static void executeMeleeAttack(RuleContext context, Entity entity, Species species, Direction direction) {
        if (!Trait.STEALS.isPresentOn(context.tick, entity)
                || context.tick.has(entity, StolenLoot.class)
                || !StolenLoot.trySteal(context, entity)) {
            Damage damage = new Damage(
                    Damage.Kind.MONSTER,
                    species.damage(),
                    species.kills() + " by " + context.getNameWithArticle(entity));
            Combat.applyDamage(context, context.miner, damage.withKnockback(direction, 1));
        }
    }

    /// Advances a charge by one tile, even into rock, a pit or another entity. Returns the next state, or empty if the
    /// charge has ended without a stun.
    private static Optional<MonsterState> advanceCharge(
            RuleContext context, Entity entity, MonsterState monster, Cell monsterCell) {
        Direction direction = monster.facing();
        if (!context.getFloor().canStep(monsterCell, direction)) {
            return Optional.of(monster.withMode(MonsterState.Mode.STUNNED, STUN_TICKS));
        }
        if (TerrainProperties.findComponent(
                        context.tick, monsterCell.getNeighbour(direction), TerrainProperties.Pit.class)
                .isPresent()) {
            KnockbackSystem.applyKnockback(
                    context,
                    entity,
                    direction
                            .vector()
                            .times(Damage.UNIT_KNOCKBACK_IMPULSE
                                    * context.tick.get(entity, Body.class).mass()));
        } else if (monster.attackRange() > 0
                && TerrainMovement.tryStep(context, entity, direction, CHARGE_STEP_TICKS)) {
            return Optional.of(monster.withMode(MonsterState.Mode.CHARGING, 0, monster.attackRange() - 1));
        } else if (monster.attackRange() > 0
                && !context.getOccupant(monsterCell.getNeighbour(direction)).equals(context.miner)) {
            int damage = context.tick.get(entity, Species.class).damage();
            Combat.applyDamage(
                    context,
                    context.getOccupant(monsterCell.getNeighbour(direction)),
                    new Damage(Damage.Kind.MONSTER, damage, "").withKnockback(direction, 1));
        }
        return Optional.empty();
    }
}
