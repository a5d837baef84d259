package game;

import java.util.ArrayList;
import java.util.List;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.level.Position;
import karst.prefab.Name;

/// The saved resource that holds the hero's items.
record Inventory(List<Slot> slots) {
    static final int CAPACITY = 5;

    /// The component of an item. Using it adds `health` and `power` to the hero. If `wins` is true, picking it up wins
    /// the run.
    record Item(int health, int power, boolean wins) {}

    /// A carried item and its display name.
    record Slot(String name, Item item) {}

    static void pickUpItems(Tick tick, Cell cell) {
        for (Entity itemEntity : tick.query(Item.class)) {
            if (tick.get(itemEntity, Position.class).cell().equals(cell)) {
                pickUpItem(
                        tick,
                        itemEntity,
                        new Slot(tick.get(itemEntity, Name.class).text(), tick.get(itemEntity, Item.class)));
            }
        }
    }

    private static void pickUpItem(Tick tick, Entity itemEntity, Slot slot) {
        List<Slot> slots = new ArrayList<>(tick.resource(Inventory.class).slots);
        if (slot.item.wins) {
            tick.setResource(
                    tick.resource(RunStatus.class).ended(RunStatus.Outcome.WON, "You have the " + slot.name + "."));
        } else if (slots.size() == CAPACITY) {
            MessageLog.addMessage(tick, "You have no room for the " + slot.name + ".");
        } else {
            slots.add(slot);
            tick.setResource(new Inventory(slots));
            tick.commands().despawn(itemEntity);
            MessageLog.addMessage(tick, "You pick up the " + slot.name + ".");
        }
    }

    /// Applies the item at `slotIndex` to `hero` and removes it. Returns false if that slot is empty.
    static boolean useItem(Tick tick, Entity hero, int slotIndex) {
        List<Slot> slots = new ArrayList<>(tick.resource(Inventory.class).slots);
        if (slotIndex >= slots.size()) {
            return false;
        }
        Slot slot = slots.remove(slotIndex);
        tick.setResource(new Inventory(slots));
        tick.update(
                hero,
                Fighter.class,
                fighter -> new Fighter(fighter.health() + slot.item.health, fighter.power() + slot.item.power));
        MessageLog.addMessage(tick, "You use the " + slot.name + ".");
        return true;
    }
}
