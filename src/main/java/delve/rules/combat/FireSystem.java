package delve.rules.combat;

import delve.rules.GameEvent;
import delve.rules.RuleContext;
import delve.rules.Trait;
import delve.rules.Traits;
import delve.rules.items.Relic;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.Snare;
import delve.rules.terrain.TerrainProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Dice;
import karst.prefab.Prefabs;

/// Simulates fire as a cellular automaton. On each step, a flame may ignite flammable neighbours and loses one step of
/// its lifetime.
public final class FireSystem {
    static final String FLAME_PREFAB = "flame";
    private static final int STEP_TICKS = 12;
    private static final int NO_FUEL_BURN_TICKS = 72;
    private static final int GAS_EXPLOSION_DAMAGE = 2;

    /// A component of a flame that burns on its cell for `remainingSteps` more automaton steps.
    public record Flame(int remainingSteps) {}

    private FireSystem() {}

    /// Ignites `cell`, even if it has no fuel. Gas on the cell explodes.
    public static void igniteCell(RuleContext context, Cell cell) {
        Tick tick = context.tick;
        Entity gasCloud = context.getCellIndex(GasSystem.GasCloud.class).remove(cell);
        if (gasCloud != null) {
            tick.commands().despawn(gasCloud);
            context.sendEvent(GameEvent.Kind.BLAST, Position.centreOf(cell));
            Combat.applyDamage(
                    context,
                    context.getOccupant(cell),
                    new Damage(Damage.Kind.FIRE, GAS_EXPLOSION_DAMAGE, "Blown up by gas"));
        }
        Entity web = context.getCellIndex(Snare.class).remove(cell);
        if (web != null) {
            tick.commands().despawn(web);
        }
        if (!context.getFloor().isOpen(cell)
                || context.getCellIndex(Flame.class).containsKey(cell)) {
            return;
        }
        TerrainProperties.findComponent(tick, cell, TerrainProperties.Meltable.class)
                .ifPresent(ice -> TerrainProperties.setTerrain(tick, cell, ice.into()));
        Optional<TerrainProperties.Fuel> fuel =
                TerrainProperties.findComponent(tick, cell, TerrainProperties.Fuel.class);
        fuel.ifPresent(burntFuel -> TerrainProperties.setTerrain(tick, cell, burntFuel.leaves()));
        // A gas explosion needs one step of flame to propagate, even over water or a pit.
        boolean isExtinguished = TerrainProperties.findComponent(tick, cell, TerrainProperties.Wet.class)
                        .isPresent()
                || TerrainProperties.findComponent(tick, cell, TerrainProperties.Pit.class)
                        .isPresent();
        if (isExtinguished && gasCloud == null) {
            context.sendEvent(GameEvent.Kind.DOUSE, Position.centreOf(cell));
            return;
        }
        int burnTicks =
                fuel.map(TerrainProperties.Fuel::burnTicks).orElse(gasCloud == null ? NO_FUEL_BURN_TICKS : STEP_TICKS);
        context.getCellIndex(Flame.class)
                .put(
                        cell,
                        Prefabs.create(tick, FLAME_PREFAB, Position.centreOf(cell), new Flame(burnTicks / STEP_TICKS)));
        context.sendEvent(GameEvent.Kind.IGNITE, Position.centreOf(cell));
    }

    /// Advances the automaton if a step is due on this tick.
    public static void spreadFire(Tick tick) {
        if (tick.number() % STEP_TICKS != 0) {
            return;
        }
        RuleContext context = new RuleContext(tick);
        BitGrid floor = context.getFloor();
        Dice random = tick.random("fire");
        List<Cell> cellsToIgnite = new ArrayList<>();
        context.getCellIndex(Flame.class).forEach((cell, _) -> {
            for (Direction direction : Direction.COMPASS) {
                int ignitionPercent =
                        floor.canStep(cell, direction) ? getIgnitionPercent(context, cell.getNeighbour(direction)) : 0;
                if (ignitionPercent > 0
                        && random.rollPercent(direction.isDiagonal() ? ignitionPercent / 2 : ignitionPercent)) {
                    cellsToIgnite.add(cell.getNeighbour(direction));
                }
            }
        });
        addIgnitionSources(context, cellsToIgnite);
        context.getCellIndex(Flame.class).values().removeIf(flame -> decayFlame(tick, flame));
        cellsToIgnite.forEach(cell -> igniteCell(context, cell));
    }

    /// Adds to `cellsToIgnite` the cells that ignite without an adjacent flame: those under burning or smouldering
    /// entities, and gas over a flame or a hot pit.
    private static void addIgnitionSources(RuleContext context, List<Cell> cellsToIgnite) {
        Tick tick = context.tick;
        Consumer<Entity> igniteCellUnder = entity -> {
            if (isFlammable(context, context.getCell(entity))) {
                cellsToIgnite.add(context.getCell(entity));
            }
        };
        tick.query(HazardSystem.Burning.class).forEach(igniteCellUnder);
        tick.query(Traits.class, Position.class).without(Relic.class).forEach(entity -> {
            if (Trait.SMOULDERS.isPresentOn(tick, entity)) {
                igniteCellUnder.accept(entity);
            }
        });
        context.getCellIndex(GasSystem.GasCloud.class).keySet().stream()
                .filter(cell -> context.getCellIndex(Flame.class).containsKey(cell)
                        || TerrainProperties.findComponent(tick, cell, TerrainProperties.Pit.class)
                                .filter(TerrainProperties.Pit::hot)
                                .isPresent())
                .forEach(cellsToIgnite::add);
    }

    private static int getIgnitionPercent(RuleContext context, Cell cell) {
        return context.getCellIndex(GasSystem.GasCloud.class).containsKey(cell)
                        || context.getCellIndex(Snare.class).containsKey(cell)
                ? 100
                : TerrainProperties.findComponent(context.tick, cell, TerrainProperties.Fuel.class)
                        .map(TerrainProperties.Fuel::catchPercent)
                        .orElse(0);
    }

    /// Decrements the lifetime of `flame`, and returns whether it has expired and was despawned.
    private static boolean decayFlame(Tick tick, Entity flame) {
        int remainingSteps = tick.get(flame, Flame.class).remainingSteps - 1;
        tick.set(flame, new Flame(remainingSteps));
        return remainingSteps <= 0 && tick.commands().despawn(flame);
    }

    /// Returns whether an adjacent flame can ignite `cell`.
    static boolean isFlammable(RuleContext context, Cell cell) {
        return getIgnitionPercent(context, cell) > 0;
    }
}
