package game;

import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.prefab.Name;
import karst.standard.Hero;

/// The component of an entity that can attack and be attacked. An attack deals from 1 to `power` damage.
record Fighter(int health, int power) {
    /// The event that tells the view that `target` was hit.
    record Hit(Entity target) {}

    static void resolveAttack(Tick tick, Entity attacker, Entity target) {
        int damage = tick.random("combat")
                .between(1, tick.get(attacker, Fighter.class).power());
        tick.update(target, Fighter.class, fighter -> new Fighter(Math.max(0, fighter.health - damage), fighter.power));
        tick.send(new Hit(target));
        boolean attackerIsHero = tick.has(attacker, Hero.class);
        String monsterName =
                tick.get(attackerIsHero ? target : attacker, Name.class).text();
        MessageLog.addMessage(
                tick,
                (attackerIsHero ? "You hit the " + monsterName : "The " + monsterName + " bites") + " for " + damage
                        + ".");
        if (isDead(tick, target) && attackerIsHero) {
            MessageLog.addMessage(tick, "The " + monsterName + " dies.");
            tick.commands().despawn(target);
        } else if (isDead(tick, target)) {
            tick.setResource(
                    tick.resource(RunStatus.class).ended(RunStatus.Outcome.DIED, "Killed by a " + monsterName + "."));
        }
    }

    static boolean isDead(Tick tick, Entity entity) {
        return tick.get(entity, Fighter.class).health == 0;
    }
}
