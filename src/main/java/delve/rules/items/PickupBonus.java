package delve.rules.items;

import delve.rules.FieldValidator;
import delve.rules.GameEvent;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import karst.app.Tick;
import karst.ecs.WorldView;

/// A prefab component (key `boon`) that holds the resources that the miner gains by stepping on the entity. `oil` is a
/// percentage of the lantern's capacity.
public record PickupBonus(int ore, int keys, int oil, int health) {
    /// The bonus that gives nothing.
    public static final PickupBonus NONE = new PickupBonus(0, 0, 0, 0);
    private static final int MAX_COUNT = 1000;

    /// Throws an [IllegalArgumentException] if `ore`, `keys`, `oil` or `health` is out of range.
    public PickupBonus {
        FieldValidator.requireInRange("ore", ore, 0, MAX_COUNT);
        FieldValidator.requireInRange("keys", keys, 0, MAX_COUNT);
        FieldValidator.requireInRange("oil", oil, 0, 100);
        FieldValidator.requireInRange("health", health, 0, FieldValidator.MAX_DAMAGE);
    }

    /// Returns whether this bonus has no ore or keys and should be saved for later, because the miner in `world` has no
    /// wounds to heal and no room for half of its oil.
    public boolean wouldBeWasted(WorldView world) {
        boolean refillsLantern = oil > 0
                && world.resource(LanternState.class).oil() <= LanternState.MAX_OIL - LanternState.MAX_OIL / 200 * oil;
        boolean healsMiner =
                health > 0 && world.get(world.only(Miner.class), Health.class).wounds() > 0;
        return !equals(NONE) && ore + keys == 0 && !refillsLantern && !healsMiner;
    }

    void applyToMiner(RuleContext context) {
        Tick tick = context.tick;
        tick.setResource(tick.resource(Inventory.class).withAddedResources(ore, keys));
        tick.setResource(tick.resource(LanternState.class).withAddedOil(oil));
        tick.update(context.miner, Health.class, currentHealth -> currentHealth.withHealing(health));
        PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.ORE, ore);
        if (!equals(NONE)) {
            GameEvent.Kind fallbackEventKind = ore > 0 ? GameEvent.Kind.NUGGET : GameEvent.Kind.PICKUP;
            context.sendEvent(
                    health > 0 ? GameEvent.Kind.HEAL : oil > 0 ? GameEvent.Kind.REFILL : fallbackEventKind,
                    context.miner);
        }
    }
}
