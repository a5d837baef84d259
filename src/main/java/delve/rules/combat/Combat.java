package delve.rules.combat;

import delve.rules.AutoExplore;
import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.PlayerStatistics;
import delve.rules.PlayerVictory;
import delve.rules.RuleContext;
import delve.rules.Species;
import delve.rules.Trait;
import delve.rules.Traits;
import delve.rules.Triggers;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Direction;

/// Applies damage and knockback to entities. Damage has no random component.
public final class Combat {
    private static final int FLINCH_TICKS = 10;

    /// The miner is invulnerable for this many ticks after taking damage, so that a crowd cannot kill instantly.
    private static final int INVULNERABILITY_TICKS = 30;

    private Combat() {}

    /// Applies `damage` to `victim`. Does nothing if `victim` has no health (it may be `Entity.NONE`), is immune, or is
    /// the miner during the invulnerability period.
    public static void applyDamage(RuleContext context, Entity victim, Damage damage) {
        Tick tick = context.tick;
        if (!tick.has(victim, Health.class) || damage.isIgnoredBy(tick, victim)) {
            return;
        }
        if (victim.equals(context.miner)) {
            if (tick.number() - tick.get(victim, Health.class).hurtAt() >= INVULNERABILITY_TICKS) {
                damageMiner(context, damage);
            }
        } else if (tick.has(victim, GolemState.class) && !affectsGolem(damage, tick.get(victim, GolemState.class))) {
            context.sendEvent(GameEvent.Kind.CLANG, victim);
            context.logMessage("The golem's hide turns the blow. Make it crash into the rock.");
        } else {
            damageNonPlayer(context, victim, damage);
        }
    }

    /// Records the kill in the player's statistics and destroys `victim`, passing `direction` to its death effects.
    static void killCreature(RuleContext context, Entity victim, Damage.Kind damageKind, Direction direction) {
        if (context.tick.has(victim, MonsterState.class) || context.tick.has(victim, GolemState.class)) {
            PlayerStatistics.incrementCount(context.tick, PlayerStatistics.Statistic.KILL, 1);
            PlayerStatistics.incrementCount(
                    context.tick, PlayerStatistics.Statistic.ENVIRONMENT_KILL, damageKind == Damage.Kind.PICK ? 0 : 1);
            if (damageKind == Damage.Kind.PICK) {
                Triggers.fireTriggers(
                        context, context.miner, Triggers.Condition.KILL, context.getPosition(victim), direction);
            }
        }
        if (context.tick.has(victim, GolemState.class)) {
            context.logMessage("The golem falls apart. The heartstone lies open.");
        }
        DeathEffects.destroyEntity(context, victim, direction);
    }

    private static void damageNonPlayer(RuleContext context, Entity victim, Damage damage) {
        Tick tick = context.tick;
        Direction direction = Direction.fromVector(damage.impulse());
        MonsterState monster = tick.has(victim, MonsterState.class) ? tick.get(victim, MonsterState.class) : null;
        boolean helpless = monster != null && monster.isVulnerable() && damage.kind() == Damage.Kind.PICK;
        if (reduceHealth(context, victim, helpless ? 2 * damage.amount() : damage.amount(), direction)) {
            killCreature(context, victim, damage.kind(), direction);
            return;
        }
        if (monster != null) {
            boolean flinches = !damage.impulse().isZero()
                    && !tick.get(victim, Species.class).hasChargeAttack();
            monster = monster.withNoiseHeardAt(context.getMinerCell());
            tick.set(victim, flinches ? monster.withMode(MonsterState.Mode.RECOVERING, FLINCH_TICKS) : monster);
        }
        if (monster == null
                || monster.attackRange() == 0
                || !tick.get(victim, Species.class).hasChargeAttack()) {
            KnockbackSystem.applyKnockback(context, victim, damage.impulse());
        }
    }

    /// Applies `damage` to the miner, ignoring the invulnerability period.
    static void damageMiner(RuleContext context, Damage damage) {
        Tick tick = context.tick;
        Entity miner = context.miner;
        if (tick.has(miner, PlayerDeath.class)
                || tick.has(miner, PlayerVictory.class)
                || damage.isIgnoredBy(tick, miner)) {
            return;
        }
        KnockbackSystem.applyKnockback(context, miner, damage.impulse());
        tick.remove(miner, AutoExplore.class);
        if (damage.amount() > 0) {
            context.logMessage(damage.cause().replace(" to death", "") + ".");
        }
        if (!reduceHealth(context, miner, damage.amount(), Direction.NONE)) {
            return;
        }
        if (Trait.REVIVES.isPresentOn(tick, miner)) {
            tick.set(miner, Traits.of(tick, miner).withoutTrait(Trait.REVIVES));
            tick.update(miner, Health.class, health -> health.withHealing(health.max() / 2));
            context.sendEvent(GameEvent.Kind.REVIVE, miner);
            context.logMessage("You rise from your ashes. It will not happen twice.");
        } else {
            tick.set(miner, new PlayerDeath(damage.cause() + "."));
        }
    }

    /// Subtracts `amount` from the health of `creature` and returns whether that kills it.
    private static boolean reduceHealth(RuleContext context, Entity creature, int amount, Direction direction) {
        if (amount == 0) {
            return false;
        }
        Tick tick = context.tick;
        Health previousHealth = tick.get(creature, Health.class);
        Health health = new Health(
                previousHealth.max(), Math.min(previousHealth.max(), previousHealth.wounds() + amount), tick.number());
        tick.set(creature, health);

        Triggers.fireTriggers(context, creature, Triggers.Condition.HURT, context.getPosition(creature), direction);
        return health.getPoints() == 0;
    }

    /// Returns whether `damage` affects `golem`. Environmental damage always does; other kinds do only while it is
    /// stunned.
    private static boolean affectsGolem(Damage damage, GolemState golem) {
        return golem.mode() == GolemState.Mode.STUNNED || damage.kind() == Damage.Kind.ENVIRONMENT;
    }
}
