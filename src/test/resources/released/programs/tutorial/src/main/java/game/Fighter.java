package game;

import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.prefab.Name;
import karst.standard.Hero;

record Fighter(int health, int power) {
    /** An event, for the look. */
    record Hit(Entity target) {}

    static void attack(Tick tick, Entity attacker, Entity target) {
        int damage = tick.random("combat")
                .between(1, tick.get(attacker, Fighter.class).power());
        tick.update(target, Fighter.class, old -> new Fighter(Math.max(0, old.health - damage), old.power));
        tick.send(new Hit(target));
        boolean byHero = tick.has(attacker, Hero.class);
        String monster = tick.get(byHero ? target : attacker, Name.class).text();
        Log.say(tick, (byHero ? "You hit the " + monster : "The " + monster + " bites") + " for " + damage + ".");
        if (isDead(tick, target) && byHero) {
            Log.say(tick, "The " + monster + " dies.");
            tick.commands().despawn(target);
        } else if (isDead(tick, target)) {
            tick.setResource(
                    tick.resource(RunStatus.class).ended(RunStatus.Outcome.DIED, "Killed by a " + monster + "."));
        }
    }

    static boolean isDead(Tick tick, Entity fighter) {
        return tick.get(fighter, Fighter.class).health == 0;
    }
}
