package game;

import java.util.ArrayList;
import java.util.List;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.level.Position;
import karst.prefab.Name;

record Pack(List<Slot> slots) {
    static final int SIZE = 5;

    /** What using it adds to the hero. */
    record Item(int health, int power, boolean wins) {}

    record Slot(String name, Item item) {}

    static void pickUp(Tick tick, Cell cell) {
        for (Entity thing : tick.query(Item.class)) {
            if (tick.get(thing, Position.class).cell().equals(cell)) {
                take(tick, thing, new Slot(tick.get(thing, Name.class).text(), tick.get(thing, Item.class)));
            }
        }
    }

    private static void take(Tick tick, Entity thing, Slot slot) {
        List<Slot> slots = new ArrayList<>(tick.resource(Pack.class).slots);
        if (slot.item.wins) {
            tick.setResource(
                    tick.resource(RunStatus.class).ended(RunStatus.Outcome.WON, "You have the " + slot.name + "."));
        } else if (slots.size() == SIZE) {
            Log.say(tick, "You have no room for the " + slot.name + ".");
        } else {
            slots.add(slot);
            tick.setResource(new Pack(slots));
            tick.commands().despawn(thing);
            Log.say(tick, "You pick up the " + slot.name + ".");
        }
    }

    /** False if that slot is empty. */
    static boolean use(Tick tick, Entity hero, int index) {
        List<Slot> slots = new ArrayList<>(tick.resource(Pack.class).slots);
        if (index >= slots.size()) {
            return false;
        }
        Slot slot = slots.remove(index);
        tick.setResource(new Pack(slots));
        tick.update(
                hero,
                Fighter.class,
                old -> new Fighter(old.health() + slot.item.health, old.power() + slot.item.power));
        Log.say(tick, "You use the " + slot.name + ".");
        return true;
    }
}
