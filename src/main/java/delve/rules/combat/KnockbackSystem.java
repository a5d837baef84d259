package delve.rules.combat;

import delve.rules.GameEvent;
import delve.rules.Heavy;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.NoisePropagation;
import delve.rules.RuleContext;
import delve.rules.terrain.Immobilized;
import delve.rules.terrain.TerrainProperties;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Contact;
import karst.physics.Walker;

/// Handles walkers that slide after a knockback: terrain friction, collisions with rock and other walkers, and falls
/// into pits.
public final class KnockbackSystem {
    /// The minimum speed, in tiles per second, at which a collision deals damage.
    private static final double MIN_DAMAGE_SPEED = 5;

    private static final double HEAVY_LAUNCH_SPEED = 13;
    private static final double MIN_GRIP = 0.05;
    private static final int CRASH_RECOVERY_TICKS = 40;
    private static final int CRASH_NOISE_RADIUS = 6;

    /// A component of an entity that slides in `direction` fast enough for a collision to deal damage.
    public record FastSlide(Direction direction) {}

    private KnockbackSystem() {}

    /// Applies `impulse` to `entity` if it is a walker with a body, and frees it from a web. A heavy entity always
    /// receives its full launch speed.
    public static void applyKnockback(RuleContext context, Entity entity, Vec2 impulse) {
        Tick tick = context.tick;
        if (!impulse.isZero() && tick.has(entity, Walker.class) && tick.has(entity, Body.class)) {
            double mass = tick.get(entity, Body.class).mass();
            tick.remove(entity, Immobilized.class);
            context.walkers.shove(
                    entity, tick.has(entity, Heavy.class) ? impulse.withLength(HEAVY_LAUNCH_SPEED * mass) : impulse);
        }
    }

    /// Applies terrain friction to every sliding walker, or drops it into the pit under it.
    public static void updateSlidingWalkers(Tick tick) {
        tick.query(FastSlide.class).forEach(entity -> tick.remove(entity, FastSlide.class));
        Store<Walker> walkers = tick.store(Walker.class);
        tick.query(Walker.class, Body.class).forEach(entity -> {
            if (walkers.get(entity).gait() == Walker.Gait.SLIDING && !tick.isMarkedForDespawn(entity)) {
                Cell cell = tick.get(entity, Position.class).cell();
                TerrainProperties.findComponent(tick, cell, TerrainProperties.Pit.class)
                        .ifPresentOrElse(
                                pit -> fallIntoPit(new RuleContext(tick), entity, cell, pit),
                                () -> applyTerrainFriction(tick, entity, cell));
            }
        });
    }

    /// Makes a noise when an entity other than the miner slides head-on into rock, and damages it if it is a monster.
    public static void onRockContact(Tick tick, Contact contact) {
        Entity entity = contact.self();
        if (isHeadOn(tick, contact) && !tick.has(entity, Miner.class)) {
            RuleContext context = new RuleContext(tick);
            context.sendEvent(GameEvent.Kind.CRASH, entity);
            NoisePropagation.emitNoise(context, context.getCell(entity), CRASH_NOISE_RADIUS);
            if (tick.has(entity, MonsterState.class)) {
                tick.update(
                        entity,
                        MonsterState.class,
                        monster -> monster.withMode(MonsterState.Mode.RECOVERING, CRASH_RECOVERY_TICKS));
                Combat.applyDamage(context, entity, new Damage(Damage.Kind.ENVIRONMENT, 1, ""));
            }
        }
    }

    /// Damages the walker that a heavy entity hits head-on in `contact`.
    public static void onWalkerContact(Tick tick, Contact contact) {
        if (tick.has(contact.self(), Heavy.class) && isHeadOn(tick, contact)) {
            applyCrushDamage(new RuleContext(tick), contact.self(), contact.other());
        }
    }

    /// Deals the damage of the fast-sliding entity `heavy` to `victim`.
    public static void applyCrushDamage(RuleContext context, Entity heavy, Entity victim) {
        Damage damage = new Damage(
                Damage.Kind.ENVIRONMENT,
                context.tick.get(heavy, Heavy.class).damage(),
                "Crushed by " + context.getNameWithArticle(heavy));
        Direction direction = context.tick.get(heavy, FastSlide.class).direction;
        context.tick.remove(heavy, FastSlide.class);
        context.sendEvent(GameEvent.Kind.CRASH, heavy);
        Combat.applyDamage(context, victim, damage.withKnockback(direction, 1));
    }

    private static boolean isHeadOn(Tick tick, Contact contact) {
        return tick.has(contact.self(), FastSlide.class)
                && tick.get(contact.self(), FastSlide.class).direction.vector().dot(contact.normal()) < 0;
    }

    /// Scales the velocity of `entity` so that, after its own drag is applied, the result equals that of the drag of
    /// the terrain at `cell`.
    private static void applyTerrainFriction(Tick tick, Entity entity, Cell cell) {
        Body body = tick.get(entity, Body.class);
        double dragPerTick = body.drag() / body.mass() * tick.getDeltaSeconds();
        double grip =
                Math.max(MIN_GRIP, TerrainProperties.getTraversal(tick, cell).grip());
        tick.set(entity, body.withVelocity(body.velocity().times((1 + dragPerTick) / (1 + dragPerTick * grip))));
        if (body.velocity().length() >= MIN_DAMAGE_SPEED) {
            tick.set(entity, new FastSlide(Direction.fromVector(body.velocity())));
        }
    }

    private static void fallIntoPit(RuleContext context, Entity entity, Cell cell, TerrainProperties.Pit pit) {
        Tick tick = context.tick;
        context.sendEvent(pit.hot() ? GameEvent.Kind.SIZZLE : GameEvent.Kind.FALL, entity);
        if (entity.equals(context.miner)) {
            tick.update(entity, Body.class, body -> body.withVelocity(Vec2.ZERO));
            // This bypasses the invulnerability period, which the hit that caused the fall has just started.
            Combat.damageMiner(
                    context,
                    new Damage(pit.hot() ? Damage.Kind.FIRE : Damage.Kind.ENVIRONMENT, pit.damage(), pit.cause()));
        } else if (tick.has(entity, Heavy.class)) {
            TerrainProperties.setTerrain(tick, cell, "");
            context.despawnWithoutEffects(entity);
        } else {
            tick.set(entity, Walker.ofTile(cell));
            Combat.killCreature(context, entity, Damage.Kind.ENVIRONMENT, Direction.NONE);
        }
    }
}
