package delve.rules.terrain;

import delve.rules.FieldValidator;
import delve.rules.GameEvent;
import delve.rules.RuleContext;
import java.util.LinkedHashMap;
import java.util.Map;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Hash;
import karst.prefab.Prefabs;

/// Simulates gas as a cellular automaton. On each step, a cell diffuses gas to its orthogonal neighbours and loses one
/// unit.
public final class GasSystem {
    static final String CLOUD_PREFAB = "gas";
    /// The maximum number of units of gas on one cell.
    public static final int MAX_AMOUNT = 2000;
    private static final int STEP_TICKS = 12;

    /// On each step, every open neighbour receives the cell's amount divided by this value.
    private static final int DIFFUSION_DIVISOR = 6;

    /// A component that holds the `amount` of gas on one cell.
    public record GasCloud(int amount) {
        private static final int TOXIC_THRESHOLD = 8;

        /// Returns whether the gas is dense enough to poison. Gas of any density explodes.
        public boolean isToxic() {
            return amount >= TOXIC_THRESHOLD;
        }
    }

    /// A prefab component (key `vent`) that releases `amount` units of gas every `everyTicks` ticks.
    public record Vent(int amount, int everyTicks) {
        /// The values of the fields that a content file omits.
        public static final Vent DEFAULTS = new Vent(400, 420);

        /// Throws an [IllegalArgumentException] if `amount` or `everyTicks` is out of range.
        public Vent {
            FieldValidator.requireInRange("amount", amount, 0, MAX_AMOUNT);
            FieldValidator.requireInRange("everyTicks", everyTicks, STEP_TICKS, FieldValidator.MAX_TICKS);
        }

        /// Returns the number of ticks from `currentTick` to the next release. The phase is a hash of `cell`, so that
        /// vents are not synchronized.
        public long getTicksUntilRelease(long currentTick, Cell cell) {
            return Math.floorMod(
                    Hash.reduceToRange(Hash.of(0, cell.x(), cell.y()), everyTicks) - currentTick, everyTicks);
        }
    }

    private GasSystem() {}

    /// Adds `amount` units of gas to `cell`.
    public static void releaseGas(RuleContext context, Cell cell, int amount) {
        context.sendEvent(GameEvent.Kind.HISS, Position.centreOf(cell));
        Entity cloud = context.getCellIndex(GasCloud.class).get(cell);
        setAmount(context, cell, amount + (cloud == null ? 0 : context.tick.get(cloud, GasCloud.class).amount));
    }

    /// Runs the vents and advances the automaton if a step is due on this tick.
    public static void diffuseGas(Tick tick) {
        if (tick.number() % STEP_TICKS != STEP_TICKS / 2) {
            return;
        }
        RuleContext context = new RuleContext(tick);
        tick.query(Vent.class, Position.class).forEach(entity -> {
            Vent vent = tick.get(entity, Vent.class);
            if (vent.getTicksUntilRelease(tick.number(), context.getCell(entity)) < STEP_TICKS) {
                releaseGas(context, context.getCell(entity), vent.amount);
            }
        });
        BitGrid floor = context.getFloor();
        Map<Cell, Integer> nextAmounts = new LinkedHashMap<>();
        context.getCellIndex(GasCloud.class).forEach((cell, cloud) -> {
            int amount = tick.get(cloud, GasCloud.class).amount;
            nextAmounts.merge(cell, amount - 1, Integer::sum);
            for (Direction side : Direction.ORTHOGONAL) {
                if (amount >= DIFFUSION_DIVISOR && floor.isOpen(cell.getNeighbour(side))) {
                    nextAmounts.merge(cell.getNeighbour(side), amount / DIFFUSION_DIVISOR, Integer::sum);
                    nextAmounts.merge(cell, -(amount / DIFFUSION_DIVISOR), Integer::sum);
                }
            }
        });
        nextAmounts.forEach((cell, amount) -> setAmount(context, cell, amount));
    }

    private static void setAmount(RuleContext context, Cell cell, int amount) {
        Entity cloud = context.getCellIndex(GasCloud.class).get(cell);
        GasCloud nextCloud = new GasCloud(Math.min(MAX_AMOUNT, amount));
        if (cloud == null) {
            context.getCellIndex(GasCloud.class)
                    .put(cell, Prefabs.create(context.tick, CLOUD_PREFAB, Position.centreOf(cell), nextCloud));
        } else if (amount > 0) {
            context.tick.set(cloud, nextCloud);
        } else {
            context.tick.commands().despawn(cloud);
        }
    }
}
