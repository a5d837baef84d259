package delve.rules.combat;

import delve.rules.Fuse;
import delve.rules.GameEvent;
import delve.rules.Health;
import delve.rules.MonsterState;
import delve.rules.RuleContext;
import delve.rules.Trait;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.Immobilized;
import delve.rules.terrain.Snare;
import delve.rules.terrain.TerrainProperties;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.physics.Walker;

/// Applies the effects of flames, gas and webs to the entities that stand in them.
public final class HazardSystem {
    private static final int UPDATE_INTERVAL_TICKS = 4;

    /// Fire deals damage immediately, and again after this many ticks unless water has extinguished it.
    private static final int BURN_TICKS = 90;

    /// Gas deals damage after this many ticks of exposure, so that crossing it quickly is harmless.
    private static final int GAS_DAMAGE_DELAY_TICKS = 36;

    private static final Damage BURN_DAMAGE = new Damage(Damage.Kind.FIRE, 1, "Burnt to death");
    private static final Damage POISON_DAMAGE = new Damage(Damage.Kind.ENVIRONMENT, 1, "Choked by gas");

    /// A component of an entity that burns for `remainingTicks` more ticks and ignites the flammable cells that it
    /// crosses.
    public record Burning(int remainingTicks) {}

    /// A component that counts the ticks that its entity has spent in toxic gas. The count is negative just after
    /// damage.
    public record Choking(int exposureTicks) {}

    private HazardSystem() {}

    /// Applies webs, gas and fire to every walker with health, if an update is due on this tick.
    public static void applyHazards(Tick tick) {
        if (tick.number() % UPDATE_INTERVAL_TICKS != 0) {
            return;
        }
        RuleContext context = new RuleContext(tick);
        tick.query(Immobilized.class).forEach(entity -> updateImmobilized(tick, entity));
        tick.query(Health.class, Walker.class).forEach(entity -> {
            if (tick.has(entity, Health.class)) {
                Cell cell = context.getPosition(entity).cell();
                if (tick.has(entity, MonsterState.class) || entity.equals(context.miner)) {
                    applySnare(context, entity, context.getCell(entity));
                    applyGas(context, entity, cell);
                }
                applyFire(context, entity, cell);
            }
        });
    }

    private static void updateImmobilized(Tick tick, Entity entity) {
        int remaining = tick.get(entity, Immobilized.class).remainingTicks() - UPDATE_INTERVAL_TICKS;
        if (remaining > 0) {
            tick.set(entity, new Immobilized(remaining));
        } else {
            tick.remove(entity, Immobilized.class);
        }
    }

    private static void applySnare(RuleContext context, Entity entity, Cell cell) {
        Tick tick = context.tick;
        Entity web = context.getCellIndex(Snare.class).get(cell);
        if (web != null && !tick.has(web, Immobilized.class) && !Trait.SURE_FOOTED.isPresentOn(tick, entity)) {
            int holdTicks = tick.get(web, Snare.class).ticks();
            tick.set(entity, new Immobilized(holdTicks));
            tick.set(web, new Immobilized(holdTicks + 2 * UPDATE_INTERVAL_TICKS));
            tick.set(web, new Fuse(holdTicks));
            context.sendEvent(GameEvent.Kind.SNARE, entity);
            if (entity.equals(context.miner)) {
                context.logMessage("A web holds you. A dash tears free.");
            }
        }
    }

    private static void applyGas(RuleContext context, Entity entity, Cell cell) {
        Tick tick = context.tick;
        Entity cloud = context.getCellIndex(GasSystem.GasCloud.class).get(cell);
        if (cloud == null
                || !tick.get(cloud, GasSystem.GasCloud.class).isToxic()
                || Trait.GASPROOF.isPresentOn(tick, entity)) {
            tick.remove(entity, Choking.class);
            return;
        }
        int exposureTicks = UPDATE_INTERVAL_TICKS
                + (tick.has(entity, Choking.class) ? tick.get(entity, Choking.class).exposureTicks : 0);
        tick.set(
                entity, new Choking(exposureTicks >= GAS_DAMAGE_DELAY_TICKS ? -GAS_DAMAGE_DELAY_TICKS : exposureTicks));
        if (exposureTicks >= GAS_DAMAGE_DELAY_TICKS) {
            context.sendEvent(GameEvent.Kind.COUGH, entity);
            Combat.applyDamage(context, entity, POISON_DAMAGE);
        }
    }

    private static void applyFire(RuleContext context, Entity entity, Cell cell) {
        Tick tick = context.tick;
        if (!tick.has(entity, Burning.class)) {
            if (context.getCellIndex(FireSystem.Flame.class).containsKey(cell)
                    && !Trait.FIREPROOF.isPresentOn(tick, entity)) {
                tick.set(entity, new Burning(BURN_TICKS));
                Combat.applyDamage(context, entity, BURN_DAMAGE);
            }
            return;
        }
        int remaining = tick.get(entity, Burning.class).remainingTicks - UPDATE_INTERVAL_TICKS;
        tick.remove(entity, Burning.class);
        if (TerrainProperties.findComponent(tick, cell, TerrainProperties.Wet.class)
                .isPresent()) {
            context.sendEvent(GameEvent.Kind.DOUSE, entity);
        } else if (remaining > 0) {
            tick.set(entity, new Burning(remaining));
        } else {
            Combat.applyDamage(context, entity, BURN_DAMAGE);
        }
    }
}
