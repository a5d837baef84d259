package examples;

import karst.app.Activity;
import karst.app.App;
import karst.app.Paused;
import karst.app.Phase;
import karst.app.State;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.ecs.WorldView;
import karst.input.Action;
import karst.level.Position;
import karst.math.Angle;
import karst.math.Box;
import karst.math.Dice;
import karst.math.Vec2;
import karst.physics.Approach;
import karst.physics.Body;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.physics.Space;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Sprites;
import karst.view.View;

/// An example in which a fountain keeps 20,000 bullets in flight. It has no level and therefore no rock.
final class Bullets {
    record Bullet(int ticksLeft, int pierces, int damage) {}

    record Target(int health) {}

    record Fountain() {}

    record Damage(Entity target, int amount) {}

    record Score(int kills) {}

    static final int BULLET_COUNT = 20_000;
    static final Action FREEZE = new Action("freeze");

    private static final int MAX_SPAWNS_PER_TICK = 150;
    private static final int TARGET_COUNT = 12;
    private static final State FIRING = new State("firing");

    /// This state is active together with [#FIRING], whose systems keep running but find no entities while all are
    /// paused.
    private static final State FROZEN = new State("frozen");

    private Bullets() {}

    static Game createGame() {
        return new Game("Bullets", Bullets::configureRules, Bullets::configureView)
                .withLevels("levels/examples/bullets");
    }

    static void configureRules(App app) {
        app.add(Collisions.report("bullet", "target", Bullets::intersectsCircle))
                .add(Collisions.onStart("bullet", "target", Bullets::handleHit))
                .add(Prefabs.component("bullet", new Bullet(1, 1, 1)))
                .add(Prefabs.component("target", new Target(1)))
                .components(Fountain.class)
                .event(Damage.class)
                .saved(new Score(0))
                .actions(FREEZE)
                .onStartUp(tick -> Prefabs.create(tick, "fountain", new Fountain()))
                .onStartUp(tick -> tick.enter(FIRING))
                .system(Phase.DECIDE, Bullets::toggleFreeze)
                .onUpdate(FIRING, Phase.DECIDE, Bullets::fireBullets)
                .onUpdate(FIRING, Phase.REACT, Bullets::expireBullets)
                .onUpdate(FIRING, Phase.REACT, Bullets::applyDamage)
                .onEnter(FROZEN, tick -> setActivityOfAll(tick, Activity.PAUSED))
                .onExit(FROZEN, tick -> setActivityOfAll(tick, Activity.ACTIVE));
    }

    static void toggleFreeze(Tick tick) {
        if (tick.input().wasPressed(FREEZE) && tick.has(tick.only(Fountain.class), Paused.class)) {
            tick.exit(FROZEN);
        } else if (tick.input().wasPressed(FREEZE)) {
            tick.enter(FROZEN);
        }
    }

    static void fireBullets(Tick tick) {
        Dice rng = tick.random("fountain");
        for (Entity fountain : tick.query(Fountain.class)) {
            tick.update(
                    fountain,
                    Body.class,
                    body -> body.pushed(tick.input().direction().vector().times(40)));
            for (int i = Math.min(
                            MAX_SPAWNS_PER_TICK,
                            BULLET_COUNT - tick.query(Bullet.class).count());
                    i > 0;
                    i--) {
                Angle angle = Angle.ofDegrees(1.5 * (double) tick.number() + 72 * (i % 5) + rng.below(2400) / 100.0);
                Entity bullet = Prefabs.create(tick, "bullet", tick.get(fountain, Position.class));
                tick.update(
                        bullet, Body.class, body -> body.withVelocity(angle.vector(3.5 + rng.below(1000) / 1000.0)));
            }
            if (tick.query(Target.class).count() < TARGET_COUNT) {
                Prefabs.create(
                        tick,
                        "target",
                        Position.of(Angle.ofDegrees(rng.below(360)).vector(rng.between(4, 7))));
            }
        }
    }

    static void expireBullets(Tick tick) {
        Store<Bullet> bullets = tick.store(Bullet.class);
        tick.query(Bullet.class).forEach(entity -> {
            Bullet bullet = bullets.get(entity);
            bullets.replace(entity, new Bullet(bullet.ticksLeft - 1, bullet.pierces, bullet.damage));
            if (bullet.ticksLeft <= 1) {
                tick.commands().despawn(entity);
            }
        });
    }

    /// Tests a bullet against a circular target: the path must pass within half the target box's width of its centre.
    static boolean intersectsCircle(WorldView world, Approach approach) {
        Vec2 start =
                approach.initiatorBox().centre().minus(approach.recipientBox().centre());
        Vec2 direction = approach.motion().withLength(1);
        double closestDistance =
                Math.clamp(-start.dot(direction), 0, approach.motion().length());
        return start.plus(direction.times(closestDistance)).length()
                < approach.recipientBox().width() / 2;
    }

    static void handleHit(Tick tick, Contact contact) {
        Bullet bullet = tick.get(contact.self(), Bullet.class);
        tick.send(new Damage(contact.other(), bullet.damage));
        tick.set(contact.self(), new Bullet(bullet.ticksLeft, bullet.pierces - 1, bullet.damage));
        if (bullet.pierces <= 1) {
            tick.commands().despawn(contact.self());
        }
    }

    /// Applies the [Damage] events. A destroyed target also despawns the bullets within one tile of it.
    static void applyDamage(Tick tick) {
        for (Damage damage : tick.events(Damage.class)) {
            if (tick.has(damage.target, Target.class)) {
                tick.update(damage.target, Target.class, target -> new Target(target.health - damage.amount));
                if (tick.get(damage.target, Target.class).health <= 0
                        && tick.commands().despawn(damage.target)) {
                    tick.setResource(new Score(tick.resource(Score.class).kills + 1));
                    Box blastArea =
                            Box.around(tick.get(damage.target, Position.class).vector(), new Vec2(1, 1));
                    new Space(tick, "bullet").within(blastArea).forEach(tick.commands()::despawn);
                }
            }
        }
    }

    static void configureView(View view) {
        view.bind(FREEZE, "Space")
                .background(Palette.NEAR_BLACK)
                .layer(Bullets::drawBullets)
                .layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .hud(Bullets::drawCounts);
    }

    static void drawBullets(WorldView world, Frame frame) {
        world.query(Bullet.class).forEach(entity -> {
            Bullet bullet = world.get(entity, Bullet.class);
            frame.rectangle(
                    frame.placeOf(entity),
                    1,
                    1,
                    Argb.withAlpha(
                            bullet.pierces > 1 ? Palette.ORANGE : Palette.LIGHT_BLUE,
                            Math.min(255, 6 * bullet.ticksLeft)));
        });
    }

    static void drawCounts(WorldView world, Hud hud) {
        hud.text(
                4,
                4,
                "Bullets " + world.query(Bullet.class).count() + "   Kills " + world.resource(Score.class).kills,
                Argb.WHITE);
        hud.text(4, hud.height() - 14, "Arrows move.  Space freezes.", Argb.WHITE);
    }

    private static void setActivityOfAll(Tick tick, Activity activity) {
        tick.queryAll(Position.class).forEach(entity -> tick.setActivity(entity, activity));
    }
}
