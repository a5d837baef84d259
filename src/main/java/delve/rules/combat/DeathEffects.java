package delve.rules.combat;

import delve.rules.FieldValidator;
import delve.rules.Fuse;
import delve.rules.GameEvent;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.NoisePropagation;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import delve.rules.Triggers;
import delve.rules.items.StolenLoot;
import delve.rules.terrain.Digging;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.TerrainProperties;
import java.util.List;
import karst.app.App;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.level.Level;
import karst.level.Position;
import karst.prefab.Prefabs;
import karst.prefab.Refers;

/// Runs the effects of an entity that is destroyed, which happens when it is killed, when its fuse expires or, for a
/// missile, on impact.
public final class DeathEffects {
    private static final int MAX_RADIUS = 8;

    /// A prefab component (key `blast`) that damages and knocks back every exposed entity when its entity is destroyed.
    ///
    /// @param radius the radius in tiles
    /// @param damage the damage to each victim
    /// @param fiery whether it also destroys rock, starts fires and makes a long-range noise
    /// @param sparesMaker whether the entity that spawned it is immune
    /// @param cause the cause of death that is shown if it kills the miner
    public record Explosion(int radius, int damage, boolean fiery, boolean sparesMaker, String cause) {
        static final Explosion DEFAULTS = new Explosion(2, 3, true, false, "Blown up");

        /// Throws an [IllegalArgumentException] if `radius` or `damage` is out of range.
        public Explosion {
            FieldValidator.requireInRange("radius", radius, 0, MAX_RADIUS);
            FieldValidator.requireInRange("damage", damage, 0, FieldValidator.MAX_DAMAGE);
        }
    }

    /// A prefab component (key `fumes`) that releases `amount` units of gas when its entity is destroyed.
    public record GasRelease(int amount) {
        /// Throws an [IllegalArgumentException] if `amount` is out of range.
        public GasRelease {
            FieldValidator.requireInRange("amount", amount, 0, GasSystem.MAX_AMOUNT);
        }
    }

    /// A prefab component (key `kindles`) that ignites the cells within `radius` tiles when its entity is destroyed.
    public record Ignition(int radius) {
        /// Throws an [IllegalArgumentException] if `radius` is out of range.
        public Ignition {
            FieldValidator.requireInRange("radius", radius, 0, MAX_RADIUS);
        }
    }

    /// A prefab component (key `spill`) that sets the dry cells within `radius` tiles to the terrain `ground` when its
    /// entity is destroyed.
    public record TerrainSpill(String ground, int radius) implements Refers {
        /// Throws an [IllegalArgumentException] if `radius` is out of range.
        public TerrainSpill {
            FieldValidator.requireInRange("radius", radius, 0, MAX_RADIUS);
        }

        @Override
        public List<String> terrain() {
            return List.of(ground);
        }
    }

    private DeathEffects() {}

    /// Registers the prefab keys of the death effects with `app`.
    public static void registerComponents(App app) {
        app.add(Prefabs.component("fuse", new Fuse(0)))
                .add(Prefabs.component("blast", Explosion.DEFAULTS))
                .add(Prefabs.component("fumes", new GasRelease(200)))
                .add(Prefabs.component("kindles", new Ignition(0)))
                .add(Prefabs.component("spill", new TerrainSpill("", 1)))
                .add(Prefabs.component("line", new RopeCast(7, "")));
    }

    /// Decrements every fuse and destroys the entities whose fuse has expired.
    public static void updateFuses(Tick tick) {
        tick.query(Fuse.class, Position.class).forEach(entity -> {
            int remainingTicks = tick.get(entity, Fuse.class).ticks();
            if (remainingTicks > 0) {
                tick.set(entity, new Fuse(remainingTicks - 1));
            } else {
                destroyEntity(
                        new RuleContext(tick),
                        entity,
                        SpawnOrigin.of(tick, entity).direction());
            }
        });
    }

    /// Despawns `entity` and runs its death effects, aimed in `direction`. An entity with no fuse that is over a pit
    /// only drops its loot.
    public static void destroyEntity(RuleContext context, Entity entity, Direction direction) {
        Tick tick = context.tick;
        Cell cell = context.getCell(entity);
        if (!context.despawnWithoutEffects(entity)) {
            return;
        }
        if (tick.has(entity, StolenLoot.class)) {
            tick.get(entity, StolenLoot.class).dropAt(context, cell);
        }
        if (TerrainProperties.findComponent(tick, cell, TerrainProperties.Pit.class)
                        .isPresent()
                && !tick.has(entity, Fuse.class)) {
            return;
        }
        if (tick.has(entity, TerrainSpill.class)) {
            spillTerrain(context, cell, tick.get(entity, TerrainSpill.class));
        }
        if (tick.has(entity, GasRelease.class)) {
            GasSystem.releaseGas(context, cell, tick.get(entity, GasRelease.class).amount);
        }
        if (tick.has(entity, Ignition.class)) {
            GridGeometry.getExposedCells(context.getFloor(), cell, tick.get(entity, Ignition.class).radius)
                    .forEach(exposedCell -> FireSystem.igniteCell(context, exposedCell));
        }
        if (tick.has(entity, Explosion.class)) {
            applyExplosion(
                    context,
                    cell,
                    tick.get(entity, Explosion.class),
                    SpawnOrigin.of(tick, entity).owner());
        }
        if (tick.has(entity, RopeCast.class)) {
            tick.get(entity, RopeCast.class).castRope(context, cell, direction);
        }
        Triggers.fireTriggers(context, entity, Triggers.Condition.END, Position.centreOf(cell), direction);
    }

    private static void spillTerrain(RuleContext context, Cell centre, TerrainSpill spill) {
        Level level = context.tick.resource(Level.class);
        for (Cell cell : GridGeometry.getExposedCells(context.createWalkableFloorGrid(), centre, spill.radius)) {
            if (TerrainProperties.findComponent(context.tick, cell, TerrainProperties.Wet.class)
                            .isEmpty()
                    && !cell.equals(level.exit())
                    && !cell.equals(level.entrance())) {
                TerrainProperties.setTerrain(context.tick, cell, spill.ground);
            }
        }
        context.sendEvent(GameEvent.Kind.SPLASH, Position.centreOf(centre));
    }

    private static void applyExplosion(RuleContext context, Cell centre, Explosion explosion, Entity owner) {
        List<Cell> cells = GridGeometry.getExposedCells(context.getFloor(), centre, explosion.radius);
        List<Entity> victims = cells.stream()
                .map(context::getOccupant)
                .filter(victim ->
                        context.tick.has(victim, Health.class) && !(explosion.sparesMaker && victim.equals(owner)))
                .distinct()
                .toList();
        for (Entity victim : victims) {
            Damage damage = new Damage(Damage.Kind.ENVIRONMENT, explosion.damage, explosion.cause);
            Combat.applyDamage(
                    context, victim, damage.withKnockback(centre.getDirectionTo(context.getCell(victim)), 2));
        }
        for (Cell cell : cells) {
            context.sendEvent(explosion.fiery ? GameEvent.Kind.BLAST : GameEvent.Kind.CRASH, Position.centreOf(cell));
            if (explosion.fiery && (cell.equals(centre) || FireSystem.isFlammable(context, cell))) {
                FireSystem.igniteCell(context, cell);
            }
        }
        if (explosion.fiery) {
            CellShapes.listDiscCells(centre, explosion.radius).forEach(cell -> Digging.destroyRock(context, cell));
            NoisePropagation.emitNoise(context, centre, 2 * Miner.SIGHT_RADIUS);
        }
    }
}
