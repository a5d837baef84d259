package delve.rules.items;

import delve.rules.Description;
import delve.rules.GameEvent;
import delve.rules.RuleContext;
import java.util.ArrayList;
import java.util.List;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.level.Position;
import karst.prefab.Appearance;
import karst.prefab.Name;
import karst.prefab.Prefabs;

/// A component that holds the ore and items that a thief has stolen and drops when it is destroyed.
public record StolenLoot(int ore, List<Inventory.ItemStack> items) {
    private static final String NUGGET_PREFAB = "nugget";
    private static final int MAX_STOLEN_ORE = 5;

    /// Moves some ore and one of the selected item from the inventory to `thief`. Returns false if there is nothing to
    /// steal.
    public static boolean trySteal(RuleContext context, Entity thief) {
        Inventory inventory = context.tick.resource(Inventory.class);
        StolenLoot loot = new StolenLoot(
                Math.min(MAX_STOLEN_ORE, inventory.ore()),
                inventory.getSelectedStack().stream().toList());
        if (loot.ore == 0 && loot.items.isEmpty()) {
            return false;
        }
        List<String> stolenNames = new ArrayList<>(loot.ore == 0 ? List.of() : List.of(loot.ore + " ore"));
        for (Inventory.ItemStack stack : loot.items) {
            inventory = inventory.withAddedItems(stack.itemInfo(), stack.item(), -1);
            stolenNames.add("your " + stack.itemInfo().name());
        }
        context.tick.setResource(inventory.withAddedResources(-loot.ore, 0));
        context.tick.set(thief, loot);
        context.sendEvent(GameEvent.Kind.STEAL, thief);
        context.logMessage(
                "The " + context.getName(thief) + " runs off with " + String.join(" and ", stolenNames) + ".");
        return true;
    }

    /// Spawns the loot as pickups on the walkable cell nearest to `cell`.
    public void dropAt(RuleContext context, Cell cell) {
        Position position = Position.centreOf(context.findDropCell(cell));
        if (ore > 0) {
            Prefabs.create(context.tick, NUGGET_PREFAB, position, new PickupBonus(ore, 0, 0, 0));
        }
        for (Inventory.ItemStack stack : items) {
            ItemInfo itemInfo = stack.itemInfo();
            context.tick
                    .commands()
                    .spawn(
                            position,
                            new Name(itemInfo.name()),
                            new Appearance(itemInfo.texture()),
                            new Description(itemInfo.description()),
                            stack.item());
        }
    }
}
