package delve.rules.terrain;

import delve.rules.GameEvent;
import delve.rules.Heavy;
import delve.rules.RuleContext;
import delve.rules.items.Inventory;
import karst.app.EntityState;
import karst.app.Hidden;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.level.Position;

/// Opens gates by pressure plates and keys. An open gate stays open, so that the miner can never be trapped.
public final class GateSystem {
    /// The maximum distance at which a pressure plate opens a gate that has no lock.
    private static final int PLATE_RANGE_TILES = 9;

    static final EntityState PRESSED = new EntityState("pressed");

    /// A prefab component (key `gate`). A gate that is `locked` needs a key; any other gate needs a pressure plate.
    public record Gate(boolean locked) {}

    /// A prefab component (key `plate`) of a plate that a `Heavy` entity activates.
    public record PressurePlate() {}

    private GateSystem() {}

    /// Activates every plate that has a heavy entity on its cell.
    public static void updatePressurePlates(Tick tick) {
        tick.query(PressurePlate.class, Position.class).forEach(plate -> {
            Cell cell = tick.get(plate, Position.class).cell();
            for (Entity heavy : tick.query(Heavy.class, Position.class)) {
                if (tick.get(heavy, Position.class).cell().equals(cell)) {
                    activatePlate(new RuleContext(tick), plate, cell);
                }
            }
        });
    }

    /// Opens `gate` with one of the miner's keys, or tells the player why it stays closed.
    public static void tryUnlockGate(RuleContext context, Entity gate) {
        Inventory inventory = context.tick.resource(Inventory.class);
        if (!context.tick.get(gate, Gate.class).locked) {
            context.rejectAction("The gate has no lock. Push something heavy onto its plate.");
        } else if (inventory.keys() == 0) {
            context.rejectAction("The gate is locked. Its key lies somewhere on this depth.");
        } else {
            context.tick.setResource(inventory.withAddedResources(0, -1));
            openGate(context, gate);
        }
    }

    private static void activatePlate(RuleContext context, Entity plate, Cell cell) {
        context.tick.remove(plate, PressurePlate.class);
        context.tick.enter(plate, PRESSED);
        for (Entity gate : context.tick.queryAll(Gate.class).without(Hidden.class)) {
            if (!context.tick.get(gate, Gate.class).locked
                    && context.getCell(gate).getChebyshevDistance(cell) <= PLATE_RANGE_TILES) {
                openGate(context, gate);
            }
        }
    }

    private static void openGate(RuleContext context, Entity gate) {
        context.sendEvent(GameEvent.Kind.GATE, gate);
        context.logMessage("The gate grinds open.");
        context.despawnWithoutEffects(gate);
    }
}
