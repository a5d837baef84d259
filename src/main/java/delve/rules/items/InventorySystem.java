package delve.rules.items;

import delve.rules.GameEvent;
import delve.rules.Miner;
import delve.rules.PlayerDeath;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import delve.rules.Rules;
import delve.rules.SpawnOrigin;
import delve.rules.Traits;
import delve.rules.Triggers;
import java.util.List;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.input.Input;
import karst.level.Position;

/// Picks up items, switches the selected item and uses it.
public final class InventorySystem {
    /// The component types that make an entity a pickup.
    public static final List<Class<? extends Record>> PICKUP_COMPONENTS =
            List.of(Item.class, PickupBonus.class, Relic.class);

    private InventorySystem() {}

    /// Handles the switch and use actions. Using an item while standing on an offer accepts the offer instead.
    public static void handleInput(Tick tick) {
        Input input = tick.input();
        if (input.wasPressed(Rules.SWITCH) || input.wasPressed(Rules.USE)) {
            RuleContext context = new RuleContext(tick);
            if (tick.has(context.miner, PlayerDeath.class)) {
                return;
            }
            if (input.wasPressed(Rules.SWITCH)) {
                tick.setResource(tick.resource(Inventory.class).withNextItemSelected());
                context.sendEvent(GameEvent.Kind.SWITCH, context.miner);
            } else {
                OfferSource.findOfferUnderMiner(tick)
                        .ifPresentOrElse(
                                offer -> OfferSource.acceptOffer(context, offer), () -> useSelectedItem(context));
            }
        }
    }

    /// Collects the pickups on the miner's cell. It runs on odd ticks only, which is sufficient because even a dash
    /// spends three ticks on each tile.
    public static void collectPickups(Tick tick) {
        if (tick.number() % 2 == 0) {
            return;
        }
        Entity miner = tick.only(Miner.class);
        Cell minerCell = tick.get(miner, Position.class).cell();
        for (Class<? extends Record> componentType : PICKUP_COMPONENTS) {
            for (Entity entity : tick.query(componentType, Position.class).without(OfferSource.Offer.class)) {
                if (tick.get(entity, Position.class).cell().equals(minerCell)
                        && isWorthTaking(tick, entity)
                        && !tick.has(miner, PlayerDeath.class)) {
                    pickUp(new RuleContext(tick), entity);
                }
            }
        }
    }

    /// Despawns `entity` and gives the miner its bonus, item or relic. Does nothing if it is already being despawned.
    static void pickUp(RuleContext context, Entity entity) {
        Tick tick = context.tick;
        if (!tick.commands().despawn(entity)) {
            return;
        }
        ItemInfo itemInfo = ItemInfo.of(tick, entity);
        if (tick.has(entity, PickupBonus.class)) {
            tick.get(entity, PickupBonus.class).applyToMiner(context);
        }
        if (tick.has(entity, Item.class)) {
            tick.setResource(tick.resource(Inventory.class).withAddedItems(itemInfo, tick.get(entity, Item.class), 1));
            context.sendEvent(GameEvent.Kind.PICKUP, entity);
        }
        if (tick.has(entity, Relic.class)) {
            tick.setResource(tick.resource(Inventory.class).withRelic(itemInfo));
            tick.set(context.miner, Traits.of(tick, context.miner).mergeWith(Traits.of(tick, entity)));
            tick.set(context.miner, Triggers.of(tick, context.miner).mergeWith(Triggers.of(tick, entity)));
            context.sendEvent(GameEvent.Kind.RELIC, entity);
        }
        if (!tick.has(entity, PickupBonus.class)
                || tick.get(entity, PickupBonus.class).ore() == 0) {
            context.logMessage("You take the " + itemInfo.name() + ". " + itemInfo.description());
        }
    }

    private static void useSelectedItem(RuleContext context) {
        Tick tick = context.tick;
        Inventory inventory = tick.resource(Inventory.class);
        Inventory.ItemStack stack = inventory.getSelectedStack().orElse(null);
        if (stack == null || stack.item().gives().wouldBeWasted(tick)) {
            context.rejectAction(
                    stack == null
                            ? "You carry nothing to use."
                            : "You have no need of the " + stack.itemInfo().name() + " yet.");
            return;
        }
        tick.setResource(inventory.withAddedItems(stack.itemInfo(), stack.item(), -1));
        PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.USE, 1);
        stack.item().gives().applyToMiner(context);
        if (!stack.item().makes().isEmpty()) {
            SpawnOrigin origin = new SpawnOrigin(Miner.getAimDirection(tick, context.miner), context.miner);
            context.spawnPrefab(stack.item().makes(), Position.centreOf(context.getMinerCell()), origin);
            context.sendEvent(GameEvent.Kind.THROW, context.miner);
        }
    }

    /// Returns false if `entity` has a bonus that would be wasted by picking it up now.
    public static boolean isWorthTaking(WorldView world, Entity entity) {
        return !world.has(entity, PickupBonus.class)
                || !world.get(entity, PickupBonus.class).wouldBeWasted(world);
    }
}
