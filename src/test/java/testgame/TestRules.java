package testgame;

import java.util.List;
import karst.app.App;
import karst.app.Phase;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;
import karst.math.Dice;
import karst.math.Vec2;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Lamp;
import karst.prefab.Prefabs;
import karst.prefab.Refers;
import karst.standard.Hero;
import karst.standard.Standard;

/// The rules of the test game: the hero fights monsters on the way to the exit of the last depth. They use random
/// streams, events, bodies, spawning and despawning, so that a recorded run exercises each of these.
public final class TestRules {
    /// Damages every monster next to the hero.
    public static final Action ATTACK = new Action("attack");

    /// The number of ticks for which an attack keeps the hero busy.
    public static final int ATTACK_TICKS = 14;

    /// Keeps the hero busy for one second.
    public static final Action REST = new Action("rest");

    private static final int REST_TICKS = 60;
    private static final int MONSTER_STEP_TICKS = 16;

    /// Hit points. An entity dies when `wounds`, which is from 0 to 100, reaches `max`.
    public record Health(int max, int wounds) {
        /// Validates `wounds`.
        public Health {
            if (wounds < 0 || wounds > 100) {
                throw new IllegalArgumentException("wounds must be from 0 to 100");
            }
        }
    }

    /// Chases the hero within `sight` tiles and deals `damage` within `reach` tiles. Otherwise it moves at random.
    public record Monster(int sight, double reach, int damage) {}

    /// Names the `prefabs` that appear where the entity dies, and `terrain` that the content must define.
    public record Drops(List<String> prefabs, List<String> terrain) implements Refers {}

    /// The number of ticks until the hero can act again.
    public record Cooldown(int remainingTicks) {}

    /// Reports that the hero attacked at `position`.
    public record Attack(Position position) {}

    /// Reports that `target` was damaged at `position`.
    public record Hit(Entity target, Position position) {}

    private TestRules() {}

    /// Adds the components and systems of the test game to `app`.
    public static void configureRules(App app) {
        app.add(Standard::rules)
                .add(Lamp::plugin)
                .add(Prefabs.component("health", new Health(1, 0)))
                .add(Prefabs.component("monster", new Monster(6, 1.5, 1)))
                .add(Prefabs.requires(Monster.class, "walker"))
                .add(Prefabs.component("drops", new Drops(List.of(), List.of())))
                .saved(new Cooldown(0))
                .event(Hit.class)
                .event(Attack.class)
                .actions(ATTACK, REST)
                .system(Phase.DECIDE, TestRules::updateHeroActions)
                .system(Phase.DECIDE, TestRules::updateMonsters)
                .system(Phase.REACT, TestRules::endRunAtGoal);
    }

    /// Returns whether the hero is in the middle of a step or an action in `world`.
    static boolean isHeroBusy(WorldView world) {
        return world.resource(Cooldown.class).remainingTicks() > 0
                || !world.get(world.only(Hero.class), Walker.class).isStanding();
    }

    private static void updateHeroActions(Tick tick) {
        int remainingTicks = tick.resource(Cooldown.class).remainingTicks();
        if (remainingTicks > 0) {
            tick.setResource(new Cooldown(remainingTicks - 1));
        } else if (tick.input().wasPressed(REST)) {
            tick.setResource(new Cooldown(REST_TICKS));
        } else if (tick.input().wasPressed(ATTACK)) {
            tick.setResource(new Cooldown(ATTACK_TICKS));
            Position heroPosition = tick.get(tick.only(Hero.class), Position.class);
            tick.send(new Attack(heroPosition));
            for (Entity monster : tick.query(Monster.class, Health.class)) {
                Vec2 offset = tick.get(monster, Position.class).vector().minus(heroPosition.vector());
                if (offset.length() < 2) {
                    new Walkers(tick).shove(monster, offset.times(4));
                    applyDamage(tick, monster, 1);
                }
            }
        }
    }

    private static void updateMonsters(Tick tick) {
        Entity hero = tick.only(Hero.class);
        Walkers walkers = new Walkers(tick);
        Cell heroCell = walkers.tileOf(hero);
        Dice random = tick.random("monsters");
        for (Entity entity : tick.query(Monster.class, Walker.class)) {
            Monster monster = tick.get(entity, Monster.class);
            if (monster.sight() == 0 || !tick.get(entity, Walker.class).isStanding() || random.below(20) > 0) {
                continue;
            }
            Cell cell = walkers.tileOf(entity);
            double distance = StrictMath.hypot(heroCell.x() - cell.x(), heroCell.y() - cell.y());
            if (distance <= monster.reach()) {
                applyDamage(tick, hero, monster.damage());
            } else {
                walkers.step(
                        entity,
                        distance <= monster.sight()
                                ? cell.getDirectionTo(heroCell)
                                : random.pickElement(Direction.COMPASS),
                        MONSTER_STEP_TICKS);
            }
        }
    }

    private static void applyDamage(Tick tick, Entity target, int damage) {
        Position position = tick.get(target, Position.class);
        tick.send(new Hit(target, position));
        Health health = tick.get(target, Health.class);
        int wounds = Math.min(100, health.wounds() + damage);
        tick.set(target, new Health(health.max(), wounds));
        if (wounds < health.max()) {
            return;
        }
        if (tick.has(target, Hero.class)) {
            tick.setResource(tick.resource(RunStatus.class).ended(RunStatus.Outcome.DIED, "Bitten."));
        } else if (tick.commands().despawn(target) && tick.has(target, Drops.class)) {
            tick.get(target, Drops.class).prefabs().forEach(name -> Prefabs.create(tick, name, position));
        }
    }

    private static void endRunAtGoal(Tick tick) {
        if (tick.resource(Level.class).lastDepth() && Travel.isAtGoal(tick, tick.only(Hero.class))) {
            tick.setResource(tick.resource(RunStatus.class).ended(RunStatus.Outcome.WON, "Escaped."));
        }
    }
}
